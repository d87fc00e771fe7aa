//! What is said about the game, on the status line and to screen readers.

use super::int;
use crate::app::Message;
use crate::gui::markup::{self, MessageKind};
use crate::journey::Ribbon;
use crate::puzzle::{Disk, Move, Refusal};
use crate::solver::Aim;

/// The facts of a sentence, which the markup words.
pub(super) fn message(message: Option<Message>) -> markup::Message {
    let plain = |kind| markup::Message { kind, ..Default::default() };
    let of_move = |kind, disk: Disk, step: Move| markup::Message {
        disk: disk.size().into(),
        from: int(step.from.index()),
        to: int(step.to.index()),
        ..plain(kind)
    };
    match message {
        Some(Message::Blocked(refusal)) => {
            markup::Message { foreseen: true, ..self::message(Some(Message::Refused(refusal))) }
        }
        Some(Message::HowToMove) => plain(MessageKind::HowToMove),
        Some(Message::Paused) => plain(MessageKind::Paused),
        Some(Message::RankLostByPause) => plain(MessageKind::RankLostByPause),
        Some(Message::Muted) => plain(MessageKind::Muted),
        Some(Message::Unmuted) => plain(MessageKind::Unmuted),
        Some(Message::Board) => plain(MessageKind::Board),
        Some(Message::Lifted(disk, on)) => of_move(MessageKind::Lifted, disk, Move::new(on, on)),
        Some(Message::PutBack(disk, on)) => of_move(MessageKind::PutBack, disk, Move::new(on, on)),
        Some(Message::Moved(disk, step)) => of_move(MessageKind::Moved, disk, step),
        Some(Message::Undone(disk, step)) => of_move(MessageKind::Undone, disk, step),
        Some(Message::Hint(disk, step)) => of_move(MessageKind::HintMove, disk, step),
        Some(Message::Nearly(rest)) => of_move(MessageKind::Nearly, Disk::sized(1), rest),
        Some(Message::Aim(aim)) => markup::Message {
            number: i32::from(aim.disk.size()) - 1,
            goes_on: aim.home != aim.to,
            home: int(aim.home.index()),
            ..of_move(aim_kind(aim), aim.disk, Move::new(aim.waiting_on.unwrap_or(aim.to), aim.to))
        },
        Some(Message::TakeBack(moves)) => {
            markup::Message { number: int(moves), ..plain(MessageKind::TakeBack) }
        }
        Some(Message::WrongTurn(number, disk, step)) => {
            markup::Message { number: int(number), ..of_move(MessageKind::WrongTurn, disk, step) }
        }
        Some(Message::NameCopied) => plain(MessageKind::NameCopied),
        Some(Message::SecondsLeft(seconds)) => {
            markup::Message { number: int(seconds), ..plain(MessageKind::SecondsLeft) }
        }
        Some(Message::Refused(Refusal::EmptyNeedle(needle))) => {
            markup::Message { from: int(needle.index()), ..plain(MessageKind::EmptyNeedle) }
        }
        Some(Message::Refused(Refusal::BiggerOnSmaller { disk, onto })) => markup::Message {
            disk: disk.size().into(),
            number: onto.size().into(),
            ..plain(MessageKind::Bigger)
        },
        Some(Message::Refused(Refusal::AgainstTheCycle)) => plain(MessageKind::AgainstCycle),
        Some(Message::Refused(Refusal::NotAdjacent)) => plain(MessageKind::NotAdjacent),
        // The hand makes no such moves.
        Some(Message::Refused(Refusal::SameNeedle(_) | Refusal::NoSuchNeedle(_))) | None => {
            plain(MessageKind::None)
        }
    }
}

/// The same for a game that is played in pieces, in terms of the disks that the player sees.
pub(super) fn tied_message(message: Option<Message>, ribbon: Ribbon) -> markup::Message {
    let (facts, extra) = (self::message(message), i32::from(ribbon.disks().get()) - 1);
    let tower = facts.disk == 1 && extra > 0;
    // With no clock in such a game, `number` too is a disk, or the count of those above one.
    markup::Message { tower, disk: facts.disk + extra, number: facts.number + extra, ..facts }
}

fn aim_kind(aim: Aim) -> MessageKind {
    match aim.waiting_on {
        _ if aim.free => MessageKind::AimFree,
        Some(_) if aim.under_the_rest => MessageKind::AimClear,
        Some(_) => MessageKind::AimGather,
        None => MessageKind::AimMakeWay,
    }
}
