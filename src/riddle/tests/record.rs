use super::name;
use crate::riddle::{Grade, RiddleChange, RiddleName, RiddleRecord};

/// `s` is solved and `m` missed; a capital is with help.
fn first_try(record: &mut RiddleRecord, name: RiddleName, outcome: char) {
    let (solved, helped) = (outcome.eq_ignore_ascii_case(&'s'), outcome.is_uppercase());
    record.apply(RiddleChange::FirstTry { name, solved, helped });
}

/// Plays the next riddles, and gives their names.
fn play(record: &mut RiddleRecord, outcomes: &str) -> String {
    let names = outcomes.chars().map(|outcome| {
        let next = record.next();
        first_try(record, next, outcome);
        next.to_string()
    });
    Vec::from_iter(names).join(" ")
}

fn at_grade(grade: usize) -> RiddleRecord {
    let mut record = RiddleRecord::default();
    record.apply(RiddleChange::ChooseGrade(Grade::ALL[grade - 1]));
    record
}

#[test]
fn three_solved_raise_the_grade_and_three_missed_lower_it() {
    let mut record = RiddleRecord::default();
    assert_eq!(play(&mut record, "ssss"), "1-1 1-2 1-3 2-1");
    assert_eq!(play(&mut record, "mmmm"), "2-2 2-3 2-4 1-4");
    assert_eq!(record.solved_count(), 4);
}

#[test]
fn the_grade_stays_from_1_to_5() {
    for (grade, outcome) in [(1, "m"), (5, "s")] {
        let mut record = at_grade(grade);
        play(&mut record, &outcome.repeat(300));
        assert_eq!(record.grade(), Grade::ALL[grade - 1]);
    }
}

#[test]
fn help_a_known_riddle_and_a_riddle_of_another_grade_leave_the_grade_alone() {
    let mut record = at_grade(3);
    assert_eq!(play(&mut record, "SSSSMMM"), "3-1 3-2 3-3 3-4 3-5 3-6 3-7");
    for (grade, outcome) in [(3, 's'), (3, 'm'), (1, 's'), (5, 'm')] {
        (1..=7)
            .for_each(|number| first_try(&mut record, name(&format!("{grade}-{number}")), outcome));
        assert_eq!(record.grade().get(), 3, "{grade} {outcome}");
    }
}

#[test]
fn a_missed_riddle_comes_back_until_it_is_solved_at_a_first_try() {
    let mut record = at_grade(5);
    assert_eq!(play(&mut record, "mssssm"), "5-1 5-2 5-3 5-4 5-5 5-1");
    record.apply(RiddleChange::SolvedLater(name("5-1")));
    assert_eq!(record.solved_count(), 5);
    assert_eq!(
        play(&mut record, "sssssssssss"),
        "5-6 5-7 5-8 5-9 5-1 5-10 5-11 5-12 5-13 5-14 5-15"
    );
}

#[test]
fn misses_never_crowd_out_new_riddles_and_harder_ones_wait_for_their_grade() {
    let played = play(&mut at_grade(2), &"m".repeat(13));
    assert_eq!(played, "2-1 2-2 2-3 1-1 1-2 1-3 1-4 1-5 1-1 1-6 1-2 1-7 1-3");
}

#[test]
fn a_grade_that_is_all_solved_goes_round_again() {
    let mut record = at_grade(5);
    let all = RiddleName::first(record.grade()).onwards();
    all.for_each(|name| record.apply(RiddleChange::SolvedLater(name)));
    assert_eq!(play(&mut record, "sss"), "5-1 5-2 5-3");
}

#[test]
fn two_players_who_become_one_lose_no_riddle() {
    let (mut one, mut other) = (at_grade(1), at_grade(4));
    play(&mut one, "sm");
    play(&mut other, "ms");
    one.merge(other);
    assert_eq!((one.solved_count(), one.next()), (2, name("4-3")));
    assert!(one.has_missed(name("1-2")) && one.has_missed(name("4-1")));
}

#[test]
fn a_record_that_goes_to_a_new_player_stays_as_it_was() {
    for outcomes in ["ss", "mm", "sssm", "mmssss"] {
        let (mut guest, mut heir) = (RiddleRecord::default(), RiddleRecord::default());
        play(&mut guest, outcomes);
        heir.merge(guest.clone());
        assert_eq!(heir, guest, "{outcomes}");
    }
}

#[test]
fn a_record_reads_as_it_is_stored() {
    let stored = r#"{"grade":2,"run":-1,"tries":4,"solved":["1-1","1-2","1-3"],"missed":{"2-1":8},"wants_new":false}"#;
    let mut record = RiddleRecord::default();
    play(&mut record, "sssm");
    assert_eq!(serde_json::to_string(&record).unwrap(), stored);
    assert_eq!(serde_json::from_str::<RiddleRecord>(stored).unwrap(), record);
}
