//! What the model asks of the sound thread.

use super::{Context, Effect};
use crate::audio::{Command, Cue, Volumes};
use crate::puzzle::{Disk, Needle, Rules};

/// What the sound thread was last told, so that it hears only of changes.
#[derive(Debug, Default)]
pub(super) struct SoundState {
    volumes: Volumes,
    music: bool,
}

impl SoundState {
    pub(super) fn sync(&mut self, music: bool, cx: &mut Context) {
        let volumes = volumes(cx);
        if std::mem::replace(&mut self.volumes, volumes) != volumes {
            cx.emit(Effect::Sound(Command::Volumes(volumes)));
        }
        if std::mem::replace(&mut self.music, music) != music {
            cx.emit(Effect::Sound(Command::Music(music)));
        }
    }
}

fn volumes(cx: &Context) -> Volumes {
    let settings = cx.settings();
    let top = match (settings.muted, cx.is_kiosk()) {
        (true, _) => 0,
        (false, true) => settings.kiosk.top_volume,
        (false, false) => u8::MAX,
    };
    Volumes { music: settings.music_volume.min(top), effects: settings.effects_volume.min(top) }
}

impl Context {
    pub(super) fn sound(&mut self, cue: Cue) {
        self.emit(Effect::Sound(Command::Play(cue)));
    }

    pub(super) fn sound_lift(&mut self, disk: Disk, needle: Needle, rules: Rules) {
        self.sound(Cue::Lift { disk: disk.size(), pan: pan(needle, rules) });
    }

    /// The sound of a disk landing: its pitch tells the disk, and its side the needle.
    pub(super) fn sound_drop(&mut self, disk: Disk, needle: Needle, rules: Rules) {
        self.sound(Cue::Drop { disk: disk.size(), pan: pan(needle, rules) });
    }
}

/// A needle's place between the left speaker (-1) and the right (1).
fn pan(needle: Needle, rules: Rules) -> f32 {
    2.0 * needle.index() as f32 / rules.last_needle().index() as f32 - 1.0
}
