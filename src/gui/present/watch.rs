//! The solver's screen: its transport, its reasons, its code and its calls.

use slint::ComponentHandle;

use super::{Scene, int, update_rows};
use crate::app::{self, Beat, Context};
use crate::gui::markup::{self, AppWindow, CodeView, FrameView, Mark, Role, WatchView, Why};
use crate::puzzle::Disk;
use crate::solver::{Frame, Line, Step};

/// Lines of the markup's listings.
const RETURN_LINE: i32 = 1;
const CLEAR_LINE: i32 = 2;
const MOVE_LINE: i32 = 3;
const RESTACK_LINE: i32 = 4;

const CODE_FONT: &str = if cfg!(windows) {
    "Consolas"
} else if cfg!(target_os = "macos") {
    "Menlo"
} else {
    "DejaVu Sans Mono"
};

pub(super) struct Watch {
    view: WatchView,
    code: CodeView,
    frames: Vec<FrameView>,
}

impl Watch {
    pub(super) fn of(watch: &app::Watch, cx: &Context) -> Self {
        let steps = watch.lesson.steps();
        let has_code = steps.first().is_some_and(|step| !step.frames.is_empty());
        let mut view = WatchView {
            made: int(watch.made),
            total: int(steps.len()),
            playing: watch.playing(),
            speed: int(watch.half_moves_a_second()),
            number: int(steps.len()),
            has_code,
            shows_code: has_code && cx.settings().show_code,
            ..WatchView::default()
        };
        let mut code = CodeView {
            line: -1,
            caller_line: -1,
            depth: watch.puzzle().disk_count().get().into(),
            font: CODE_FONT.into(),
            ..CodeView::default()
        };
        let Some((index, step, beat)) = watch.focus(cx.now) else {
            return Self { view, code, frames: Vec::new() };
        };
        let caller = step.frames.iter().nth_back(1);
        view.number = int(index + 1);
        view.why = why(step, caller);
        view.disk = step.disk.size().into();
        view.to = int(step.step.to.index());
        view.caller_disk = caller.map_or(0, |caller| caller.call.disks.into());
        code.gathers = step.frames.last().is_some_and(|frame| frame.call.gathers);
        code.line = match beat {
            Beat::Move => MOVE_LINE,
            // After disk 1 the next call is for no disks, and returns at once.
            Beat::After if step.disk.size() == 1 => RETURN_LINE,
            Beat::After => RESTACK_LINE,
        };
        if let Some(caller) = caller.filter(|caller| caller.call.gathers == code.gathers) {
            code.caller_line =
                if caller.line == Line::Clearing { CLEAR_LINE } else { RESTACK_LINE };
            code.caller_disk = view.caller_disk;
        }
        Self { view, code, frames: step.frames.iter().map(frame).collect() }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let watch = window.global::<markup::Watch>();
        watch.set_view(self.view);
        watch.set_code(self.code);
        watch.set_frames(update_rows(watch.get_frames(), self.frames));
    }
}

pub(super) fn scene(watch: &app::Watch, cx: &Context) -> Scene {
    let mut scene = Scene::of(watch.puzzle(), watch.position());
    scene.flight_time = watch.flight_time();
    let Some((_, step, _)) = watch.focus(cx.now) else { return scene };
    if let Some(Frame { call, .. }) = step.frames.last().filter(|_| cx.settings().show_code) {
        scene.roles = vec![(call.from, Role::From), (call.to, Role::To), (call.spare, Role::Spare)];
        scene.marks = (1..call.disks).map(|size| (Disk::sized(size), Mark::InSubTower)).collect();
    }
    scene.marks.push((step.disk, Mark::Moving));
    scene
}

fn why(step: &Step, caller: Option<&Frame>) -> Why {
    match caller.map(|caller| caller.line) {
        _ if step.frames.is_empty() => Why::Shortest,
        _ if step.disk.size() > 1 => Why::WayClear,
        Some(Line::Clearing) => Why::ToFree,
        Some(_) => Why::OnTop,
        None => Why::Straight,
    }
}

fn frame(Frame { call, .. }: &Frame) -> FrameView {
    FrameView {
        disks: call.disks.into(),
        from: int(call.from.index()),
        to: int(call.to.index()),
        spare: int(call.spare.index()),
        gathers: call.gathers,
    }
}
