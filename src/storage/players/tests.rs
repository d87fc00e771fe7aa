use std::{fs, thread};

use super::*;
use crate::journey::tests::exercise;
use crate::leaderboard::tests::name;
use crate::player::Progress;
use crate::player::tests::{stars, summary};
use crate::riddle::RiddleChange;
use crate::storage::tests::{scratch, visible_files};
use crate::storage::{SavedGames, Settings};

const FIXTURE: &str = include_str!("../../../tests/fixtures/v3/players.json");
const NOTHING: [u8; 3] = [0; 3];

/// As a new window finds them.
fn found(folder: &DataFolder) -> Roster {
    let mut store = PlayerStore::new(folder);
    store.sync().unwrap();
    store.roster()
}

fn copy_fixture(path: &str, folder: &DataFolder) {
    let from = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path);
    fs::copy(&from, folder.path().join(from.file_name().unwrap())).unwrap();
}

fn has_game(folder: &DataFolder, player: &str) -> bool {
    SavedGames::new(folder).newest(&name(player)).0.is_some()
}

#[test]
fn the_first_format_opens_whole() {
    let (_guard, folder) = scratch();
    ["v3/players.json", "v3/saved-game.json"].iter().for_each(|it| copy_fixture(it, &folder));
    let roster = found(&folder);
    assert_eq!(summary(&roster), [("Linh", [3, 2, 0]), ("Zoë", NOTHING), ("anonymous", [1, 0, 0])]);
    let [linh, zoe] = roster.named() else { panic!("{roster:?}") };
    assert_eq!((&*linh.last_played, zoe.picture, zoe.is_offered), ("2026-12-31", 14, true));
    assert_eq!(["Linh", "Zoë"].map(|player| has_game(&folder, player)), [true, false]);

    // Three riddles were solved, and then 2-1 was missed, which comes back after four others.
    let mut riddles = linh.progress.riddles.clone();
    assert_eq!((riddles.grade().get(), riddles.solved_count()), (2, 3));
    let coming = [(); 5].map(|()| {
        let name = riddles.next();
        riddles.apply(RiddleChange::FirstTry { name, solved: true, helped: true });
        name.to_string()
    });
    assert_eq!(coming, ["2-2", "2-3", "2-4", "2-5", "2-1"]);

    let written = |level| exercise(level).restore(linh.progress.program(level).unwrap()).unwrap();
    assert_eq!(written(36), exercise(36).answer);
    // Its two procedures lack only the last two words.
    assert!(written(42).has_blank());
    assert_eq!(exercise(42).first_difference(&written(42)), Some((1, 3)));
}

#[test]
fn what_release_1_1_stored_goes_to_the_name_in_its_settings_or_to_the_guest() {
    for (settings, heir) in [("v1/settings.toml", "Zoë O’Neil"), ("v2/settings.toml", "anonymous")]
    {
        let (_guard, folder) = scratch();
        for file in [settings, "v2/journey.json", "v2/saved-game.json"] {
            copy_fixture(file, &folder);
        }
        let (before, _) = Settings::load(&folder).unwrap();
        for _ in 0..2 {
            let roster = found(&folder);
            let progress = &roster.find(&name(heir)).unwrap().progress;
            assert_eq!([1, 2, 4, 36, 40].map(|level| progress.stars(level)), [3, 2, 1, 3, 2]);
            assert_eq!(roster.all().map(|it| it.progress.total_stars()).sum::<usize>(), 11);
            assert!(has_game(&folder, heir));
            assert_eq!(has_game(&folder, "anonymous"), heir == "anonymous");
        }
        let after = Settings { name_before_players: None, ..before };
        assert_eq!(Settings::load(&folder).unwrap(), (after, Vec::new()));
    }
}

#[test]
fn looking_at_an_empty_folder_writes_nothing() {
    let (_guard, folder) = scratch();
    assert_eq!(found(&folder), Roster::default());
    assert_eq!(visible_files(&folder), [""; 0]);
}

#[test]
fn windows_that_save_at_once_lose_nobodys_stars_and_no_name_becomes_a_path() {
    let (_guard, folder) = scratch();
    let players = ["../An", "C:\\Bo", "CON", "anonymous"];
    thread::scope(|scope| {
        for player in players {
            let mut store = PlayerStore::new(&folder);
            let earn = move |level| _ = store.edit(name(player), stars(level, 2)).unwrap();
            scope.spawn(move || (1..=9).for_each(earn));
        }
    });
    assert_eq!(Vec::from_iter(found(&folder).all().map(|it| it.progress.total_stars())), [18; 4]);
    assert_eq!(visible_files(&folder), ["players.json", "players.spare.json"]);
}

#[test]
fn starting_over_keeps_a_backup_and_no_window_undoes_it() {
    let (_guard, folder) = scratch();
    copy_fixture("v3/players.json", &folder);
    let [mut one, mut other] = [(); 2].map(|()| PlayerStore::new(&folder));
    other.sync().unwrap();
    let backup = one.edit(name("Linh"), Edit::StartOver).unwrap().unwrap();
    other.edit(name("Linh"), stars(3, 2)).unwrap();
    assert_eq!(summary(&found(&folder))[0], ("Linh", [0, 0, 2]));
    let kept: Roster = json::read(&backup, 1).unwrap().unwrap();
    assert_eq!(kept, json::parse(FIXTURE).unwrap());
}

#[test]
fn a_damaged_file_is_set_aside_and_costs_nobody_anything() {
    let four_stars = FIXTURE.replace(r#""2":2"#, r#""2":4"#);
    for damaged in ["", &FIXTURE[..200], "\0\0\0", &four_stars] {
        let (_guard, folder) = scratch();
        PlayerStore::new(&folder).edit(name("An"), stars(2, 3)).unwrap();
        fs::write(&folder.players()[0], damaged).unwrap();
        let error = PlayerStore::new(&folder).edit(name("Bo"), stars(1, 1)).unwrap_err();
        assert!(error.to_string().contains("it is kept as"), "{error}");
        let aside = folder.path().join("players.unreadable-1.json");
        assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
        assert_eq!(summary(&found(&folder))[..2], [("An", [0, 3, 0]), ("Bo", [1, 0, 0])]);
    }
}

#[test]
fn a_later_releases_file_is_left_alone_and_the_stars_wait() {
    let (_guard, folder) = scratch();
    let (path, later) = (&folder.players()[0], r#"{"version":2,"players":{}}"#);
    fs::write(path, later).unwrap();
    let mut store = PlayerStore::new(&folder);
    let error = store.edit(name("An"), stars(1, 3)).unwrap_err();
    assert!(error.to_string().contains("a later release"));
    assert_eq!(fs::read_to_string(path).unwrap(), later);
    fs::remove_file(path).unwrap();
    store.sync().unwrap();
    assert_eq!(summary(&found(&folder))[0], ("An", [3, 0, 0]));
}

#[test]
fn edits_in_their_own_files_count_in_their_order_and_go_into_the_file_once() {
    let (_guard, folder) = scratch();
    let edits = include_str!("../../../tests/fixtures/v3/player-edits.jsonl").lines();
    for (line, id) in edits.rev().chain(["{torn"]).zip(0_u64..) {
        fs::write(folder.path().join(format!("player-edit-{id:016x}.json")), line).unwrap();
    }
    let mut reader = PlayerStore::new(&folder);
    reader.load().unwrap();
    let roster = reader.roster();
    assert_eq!(summary(&roster), [("Linh", [3, 2, 0]), ("anonymous", NOTHING)]);
    let Progress { riddles, .. } = &roster.named()[0].progress;
    assert_eq!((riddles.grade().get(), riddles.solved_count()), (4, 2));
    assert_eq!(roster.named()[0].progress.program(31), Some("words"));
    assert_eq!(roster.named()[0].last_played, "2026-12-31");

    assert_eq!([found(&folder), found(&folder)], [roster.clone(), roster]);
    let torn = "player-edit-0000000000000009.unreadable-1.json";
    assert_eq!(visible_files(&folder), [torn, "players.json", "players.spare.json"]);

    let later = folder.path().join("player-edit-000000000000000a.json");
    fs::write(&later, r#"{"version":2}"#).unwrap();
    assert!(reader.sync().unwrap_err().to_string().contains("a later release") && later.exists());
}

#[test]
fn an_edit_whose_file_outlives_the_save_that_took_it_in_counts_once() {
    let (_guard, folder) = scratch();
    loose::add(&folder, &mut DatedEdit::now(name("An"), Edit::NextPicture), None).unwrap();
    let file = folder.path().join(&visible_files(&folder)[0]);
    let bytes = fs::read(&file).unwrap();
    assert_eq!(found(&folder).named()[0].picture, 1);
    // As after a kill between the save and the removal, twice over.
    for _ in 0..2 {
        fs::write(&file, &bytes).unwrap();
        assert_eq!((found(&folder).named()[0].picture, file.exists()), (1, false));
    }
}

#[test]
fn an_edit_from_a_slow_clock_still_comes_last() {
    let (_guard, folder) = scratch();
    let [mut slow, mut fast] =
        ["Slow", "Fast"].map(|it| DatedEdit::now(name(it), Edit::NextPicture));
    loose::add(&folder, &mut fast, None).unwrap();
    loose::add(&folder, &mut slow, Some(&fast)).unwrap();
    assert_eq!(
        Vec::from_iter(loose::read(&folder).unwrap().into_iter().map(|it| it.0)),
        [fast, slow]
    );
}
