//! A game as plain data: its puzzle and its history, which are replayed before they are believed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Action, Choices, Event, Game, Record, Stopwatch, playable};
use crate::puzzle::{Deal, Move, Needle, Puzzle, Recipe, Variant};
use crate::text::parse;

/// All that it takes to continue a game. The names of the fields are those of the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    variant: String,
    level: String,
    start: String,
    goal: String,
    /// Release 1.0 did not write it.
    origin: Option<SavedOrigin>,
    /// How long the clock has run.
    milliseconds: u64,
    /// Whether the countdown was given up.
    carried_on: bool,
    history: Vec<SavedEvent>,
}

/// How the start and goal came about, so that the game can be dealt again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedOrigin {
    deal: SavedDeal,
    goal_given: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedDeal {
    Tower,
    Random,
    Seeded(u64),
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedEvent {
    action: Action,
    from: char,
    to: char,
    /// Playing time in milliseconds.
    at: u32,
}

impl SavedGame {
    pub(crate) fn new(game: &Game, now: Duration) -> Self {
        let history = game.record().events().iter().map(|event| SavedEvent {
            action: event.action,
            from: event.step.from.letter(),
            to: event.step.to.letter(),
            at: event.milliseconds,
        });
        let Choices { recipe, level } = game.choices();
        Self {
            variant: game.puzzle().variant().to_string(),
            level: level.to_string(),
            start: game.puzzle().start().to_string(),
            goal: game.puzzle().goal().to_string(),
            origin: Some(SavedOrigin::of(recipe)),
            milliseconds: game.stopwatch.elapsed(now).as_millis().try_into().unwrap_or(u64::MAX),
            carried_on: game.limits().time != level.countdown(game.minimum()),
            history: history.collect(),
        }
    }

    /// The game, unranked and with its clock stopped; or why it cannot have been played.
    pub(crate) fn restore(&self) -> Result<Game, String> {
        let solver = Puzzle::new(parse(&self.variant)?, parse(&self.start)?, parse(&self.goal)?)
            .map_err(Into::into)
            .and_then(playable)
            .map_err(|error| error.to_string())?;
        let puzzle = solver.puzzle();
        let recipe = self.origin.unwrap_or(SavedOrigin::likeliest(puzzle)).recipe(puzzle);
        recipe.puzzle(0).map_err(|error| error.to_string())?;
        let events: Option<Vec<_>> = self.history.iter().map(SavedEvent::event).collect();
        let record = Record::replayed(*puzzle, events.ok_or("its history names no needle")?)?;
        let played = Duration::from_millis(self.milliseconds);
        if played < record.time() {
            return Err("its history is longer than its time".to_owned());
        }
        let mut game =
            Game::new(solver, Choices { recipe, level: parse(&self.level)? }).after(record);
        game.stopwatch = Stopwatch::stopped_at(played);
        if self.carried_on {
            game.carry_on();
        }
        Ok(game)
    }
}

impl SavedOrigin {
    fn of(recipe: Recipe) -> Self {
        let deal = match recipe.deal {
            Deal::Tower => SavedDeal::Tower,
            Deal::Random => SavedDeal::Random,
            Deal::Seeded(seed) => SavedDeal::Seeded(seed),
            Deal::Given(_) => SavedDeal::Given,
        };
        Self { deal, goal_given: recipe.goal.is_some() }
    }

    /// For a file of release 1.0, which has only the start and the goal.
    fn likeliest(puzzle: &Puzzle) -> Self {
        let goal_given = !puzzle.has_usual_goal();
        let deal = match puzzle.start().tower_needle() {
            _ if puzzle.variant() == Variant::Scrambled && !goal_given => SavedDeal::Random,
            Some(Needle::A) => SavedDeal::Tower,
            _ => SavedDeal::Given,
        };
        Self { deal, goal_given }
    }

    fn recipe(self, puzzle: &Puzzle) -> Recipe {
        let exact = Recipe::exactly(puzzle);
        let deal = match self.deal {
            SavedDeal::Tower => Deal::Tower,
            SavedDeal::Random => Deal::Random,
            SavedDeal::Seeded(seed) => Deal::Seeded(seed),
            SavedDeal::Given => exact.deal,
        };
        Recipe { deal, goal: exact.goal.filter(|_| self.goal_given), ..exact }
    }
}

impl SavedEvent {
    fn event(&self) -> Option<Event> {
        let step = Move::new(Needle::from_letter(self.from)?, Needle::from_letter(self.to)?);
        Some(Event { action: self.action, step, milliseconds: self.at })
    }
}
