//! How flags, stored settings and an operator's limits combine.

use clap::Parser;

use super::launch::launch;
use crate::app::{Language, Launch};
use crate::cli::Cli;
use crate::game::Level;
use crate::puzzle::{DiskCount, Variant};
use crate::storage::Settings;

/// A player who last played eight disks, on a machine whose operator allows four.
fn stored() -> Settings {
    let mut settings = Settings {
        disks: DiskCount::nearest(8),
        level: Level::Hard,
        variant: Variant::FourNeedles,
        language: Some("de".into()),
        ..Settings::default()
    };
    settings.kiosk.most_disks = DiskCount::nearest(4);
    settings.kiosk.disks = DiskCount::nearest(2);
    settings.kiosk.level = Level::Medium;
    settings.kiosk.language = Some("vi".into());
    settings
}

fn launched(flags: &str, settings: Settings) -> Result<Launch, String> {
    let cli = Cli::parse_from(["hanoi"].into_iter().chain(flags.split_whitespace()));
    let system = ["pt-BR", "fr-CA"].into_iter().map(String::from);
    launch(&cli.window, settings, system).map_err(|failure| failure.to_string())
}

fn chosen(flags: &str, settings: Settings) -> String {
    launched(flags, settings).map_or_else(
        |refusal| refusal,
        |Launch { choices, .. }| {
            format!("{} {} {}", choices.recipe.variant(), choices.recipe.disks, choices.level)
        },
    )
}

#[test]
fn the_journey_opens_at_a_level_that_it_has() {
    let level = launched("--journey 42", stored()).unwrap().journey;
    assert_eq!(level.map(|level| level.number), Some(42));
    for number in ["0", "43", "-1", "one"] {
        let refusal = Cli::try_parse_from(["hanoi", "--journey", number]).unwrap_err();
        assert!(refusal.to_string().contains("the Journey has levels 1 to 42"), "{refusal}");
    }
}

#[test]
fn a_riddle_is_refused_beside_anything_else_that_would_open() {
    for other in ["--journey=1", "--problems=week-3.toml", "week-3.toml"] {
        let refusal = Cli::try_parse_from(["hanoi", "--riddle", "1-1", other]).unwrap_err();
        assert_eq!(refusal.kind(), clap::error::ErrorKind::ArgumentConflict, "{other}");
    }
}

#[test]
fn flags_come_first_and_what_is_remembered_gives_way() {
    for (flags, expected) in [
        ("", "four-needles 8 hard"),
        ("--disks 3 --level practice", "four-needles 3 practice"),
        ("--variant cyclic", "cyclic 6 hard"),
        ("--variant scrambled --seed 4", "scrambled 8 hard"),
        ("--from ABC", "classic 3 hard"),
        ("--variant cyclic --disks 7", "the cyclic puzzle takes at most 6 disks here"),
        ("--from ABC --disks 4", "position ABC has 3 disks, but the puzzle has 4"),
        ("--from CC", "the start is already the goal, so there is nothing to play"),
    ] {
        assert_eq!(chosen(flags, stored()), expected, "{flags}");
    }
    let cyclic = Settings { variant: Variant::Cyclic, ..stored() };
    assert_eq!(chosen("", cyclic.clone()), "cyclic 6 hard");
    assert_eq!(chosen("--disks 9", cyclic), "classic 9 hard");
}

#[test]
fn an_exhibit_starts_from_the_operators_choices_and_within_their_limit() {
    for (flags, expected) in [
        ("--kiosk", "classic 2 medium"),
        ("--kiosk --disks 4 --level easy --variant adjacent", "adjacent 4 easy"),
        ("--kiosk --disks 5", "the classic puzzle takes at most 4 disks here"),
        ("--kiosk --to ABCAB", "the classic puzzle takes at most 4 disks here"),
    ] {
        assert_eq!(chosen(flags, stored()), expected, "{flags}");
    }
}

#[test]
fn the_language_is_the_flags_then_the_operators_then_the_players_then_the_systems() {
    for (flags, settings, expected) in [
        ("--kiosk --lang es", stored(), Language::Spanish),
        ("--kiosk", stored(), Language::Vietnamese),
        ("", stored(), Language::German),
        ("--kiosk", Settings::default(), Language::French),
        ("--lang xx", stored(), Language::English),
    ] {
        assert_eq!(launched(flags, settings).unwrap().language, expected, "{flags}");
    }
}

#[test]
fn the_flag_mutes_but_its_absence_does_not_unmute() {
    let muted =
        |flags, muted| launched(flags, Settings { muted, ..stored() }).unwrap().settings.muted;
    assert_eq!([muted("", false), muted("--mute", false), muted("", true)], [false, true, true]);
}
