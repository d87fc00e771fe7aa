//! `hanoi console`: the game in a terminal, untimed and unranked.

mod board;
mod input;
mod session;
#[cfg(test)]
mod tests;
mod wording;

use std::io::{self, IsTerminal};

use super::outcome::Outcome;
use super::puzzle_flags::{PuzzleFlags, played_disks};
use crate::game::playable;
use crate::puzzle::DiskCount;
use session::{Console, Manner};

const EXAMPLES: &str = "\
Examples:
  hanoi console --disks 4
  hanoi solve | hanoi console > trace.txt

Exit status: 0 won or quit, 1 the input ended before the win, 2 bad arguments or unreadable input.";

/// Play in the terminal
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ConsoleArgs {
    /// How many disks, from 1 to 10; 3 if not given
    #[arg(long, value_name = "N", value_parser = played_disks, allow_negative_numbers = true)]
    disks: Option<DiskCount>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    /// Describe the board in sentences, for a screen reader
    #[arg(long)]
    plain: bool,
}

pub(super) fn run(args: &ConsoleArgs) -> Outcome {
    let solver = playable(args.puzzle.puzzle(args.disks)?)?;
    // A terminal shows what is typed by itself, but only on its own screen.
    let echoes = !(io::stdin().is_terminal() && io::stdout().is_terminal());
    // This stream drops the colours unless it is a terminal that wants them.
    let out = anstream::stdout().lock();
    Console::new(solver, Manner { plain: args.plain, echoes }, out).play(io::stdin().lock())
}
