//! Lays the window's flags over the stored settings.

use super::WindowArgs;
use crate::app::{Language, Launch};
use crate::cli::outcome::{Failure, note};
use crate::game::{self, Choices};
use crate::journey;
use crate::puzzle::{PuzzleError, Recipe, Variant};
use crate::riddle::Riddle;
use crate::storage::Settings;

pub(super) fn launch(
    args: &WindowArgs,
    mut settings: Settings,
    system_languages: impl Iterator<Item = String>,
) -> Result<Launch, Failure> {
    // Only changes are saved, so the flag holds for this run only.
    settings.muted |= args.mute;
    Ok(Launch {
        choices: choices(args, &settings)?,
        journey: args.journey.and_then(journey::JourneyLevel::numbered),
        riddle: args.riddle.map(Riddle::named),
        language: language(args, &settings, system_languages),
        settings,
        player: args.player.clone(),
        kiosk: args.kiosk,
        touch_only: args.kiosk,
        seed: fastrand::u64(..),
    })
}

/// What the flags ask for must be playable; what they leave open is remembered, and gives way to them.
fn choices(args: &WindowArgs, settings: &Settings) -> Result<Choices, Failure> {
    let kiosk = &settings.kiosk;
    let (disks, level, variant) = if args.kiosk {
        (kiosk.disks, kiosk.level, Variant::Classic)
    } else {
        (settings.disks, settings.level, settings.variant)
    };
    let mut recipe = args.puzzle.recipe(args.disks)?;
    let asked_disks = args.disks.or(args.puzzle.implied_disks());
    let fits = asked_disks.is_none_or(|disks| disks <= variant.rules().most_disks_played());
    if args.puzzle.variant.is_none() && !recipe.is_custom() && fits {
        recipe = Recipe::usual(variant, recipe.disks);
    }
    let most = recipe.rules.most_disks_played();
    let most = if args.kiosk { most.min(kiosk.most_disks) } else { most };
    recipe.disks = asked_disks.unwrap_or(disks.min(most));
    if recipe.disks > most {
        return Err(PuzzleError::TooManyDisks(recipe.variant(), most).into());
    }
    if recipe.is_custom() {
        game::playable(recipe.puzzle(0)?)?;
    }
    Ok(Choices { recipe, level: args.level.unwrap_or(level) })
}

fn language(
    args: &WindowArgs,
    settings: &Settings,
    mut system: impl Iterator<Item = String>,
) -> Language {
    let operators = settings.kiosk.language.as_ref().filter(|_| args.kiosk);
    let Some(tag) = args.lang.as_ref().or(operators).or(settings.language.as_ref()) else {
        return system.find_map(|tag| Language::from_tag(&tag)).unwrap_or_default();
    };
    Language::from_tag(tag).unwrap_or_else(|| {
        let known = Language::ALL.map(Language::tag).join(", ");
        note(format_args!("there is no translation for {tag:?}, only {known}; using English"));
        Language::English
    })
}
