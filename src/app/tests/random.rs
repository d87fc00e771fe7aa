//! Any input at any time, including those that the markup would not send from that screen.

use std::collections::HashSet;

use super::*;
use crate::game::MoveList;
use crate::puzzle::{Move, Puzzle};

fn written_moves() -> Input {
    let (puzzle, moves) = (Puzzle::classic(DiskCount::DEFAULT), [Move::new(Needle::A, Needle::B)]);
    Input::Show(MoveList::written(String::new(), puzzle, &moves, None))
}

fn worksheet() -> Input {
    let sheet = Sheet::read("[[problem]]\ndisks = 1\nseconds = 5\n[[problem]]\nmoves = 7");
    Input::OpenSheet(Box::new(sheet.unwrap()), "P1".parse().ok())
}

fn results() -> Input {
    Input::Reply(Reply::Opened(crate::storage::open(&["tests/fixtures/v3/results".into()])))
}

const INPUTS: &[fn() -> Input] = &[
    || Input::Key(Key::Escape),
    || Input::Key(Key::Enter),
    || Input::Key(Key::Left),
    || Input::Key(Key::Right),
    || Input::Key(Key::Char(' ')),
    || Input::Press(Spot::Pointer(0, 0)),
    || Input::Away,
    || DialogAction::Confirm.into(),
    || ShellAction::Menu.into(),
    || ShellAction::Help.into(),
    || ShellAction::NewGame.into(),
    || SetupAction::Variants.into(),
    || SetupAction::Disks(SpinboxAction::Fewer).into(),
    || SetupAction::Disks(SpinboxAction::More).into(),
    || SetupAction::Start.into(),
    || SetupAction::Watch.into(),
    || SetupAction::Scores.into(),
    || SetupAction::Journey.into(),
    || SetupAction::Players.into(),
    || PlayersAction::New.into(),
    || PlayersAction::Change.into(),
    || PlayersAction::EditName("An".into()).into(),
    || PlayersAction::Save.into(),
    || PlayersAction::Remove.into(),
    || PlayAction::Undo.into(),
    || PlayAction::Hint.into(),
    || PlayAction::Solve.into(),
    || PlayAction::Pause.into(),
    || PlayAction::Restart.into(),
    || EndingAction::Save.into(),
    || EndingAction::PlayAgain.into(),
    || EndingAction::OneMoreDisk.into(),
    || EndingAction::CarryOn.into(),
    || EndingAction::Solve.into(),
    || EndingAction::Review.into(),
    || EndingAction::Scores.into(),
    || ReviewAction::TryFromHere.into(),
    || WatchAction::StepOver.into(),
    || WatchAction::NextSpeed.into(),
    || WatchAction::TakeOver.into(),
    || WatchAction::ToggleLines.into(),
    || JourneyAction::Open(2).into(),
    || JourneyAction::Next.into(),
    || SittingAction::GiveUp.into(),
    || SetupAction::Riddles.into(),
    || RiddleAction::Review.into(),
    || RiddleAction::Next.into(),
    || RiddleAction::Pick.into(),
    || RiddleAction::Open.into(),
    written_moves,
    || SittingAction::Finish.into(),
    || SittingAction::Choose(1).into(),
    || GradebookAction::NextSheet.into(),
    worksheet,
    results,
];

#[test]
fn no_run_of_inputs_panics_spins_the_timer_or_shuts_the_player_in() {
    let (mut wins, mut screens) = (0, HashSet::new());
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut rig = Rig::new(Launch { kiosk: seed % 3 == 0, ..launch(1, Level::Hard) });
        for _ in 0..200 {
            let needle = Needle::ALL[random.usize(..4)];
            let release = Pointer::Release(random.bool().then_some(needle));
            match random.u8(..13) {
                0..5 => rig.send(random.choice(INPUTS).unwrap()()),
                5..7 => rig.send(PlayAction::Tap(needle)),
                7 => rig.keys("ab ac bc"),
                8 => rig.send(PlayAction::Pointer(Pointer::Press(needle))),
                9 => rig.send(PlayAction::Pointer(release)),
                10 => rig.send(DialogAction::ChooseVariant(Variant::ALL[random.usize(..5)])),
                11 => rig.send(WatchAction::Transport(Transport::Seek(random.usize(..9)))),
                _ => rig.wait(random.f64().powi(8) * 80.0),
            }
            screens.extend(rig.app.screen().map(std::mem::discriminant));
        }
        wins += rig.sounds().filter(|&sound| sound == Command::Play(Cue::Win)).count();
        rig.wait(1.0);
        rig.send(ShellAction::Activity);
        rig.send(ShellAction::NewGame);
        rig.send(DialogAction::Confirm);
        assert!(rig.app.screen().is_none() && rig.app.dialog().is_none(), "seed {seed}");
    }
    assert!(wins > 20, "only {wins} wins, so the endings went untried");
    assert_eq!(screens.len(), Screen::KINDS, "add the inputs that reach the other screens");
}
