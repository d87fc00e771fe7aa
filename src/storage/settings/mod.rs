//! `settings.toml`: the player's choices, which the game saves, and the operator's, which it only reads.

mod kiosk;
mod read;
mod write;

use super::DataFolder;
use crate::file_io::{FileError, FileErrorKind, LineError, Locked, decode, read_bytes};
use crate::game::Level;
use crate::leaderboard::PlayerName;
use crate::puzzle::{DiskCount, Variant};
pub(crate) use kiosk::KioskSettings;

const MOST_MEBIBYTES: u64 = 1;

/// Everything in the settings file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) disks: DiskCount,
    pub(crate) level: Level,
    pub(crate) variant: Variant,
    /// The `name` of releases 1.0 and 1.1, which says whose their stars and games are.
    pub(crate) name_before_players: Option<PlayerName>,
    pub(crate) theme: Theme,
    /// These two follow the system until they are chosen.
    pub(crate) high_contrast: Option<bool>,
    pub(crate) large_text: Option<bool>,
    pub(crate) reduced_motion: bool,
    /// The size that the player last gave the window.
    pub(crate) window: Option<WindowSize>,
    /// A tag such as `pt-BR`; nothing for the system's language.
    pub(crate) language: Option<String>,
    pub(crate) muted: bool,
    /// From 0 to 100.
    pub(crate) music_volume: u8,
    /// From 0 to 100.
    pub(crate) effects_volume: u8,
    /// Whether the solver shows its code as it runs.
    pub(crate) show_code: bool,
    /// Whether a game shows how it stands against the player's best.
    pub(crate) show_pace: bool,
    pub(crate) kiosk: KioskSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            disks: DiskCount::DEFAULT,
            level: Level::default(),
            variant: Variant::default(),
            name_before_players: None,
            theme: Theme::default(),
            high_contrast: None,
            large_text: None,
            reduced_motion: false,
            window: None,
            language: None,
            muted: false,
            music_volume: 50,
            effects_volume: 70,
            show_code: true,
            show_pace: true,
            kiosk: KioskSettings::default(),
        }
    }
}

/// In logical pixels. It is written as `800x480`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WindowSize {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

/// The colours of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

impl Theme {
    pub(crate) const ALL: [Self; 3] = [Self::System, Self::Dark, Self::Light];

    /// The theme's name in the file.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Dark => "dark",
            Self::Light => "light",
        }
    }
}

impl Settings {
    /// The good values of the file over the defaults, and the lines that were not good.
    pub(crate) fn load(folder: &DataFolder) -> Result<(Self, Vec<LineError>), FileError> {
        let reading = read::read(&decode(&folder.settings(), &bytes_of(folder)?)?);
        Ok((reading.settings, reading.problems))
    }

    /// Writes those of the player's keys that differ from `old` to `new`, and leaves the rest of the file as it is.
    ///
    /// Keys and values that mean nothing to this release stay, as they may be a later one's. It is an error of the
    /// kind `Damaged` if the file is not TOML, or has a table or list where a changed value belongs.
    pub(crate) fn save(folder: &DataFolder, old: &Self, new: &Self) -> Result<(), FileError> {
        let changes = write::changes(old, new);
        if changes.is_empty() {
            return Ok(());
        }
        let path = folder.settings();
        let locked = Locked::acquire(&path)?;
        let before = bytes_of(folder)?;
        let reading = read::read(&decode(&path, &before)?);
        if let Some(problem) = reading.syntax_error {
            let cause = format_args!("not saved until this is mended: {problem}");
            return Err(FileError::new(FileErrorKind::Damaged, &path, cause));
        }
        let (mut after, blocked) = write::apply(reading.document, changes);
        if before.contains(&b'\r') {
            after = after.replace('\n', "\r\n");
        }
        if after.as_bytes() != before {
            locked.replace(after.as_bytes())?;
        }
        blocked.map_or(Ok(()), |key| {
            let cause = format_args!("{key} is not saved, as a table or list has its name");
            Err(FileError::new(FileErrorKind::Damaged, &path, cause))
        })
    }
}

fn bytes_of(folder: &DataFolder) -> Result<Vec<u8>, FileError> {
    Ok(read_bytes(&folder.settings(), MOST_MEBIBYTES)?.unwrap_or_default())
}

#[cfg(test)]
mod tests;
