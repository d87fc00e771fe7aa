use std::collections::BTreeSet;

use super::*;
use crate::audio::measure::peak;
use crate::audio::synth::StereoSample;
use crate::audio::{Cue, Volumes};

const BLOCK_TIME: Duration = Duration::from_micros(21_333);
const DROP: Command = Command::Play(Cue::Drop { disk: 1, pan: 0.0 });

#[derive(Default)]
struct FakeOutput {
    unplugged: bool,
    tries: usize,
    /// Present while it is open.
    notify: Option<Box<dyn Fn(Signal)>>,
    loudest: f32,
}

impl Output for FakeOutput {
    fn open(&mut self, notify: impl Fn(Signal) + Clone + Send + 'static) -> bool {
        self.tries += 1;
        self.notify = (!self.unplugged).then(|| Box::new(notify) as _);
        !self.unplugged
    }

    fn write(&mut self, block: Vec<StereoSample>) {
        self.loudest = self.loudest.max(peak(&block));
    }

    fn close(&mut self) {
        self.notify = None;
    }
}

/// An engine on a pretend clock.
struct EngineRig {
    engine: Engine<FakeOutput>,
    messages: Receiver<EngineMessage>,
    now: Instant,
}

impl EngineRig {
    fn new(music: u8, effects: u8) -> Self {
        let (inbox, messages) = mpsc::channel();
        let mixer = Mixer::new(Playlist::new(None, drop, |_| 0));
        let engine = Engine::new(FakeOutput::default(), mixer, inbox);
        let mut rig = Self { engine, messages, now: Instant::now() };
        rig.send(Command::Volumes(Volumes { music, effects }));
        rig
    }

    fn deliver(&mut self, message: EngineMessage) {
        self.engine.take(message, self.now);
        self.engine.tend_device(self.now);
    }

    fn send(&mut self, command: Command) {
        self.deliver(EngineMessage::Command(command, self.now));
    }

    fn signal(&mut self, signal: Signal) {
        if let Some(notify) = &self.engine.output.notify {
            notify(signal);
            self.deliver(self.messages.try_recv().unwrap());
        }
    }

    /// Lets time pass, and returns the highest sample that was played.
    fn wait(&mut self, seconds: f32) -> f32 {
        self.engine.output.loudest = 0.0;
        let end = self.now + Duration::from_secs_f32(seconds);
        while self.now < end {
            self.now += BLOCK_TIME;
            if !self.engine.output.unplugged {
                self.signal(Signal::Hungry);
            }
            if self.engine.deadline().is_some_and(|due| due <= self.now) {
                self.engine.tend_device(self.now);
            }
        }
        self.engine.output.loudest
    }

    fn is_asleep(&self) -> bool {
        self.engine.output.notify.is_none() && self.engine.deadline().is_none()
    }
}

#[test]
fn nothing_opens_or_wakes_until_there_is_something_to_hear() {
    let mut muted = EngineRig::new(0, 0);
    for command in [Command::Music(true), DROP, Command::NextTrack] {
        muted.send(command);
    }
    let mut idle = EngineRig::new(100, 100);
    idle.send(Command::NextTrack);
    for rig in [muted, idle] {
        assert!(rig.is_asleep());
        assert_eq!(rig.engine.output.tries, 0);
    }
}

#[test]
fn the_device_closes_soon_after_a_pause_or_mute() {
    for command in [Command::Music(false), Command::Volumes(Volumes::default())] {
        let mut rig = EngineRig::new(100, 100);
        rig.send(Command::Music(true));
        assert!(rig.wait(1.5) > 0.1 && !rig.is_asleep());
        rig.send(command);
        rig.wait(1.2);
        assert!(rig.is_asleep());
    }
}

#[test]
fn a_game_without_music_keeps_the_device_between_moves() {
    let mut rig = EngineRig::new(0, 100);
    rig.send(Command::Music(true));
    for _ in 0..2 {
        rig.send(DROP);
        assert!(rig.wait(5.0) > 0.05);
    }
    assert_eq!(rig.engine.output.tries, 1);
    rig.wait(4.0);
    assert!(rig.is_asleep());
}

#[test]
fn music_returns_with_the_device_whether_it_failed_or_only_stalled() {
    for errors in [1000, 0] {
        let mut rig = EngineRig::new(100, 100);
        rig.send(Command::Music(true));
        rig.engine.output.unplugged = true;
        for _ in 0..errors {
            rig.deliver(EngineMessage::Device(Signal::Lost, 1));
        }
        assert_eq!(rig.wait(60.0), 0.0);
        assert!((10..=20).contains(&rig.engine.output.tries));
        rig.engine.output.unplugged = false;
        assert!(rig.wait(4.1) > 0.05);

        rig.deliver(EngineMessage::Device(Signal::Lost, 1));
        assert!(rig.wait(0.1) > 0.05, "a late word from the old device closed the new one");
    }
}

#[test]
fn a_device_that_fails_at_every_opening_is_tried_ever_more_slowly() {
    let mut rig = EngineRig::new(100, 0);
    rig.send(Command::Music(true));
    for _ in 0..1000 {
        rig.signal(Signal::Lost);
        rig.wait(0.02);
    }
    assert!((5..=10).contains(&rig.engine.output.tries));
}

#[test]
fn without_a_device_effects_are_dropped_and_nothing_is_retried() {
    let mut rig = EngineRig::new(0, 100);
    rig.engine.output.unplugged = true;
    for _ in 0..100 {
        rig.send(Command::Play(Cue::Win));
        assert!(rig.is_asleep());
    }
    assert_eq!(rig.engine.output.tries, 1);
    rig.engine.output.unplugged = false;
    assert_eq!(rig.wait(5.0), 0.0);
    rig.send(DROP);
    assert!(rig.wait(0.1) > 0.05);
}

#[test]
fn an_effect_that_was_held_up_is_not_played_late() {
    let mut rig = EngineRig::new(0, 100);
    let sent = rig.now;
    rig.wait(1.0);
    rig.deliver(EngineMessage::Command(DROP, sent));
    assert!(rig.is_asleep());
}

#[test]
fn the_thread_reports_a_varying_first_track_and_ends_with_its_handle() {
    let first_report = |_| {
        let (sender, reports) = mpsc::channel();
        drop(Audio::start(None, move |report| sender.send(report).unwrap()));
        let patience = Duration::from_secs(60);
        let Ok(Report::Track { title }) = reports.recv_timeout(patience) else {
            panic!("no title")
        };
        assert_eq!(reports.recv_timeout(patience), Err(RecvTimeoutError::Disconnected));
        title
    };
    // Thirty equal picks out of six would happen once in 10²² runs.
    assert!((0..30).map(first_report).collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn a_device_that_hangs_holds_up_neither_commands_nor_exit() {
    struct Hanging(Sender<()>, Receiver<()>);
    impl Output for Hanging {
        fn open(&mut self, _: impl Fn(Signal)) -> bool {
            self.0.send(()).is_ok() && self.1.recv().is_ok()
        }
        fn write(&mut self, _: Vec<StereoSample>) {}
        fn close(&mut self) {}
    }
    let ((entered, has_entered), (_release, released)) = (mpsc::channel(), mpsc::channel());
    let audio = Audio::start_on(|| Hanging(entered, released), || Playlist::new(None, drop, |_| 0));
    audio.send(Command::Volumes(Volumes { music: 100, effects: 100 }));
    audio.send(Command::Music(true));
    has_entered.recv().unwrap();
    (0..10_000).for_each(|_| audio.send(DROP));
    drop(audio);
    assert_eq!(has_entered.try_recv(), Err(mpsc::TryRecvError::Empty), "it was still opening");
}
