use std::fs;
use std::time::Duration;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::file_io::{FileError, FileErrorKind, Locked};
use crate::game::{Action, Choices, Game, Level, SavedGame, Unranked, tests::start};
use crate::leaderboard::Recorded;
use crate::leaderboard::tests::{name, score, seeded};
use crate::puzzle::{Deal, DiskCount, Move, Needle, Recipe, Variant};

/// A data folder as the first release wrote it. Its files never change.
pub(super) const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

pub(crate) fn scratch() -> (TempDir, DataFolder) {
    let guard = TempDir::new().unwrap();
    let folder = DataFolder::at(guard.path());
    (guard, folder)
}

/// Makes an empty, read-only leaderboard, and gives what makes it writable.
pub(crate) fn block_leaderboard(folder: &DataFolder) -> impl FnOnce() {
    let path = folder.scores().path().to_owned();
    fs::write(&path, "").unwrap();
    let writable = path.metadata().unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    move || fs::set_permissions(&path, writable).unwrap()
}

fn scratch_with(fixture: &str) -> (TempDir, DataFolder) {
    let (guard, folder) = scratch();
    fs::write(folder.path().join(fixture), fixture_bytes(fixture)).unwrap();
    (guard, folder)
}

fn fixture_bytes(name: &str) -> Vec<u8> {
    fs::read(format!("{FIXTURES}/{name}")).unwrap()
}

pub(super) fn visible_files(folder: &DataFolder) -> Vec<String> {
    let entries = fs::read_dir(folder.path()).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.ends_with(".lock"));
    names.sort();
    names
}

/// Starts as a game does, and says whether any win was waiting.
fn recover(folder: &DataFolder) -> Result<bool, FileError> {
    ScoreStore::new(folder.clone()).save_waiting().map(|report| report.is_some())
}

/// The game that a new window would offer, or the first thing wrong.
fn offered(folder: &DataFolder) -> Result<Option<Game>, FileError> {
    let (unfinished, errors) = SavedGames::new(folder).newest(&name("anonymous"));
    errors.into_iter().next().map_or(Ok(unfinished.map(|it| it.game)), Err)
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn reading_creates_nothing() {
    let (guard, _) = scratch();
    let folder = DataFolder::at(guard.path().join("new"));
    assert_eq!(folder.scores().load().unwrap().board.scores().len(), 0);
    assert_eq!(Settings::load(&folder), Ok((Settings::default(), vec![])));
    assert!(offered(&folder).unwrap().is_none());
    assert_eq!(SavedGames::new(&folder).forget(), Ok(()));
    assert_eq!(recover(&folder), Ok(false));
    assert!(!folder.path().exists());
}

#[test]
fn a_lock_that_never_frees_times_out() {
    let (_guard, folder) = scratch();
    let path = folder.settings();
    let held = Locked::acquire(&path).unwrap();
    let error = Locked::acquire_within(&path, Duration::from_millis(30)).unwrap_err();
    assert_eq!(error.kind(), FileErrorKind::Busy);
    drop(held);
    Locked::acquire(&path).unwrap();
}

#[test]
fn only_a_file_in_a_folder_is_saved() {
    let (_guard, folder) = scratch_with("leaderboard.csv");
    let refusal = |path: &std::path::Path| Locked::acquire(path).unwrap_err().to_string();
    fs::create_dir(folder.settings()).unwrap();
    assert!(refusal(&folder.settings()).contains("not a file"));
    assert!(refusal(&folder.scores().path().join("inside")).contains("not a directory"));
}

#[cfg(unix)]
#[test]
fn a_save_keeps_a_link_and_the_permissions_of_its_target() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (_guard, folder) = scratch();
    let target = folder.path().join("shared/real.toml");
    symlink("shared/real.toml", folder.settings()).unwrap();
    Locked::acquire(&folder.settings()).unwrap().replace(b"first").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o660)).unwrap();
    Locked::acquire(&folder.settings()).unwrap().replace(b"second").unwrap();
    assert!(folder.settings().is_symlink());
    assert_eq!(fs::read(&target).unwrap(), b"second");
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o660);
}

#[test]
fn the_saved_game_of_version_1_opens_whole() {
    let (_guard, folder) = scratch_with("saved-game.json");
    let mut game = offered(&folder).unwrap().unwrap();
    let puzzle = *game.puzzle();
    let recipe = Recipe::usual(Variant::FourNeedles, DiskCount::nearest(3));
    assert_eq!(game.choices(), Choices { recipe, level: Level::Hard });
    assert_eq!(
        [puzzle.start(), puzzle.goal(), game.position()].map(|at| at.to_string()),
        ["AAA", "DDD", "ADB"]
    );
    let history: Vec<_> =
        game.record().turns().map(|event| (event.action, event.at.as_millis())).collect();
    let expected = [
        (Action::Move, 900),
        (Action::Refused, 2100),
        (Action::Move, 3000),
        (Action::Undo, 4250),
        (Action::Move, 31_000),
    ];
    assert_eq!(history, expected);
    assert_eq!(
        (game.moves(), game.limits().time, game.unranked()),
        (4, None, Some(Unranked::Continued))
    );
    assert_eq!(game.elapsed(seconds(999)), Duration::from_millis(32_500));
    game.run_clock(seconds(1));
    assert_eq!(game.elapsed(seconds(2)), Duration::from_millis(33_500));
    let mut games = SavedGames::new(&folder);
    games.claim(&games.newest(&name("anonymous")).0.unwrap().version);
    games.forget().unwrap();
    assert_eq!(visible_files(&folder), [""; 0]);
}

#[test]
fn a_saved_game_that_says_how_it_was_dealt_opens_whole() {
    let (_guard, folder) = scratch();
    let fixture = include_str!("../../tests/fixtures/v2/saved-game.json");
    fs::write(folder.saved_game(1), fixture).unwrap();
    let game = offered(&folder).unwrap().unwrap();
    let recipe = Recipe::usual(Variant::Scrambled, DiskCount::nearest(3));
    assert_eq!(game.choices(), Choices { recipe, level: Level::Medium });
    assert_eq!((game.position().to_string(), game.moves()), ("ABB".to_owned(), 1));
}

#[test]
fn no_unfinished_game_replaces_another_whatever_the_clock_says() {
    let (_guard, folder) = scratch();
    for disks in 1..=10 {
        let game = start(
            Recipe::usual(Variant::Classic, DiskCount::nearest(disks)),
            Level::Easy,
            seconds(0),
        );
        SavedGames::new(&folder)
            .save(name("anonymous"), SavedGame::new(&game, seconds(1)))
            .unwrap();
        // The clock goes back.
        let file = fs::File::options().write(true).open(folder.saved_game(disks.into()));
        file.unwrap()
            .set_modified(std::time::UNIX_EPOCH + seconds(1_000_000_000 - u64::from(disks) * 60))
            .unwrap();
    }
    let mut games = SavedGames::new(&folder);
    let sizes = std::iter::from_fn(|| {
        let UnfinishedGame { game, version } = games.newest(&name("anonymous")).0?;
        games.claim(&version);
        games.forget().unwrap();
        Some(game.puzzle().disk_count().get())
    });
    assert_eq!(sizes.collect::<Vec<_>>(), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn a_later_releases_saved_game_is_reported_and_left() {
    let (_guard, folder) = scratch();
    fs::write(folder.saved_game(1), r#"{"version":99}"#).unwrap();
    assert_eq!(offered(&folder).unwrap_err().kind(), FileErrorKind::LaterRelease);
    assert_eq!(visible_files(&folder), ["saved-game.json"]);
}

#[test]
fn a_damaged_saved_game_is_reported_and_set_aside() {
    let good = String::from_utf8(fixture_bytes("saved-game.json")).unwrap();
    let cases = [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("\"refused\"", "\"move\""), "step 2"),
        (good.replace("4250", "10"), "step 4"),
        (good.replace("four-needles", "classic"), "needle D"),
        (good.replace("AAA", &"A".repeat(40)).replace("DDD", &"D".repeat(40)), "at most 10 disks"),
    ];
    let (_guard, folder) = scratch();
    for ((text, cause), number) in cases.into_iter().zip(1..) {
        fs::write(folder.saved_game(1), &text).unwrap();
        let error = offered(&folder).unwrap_err();
        assert!(
            error.kind() == FileErrorKind::Damaged && error.to_string().contains(cause),
            "{error}"
        );
        let aside = folder.path().join(format!("saved-game.unreadable-{number}.json"));
        assert_eq!(fs::read_to_string(aside).unwrap(), text);
        assert!(offered(&folder).unwrap().is_none());
    }
}

#[test]
fn the_unsigned_win_of_version_1_opens_whole() {
    let (_guard, folder) = scratch_with("unsigned-00c0ffee00c0ffee.csv");
    assert_eq!(recover(&folder), Ok(true));
    assert_eq!(visible_files(&folder), ["leaderboard.csv"]);
    let saved = fs::read_to_string(folder.scores().path()).unwrap();
    assert_eq!(saved.lines().nth(1), Some("anonymous,48.07,medium,5,scrambled,33,29,2026-12-11"));
}

#[test]
fn a_win_is_recovered_only_if_its_game_is_gone() {
    let (_guard, folder) = scratch();
    let keep = |disks| {
        let mut game = ScoreStore::new(folder.clone());
        game.keep_unsigned(&score("anonymous", 1142, disks).with_moves(15, 15));
        game
    };
    let (running, abandoned) = (keep(3), keep(5));
    drop(abandoned);
    assert_eq!(recover(&folder), Ok(true));
    let board = folder.scores().load().unwrap().board;
    assert!(board.scores().eq(&[score("anonymous", 1142, 5).with_moves(15, 15)]));
    drop(running);
    assert_eq!(recover(&folder), Ok(true));
    assert_eq!(visible_files(&folder), ["leaderboard.csv"]);
}

fn names(store: &ScoreStore) -> Vec<String> {
    store.board().scores().map(|score| score.name().to_string()).collect()
}

#[test]
fn a_running_game_heeds_what_another_program_did_to_its_waiting_wins() {
    let (_guard, folder) = scratch();
    let unblock = block_leaderboard(&folder);
    let mut game = ScoreStore::new(folder.clone());
    for (player, time) in [("Rude", 100), ("Al", 200), ("Lê", 300)] {
        game.keep_unsigned(&score("anonymous", time, 3));
        let (recorded, saved) = game.sign(score(player, time, 3));
        assert_eq!(
            (recorded, saved.unwrap_err().kind()),
            (Recorded::First, FileErrorKind::ReadOnly)
        );
    }
    assert_eq!(names(&game), ["Rude", "Al", "Lê"]);

    let mut other = ScoreStore::new(folder.clone());
    assert_eq!(other.edit(|board| board.remove(&name("rude"))).unwrap().0, 1);
    assert_eq!(other.edit(|board| board.rename(&name("al"), &name("Bo"))).unwrap().0, 1);
    game.load().unwrap();
    assert_eq!(names(&game), ["Bo", "Lê"]);
    unblock();
    game.save_waiting().unwrap();
    other.load().unwrap();
    assert_eq!(names(&other), ["Bo", "Lê"]);
    assert_eq!(visible_files(&folder), ["leaderboard.csv"]);
}

#[test]
fn wins_last_in_memory_while_nothing_can_be_written() {
    let (guard, _) = scratch();
    let folder = DataFolder::at(guard.path().join("data"));
    fs::write(folder.path(), "in the way").unwrap();
    let mut game = ScoreStore::new(folder.clone());
    for (player, time) in [("Al", 300), ("Rude", 100), ("AL", 200), ("al", 400)] {
        assert!(game.sign(score(player, time, 3)).1.is_err());
    }
    // Whether a leaderboard beneath a file is missing or an error depends on the system.
    let _ = game.edit(|board| board.remove(&name("rude")));
    fs::remove_file(folder.path()).unwrap();
    game.save_waiting().unwrap();
    assert!(folder.scores().load().unwrap().board.scores().eq(&[score("AL", 200, 3)]));
}

#[test]
fn a_win_stays_until_it_can_be_recorded_and_a_torn_one_is_set_aside() {
    let (_guard, folder) = scratch_with("unsigned-00c0ffee00c0ffee.csv");
    fs::write(folder.path().join("unsigned-0000000000000000.csv"), "name,sec").unwrap();
    fs::create_dir(folder.scores().path()).unwrap();
    assert!(recover(&folder).is_err());
    fs::remove_dir(folder.scores().path()).unwrap();
    assert_eq!(recover(&folder), Ok(true));
    assert_eq!(
        visible_files(&folder),
        ["leaderboard.csv", "unsigned-0000000000000000.unreadable-1.csv"]
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_game_continues_where_it_was_left(
        variant in prop::sample::select(Variant::ALL),
        level in prop::sample::select(&Level::ALL[..]),
        steps in prop::collection::vec((0..4_usize, 0..4_usize), 0..25),
        carried_on: bool,
        given in 0..4,
    ) {
        let mut recipe = Recipe::usual(variant, DiskCount::nearest(5));
        match given {
            1 => recipe.deal = Deal::Given("ABCAB".parse().unwrap()),
            2 => recipe.goal = "BBBBB".parse().ok(),
            3 if recipe.deal == Deal::Random => recipe.deal = Deal::Seeded(u64::MAX),
            _ => {}
        }
        let mut game = start(recipe, level, seconds(100));
        for ((from, to), now) in steps.into_iter().zip((101..).map(seconds)) {
            if from == to {
                game.undo(now);
            } else {
                let _ = game.play(Move::new(Needle::ALL[from], Needle::ALL[to]), now);
            }
        }
        if carried_on {
            game.carry_on();
        }
        let (_guard, folder) = scratch();
        SavedGames::new(&folder).save(name("anonymous"), SavedGame::new(&game, seconds(140))).unwrap();
        let again = offered(&folder).unwrap().unwrap();
        prop_assert_eq!((again.puzzle(), again.record()), (game.puzzle(), game.record()));
        prop_assert_eq!((again.choices(), again.limits().time, again.points()), (game.choices(), game.limits().time, game.points()));
        prop_assert_eq!(again.elapsed(seconds(5)), seconds(40));
        prop_assert!(again.unranked().is_some());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_are_a_game_or_are_kept(
        at in any::<prop::sample::Index>(),
        length in prop_oneof![0..3_usize, Just(999)],
        noise in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"ABCD09"[..])], 0..3),
    ) {
        let mut bytes = fixture_bytes("saved-game.json");
        let at = at.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + length), noise);
        let (_guard, folder) = scratch();
        fs::write(folder.saved_game(1), &bytes).unwrap();
        let kept = if offered(&folder).is_ok() { "saved-game.json" } else { "saved-game.unreadable-1.json" };
        prop_assert_eq!(fs::read(folder.path().join(kept)).unwrap(), bytes);
    }
}
