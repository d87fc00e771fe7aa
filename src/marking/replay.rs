//! Playing a list of moves up to its first illegal one.

use std::fmt::Display;
use std::path::Path;

use super::entry::Written;
use crate::game::{IllegalMove, MoveList};
use crate::puzzle::{DiskCount, Move, Needle, Position, Puzzle};
use crate::text::printable;

/// How many of the moves are kept: several times the longest game that is played.
const KEPT: usize = 4096;

/// How much of a line is quoted, in characters.
const QUOTED: usize = 100;

/// What is taken from the moves rather than from the puzzle that was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Latitude {
    None,
    Goal,
    StartAndGoal,
    /// The count of disks too.
    Everything,
}

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    asked: Puzzle,
    pub(super) latitude: Latitude,
    position: Position,
    /// The largest disk that has been lifted.
    largest: u8,
    /// The disk that was lifted last.
    pub(super) lifted: u8,
    /// How many legal moves were made.
    pub(crate) count: u64,
    /// The first of those moves, up to [`KEPT`].
    pub(crate) moves: Vec<Move>,
    pub(crate) illegal: Option<IllegalMove>,
    /// The needle that the first move leaves, legal or not.
    pub(super) source: Option<Needle>,
}

impl Replay {
    pub(super) fn new(asked: Puzzle, latitude: Latitude) -> Self {
        let position = asked.start();
        Self {
            asked,
            latitude,
            position,
            largest: 0,
            lifted: 0,
            count: 0,
            moves: Vec::new(),
            illegal: None,
            source: None,
        }
    }

    /// The moves of a file for the window, or else how many disks or moves it can show.
    pub(crate) fn to_show(&self, file: &Path) -> Result<MoveList, String> {
        let (puzzle, kept) = (self.puzzle(), self.moves.len());
        let too_many = |most: &dyn Display, what, found: &dyn Display| {
            format!("at most {most} {what}, and this has {found}")
        };
        if puzzle.disk_count() > DiskCount::MOST_PLAYED {
            return Err(too_many(&DiskCount::MOST_PLAYED, "disks", &puzzle.disk_count()));
        }
        if self.count > kept as u64 {
            return Err(too_many(&kept, "moves", &self.count));
        }
        let name = file.file_name().filter(|_| file != "-").unwrap_or_default();
        let name = printable(&name.to_string_lossy());
        Ok(MoveList::written(name, puzzle, &self.moves, self.illegal.clone()))
    }

    pub(super) fn play(&mut self, line: u64, text: &str, written: &Written) {
        if self.illegal.is_some() {
            return;
        }
        if let Err(cause) = self.make(written) {
            let (number, step) = (self.count + 1, written.step.as_ref().ok().copied());
            self.illegal = Some(IllegalMove { number, line, text: quote(text), cause, step });
        }
    }

    fn make(&mut self, written: &Written) -> Result<(), String> {
        let step =
            *written.step.as_ref().map_err(|name| format!("there is no needle {}", quote(name)))?;
        if self.moves.is_empty() && step.from <= self.asked.rules().last_needle() {
            self.source = Some(step.from);
            self.position = match self.latitude {
                Latitude::None | Latitude::Goal => self.position,
                Latitude::StartAndGoal => Position::tower(self.asked.disk_count(), step.from),
                // The tower is as tall as can be, and what never moves is no part of it.
                Latitude::Everything => Position::tower(DiskCount::MAX, step.from),
            };
        }
        if let Some(top) = self.position.top(step.from) {
            (self.lifted, self.largest) = (top.size(), self.largest.max(top.size()));
            if let Some(named) = written.disk.filter(|&named| named != u64::from(top.size())) {
                return Err(format!(
                    "the top disk of {} is disk {top}, not disk {named}",
                    step.from
                ));
            }
        }
        self.position =
            self.asked.apply(self.position, step).map_err(|refusal| refusal.to_string())?;
        self.count += 1;
        if self.moves.len() < KEPT {
            self.moves.push(step);
        }
        Ok(())
    }

    /// The position after the last legal move.
    pub(super) fn position(&self) -> Position {
        if self.latitude < Latitude::Everything || self.source.is_none() {
            return self.position;
        }
        Position::from_fn(DiskCount::nearest(self.largest), |disk| self.position.needle_of(disk))
    }

    /// The puzzle that the moves are judged by.
    pub(crate) fn puzzle(&self) -> Puzzle {
        let (asked, end) = (self.asked, self.position());
        let Some(source) = self.source.filter(|_| self.latitude > Latitude::None) else {
            return asked;
        };
        // The moves aim at wherever they have taken the largest disk.
        let base = end.disk_count().disks().next_back().map(|disk| end.needle_of(disk));
        let targets = [base, asked.goal().tower_needle(), Some(Needle::A), Some(Needle::B)];
        let target =
            targets.into_iter().flatten().find(|&needle| needle != source).unwrap_or(source);
        let tower = |needle| Position::tower(end.disk_count(), needle);
        Puzzle::new(asked.variant(), tower(source), tower(target)).unwrap_or(asked)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.illegal.is_none() && self.position() == self.puzzle().goal()
    }
}

pub(super) fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}
