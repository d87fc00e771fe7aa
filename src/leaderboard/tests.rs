use std::cell::Cell;
use std::time::{Duration, UNIX_EPOCH};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{binary_search::binary_search, date::date_of, merge_sort::merge_sort, *};
use crate::game::Level;
use crate::puzzle::{DiskCount, Variant};

/// The same cases on every run, and nothing written to the source tree.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn name(text: &str) -> PlayerName {
    text.parse().unwrap()
}

pub(crate) fn easy(disks: u8) -> List {
    List::new(Level::Easy, DiskCount::nearest(disks), Variant::Classic).unwrap()
}

pub(crate) fn score(player: &str, hundredths: u64, disks: u8) -> Score {
    Score::new(name(player), Duration::from_millis(hundredths * 10), easy(disks))
}

#[test]
fn the_sort_keeps_to_the_comparisons_that_it_promises() {
    let comparisons = |mut items: Vec<u32>| {
        let count = Cell::new(0);
        merge_sort(&mut items, |a, b| {
            count.set(count.get() + 1);
            a.cmp(b)
        });
        assert!(items.is_sorted());
        count.get()
    };
    let mut random = fastrand::Rng::with_seed(1);
    assert!(comparisons((0..4096).map(|_| random.u32(..)).collect()) <= 4096 * 12);
    assert!(comparisons((0..4096).rev().collect()) <= 4096 * 12);
    assert!(comparisons((1..4096).chain([2000]).collect()) <= 4096 * 3);
}

#[test]
fn names_match_whatever_their_case_spacing_and_composition() {
    let same = [
        ("Mary Ann", "  mary \u{a0} ANN "),
        ("Nguyễn", "NGUYE\u{302}\u{303}N"),
        ("Straße", "STRASSE"),
        ("Straße", "STRAẞE"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("İpek", "ipek"),
        ("Işık", "IŞIK"),
        ("한", "\u{1112}\u{1161}\u{11ab}"),
        ("Linh", "\u{feff}Li\u{200b}nh"),
    ];
    for (one, other) in same {
        assert!(name(one).matches(&name(other)), "{one} and {other}");
    }
    for (one, other) in [("Lê", "Le"), ("Mary Ann", "MaryAnn"), ("Ann", "Anna")] {
        assert!(!name(one).matches(&name(other)), "{one} and {other}");
    }
    assert_eq!(name(" mary  ANN ").as_str(), "mary  ANN");
    assert_eq!(PlayerName::anonymous(), name("anonymous"));
}

#[test]
fn a_name_has_24_characters_as_a_reader_counts_them_and_no_controls() {
    let error = |text: &str| text.parse::<PlayerName>().err();
    for character in ["a", "e\u{302}\u{303}", "塔", "👨‍👩‍👧‍👦", "🇻🇳"] {
        assert_eq!(error(&character.repeat(24)), None);
        assert_eq!(error(&character.repeat(25)), Some(NameError::TooLong));
    }
    assert_eq!(error(&format!("a{}", "\u{301}".repeat(5000))), Some(NameError::TooLong));
    for text in ["", " \t", "\u{200b}", "\u{200d} \u{200d}", "\u{3164}"] {
        assert_eq!(error(text), Some(NameError::Blank), "{text:?}");
    }
    for text in ["a\nb", "a\tb", "\u{1b}[2J", "a\u{9b}b", "a\0", "a\u{202e}b", "a\u{2028}b"] {
        assert_eq!(error(text), Some(NameError::ControlCharacter), "{text:?}");
    }
}

#[test]
fn a_time_is_kept_to_the_nearest_hundredth_and_is_never_zero() {
    let kept = |time| Hundredths::nearest(time).to_string();
    assert_eq!(kept(Duration::from_micros(11_404_999)), "11.40");
    assert_eq!(kept(Duration::from_millis(11_995)), "12.00");
    assert_eq!(kept(Duration::ZERO), "0.01");
    assert_eq!(kept(Duration::MAX), "42949672.95");
}

#[test]
fn only_ranked_games_have_a_list() {
    assert_eq!(List::new(Level::Practice, DiskCount::DEFAULT, Variant::Classic), None);
    assert_eq!(List::new(Level::Hard, DiskCount::nearest(11), Variant::Classic), None);
}

#[test]
fn a_clock_that_cannot_be_right_gives_no_date() {
    let day = Duration::from_secs(86_400);
    for moment in
        [UNIX_EPOCH - day, UNIX_EPOCH, UNIX_EPOCH + day * 20_400, UNIX_EPOCH + day * 4_000_000]
    {
        assert_eq!(date_of(moment), "");
    }
    // 11:00 UTC on 11 December 2026, which is the 12th from Tonga eastwards.
    let date = date_of(UNIX_EPOCH + Duration::from_secs(1_796_986_800));
    assert!(["2026-12-11", "2026-12-12"].contains(&date.as_str()), "{date}");
}

#[test]
fn a_shorter_time_replaces_the_row_spelling_and_all() {
    let mut board = Leaderboard::default();
    let twelve = Duration::from_secs(12);
    assert_eq!(board.record(score("linh", 1200, 3)), Recorded::First);
    assert_eq!(board.record(score("LINH", 1200, 3)), Recorded::Kept(twelve));
    assert_eq!(board.record(score("LINH", 1300, 3)), Recorded::Kept(twelve));
    assert_eq!(board.nth(easy(3), 0), Some(&score("linh", 1200, 3)));
    assert_eq!(board.record(score("Linh", 1199, 3)), Recorded::Improved(twelve));
    assert_eq!(board.record(score("Linh", 2000, 4)), Recorded::First);
    assert!(board.scores().eq(&[score("Linh", 1199, 3), score("Linh", 2000, 4)]));
}

const PLAYERS: [&str; 6] = ["Ann", "ANN", "Bo", "bo", "Cy", "Di"];

#[derive(Clone, Debug)]
enum Operation {
    Record(Score),
    Merge(Vec<Score>),
    Remove(&'static str),
    Rename(&'static str, &'static str),
    Clear(u8),
}

fn changes() -> impl Strategy<Value = Vec<Operation>> {
    let player = || prop::sample::select(&PLAYERS[..]);
    let any_score = || {
        (player(), 1..6_u64, 1..4_u8).prop_map(|(player, time, disks)| score(player, time, disks))
    };
    let change = prop_oneof![
        8 => any_score().prop_map(Operation::Record),
        1 => prop::collection::vec(any_score(), 0..6).prop_map(Operation::Merge),
        1 => player().prop_map(Operation::Remove),
        1 => (player(), player()).prop_map(|(old, new)| Operation::Rename(old, new)),
        1 => (1..4_u8).prop_map(Operation::Clear),
    ];
    prop::collection::vec(change, 0..40)
}

/// The rules by brute force: of everything entered, in order, each player's first fastest in each list.
fn best_of(entries: &[Score]) -> Vec<Score> {
    let is_best = |&(index, score): &(usize, &Score)| {
        let rivals = entries.iter().enumerate().filter(|(_, other)| {
            other.list == score.list
                && other.name.as_str().eq_ignore_ascii_case(score.name.as_str())
        });
        rivals.min_by_key(|(_, other)| other.time).map(|(first, _)| first) == Some(index)
    };
    entries.iter().enumerate().filter(is_best).map(|(_, score)| score.clone()).collect()
}

fn by_time(mut scores: Vec<Score>) -> Vec<Score> {
    scores.sort_by_key(Score::time);
    scores
}

fn apply(change: Operation, board: &mut Leaderboard, entries: &mut Vec<Score>) {
    let is = |score: &Score, player: &str| score.name.as_str().eq_ignore_ascii_case(player);
    match change {
        Operation::Record(score) => {
            board.record(score.clone());
            entries.push(score);
        }
        Operation::Merge(scores) => {
            board.merge(&Leaderboard::of(scores.clone()));
            entries.extend(by_time(best_of(&scores)));
        }
        Operation::Remove(player) => {
            assert_eq!(
                board.remove(&name(player)),
                entries.extract_if(.., |score| is(score, player)).count()
            );
        }
        Operation::Clear(disks) => {
            assert_eq!(
                board.clear(easy(disks)),
                entries.extract_if(.., |score| score.list == easy(disks)).count()
            );
        }
        Operation::Rename(old, new) => {
            let theirs = entries.iter_mut().filter(|score| is(score, old));
            assert_eq!(
                board.rename(&name(old), &name(new)),
                theirs.map(|score| score.name = name(new)).count()
            );
        }
    }
    *entries = best_of(entries);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_sort_agrees_with_the_stable_sort_of_std(keys in prop::collection::vec(0..20_u8, 0..200)) {
        let mut ours: Vec<_> = keys.into_iter().zip(0..).collect();
        let mut theirs: Vec<(u8, u32)> = ours.clone();
        merge_sort(&mut ours, |a, b| a.0.cmp(&b.0));
        theirs.sort_by_key(|item| item.0);
        prop_assert_eq!(ours, theirs);
    }

    #[test]
    fn the_search_agrees_with_std(mut items in prop::collection::vec(1..30_u8, 0..60)) {
        items.sort_unstable();
        for sought in 0..=30 {
            let found = binary_search(&items, |item| item.cmp(&sought));
            prop_assert_eq!(found.is_empty(), items.binary_search(&sought).is_err());
            prop_assert_eq!(found, items.partition_point(|&item| item < sought)..items.partition_point(|&item| item <= sought));
        }
    }

    #[test]
    fn every_answer_agrees_with_brute_force(changes in changes()) {
        let (mut board, mut entries) = (Leaderboard::default(), Vec::new());
        for change in changes {
            apply(change, &mut board, &mut entries);
        }
        let sorted = by_time(entries);
        prop_assert_eq!(board.scores().cloned().collect::<Vec<_>>(), sorted.clone());
        let mut placed = Vec::new();
        for list in (1..4).map(easy) {
            let rows: Vec<_> = sorted.iter().filter(|score| score.list == list).collect();
            prop_assert_eq!(board.count(list), rows.len());
            prop_assert_eq!(board.nth(list, rows.len()), None);
            let ahead = rows.iter().filter(|score| score.time() <= Duration::from_millis(30)).count();
            prop_assert_eq!(board.place_for(list, Duration::from_millis(30)), ahead + 1);
            for (row, &score) in rows.iter().enumerate() {
                prop_assert_eq!(board.nth(list, row), Some(score));
                placed.push(Placed { place: row + 1, score });
            }
        }
        prop_assert_eq!(&board.placed().collect::<Vec<_>>(), &placed);
        for player in PLAYERS {
            let mut theirs = placed.clone();
            theirs.retain(|found| found.score.name.as_str().eq_ignore_ascii_case(player));
            prop_assert_eq!(board.find(&name(player), easy(2)), theirs.iter().copied().find(|found| found.score.list == easy(2)));
            prop_assert_eq!(board.scores_of(&name(player)), theirs);
        }
    }
}
