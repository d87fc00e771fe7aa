use std::fs;

use proptest::prelude::*;

use super::*;
use crate::leaderboard::tests::{name, seeded};
use crate::storage::tests::{FIXTURES, scratch};

fn parse(text: &str) -> (Settings, Vec<usize>) {
    let reading = read::read(&crate::text::decode(text.as_bytes()).unwrap());
    (reading.settings, reading.problems.iter().map(|problem| problem.line).collect())
}

fn sample_text() -> String {
    fs::read_to_string(DataFolder::at(FIXTURES).settings()).unwrap().replace('\r', "")
}

fn sample() -> Settings {
    Settings {
        disks: DiskCount::nearest(5),
        level: Level::Hard,
        variant: Variant::FourNeedles,
        name_before_players: Some(name("Zoë O’Neil")),
        theme: Theme::Light,
        high_contrast: None,
        large_text: None,
        reduced_motion: true,
        window: None,
        language: Some("pt-BR".to_owned()),
        muted: true,
        music_volume: 20,
        effects_volume: 90,
        show_code: false,
        show_pace: true,
        kiosk: KioskSettings {
            idle_seconds: 90,
            most_disks: DiskCount::nearest(6),
            disks: DiskCount::nearest(4),
            level: Level::Medium,
            language: Some("vi".to_owned()),
            top_volume: 60,
            blocked_words: vec!["bum".to_owned(), "stinker".to_owned()],
            pin: Some("0420".to_owned()),
            ..KioskSettings::default()
        },
    }
}

#[test]
fn the_settings_of_version_1_open_whole() {
    assert_eq!(Settings::load(&DataFolder::at(FIXTURES)), Ok((sample(), vec![])));
}

#[test]
fn the_settings_that_came_with_version_2_open_whole() {
    let expected = Settings {
        high_contrast: Some(true),
        large_text: Some(false),
        window: Some(WindowSize { width: 1280, height: 720 }),
        show_pace: false,
        ..Settings::default()
    };
    assert_eq!(parse(include_str!("../../../tests/fixtures/v2/settings.toml")), (expected, vec![]));
}

#[test]
fn the_operators_words_sleep_and_low_controls_are_read() {
    let fixture = include_str!("../../../tests/fixtures/v2/exhibit.toml");
    let kiosk = KioskSettings {
        title: "La tour des moines".to_owned(),
        welcome: "Essayez : c’est à vous !".to_owned(),
        sleep_minutes: 30,
        low_controls: true,
        ..KioskSettings::default()
    };
    assert_eq!(parse(fixture), (Settings { kiosk, ..Settings::default() }, vec![]));
    let too_long = format!("[kiosk]\ntitle = '{}'\nsleep_minutes = -1", "x".repeat(61));
    assert_eq!(parse(&too_long), (Settings::default(), vec![2, 3]));
}

#[test]
fn the_manual_gives_the_true_defaults() {
    for page in [include_str!("../../../docs/files.md"), include_str!("../../../docs/board.md")] {
        let example = page.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
        assert_eq!(parse(example), (Settings::default(), vec![]));
    }
}

#[test]
fn settings_read_the_same_however_they_were_typed() {
    let plain = sample_text();
    let curly: String = plain
        .split('"')
        .zip(["“", "”"].iter().cycle())
        .flat_map(|(text, quote)| [text, quote])
        .collect();
    let forms = [
        format!("\u{feff}{}", plain.replace('\n', "\r\n")),
        plain.replace('\n', "\r"),
        format!("{plain}\u{1a}"),
        curly.trim_end_matches(['“', '”']).to_owned(),
        plain.replace(" = ", "\u{a0}=\u{a0}"),
        plain.replace("\"0420\"", "0420").replace("\"hard\"", "hard").replace("[kiosk]", "[kiosk"),
        plain.replace("true", "True").replace("false", "FALSE"),
        plain.replace("= 20", "= \"20\"").replace("= 90", "= 90.0").replace("true", "\"yes\""),
        plain
            .replace("[kiosk]", "[Kiosk]")
            .replace("music_volume", "Music-Volume")
            .replace("hard", "Hard"),
    ];
    for form in forms {
        assert_eq!(parse(&form), (sample(), vec![]), "{form}");
    }
    assert_eq!(parse("kiosk.pin = 1234").0.kiosk.pin.as_deref(), Some("1234"));
    assert_eq!(parse("[kiosk]\nblocked_words = \"a, b\"").0.kiosk.blocked_words, ["a", "b"]);
    assert_eq!(parse("[kiosk]\nmost_disks = 2").0.kiosk.disks.get(), 2);
}

#[test]
fn a_typo_names_its_line_and_costs_no_other_value() {
    type Loss = fn(&mut Settings);
    let cases: [(&str, &str, Loss); 12] = [
        ("disks = 5", "disks = 15", |settings| settings.disks = DiskCount::DEFAULT),
        ("disks = 5", "diks = 5", |settings| settings.disks = DiskCount::DEFAULT),
        ("disks = 5", "disks 5", |settings| settings.disks = DiskCount::DEFAULT),
        ("disks = 5", "disks =", |settings| settings.disks = DiskCount::DEFAULT),
        ("\"hard\"", "\"hard", |settings| settings.level = Level::Easy),
        ("\"light\"", "\"pink\"", |settings| settings.theme = Theme::System),
        ("muted = true", "muted = ture", |settings| settings.muted = false),
        ("muted = true", "disks = 7", |settings| settings.muted = false),
        ("\"pt-BR\"", "\"Portuguese\"", |settings| settings.language = None),
        ("idle_seconds = 90", "idle_seconds = 9", |settings| settings.kiosk.idle_seconds = 60),
        ("\"0420\"", "\"042\"", |settings| settings.kiosk.pin = None),
        ("[\n  \"bum\",\n  \"stinker\",\n]", "[\n  \"bum\",", |settings| {
            settings.kiosk.blocked_words.clear()
        }),
    ];
    let plain = sample_text();
    for (right, wrong, loss) in cases {
        let line = 1 + plain[..plain.find(right).unwrap()].matches('\n').count();
        let mut expected = sample();
        loss(&mut expected);
        assert_eq!(parse(&plain.replacen(right, wrong, 1)), (expected, vec![line]), "{wrong}");
    }
}

#[test]
fn a_save_changes_only_what_the_player_changed() {
    let (_guard, folder) = scratch();
    let before = sample_text().replace('\n', "\r\n");
    fs::write(folder.settings(), &before).unwrap();
    // The file's other values differ from `old`, as if a second window had saved them.
    let old = Settings::default();
    let mut new = Settings { disks: DiskCount::nearest(7), ..old.clone() };
    new.kiosk.top_volume = 1;
    Settings::save(&folder, &old, &new).unwrap();
    assert_eq!(
        fs::read_to_string(folder.settings()).unwrap(),
        before.replace("disks = 5", "disks = 7")
    );
}

#[test]
fn a_new_key_goes_above_the_operators_table() {
    let (_guard, folder) = scratch();
    let before = "# Hall 2\n[kiosk]\ndisks = 4\n";
    fs::write(folder.settings(), before).unwrap();
    let old = Settings::default();
    Settings::save(&folder, &old, &Settings { disks: DiskCount::nearest(7), ..old.clone() })
        .unwrap();
    assert_eq!(fs::read_to_string(folder.settings()).unwrap(), format!("disks = 7\n{before}"));
}

#[test]
fn every_choice_can_be_saved_and_taken_back() {
    let (_guard, folder) = scratch();
    let (plain, chosen) =
        (Settings::default(), Settings { kiosk: KioskSettings::default(), ..sample() });
    Settings::save(&folder, &plain, &plain).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    for (old, new) in [(&plain, &chosen), (&chosen, &plain)] {
        Settings::save(&folder, old, new).unwrap();
        assert_eq!(Settings::load(&folder), Ok((new.clone(), vec![])));
    }
}

#[test]
fn a_file_that_is_not_toml_is_not_overwritten() {
    let (_guard, folder) = scratch();
    let text = "disks = 4\nlevel \"hard\"\n";
    fs::write(folder.settings(), text).unwrap();
    let error = Settings::save(&folder, &Settings::default(), &sample()).unwrap_err();
    assert_eq!(error.kind(), FileErrorKind::Damaged);
    assert!(error.to_string().contains("line 2: "), "{error}");
    assert_eq!(fs::read_to_string(folder.settings()).unwrap(), text);
}

#[test]
fn a_file_in_a_code_page_is_neither_read_nor_overwritten() {
    let (_guard, folder) = scratch();
    let bytes = b"disks = 4\nname = \"\xc8\xe2\xe0\xed\"\n";
    fs::write(folder.settings(), bytes).unwrap();
    assert!(Settings::load(&folder).unwrap_err().to_string().contains("line 2 is not UTF-8"));
    Settings::save(&folder, &Settings::default(), &sample()).unwrap_err();
    assert_eq!(fs::read(folder.settings()).unwrap(), bytes);
}

#[test]
fn what_a_later_release_wrote_survives_a_save_and_does_not_block_it() {
    let (_guard, folder) = scratch();
    let before = "disks = 4\nghost = true # new\nvariant = \"spiral\"\nlevel = \"epic\"\n\
        [kiosk]\nfloor = \"Hall\"\n[kiosk.hours]\nopen = 09:00:00\n[[journey]]\nstars = [1, 2]\n";
    fs::write(folder.settings(), before).unwrap();
    let (old, problems) = Settings::load(&folder).unwrap();
    assert_eq!(problems.len(), 6);
    let new = Settings { disks: DiskCount::nearest(7), level: Level::Hard, ..old.clone() };
    Settings::save(&folder, &old, &new).unwrap();
    let after = before.replace("= 4", "= 7").replace("epic", "hard");
    assert_eq!(fs::read_to_string(folder.settings()).unwrap(), after);
}

#[test]
fn a_table_in_place_of_a_setting_is_kept_and_costs_only_that_setting() {
    let (_guard, folder) = scratch();
    for table in ["[theme]\nday = 1\n", "theme.day = 1\n", "theme = { day = 1 }\n", "theme = [1]\n"]
    {
        fs::write(folder.settings(), format!("muted = false\n{table}")).unwrap();
        let new = Settings { theme: Theme::Dark, muted: true, ..Settings::default() };
        let error = Settings::save(&folder, &Settings::default(), &new).unwrap_err();
        assert!(error.to_string().contains("theme"), "{error}");
        assert_eq!(
            fs::read_to_string(folder.settings()).unwrap(),
            format!("muted = true\n{table}")
        );
    }
}

#[test]
fn blocked_words_catch_disguises_but_not_innocent_names() {
    let words = ["ass", "Stinker", "bad egg", "đồ", "笨蛋", "💩", "", "666"];
    let kiosk = KioskSettings {
        blocked_words: words.map(String::from).to_vec(),
        ..KioskSettings::default()
    };
    for blocked in [
        "ASS",
        "Big Ass",
        "a s s",
        "A.S.S",
        "Àśš",
        "ａｓｓ",
        "ass99",
        "MrStinkers",
        "badegg",
        "Do",
        "大笨蛋",
        "a💩",
        "x666",
    ] {
        assert!(kiosk.blocks(&name(blocked)), "{blocked}");
    }
    for innocent in ["Cassie", "Assam", "Douglass", "Thomas Smith", "Dora", "16660", "anonymous"] {
        assert!(!kiosk.blocks(&name(innocent)), "{innocent}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_bytes_give_settings_within_their_ranges(noise in prop::collection::vec(any::<u8>(), 0..200)) {
        let text = String::from_utf8_lossy(&noise).replace('\r', "\n");
        let reading = read::read(&text);
        prop_assert!(reading.settings.music_volume <= 100);
        prop_assert!(reading.problems.iter().all(|problem| (1..=text.lines().count()).contains(&problem.line)));
    }

    #[test]
    fn noise_on_one_line_costs_nothing_else(noise in "[a-c=\\[\\]\"'#{},.“ \\\\\u{0}\u{1b}é0-9]{0,12}") {
        // A heading of its own rightly takes in the lines below it.
        prop_assume!(!noise.trim().starts_with('['));
        let (settings, lines) = parse(&sample_text().replace("muted = true", &noise));
        prop_assert_eq!(settings, Settings { muted: false, ..sample() });
        prop_assert!(lines.len() <= 1);
    }

    #[test]
    fn any_name_is_remembered_as_typed(text in "\\PC{1,24}") {
        let new = Settings { name_before_players: text.parse().ok(), ..Settings::default() };
        let (saved, _) = write::apply(Default::default(), write::changes(&Settings::default(), &new));
        prop_assert_eq!(parse(&saved), (new, vec![]));
    }
}

#[test]
fn the_look_and_the_window_are_written_and_read_again() {
    let (_guard, folder) = scratch();
    let window = Some(WindowSize { width: 1000, height: 640 });
    let new = Settings {
        high_contrast: Some(false),
        large_text: Some(true),
        window,
        ..Settings::default()
    };
    Settings::save(&folder, &Settings::default(), &new).unwrap();
    assert_eq!(Settings::load(&folder), Ok((new, vec![])));
    for (line, expected) in [("window = 1000 X 640", window), ("window = \"70000x1\"", None)] {
        assert_eq!(read::read(line).settings.window, expected, "{line}");
    }
}
