//! `hanoi` with no command: the game in a window.

#[cfg(any(feature = "window", test))]
mod launch;
#[cfg(feature = "window")]
mod open;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::outcome::Failure;
use super::problems::read_sheet;
use super::puzzle_flags::{PuzzleFlags, played_disks};
use crate::game::Level;
use crate::journey;
use crate::leaderboard::PlayerName;
use crate::puzzle::DiskCount;
use crate::riddle::RiddleName;
use crate::sheet::Sheet;

#[derive(Debug, Default, PartialEq, Eq, clap::Args)]
#[group(skip)]
pub(super) struct WindowArgs {
    /// A sheet to play, results to show, a leaderboard to merge, or a student's moves
    #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath, group = "sheet")]
    #[arg(conflicts_with_all = ["journey", "kiosk"])]
    files: Vec<PathBuf>,
    /// How many disks, from 1 to 10
    #[arg(long, value_name = "N", value_parser = played_disks, allow_negative_numbers = true)]
    disks: Option<DiskCount>,
    /// How much time the game allows
    #[arg(long, value_name = "L", ignore_case = true, value_parser = level())]
    level: Option<Level>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    /// Open a level of the Journey, from 1 to 42
    #[arg(long, value_name = "N", value_parser = journey_level, allow_negative_numbers = true)]
    journey: Option<usize>,
    /// Open a riddle by its name, such as 3-1207
    #[arg(long, value_name = "NAME", conflicts_with_all = ["journey", "problems", "files"])]
    riddle: Option<RiddleName>,
    /// Play a sheet of problems, and keep the results
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, group = "sheet")]
    #[arg(conflicts_with_all = ["journey", "kiosk"])]
    problems: Option<PathBuf>,
    /// Whose results they are; asked for if not given
    #[arg(long, value_name = "ID", requires = "sheet", allow_hyphen_values = true)]
    participant: Option<PlayerName>,
    /// Play as this player, who is added if new
    #[arg(long, value_name = "NAME", conflicts_with = "kiosk", allow_hyphen_values = true)]
    player: Option<PlayerName>,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
    /// Run unattended, as an exhibit
    #[arg(long)]
    kiosk: bool,
    /// Turn the picture clockwise
    #[arg(long, value_name = "DEG", value_parser = quarter_turns())]
    rotate: Option<u16>,
    /// Start with the sound off
    #[arg(long)]
    mute: bool,
    /// The language: en, es, fr, de or vi; the system's if not given
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
}

impl WindowArgs {
    pub(super) fn begins_with_unknown_word(&self) -> bool {
        self.files.first().is_some_and(|path| {
            path.components().count() == 1 && path.extension().is_none() && !path.exists()
        })
    }

    /// The file that has to be a sheet, and whose mistakes are told in the terminal.
    fn sheet(&self) -> Result<Option<Sheet>, Failure> {
        let path = match (&self.files[..], &self.participant) {
            ([file], Some(_)) => Some(file),
            ([_, ..], Some(_)) => return Err(Failure::new("--participant goes with one sheet")),
            _ => self.problems.as_ref(),
        };
        path.map(|path| read_sheet(path)).transpose()
    }
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::key)).try_map(|key| key.parse::<Level>())
}

fn journey_level(text: &str) -> Result<usize, String> {
    let level = text.trim().parse().ok().and_then(journey::JourneyLevel::numbered);
    let refusal =
        || format!("the Journey has levels 1 to {}", journey::JourneyLevel::all().count());
    level.map(|level| level.number).ok_or_else(refusal)
}

fn quarter_turns() -> impl TypedValueParser<Value = u16> {
    PossibleValuesParser::new(["0", "90", "180", "270"]).try_map(|degrees| degrees.parse::<u16>())
}

#[cfg(feature = "window")]
pub(super) use open::run;

#[cfg(not(feature = "window"))]
pub(super) fn run(
    args: &WindowArgs,
    _data_dir: Option<PathBuf>,
    _moves: Option<crate::game::MoveList>,
) -> super::Outcome {
    args.sheet()?;
    Err(Failure::new("this build has no window; try `hanoi console` or `hanoi --help`"))
}
