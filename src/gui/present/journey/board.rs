//! A level on the board: the game's own scene, with its pieces drawn as the disks that they stand for.

use super::{JourneyProperties, Scene, int};
use crate::app::{BoardLevel, Context, Message};
use crate::gui::markup::{BoardLevelView, Mark};
use crate::gui::present::{message::tied_message, play};
use crate::journey::Ribbon;
use crate::puzzle::{Puzzle, Refusal};

/// More would not fit on the line.
const PRICES_SHOWN: usize = 9;

pub(super) fn present(
    level: &BoardLevel,
    puzzle: &Puzzle,
    cx: &Context,
) -> (JourneyProperties, Scene) {
    let BoardLevel { session, ribbon, .. } = level;
    let prices: Vec<_> = level.prices().map(|price| price.to_string()).collect();
    let hidden = prices.len().saturating_sub(PRICES_SHOWN);
    let board = BoardLevelView {
        status: tied_message(session.status(), *ribbon),
        moves: int(level.prices().sum::<u64>()),
        minimum: int(level.minimum()),
        hinted: session.hints > 0,
        wordless: level.is_wordless(),
        can_undo: session.game.record().can_undo(),
        has_undone: level.has_undone(),
        tied: *ribbon != Ribbon::NONE,
        prices: format!("{}{}", if hidden > 0 { "… + " } else { "" }, prices[hidden..].join(" + "))
            .into(),
        steps: int(prices.len()),
        fewest_steps: int(level.fewest_steps()),
        can_look_inside: level.last_tied_step().is_some(),
    };

    let mut scene = play::scene(session, false, cx);
    // The disk that was in the way stays marked, for those who cannot read why.
    if let Some(Message::Refused(Refusal::BiggerOnSmaller { onto, .. })) = session.last_said() {
        scene.marks.push((onto, Mark::Blocking));
    }
    let marks = puzzle.disk_count().disks().flat_map(|disk| {
        let own = scene.marks.iter().filter(move |(piece, _)| *piece == ribbon.piece(disk));
        own.map(move |&(_, mark)| (disk, mark))
    });
    let scene = Scene {
        puzzle: *puzzle,
        position: Some(ribbon.untie(session.game.position())),
        marks: marks.collect(),
        ribbon: *ribbon,
        guide: level.shown_move(),
        hinted: None,
        ..scene
    };
    (JourneyProperties { board, ..JourneyProperties::default() }, scene)
}
