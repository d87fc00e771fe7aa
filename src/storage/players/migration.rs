//! Releases 1.0 and 1.1 had no players. What they stored goes to the `name` in their settings, or to the Guest.

use crate::file_io::FileError;
use crate::file_io::json::{self, Versioned};
use crate::leaderboard::PlayerName;
use crate::player::{Progress, Roster};
use crate::storage::{DataFolder, SavedGames, Settings};

/// The file of stars had just that one field of a player's progress.
impl Versioned for Progress {
    const VERSION: u32 = 1;
}

pub(super) fn read_stars(folder: &DataFolder) -> Result<Option<Progress>, FileError> {
    json::read(&folder.shared_stars(), 1)
}

pub(super) fn roster(folder: &DataFolder, stars: Progress) -> Roster {
    let name = Settings::load(folder).ok().and_then(|(settings, _)| settings.name_before_players);
    let mut roster = Roster::default();
    roster.entry(&name.unwrap_or_else(PlayerName::anonymous)).progress = stars;
    roster
}

/// Unfinished games that name nobody are the Guest's.
pub(super) fn hand_over_games(folder: &DataFolder, roster: &Roster) -> Result<(), FileError> {
    let Some(heir) = roster.named().first() else { return Ok(()) };
    SavedGames::new(folder).rename(&PlayerName::anonymous(), Some(&heir.name)).map(drop)
}

/// Once the players are safe, so that a name which is removed later is nowhere.
pub(super) fn forget_name(folder: &DataFolder) -> Result<(), FileError> {
    let Ok((before, _)) = Settings::load(folder) else { return Ok(()) };
    Settings::save(folder, &before, &Settings { name_before_players: None, ..before.clone() })
}
