use super::*;
use crate::leaderboard::tests::name;

/// The line of a ranked game on easy, from a tower on A to one on C.
pub(crate) fn line(player: &str, disks: usize, moves: &str) -> String {
    let (start, goal) = ("A".repeat(disks), "C".repeat(disks));
    format!(
        r#"{{"version":1,"name":"{player}","date":"2026-12-11","level":"easy","variant":"classic","start":"{start}","goal":"{goal}","ranked":true,"moves":"{moves}"}}"#
    ) + "\n"
}

fn game(disks: usize, moves: &str) -> LoggedGame {
    LoggedGame::from_line(&line("Linh", disks, moves)).unwrap()
}

/// Three disks, with a refusal and an undo. Added up by hand, its moves fall at 1.0, 1.5, 4.0, 4.5, 4.9, 5.0, 8.0,
/// 8.2 and 9.0 s.
const CLUMSY: &str = "AB1000 uBA500 AC2500 xAC100 AB400 CB400 AC100 BA3000 BC200 AC800";

#[test]
fn splits_and_pauses_are_those_worked_out_by_hand() {
    let record = game(3, CLUMSY).record;
    let splits: Vec<_> =
        record.splits().iter().map(|(disk, at)| (disk.size(), at.as_millis())).collect();
    assert_eq!(splits, [(3, 5000), (2, 8200), (1, 9000)]);
    let pauses: Vec<_> =
        record.longest_pauses().iter().map(|it| (it.before, it.length.as_millis())).collect();
    assert_eq!(pauses, [(7, 3000), (3, 2500), (1, 1000)]);
    assert_eq!((record.moves(), record.time().as_millis()), (9, 9000));
}

#[test]
fn a_small_disk_is_not_home_until_the_larger_ones_are() {
    // Disk 1 lies on C after the first move, and disk 2 leaves it again.
    let splits = game(3, "AC1 AB1 CB1 AC1 BA1 BC1 CB1 BC1 AC1").record.splits();
    assert_eq!(splits.iter().map(|(_, at)| at.as_millis()).collect::<Vec<_>>(), [4, 6, 9]);
}

#[test]
fn means_and_bests_are_those_worked_out_by_hand() {
    let seconds = [30, 28, 35, 28, 20, 26, 24, 22, 19, 40, 21, 19, 23];
    let games = seconds.map(|seconds| game(1, &format!("AC{seconds}000")));
    let history = History::new(
        HistoryKey { name: name("linh"), variant: Variant::Classic, disks: DiskCount::MIN },
        games.to_vec(),
    );
    let mean = |count, played| history.mean(count, played).map(|mean| mean.as_millis());
    // Less the best and the worst: 63 / 3, 246 / 10 and 86 / 3.
    assert_eq!([mean(5, 13), mean(12, 13), mean(5, 5)], [Some(21_000), Some(24_600), Some(28_666)]);
    assert_eq!([mean(5, 4), mean(12, 11)], [None, None]);
    assert_eq!(history.bests(), [0, 1, 4, 8]);
    let to_beat =
        [0, 4, 5, 13].map(|index| history.best_before(index).map(|it| it.time().as_secs()));
    assert_eq!(to_beat, [None, Some(28), Some(20), Some(19)]);
}

#[test]
fn a_game_is_the_same_when_read_and_written() {
    let logged = game(3, CLUMSY);
    assert_eq!(logged.to_line(), line("Linh", 3, CLUMSY));
}

#[test]
fn a_line_that_cannot_have_been_played_is_not_believed() {
    for (text, cause) in [
        (line("Linh", 2, "AC1 AC1"), "step 2 is impossible"),
        (line("Linh", 2, "xAB1"), "step 1 is impossible"),
        (line("Linh", 2, "AB1 uCA1"), "step 2 is impossible"),
        (line("Linh", 1, "AC1 CB1 BC1"), "step 2 is impossible"),
        (line("Linh", 2, "AB1"), "do not reach the goal"),
        (line("Linh", 1, "AB4294967295 BC1"), "cannot be read"),
        (line("Linh", 1, "Aé1"), "cannot be read"),
        (line("Linh", 11, "AC1"), "more disks"),
        (line(" ", 1, "AC1"), "the name is blank"),
        (line("Linh", 1, "AC1")[..60].to_owned(), "damaged"),
        (r#"{"version":2,"moves":[]}"#.to_owned(), "a later release"),
    ] {
        let refusal = LoggedGame::from_line(&text).unwrap_err();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn a_game_from_an_easier_start_is_not_ranked_whatever_its_line_says() {
    for (variant, start, moves, ranked) in [
        ("classic", "CB", "BC5", false),
        ("scrambled", "CB", "BC5", false),
        ("scrambled", "AC", "CB5 AC5 BC5", true),
    ] {
        let text = line("Linh", 2, moves).replace("AA", start).replace("classic", variant);
        assert_eq!(LoggedGame::from_line(&text).unwrap().ranked, ranked, "{text}");
    }
}
