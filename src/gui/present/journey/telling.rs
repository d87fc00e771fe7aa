//! The facts of what the machine says: a hint, the line that it runs, or how its run has ended.

use super::int;
use super::machine::{statement, word};
use crate::app::{Advice, Editor, Machine, Showing};
use crate::gui::markup::{Blame, Obstacle, Telling, Topic};
use crate::journey::{Deed, Fault, LineRun, Merit, RunFailure};
use crate::puzzle::{Move, Refusal};

fn about(topic: Topic) -> Telling {
    Telling { topic, ..Telling::default() }
}

fn travel(topic: Topic, n: i32, Move { from, to }: Move) -> Telling {
    Telling { n, from: int(from.index()), to: int(to.index()), ..about(topic) }
}

/// With the line of the outermost call that a failure comes from, if it is not the one where the run stopped.
pub(super) fn telling(machine: &Machine, stack: &[LineRun]) -> (Telling, Option<usize>) {
    let Some(showing) = &machine.showing else {
        return (machine.advice.map(|it| advice(it, &machine.editor)).unwrap_or_default(), None);
    };
    let (disks, mut blamed) = (showing.run.puzzle.disk_count(), None);
    let telling = match showing.run.failure {
        None if showing.timeline.is_at_end() => {
            machine.merit.map(|it| success(it, showing, machine)).unwrap_or_default()
        }
        Some(failure) if showing.timeline.is_at_end() => {
            let program = &machine.editor.program;
            let mut begun = showing.run.trace().filter(|(line, _)| line.deed == Deed::GoesOn);
            let unwritten = begun.find_map(|(line, _)| {
                Some(&program.procedures[line.call.procedure]).filter(|it| it.lines.len() == 1)
            });
            let (blame, line) = blame(showing, stack).filter(|_| unwritten.is_none()).unzip();
            let off_show = program.procedures.first().filter(|_| machine.shown_procedure() != 0);
            blamed = line;
            Telling {
                blame: unwritten.map(|_| Blame::Unwritten).or(blame).unwrap_or_default(),
                line: line.map_or(0, int),
                name: unwritten.or(off_show).map_or("", |it| &it.name).into(),
                ..failed(failure, showing, stack)
            }
        }
        _ if !showing.timeline.playing() && showing.timeline.passed() > 1 => step(showing, machine),
        Some(_) if disks.get() > 1 => about(Topic::TriesMore),
        _ => about(Topic::Tries),
    };
    (Telling { disks: disks.get().into(), ..telling }, blamed)
}

fn advice(advice: Advice, editor: &Editor) -> Telling {
    let answer = &editor.exercise.answer;
    match advice {
        Advice::Idea(text) => Telling { text: text.into(), ..about(Topic::Idea) },
        Advice::FillBlanks => about(Topic::FillBlanks),
        Advice::RunIt => about(Topic::RunIt),
        Advice::Line(procedure, number) => {
            let Some(line) = answer.procedures[procedure].lines.get(number) else {
                return Telling { line: int(number), ..about(Topic::ExtraLine) };
            };
            let [first, second, third, fourth] =
                [0, 1, 2, 3].map(|place| word(line.words.get(place).copied().flatten()));
            let (line, statement) = (int(number), statement(answer, line.verb));
            Telling { line, statement, first, second, third, fourth, ..about(Topic::Line) }
        }
    }
}

/// What the innermost of the player's lines does, or the move that a given procedure has made for it.
fn step(showing: &Showing, machine: &Machine) -> Telling {
    let Some(LineRun { call, line, deed, .. }) = showing.own_line() else {
        return about(Topic::Tries);
    };
    let telling = match (deed, showing.timeline.last_move()) {
        (Deed::Calls(_), Some((disk, step))) => travel(Topic::GivenMoves, disk.size().into(), step),
        (Deed::Calls(inner), None) => Telling {
            name: machine.editor.program.procedures[inner.procedure].name.as_str().into(),
            ..travel(Topic::Calls, inner.n, Move::new(inner.needles[0], inner.needles[1]))
        },
        (Deed::Moves(step), _) => travel(Topic::Moves, call.n, step),
        (Deed::GoesOn, _) => Telling { n: call.n, ..about(Topic::GoesOn) },
        (Deed::Returns, _) => Telling { n: call.n, ..about(Topic::Returns) },
    };
    Telling { line: int(line), ..telling }
}

fn success(Merit { disks, moves, lines }: Merit, showing: &Showing, machine: &Machine) -> Telling {
    Telling {
        made: int(showing.run.moves),
        n: disks.get().into(),
        moves: int(moves[0]),
        fewest_moves: int(moves[1]),
        fewest_lines: if lines[0] > lines[1] { int(lines[1]) } else { 0 },
        hinted: machine.was_told(),
        ..about(Topic::Works)
    }
}

fn failed(failure: RunFailure, showing: &Showing, stack: &[LineRun]) -> Telling {
    let (position, culprit) = (showing.timeline.position(), showing.run.culprit());
    let telling = match failure {
        RunFailure::TooLong => about(Topic::TooLong),
        RunFailure::Endless => {
            let sizes: Vec<_> = stack.iter().take(4).map(|it| it.call.n.to_string()).collect();
            Telling { text: sizes.join(", ").into(), ..about(Topic::Endless) }
        }
        RunFailure::WrongPlace(disk) => {
            let [now, home] = [position, showing.run.puzzle.goal()].map(|it| it.needle_of(disk));
            travel(Topic::WrongPlace, disk.size().into(), Move::new(now, home))
        }
        RunFailure::Illegal(n, step, fault) => Telling {
            obstacle: match fault {
                Fault::NoSuchDisk => Obstacle::NoSuchDisk,
                Fault::Elsewhere(_) => Obstacle::Elsewhere,
                Fault::CoveredBy(_) => Obstacle::Covered,
                Fault::Refused(Refusal::BiggerOnSmaller { .. }) => Obstacle::Blocked,
                Fault::Refused(Refusal::AgainstTheCycle) => Obstacle::AgainstCycle,
                Fault::Refused(Refusal::NotAdjacent) => Obstacle::NotAdjacent,
                Fault::Refused(_) => Obstacle::Nowhere,
            },
            ..travel(Topic::Illegal, n, step)
        },
    };
    Telling {
        made: int(showing.run.moves),
        culprit: culprit.map_or(0, |disk| disk.size().into()),
        culprit_on: culprit.map_or(0, |disk| int(position.needle_of(disk).index())),
        ..telling
    }
}

/// Fewer disks have worked, so the place to look is a line of the outermost call.
fn blame(showing: &Showing, stack: &[LineRun]) -> Option<(Blame, usize)> {
    match stack {
        [outermost, inner, ..] => {
            let [from, to, spare] = inner.call.needles;
            let is_doubled = from == to || to == spare || spare == from;
            Some((if is_doubled { Blame::TwoNames } else { Blame::Inside }, outermost.line))
        }
        [only] if only.deed == Deed::Returns => Some((Blame::Returned, 0)),
        _ => Some((Blame::Put, showing.run.last_mover(showing.run.culprit()?)?)),
    }
}
