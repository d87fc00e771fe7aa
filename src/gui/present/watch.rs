//! The solver's screen: its transport, its reasons, its code and its calls.

use slint::ComponentHandle;

use super::{Scene, int, update_rows};
use crate::app::{self, Beat, Context};
use crate::gui::markup::{self, AppWindow, CodeView, FrameView, Mark, WatchView, Why};
use crate::puzzle::Disk;
use crate::solver::{CallFrame, CodeLine, Step};

pub(super) struct WatchProperties {
    view: WatchView,
    code: CodeView,
    frames: Vec<FrameView>,
}

/// What is being explained.
struct Moment<'a> {
    frames: &'a [CallFrame],
    /// A move, and whether it is still to be made. Without one, the innermost call's line is explained.
    step: Option<(&'a Step, bool)>,
    beat: Beat,
}

impl<'a> Moment<'a> {
    fn of(watch: &'a app::Watch, cx: &Context) -> Option<Self> {
        if let Some(stop) = watch.stop(cx).filter(|stop| stop.line() != Some(CodeLine::Moving)) {
            return Some(Self { frames: &stop.frames, step: None, beat: Beat::Move });
        }
        let (index, step, beat) = watch.focus(cx.now)?;
        Some(Self {
            frames: &step.frames,
            step: Some((step, index == watch.timeline.passed())),
            beat,
        })
    }

    /// Only the calls of the procedure whose code is up.
    fn listed_frames(&self) -> impl DoubleEndedIterator<Item = &CallFrame> {
        let gathers = self.frames.last().is_some_and(|frame| frame.call.gathers);
        self.frames.iter().filter(move |frame| frame.call.gathers == gathers)
    }
}

impl WatchProperties {
    pub(super) fn of(watch: &app::Watch, cx: &Context) -> Self {
        let mut view = WatchView {
            made: int(watch.timeline.passed()),
            total: int(watch.lesson.steps().len()),
            playing: watch.timeline.playing(),
            speed: int(watch.half_moves_a_second()),
            has_code: watch.has_code(),
            shows_code: watch.shows_code(cx),
            by_line: watch.steps_by_line(cx),
            can_take_over: watch.can_take_over,
            ..WatchView::default()
        };
        let depth = i32::from(watch.puzzle().disk_count().get()) + i32::from(view.by_line);
        let mut code = CodeView { line: -1, caller_line: -1, depth, ..CodeView::default() };
        let Some(moment) = Moment::of(watch, cx) else {
            return Self { view, code, frames: Vec::new() };
        };
        let (inner, caller) = (moment.frames.last(), moment.frames.iter().nth_back(1));
        if let Some((step, ahead)) = moment.step {
            (view.why, view.ahead) = (why_move(step, caller), ahead);
            (view.disk, view.to) = (step.disk.size().into(), int(step.step.to.index()));
            view.caller_disk = caller.map_or(0, |caller| caller.call.disks.into());
        } else if let Some(inner) = inner {
            let to =
                if inner.line == CodeLine::Clearing { inner.call.spare } else { inner.call.to };
            (view.why, view.disk, view.to) =
                (why_line(inner), inner.call.disks.into(), int(to.index()));
        }
        if let Some(inner) = inner {
            code.depth = depth.max(int(moment.frames.len()));
            code.gathers = inner.call.gathers;
            code.line = line_number(match moment.beat {
                Beat::Move => inner.line,
                Beat::After => CodeLine::Restacking,
            });
        }
        if let Some(caller) = moment.listed_frames().nth_back(1) {
            (code.caller_line, code.caller_disk) =
                (line_number(caller.line), caller.call.disks.into());
        }
        Self { view, code, frames: moment.listed_frames().map(frame).collect() }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let watch = window.global::<markup::Watch>();
        watch.set_view(self.view);
        watch.set_code(self.code);
        watch.set_frames(update_rows(watch.get_frames(), self.frames));
    }
}

pub(super) fn scene(watch: &app::Watch, cx: &Context) -> Scene {
    let mut scene = Scene::of(watch.puzzle(), watch.timeline.position());
    scene.flight_time = watch.flight_time();
    let Some(moment) = Moment::of(watch, cx) else { return scene };
    if let Some(CallFrame { call, .. }) = moment.frames.last().filter(|_| watch.shows_code(cx)) {
        scene.roles = Some([call.from, call.to, call.spare]);
        scene.marks = (1..=call.disks).map(|size| (Disk::sized(size), Mark::InSubTower)).collect();
    }
    scene.marks.extend(moment.step.map(|(step, _)| (step.disk, Mark::Moving)));
    scene
}

/// In the markup's listings. A call that is done has run past its last line.
fn line_number(line: CodeLine) -> i32 {
    match line {
        CodeLine::Testing => 1,
        CodeLine::Clearing => 2,
        CodeLine::Moving => 3,
        CodeLine::Restacking => 4,
        CodeLine::Returning => -1,
    }
}

fn why_move(step: &Step, caller: Option<&CallFrame>) -> Why {
    match caller.map(|caller| caller.line) {
        _ if step.frames.is_empty() => Why::Shortest,
        _ if step.disk.size() > 1 => Why::WayClear,
        Some(CodeLine::Clearing) => Why::ToFree,
        Some(_) => Why::OnTop,
        None => Why::Straight,
    }
}

fn why_line(frame: &CallFrame) -> Why {
    match frame.line {
        CodeLine::Testing if frame.call.disks == 0 => Why::BaseCase,
        CodeLine::Testing => Why::Begins,
        CodeLine::Clearing => Why::Clears,
        CodeLine::Moving => Why::WayClear,
        CodeLine::Restacking => Why::Restacks,
        CodeLine::Returning => Why::Returns,
    }
}

fn frame(CallFrame { call, .. }: &CallFrame) -> FrameView {
    FrameView {
        disks: call.disks.into(),
        from: int(call.from.index()),
        to: int(call.to.index()),
        spare: int(call.spare.index()),
        gathers: call.gathers,
        ..FrameView::default()
    }
}
