//! The player's procedure, and how its run has ended.

use super::{Journey, Scene, int};
use crate::app::Machine;
use crate::gui::markup::{self, BlankView, MachineView, Mark, Role};
use crate::journey::{Blank, Fault, Procedure, Verdict};
use crate::puzzle::{Disk, Needle, Puzzle};

pub(super) fn present(machine: &Machine, puzzle: &Puzzle, solved: bool) -> (Journey, Scene) {
    let blanks = Blank::all().map(|blank| {
        let entry = machine.entry(blank);
        let word = entry.unwrap_or(Some(Procedure::TEXTBOOK.word(blank)));
        BlankView { word: word.map_or(markup::Word::None, Into::into), open: entry.is_some() }
    });
    let words = machine.selected().filter(|_| !solved).into_iter().flat_map(Blank::choices);
    let (verdict, marks) = machine.verdict().map(|it| verdict(it, machine)).unwrap_or_default();
    let page = Journey {
        machine: MachineView {
            selected: machine.selected().map_or(0, |blank| int(blank.index())),
            can_run: machine.procedure().is_some(),
            running: machine.is_running(),
            made: int(machine.made()),
            ..verdict
        },
        blanks: blanks.collect(),
        words: words.map(Into::into).collect(),
        ..Journey::default()
    };
    let mut scene = Scene::of(puzzle, machine.position());
    (scene.flight_time, scene.marks) = (machine.move_time().mul_f32(0.75), marks);
    if !solved {
        scene.roles =
            machine.roles().into_iter().zip([Role::From, Role::To, Role::Spare]).collect();
    }
    (page, scene)
}

/// Its facts, and the disks that it is about.
fn verdict(verdict: Verdict, machine: &Machine) -> (MachineView, Vec<(Disk, Mark)>) {
    use markup::Verdict as Kind;
    let plain = |verdict| MachineView { verdict, ..MachineView::default() };
    let about = |kind, disk: Disk, by: Disk, needle: Needle| {
        let (disk_size, other_disk) = (disk.size().into(), by.size().into());
        let needle = int(needle.index());
        let (left_by, left_on) =
            machine.last_move_of(disk).map_or((0, 0), |(by, on)| (int(by), int(on.index())));
        let view =
            MachineView { disk: disk_size, other_disk, needle, left_by, left_on, ..plain(kind) };
        (view, vec![(disk, Mark::Moving), (by, Mark::Blocking)])
    };
    match verdict {
        Verdict::Solved => (plain(Kind::Solved), Vec::new()),
        Verdict::Endless(sizes) => {
            let sizes = sizes.map(|n| n.to_string()).join(", ").into();
            (MachineView { sizes, ..plain(Kind::Endless) }, Vec::new())
        }
        Verdict::WrongPlace(disk, on) => about(Kind::WrongPlace, disk, disk, on),
        Verdict::Illegal(fault) => match fault {
            Fault::NoSuchDisk(disk) => {
                (MachineView { disk, ..plain(Kind::NoSuchDisk) }, Vec::new())
            }
            Fault::Elsewhere(disk, on) => about(Kind::Elsewhere, disk, disk, on),
            Fault::Nowhere(disk, on) => about(Kind::Nowhere, disk, disk, on),
            Fault::Covered { disk, by, on } => about(Kind::Covered, disk, by, on),
            Fault::Blocked { disk, by, on } => about(Kind::Blocked, disk, by, on),
        },
    }
}
