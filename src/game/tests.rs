use std::time::Duration;

use super::{Action, Choices, Game, Level, Unranked, playable};
use crate::puzzle::{DiskCount, PuzzleError, Recipe, RecipeError, Variant};
use crate::solver::tests::brute::{puzzle, step};

const SHORTEST: &str = "AC AB CB AC BA BC AC";

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Three disks, begun when the clock read 100.
fn game(level: Level) -> Game {
    start(Recipe::usual(Variant::Classic, DiskCount::nearest(3)), level, seconds(100))
}

pub(crate) fn start(recipe: Recipe, level: Level, now: Duration) -> Game {
    let solver = playable(recipe.puzzle(7).unwrap()).unwrap();
    let mut game = Game::new(solver, Choices { recipe, level });
    game.run_clock(now);
    game.lift(now);
    game
}

fn play(game: &mut Game, moves: &str, now: Duration) {
    for letters in moves.split_whitespace() {
        game.play(step(letters), now).unwrap();
    }
}

#[test]
fn countdowns_match_the_published_table() {
    for (level, row) in [
        (Level::Easy, ["1:20", "4:30", "87:10"]),
        (Level::Medium, ["0:40", "2:15", "51:50"]),
        (Level::Hard, ["0:20", "0:55", "25:40"]),
    ] {
        let allowed = [7, 31, 1023].map(|minimum| level.countdown(minimum).unwrap().as_secs());
        assert_eq!(allowed.map(|time| format!("{}:{:02}", time / 60, time % 60)), row);
    }
    assert_eq!(Level::Practice.countdown(7), None);
}

#[test]
fn a_level_is_read_in_any_case() {
    assert_eq!(" HARD ".parse(), Ok(Level::Hard));
    assert!("expert".parse::<Level>().is_err());
}

#[test]
fn points_fall_by_one_a_move_beyond_the_minimum_and_stop_at_zero() {
    let mut game = game(Level::Easy);
    let mut points = Vec::new();
    for letters in ["AB", "BA"].repeat(8) {
        play(&mut game, letters, seconds(101));
        points.push(game.points());
    }
    assert_eq!(points, [7, 7, 7, 7, 7, 7, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0]);
}

#[test]
fn only_the_last_needle_wins() {
    let mut game = game(Level::Easy);
    play(&mut game, "AB AC BC AB CA CB AB", seconds(101));
    assert!(!game.is_won());
    play(&mut game, "BC BA CA BC AB AC BC", seconds(102));
    assert_eq!((game.is_won(), game.moves(), game.points()), (true, 14, 0));
}

#[test]
fn a_refused_move_changes_and_counts_nothing() {
    let mut game = game(Level::Easy);
    play(&mut game, "AC", seconds(101));
    for letters in ["AC", "BA", "CC", "AD"] {
        assert!(game.play(step(letters), seconds(102)).is_err());
    }
    assert_eq!((game.position().to_string().as_str(), game.moves()), ("AAC", 1));
    let history: Vec<_> = game.record().turns().map(|event| (event.action, event.at)).collect();
    assert_eq!(history, [(Action::Move, seconds(1)), (Action::Refused, seconds(2))]);
}

#[test]
fn undo_walks_back_and_counts_as_a_move() {
    let mut game = game(Level::Easy);
    play(&mut game, "AB AC", seconds(101));
    let undone = [(); 3].map(|()| game.undo(seconds(102)).map(|(disk, back)| (disk.size(), back)));
    assert_eq!(undone, [Some((2, step("CA"))), Some((1, step("BA"))), None]);
    assert!(!game.record().can_undo());
    play(&mut game, SHORTEST, seconds(103));
    assert_eq!((game.moves(), game.points(), game.unranked()), (11, 3, None));
}

#[test]
fn undo_may_go_against_the_cycle() {
    let mut game =
        start(Recipe::usual(Variant::Cyclic, DiskCount::nearest(2)), Level::Easy, seconds(0));
    play(&mut game, "AB", seconds(1));
    game.undo(seconds(2)).unwrap();
    assert_eq!(game.position(), game.puzzle().start());
}

#[test]
fn a_win_cannot_be_undone() {
    let mut game = game(Level::Easy);
    play(&mut game, SHORTEST, seconds(101));
    assert_eq!(
        (game.record().can_undo(), game.undo(seconds(102)), game.is_won()),
        (false, None, true)
    );
}

#[test]
fn the_clock_counts_only_playing_time() {
    let mut game = game(Level::Easy);
    assert_eq!(game.elapsed(seconds(99)), seconds(0));
    game.stop_clock(seconds(110));
    game.stop_clock(seconds(300));
    assert_eq!(game.time_left(seconds(400)), Some(seconds(70)));
    game.run_clock(seconds(500));
    game.run_clock(seconds(503));
    play(&mut game, SHORTEST, seconds(505));
    game.run_clock(seconds(600));
    assert_eq!((game.elapsed(seconds(900)), game.unranked()), (seconds(15), None));
}

#[test]
fn the_time_runs_from_the_first_lift_and_a_scrambles_from_the_deal() {
    for (variant, time) in [(Variant::Classic, 3), (Variant::Scrambled, 8)] {
        let recipe = Recipe::usual(variant, DiskCount::nearest(3));
        let solver = playable(recipe.puzzle(7).unwrap()).unwrap();
        let mut game = Game::new(solver.clone(), Choices { recipe, level: Level::Hard });
        game.run_clock(seconds(100));
        game.lift(seconds(105));
        game.lift(seconds(107));
        solver.moves().for_each(|(_, step)| _ = game.play(step, seconds(108)).unwrap());
        assert_eq!([game.elapsed(seconds(200)), game.record().time()], [seconds(time); 2]);
        assert_eq!(game.time_left(seconds(200)), Some(seconds(12)));
    }
}

#[test]
fn a_rewound_game_stands_where_it_stood_and_has_no_rank_or_countdown() {
    let mut game = game(Level::Hard);
    play(&mut game, "AC AB", seconds(101));
    game.play(step("AB"), seconds(102)).unwrap_err();
    play(&mut game, "CA AB AC BA BC AC", seconds(103));
    let mut again = game.rewound(2);
    assert_eq!((again.position().to_string().as_str(), again.moves()), ("ABC", 2));
    assert_eq!((again.unranked(), again.time_left(seconds(0))), (Some(Unranked::Custom), None));
    assert_eq!(again.undo(seconds(0)).unwrap().1, step("BA"));
}

#[test]
fn the_deadline_is_checked_on_the_move() {
    let deadline = seconds(120);
    let just_in_time = deadline - Duration::from_nanos(1);
    for (now, standing) in [(just_in_time, None), (deadline, Some(Unranked::Overtime))] {
        let mut game = game(Level::Hard);
        assert_eq!(game.is_out_of_time(now), standing.is_some());
        play(&mut game, SHORTEST, now);
        assert_eq!(game.unranked(), standing);
    }
}

#[test]
fn carrying_on_lifts_the_countdown_and_the_ranking() {
    let mut game = game(Level::Hard);
    game.stop_clock(seconds(120));
    game.carry_on();
    game.run_clock(seconds(200));
    assert_eq!((game.time_left(seconds(205)), game.elapsed(seconds(205))), (None, seconds(25)));
    assert_eq!(game.unranked(), Some(Unranked::Overtime));
}

#[test]
fn the_first_reason_for_being_unranked_sticks() {
    assert_eq!(game(Level::Practice).unranked(), Some(Unranked::Practice));
    let mut game = game(Level::Hard);
    play(&mut game, "AC", seconds(101));
    game.unrank(Unranked::Hint);
    game.undo(seconds(102)).unwrap();
    game.unrank(Unranked::Solver);
    play(&mut game, SHORTEST, seconds(999));
    assert_eq!(game.unranked(), Some(Unranked::Hint));
}

#[test]
fn a_game_has_something_to_do_and_at_most_1023_moves() {
    let tower = |variant, disks| {
        let solver = playable(puzzle(variant, &"A".repeat(disks), &"C".repeat(disks)));
        solver.map(|solver| solver.minimum())
    };
    let too_many =
        |variant, most| Err(PuzzleError::TooManyDisks(variant, DiskCount::nearest(most)).into());
    assert_eq!(tower(Variant::Classic, 10), Ok(1023));
    assert_eq!(tower(Variant::Classic, 11), too_many(Variant::Classic, 10));
    assert_eq!(tower(Variant::Adjacent, 6), Ok(728));
    assert_eq!(tower(Variant::Cyclic, 7), too_many(Variant::Cyclic, 6));
    let solved = playable(puzzle(Variant::Classic, "AB", "AB"));
    assert_eq!(solved.unwrap_err(), RecipeError::AlreadySolved);
}
