//! One game, from the instructions to the win, on any input and output.

use std::io::{self, BufRead, Write};
use std::{fmt::Display, sync::Arc, time::Duration};

use super::input::{LONGEST_LINE, TypedMove, read_moves};
use super::{board, wording};
use crate::cli::outcome::{Answer, Failure, Outcome, note};
use crate::game::Game;
use crate::puzzle::{Disk, Move, Position};
use crate::solver::Solver;
use crate::text::{self, printable};

/// The console is untimed, so its clock stands still.
const NOW: Duration = Duration::ZERO;

/// How a session shows itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Manner {
    /// Sentences in place of pictures.
    pub(super) plain: bool,
    /// Whether input is repeated after the prompt, so that the output is a whole trace.
    pub(super) echoes: bool,
}

pub(super) struct Console<W> {
    game: Game,
    manner: Manner,
    /// Whether a hint has told the aim since the last move.
    knows_aim: bool,
    out: W,
}

impl<W: Write> Console<W> {
    pub(super) fn new(solver: Arc<Solver>, manner: Manner, out: W) -> Self {
        Self { game: Game::practice(solver), manner, knows_aim: false, out }
    }

    pub(super) fn play(mut self, input: impl BufRead) -> Outcome {
        let mut lines = text::lines(input, LONGEST_LINE);
        self.instruct()?;
        while !self.game.is_won() {
            write!(self.out, "{}", wording::prompt(self.game.puzzle().variant()))?;
            self.out.flush()?;
            let Some(line) = lines.next() else {
                self.say("")?;
                note("the input ended before the game was won");
                return Ok(Answer::No);
            };
            let line =
                line.map_err(|error| Failure::new(format!("cannot read the input: {error}")))?;
            if line.cut {
                self.say("")?;
                return Err(Failure::new(format!(
                    "a line is longer than {} KiB",
                    LONGEST_LINE / 1024
                )));
            }
            if self.manner.echoes {
                self.say(printable(&line.text))?;
            }
            match line.text.trim().to_lowercase().as_str() {
                "" => {}
                "quit" | "q" | "exit" => return Ok(Answer::Yes),
                "help" | "?" => self.instruct()?,
                "undo" | "u" => self.undo()?,
                "hint" | "h" => self.hint()?,
                "solve" => return self.solve(),
                _ => self.take_moves(&line.text)?,
            }
        }
        self.say(wording::win(&self.game))?;
        Ok(Answer::Yes)
    }

    fn say(&mut self, message: impl Display) -> io::Result<()> {
        writeln!(self.out, "{message}")
    }

    fn draw(&mut self, position: Position) -> io::Result<()> {
        let draw = if self.manner.plain { board::sentences } else { board::picture };
        write!(self.out, "\n{}", draw(position, self.game.puzzle().variant().needles()))
    }

    fn instruct(&mut self) -> io::Result<()> {
        let puzzle = *self.game.puzzle();
        self.say(wording::instructions(&puzzle, self.game.minimum()))?;
        if puzzle.goal().tower_needle().is_none() {
            write!(self.out, "\nThe goal:")?;
            self.draw(puzzle.goal())?;
            write!(self.out, "\nThe board:")?;
        }
        self.draw(self.game.position())
    }

    fn take_moves(&mut self, line: &str) -> io::Result<()> {
        let moves = read_moves(line, self.game.puzzle().rules().last_needle());
        if moves.is_empty() {
            return self.say(wording::UNREADABLE);
        }
        for typed in moves {
            match self.attempt(typed) {
                Ok((disk, step)) => self.show("Move", disk, step)?,
                // The rest of the line counted on this move.
                Err(refusal) => return self.say(refusal),
            }
            if self.game.is_won() {
                break;
            }
        }
        Ok(())
    }

    /// Makes a move, or gives the message that refuses it.
    fn attempt(&mut self, typed: TypedMove) -> Result<(Disk, Move), String> {
        let step = typed.step.map_err(wording::not_a_move)?;
        if let (Some(named), Some(top)) = (typed.disk, self.game.position().top(step.from))
            && named != board::width(top) as u64
        {
            let (from, top) = (step.from, board::width(top));
            let reason = format!("the top disk of {from} is disk {top}, not disk {named}");
            return Err(wording::not_a_move(reason));
        }
        Ok((self.game.play(step, NOW).map_err(wording::refusal)?, step))
    }

    /// Reports a move that has been made, and the board after it.
    fn show(&mut self, kind: &str, disk: Disk, Move { from, to }: Move) -> io::Result<()> {
        self.knows_aim = false;
        let (number, disk) = (self.game.moves(), board::width(disk));
        self.say(format_args!("{kind} {number}: disk {disk} from {from} to {to}."))?;
        self.draw(self.game.position())
    }

    fn undo(&mut self) -> io::Result<()> {
        match self.game.undo(NOW) {
            Some((disk, step)) => self.show("Undone, as move", disk, step),
            None => self.say("There is no move to undo."),
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        let (solver, position) = (self.game.solver(), self.game.position());
        let aim = solver.aim(position).filter(|_| !self.knows_aim).map(wording::aim);
        let hint = aim.or_else(|| solver.hint(position).map(wording::next_move));
        self.knows_aim = true;
        hint.map_or(Ok(()), |hint| self.say(hint))
    }

    /// Plays the rest of the game. That is no win, so it earns no praise.
    fn solve(mut self) -> Outcome {
        while let Some(step) = self.game.solver().hint(self.game.position()) {
            let disk = self.game.play(step, NOW).map_err(Failure::new)?;
            self.show("Move", disk, step)?;
        }
        let (moves, minimum) = (self.game.moves(), self.game.minimum());
        self.say(format_args!("Solved for you, in {moves} moves in all (minimum {minimum})."))?;
        Ok(Answer::Yes)
    }
}
