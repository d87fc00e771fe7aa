use std::time::Duration;

use proptest::prelude::*;

use crate::game::{Game, playable};
use crate::leaderboard::tests::seeded;
use crate::puzzle::Variant;
use crate::solver::tests::brute::{Brute, puzzle, step};

fn game(variant: Variant, start: &str, goal: &str) -> Game {
    let mut game = Game::practice(playable(puzzle(variant, start, goal)).unwrap());
    game.run_clock(Duration::ZERO);
    game
}

/// Plays moves such as `AC`, and `undo`, half a second apart.
fn play(game: &mut Game, script: &str) {
    for (word, beat) in script.split(' ').zip(1..) {
        let now = Duration::from_millis(500 * beat);
        match word {
            "undo" => drop(game.undo(now)),
            _ => drop(game.play(step(word), now)),
        }
    }
}

#[test]
fn each_detour_has_its_number_its_better_move_and_its_cost() {
    let mut game = game(Variant::Classic, "AA", "CC");
    play(&mut game, "AC AC CB BA undo AC CA AC BC");
    let found: Vec<_> = game
        .detours()
        .iter()
        .map(|it| (it.number, it.before.to_string(), it.better.unwrap().1, it.undone, it.cost))
        .collect();
    assert_eq!(
        found,
        [
            (1, "AA".into(), step("AB"), false, 1),
            (3, "AB".into(), step("AC"), true, 2),
            (6, "CB".into(), step("BC"), false, 2),
        ]
    );
    assert_eq!((game.is_won(), game.moves()), (true, 8));
}

#[test]
fn an_export_has_every_move_undo_and_refusal() {
    let mut game = game(Variant::Classic, "AA", "CC");
    play(&mut game, "AC AC undo AB");
    assert_eq!(
        String::from_utf8(game.to_csv().unwrap()).unwrap(),
        "moves,seconds,action,disk,from,to,position,distance\n\
         0,0.000,start,,,,AA,3\n\
         1,0.500,move,1,A,C,AC,3\n\
         1,1.000,refused,2,A,C,AC,3\n\
         2,1.500,undo,1,C,A,AA,3\n\
         3,2.000,move,1,A,B,AB,2\n"
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_costs_of_a_win_add_up_to_the_moves_beyond_the_minimum(
        variant in proptest::sample::select(Variant::ALL),
        start in "[ABC]{0,2}[AB]",
        wandering in proptest::collection::vec("[A-D]{2}|undo", 0..60),
    ) {
        let goal = "C".repeat(start.len());
        let mut game = game(variant, &start, &goal);
        for word in wandering {
            if !game.is_won() {
                play(&mut game, &word);
            }
        }
        while let Some(step) = game.solver().hint(game.position()) {
            game.play(step, Duration::ZERO).unwrap();
        }
        let minimum = Brute::of(variant).distances(&goal)[&start];
        let costs: u64 = game.detours().iter().map(|detour| detour.cost).sum();
        prop_assert_eq!(costs, game.moves() - minimum);
    }
}
