//! The flags that choose a puzzle, which the window and the commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::outcome::{Failure, note};
use crate::puzzle::{Deal, DiskCount, Position, Puzzle, Recipe, RecipeError, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
pub(super) struct PuzzleFlags {
    /// The kind of puzzle
    #[arg(long, value_name = "V", ignore_case = true, value_parser = variant())]
    pub(super) variant: Option<Variant>,
    /// Repeat a scrambled start
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The start: one needle letter a disk, largest first, such as CBB
    #[arg(long, value_name = "POS")]
    from: Option<Position>,
    /// The goal, written like the start; a tower on the last needle if not given
    #[arg(long, value_name = "POS")]
    to: Option<Position>,
}

impl PuzzleFlags {
    /// What was asked for. Each command has its own `--disks`, as their limits differ.
    pub(super) fn recipe(&self, disks: Option<DiskCount>) -> Result<Recipe, Failure> {
        let disks = disks.or(self.implied_disks()).unwrap_or(DiskCount::DEFAULT);
        let usual = Recipe::usual(self.variant.unwrap_or_default(), disks);
        let deal = match (self.from, self.seed) {
            (None, None) => usual.deal,
            (Some(start), None) => Deal::Given(start),
            (None, Some(seed)) if usual.deal == Deal::Random => Deal::Seeded(seed),
            (_, Some(_)) => {
                return Err(Failure::new(
                    "--seed picks a scrambled start, so it needs --variant scrambled and no --from",
                ));
            }
        };
        let recipe = Recipe { deal, goal: self.to, ..usual };
        match recipe.puzzle(0) {
            Ok(_) => Ok(recipe),
            Err(error @ RecipeError::ScrambleNeedsTower) => {
                Err(Failure::new(format_args!("{error}; give a start with --from instead")))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The number of disks in `--from` or `--to`.
    pub(super) fn implied_disks(&self) -> Option<DiskCount> {
        self.from.or(self.to).map(|position| position.disk_count())
    }

    /// Whether the start would differ from run to run.
    pub(super) fn leaves_start_to_chance(&self) -> bool {
        self.variant == Some(Variant::Scrambled) && self.seed.is_none() && self.from.is_none()
    }

    /// The puzzle. A start that was left to chance is named on stderr, so that it can be repeated.
    pub(super) fn puzzle(&self, disks: Option<DiskCount>) -> Result<Puzzle, Failure> {
        let seed = u64::from(fastrand::u32(..));
        let puzzle = self.recipe(disks)?.puzzle(seed)?;
        if self.leaves_start_to_chance() {
            note(format_args!("the start is {}; --seed {seed} repeats it", puzzle.start()));
        }
        Ok(puzzle)
    }
}

/// Reads `--variant`, and lists its values in help and completions.
pub(super) fn variant() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.iter().map(|variant| variant.key()))
        .try_map(|key| key.parse::<Variant>())
}

/// Reads `--disks` for a game that is played.
pub(super) fn played_disks(text: &str) -> Result<DiskCount, &'static str> {
    let disks = text.parse().ok().filter(|&disks| disks <= DiskCount::MOST_PLAYED);
    disks.ok_or("the number of disks is a whole number from 1 to 10")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::tests::brute::puzzle;

    fn flags(variant: Variant, from: &str, to: &str) -> PuzzleFlags {
        let (from, to) = (from.parse().ok(), to.parse().ok());
        PuzzleFlags { variant: Some(variant), seed: None, from, to }
    }

    #[test]
    fn what_was_not_said_is_filled_in() {
        for (variant, from, to, start, goal) in [
            (Variant::Classic, "", "", "AAA", "CCC"),
            (Variant::FourNeedles, "", "", "AAA", "DDD"),
            (Variant::Classic, "BA", "", "BA", "CC"),
            (Variant::Classic, "", "BCAB", "AAAA", "BCAB"),
        ] {
            let recipe = flags(variant, from, to).recipe(None).unwrap();
            assert_eq!(recipe.puzzle(0), Ok(puzzle(variant, start, goal)));
            assert_eq!(recipe.is_custom(), start != "AAA");
        }
    }

    #[test]
    fn flags_that_contradict_each_other_are_refused() {
        let classic = |from, to| flags(Variant::Classic, from, to);
        for (flags, cause) in [
            (classic("AAA", "AB"), "position AB has 2 disks, but the puzzle has 3"),
            (classic("", "AD"), "position AD uses needle D"),
            (PuzzleFlags { seed: Some(1), ..classic("", "") }, "it needs --variant scrambled"),
            (flags(Variant::Scrambled, "", "AB"), "one tower; give a start with --from"),
        ] {
            let refusal = flags.recipe(None).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
