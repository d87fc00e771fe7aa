//! The people who play on one computer: their names, their pictures and how far each has come.

mod progress;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::leaderboard::PlayerName;
pub(crate) use progress::{Change, Progress};

/// How many pictures the markup has for named players.
const PICTURES: u8 = 72;

/// The names of the fields are those of the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    #[serde(with = "crate::text::as_string")]
    pub(crate) name: PlayerName,
    pub(crate) picture: u8,
    /// The day of their last change of progress. It is only shown, and may be empty.
    #[serde(default)]
    pub(crate) last_played: String,
    /// Whether they have yet to say if the Guest's progress is theirs.
    #[serde(default)]
    pub(crate) is_offered: bool,
    #[serde(default)]
    pub(crate) progress: Progress,
}

/// Something that is done to one player, who is added if need be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    /// A new player is offered the Guest's progress, if there is any and the Guest took this name.
    Add {
        by_guest: bool,
    },
    AnswerOffer {
        takes: bool,
    },
    Progress(Change),
    NextPicture,
    // These two are never stored as edits.
    #[serde(skip)]
    StartOver,
    /// A player who has the new name already gets the better of both. With no name, it removes.
    #[serde(skip)]
    Rename(Option<PlayerName>),
}

/// All the players, in the order of their coming. The Guest is `anonymous`, and is always there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Roster {
    guest: Player,
    players: Vec<Player>,
    /// The files of edits that a save took in. One that outlives that save must not count again.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) counted: BTreeSet<String>,
}

impl Player {
    fn new(name: PlayerName, picture: u8) -> Self {
        let (last_played, progress) = Default::default();
        Self { name, picture, last_played, is_offered: false, progress }
    }

    pub(crate) fn is_guest(&self) -> bool {
        self.name.matches(&PlayerName::anonymous())
    }
}

impl Default for Roster {
    fn default() -> Self {
        let guest = Player::new(PlayerName::anonymous(), 0);
        Self { guest, players: Vec::new(), counted: BTreeSet::new() }
    }
}

impl Roster {
    pub(crate) fn guest(&self) -> &Player {
        &self.guest
    }

    /// All but the Guest.
    pub(crate) fn named(&self) -> &[Player] {
        &self.players
    }

    /// The Guest comes last.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().chain([&self.guest])
    }

    pub(crate) fn find(&self, name: &PlayerName) -> Option<&Player> {
        self.all().find(|player| player.name.matches(name))
    }

    /// The picture that the next new player gets.
    pub(crate) fn free_picture(&self) -> u8 {
        self.least_used_picture(0)
    }

    fn least_used_picture(&self, from: u8) -> u8 {
        let pictures = (0..PICTURES).map(|step| (from % PICTURES + step) % PICTURES);
        let uses = |picture: &u8| self.players.iter().filter(|it| it.picture == *picture).count();
        pictures.min_by_key(uses).unwrap_or_default()
    }

    /// The player of this name, who is added if need be.
    pub(crate) fn entry(&mut self, name: &PlayerName) -> &mut Player {
        if self.guest.name.matches(name) {
            return &mut self.guest;
        }
        let place = self.place_of(name).unwrap_or_else(|| {
            self.players.push(Player::new(name.clone(), self.free_picture()));
            self.players.len() - 1
        });
        &mut self.players[place]
    }

    fn place_of(&self, name: &PlayerName) -> Option<usize> {
        self.players.iter().position(|player| player.name.matches(name))
    }

    pub(crate) fn edit(&mut self, name: &PlayerName, edit: &Edit) {
        match edit {
            Edit::Add { .. } if self.find(name).is_some() => {}
            Edit::Add { by_guest } => {
                self.entry(name).is_offered = *by_guest && !self.guest.progress.is_empty();
            }
            Edit::AnswerOffer { takes } => {
                if std::mem::take(&mut self.entry(name).is_offered) && *takes {
                    let progress = std::mem::take(&mut self.guest.progress);
                    self.entry(name).progress.merge(progress);
                }
            }
            Edit::Progress(change) => self.entry(name).progress.apply(change),
            Edit::NextPicture => {
                let next = self.entry(name).picture.wrapping_add(1);
                self.entry(name).picture = self.least_used_picture(next);
            }
            Edit::StartOver => self.entry(name).progress = Progress::default(),
            Edit::Rename(new) => self.rename(name, new.as_ref()),
        }
    }

    fn rename(&mut self, old: &PlayerName, new: Option<&PlayerName>) {
        let is_free = |new: &&PlayerName| new.matches(old) || self.find(new).is_none();
        let gone = match (self.place_of(old), new.filter(is_free)) {
            (Some(place), Some(new)) => return self.players[place].name = new.clone(),
            (Some(place), None) => self.players.remove(place),
            (None, _) if self.guest.name.matches(old) && !self.guest.progress.is_empty() => {
                std::mem::replace(&mut self.guest, Self::default().guest)
            }
            (None, _) => return,
        };
        if let Some(heir) = new.map(|new| self.entry(new)) {
            heir.progress.merge(gone.progress);
            heir.last_played = gone.last_played.max(heir.last_played.clone());
        }
    }
}

#[cfg(test)]
pub(crate) mod tests;
