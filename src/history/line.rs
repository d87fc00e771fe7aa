//! A game as one line of JSON.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::LoggedGame;
use crate::file_io::json::{self, Versioned};
use crate::game::{Action, Event, Level, Record};
use crate::puzzle::{Move, Needle, Puzzle, Variant};
use crate::solver::Solver;
use crate::text::parse;

/// What stands before the needles' letters of each kind of event.
const SIGNS: [(Action, &str); 3] =
    [(Action::Undo, "u"), (Action::Refused, "x"), (Action::Move, "")];

/// The names of the fields are those of the file.
#[derive(Debug, Serialize, Deserialize)]
struct StoredGame {
    name: String,
    date: String,
    level: String,
    variant: String,
    start: String,
    goal: String,
    ranked: bool,
    /// Such as `AC950 xAC300 uCA410`: each event, with the milliseconds since the one before.
    moves: String,
}

impl Versioned for StoredGame {
    const VERSION: u32 = 1;
}

impl LoggedGame {
    /// With its line end.
    pub(crate) fn to_line(&self) -> String {
        let (mut moves, mut last) = (String::new(), 0);
        for &Event { action, step, milliseconds } in self.record.events() {
            let sign = SIGNS.iter().find(|(signed, _)| *signed == action).map_or("", |it| it.1);
            let wait = milliseconds.saturating_sub(std::mem::replace(&mut last, milliseconds));
            // Writing to a string cannot fail.
            let _ = write!(moves, "{sign}{}{}{wait} ", step.from, step.to);
        }
        moves.pop();
        let puzzle = self.record.puzzle();
        json::to_line(&StoredGame {
            name: self.name.to_string(),
            date: self.date.to_string(),
            level: self.level.to_string(),
            variant: puzzle.variant().to_string(),
            start: puzzle.start().to_string(),
            goal: puzzle.goal().to_string(),
            ranked: self.ranked,
            moves,
        })
    }

    /// The game, once it has been replayed; or why it is not believed.
    pub(crate) fn from_line(text: &str) -> Result<Self, String> {
        json::parse::<StoredGame>(text).map_err(|error| error.to_string())?.replay()
    }
}

impl StoredGame {
    fn replay(self) -> Result<LoggedGame, String> {
        let puzzle = Puzzle::new(parse(&self.variant)?, parse(&self.start)?, parse(&self.goal)?)
            .map_err(|error| error.to_string())?;
        let level = parse(&self.level)?;
        if puzzle.disk_count() > puzzle.rules().most_disks_played() {
            return Err("it has more disks than a game does".to_owned());
        }
        let mut milliseconds = 0;
        let events = self.moves.split_whitespace().map(|word| event(word, &mut milliseconds));
        let events: Vec<_> =
            events.collect::<Option<_>>().ok_or("one of its moves cannot be read")?;
        let record = Record::replayed(puzzle, events)?;
        if record.moves() == 0 || !record.is_won() {
            return Err("its moves do not reach the goal".to_owned());
        }
        Ok(LoggedGame {
            name: parse(&self.name)?,
            date: self.date.into(),
            level,
            ranked: self.ranked && level != Level::Practice && is_usual(&puzzle),
            record,
        })
    }
}

/// Whether it has the start and goal that ranked games of its variant have.
fn is_usual(puzzle: &Puzzle) -> bool {
    let start_fits = match puzzle.variant() {
        Variant::Scrambled => Solver::new(*puzzle)
            .is_ok_and(|solver| solver.minimum() + 1 == 1 << puzzle.disk_count().get()),
        _ => puzzle.start().tower_needle() == Some(Needle::A),
    };
    start_fits && puzzle.has_usual_goal()
}

/// Reads one event, and adds its wait to the playing time.
fn event(word: &str, milliseconds: &mut u32) -> Option<Event> {
    let (action, rest) =
        SIGNS.iter().find_map(|&(action, sign)| Some((action, word.strip_prefix(sign)?)))?;
    let mut rest = rest.chars();
    let step = Move::new(Needle::from_letter(rest.next()?)?, Needle::from_letter(rest.next()?)?);
    *milliseconds = milliseconds.checked_add(rest.as_str().parse().ok()?)?;
    Some(Event { action, step, milliseconds: *milliseconds })
}
