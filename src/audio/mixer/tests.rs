use super::*;
use crate::audio::Cue;
use crate::audio::measure::{amplitudes, peak, sharpest_corner, strongest_pitch};

/// A mixer at the start of the built-in tune with this index, with the music on.
fn mixer(tune: usize, music: u8, effects: u8) -> Mixer {
    let mut mixer = Mixer::new(Playlist::new(None, drop, |_| tune));
    mixer.obey(Command::Volumes(Volumes { music, effects }));
    mixer.obey(Command::Music(true));
    mixer
}

fn blocks(mixer: &mut Mixer, count: usize) -> Vec<StereoSample> {
    (0..count).flat_map(|_| mixer.next_block()).collect()
}

fn effect(tune: usize, cue: Cue, count: usize) -> Vec<StereoSample> {
    let mut mixer = mixer(tune, 0, 100);
    mixer.obey(Command::Play(cue));
    blocks(&mut mixer, count)
}

fn every_cue(disk: u8, pan: f32) -> [Cue; 6] {
    let tick = Cue::Tick { seconds_left: disk };
    [Cue::Lift { disk, pan }, Cue::Drop { disk, pan }, Cue::Refusal, tick, Cue::Win, Cue::TimeUp]
}

#[test]
fn a_larger_disk_drops_on_a_lower_note_of_the_tunes_key() {
    let c_major = [81, 79, 76, 74, 72, 69, 67, 64, 62, 60];
    let g_minor = [77, 74, 72, 70, 67, 65, 62, 60, 58, 55];
    for (tune, expected) in [(0, c_major), (4, g_minor)] {
        let pitch = |disk| strongest_pitch(&effect(tune, Cue::Drop { disk, pan: 0.0 }, 4));
        assert_eq!((1..=10).map(pitch).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_drop_comes_from_the_side_of_its_needle() {
    let balance = |pan| {
        let [left, right] = amplitudes(&effect(0, Cue::Drop { disk: 1, pan }, 4), 880.0);
        20.0 * (right / left).log10()
    };
    assert!((-15.0..-10.0).contains(&balance(-1.0)));
    assert!(balance(0.0).abs() < 0.01);
    assert!((10.0..15.0).contains(&balance(1.0)));
}

#[test]
fn every_effect_is_heard_and_ends_whatever_its_numbers() {
    for (disk, pan) in [(3, 0.0), (0, f32::NAN), (255, f32::INFINITY)] {
        for cue in every_cue(disk, pan) {
            let mut mixer = mixer(0, 0, 100);
            mixer.obey(Command::Play(cue));
            assert!((0.03..0.45).contains(&peak(&blocks(&mut mixer, 96))), "{cue:?}");
            assert!(!mixer.is_audible(), "{cue:?}");
        }
    }
}

#[test]
fn the_solver_at_full_speed_neither_distorts_nor_piles_up() {
    for tune in 0..6 {
        let mut mixer = mixer(tune, 100, 100);
        for block in 0..100_u32 {
            // Three moves a block is 140 a second.
            for step in 3 * block + 1..=3 * block + 3 {
                let (disk, pan) = (step.trailing_zeros() as u8 + 1, (step % 3) as f32 - 1.0);
                mixer.obey(Command::Play(Cue::Lift { disk, pan }));
                mixer.obey(Command::Play(Cue::Drop { disk, pan }));
            }
            assert!(peak(&mixer.next_block()) < KNEE);
        }
        mixer.obey(Command::Music(false));
        blocks(&mut mixer, 18);
        assert!(!mixer.is_audible());
    }
}

#[test]
fn a_winning_move_over_the_music_is_not_distorted() {
    for tune in 0..6 {
        let mut mixer = mixer(tune, 100, 100);
        for cue in [Cue::Tick { seconds_left: 1 }, Cue::Drop { disk: 1, pan: 1.0 }, Cue::Win] {
            mixer.obey(Command::Play(cue));
        }
        assert!(peak(&blocks(&mut mixer, 50)) < KNEE);
    }
}

#[test]
fn no_sum_passes_full_scale() {
    let mut block = [[0.25, -0.25], [0.5, -0.5], [40.0, -40.0]];
    let same = block;
    blend(&mut block, &same);
    assert_eq!(block[0], [0.5, -0.5]);
    assert!(0.9 < block[1][0] && block[1][0] < block[2][0] && peak(&block) < 1.0);
    assert_eq!(block[2][1], -block[2][0]);
}

#[test]
fn stopping_muting_and_skipping_make_no_click() {
    for command in [Command::Music(false), Command::Volumes(Volumes::default()), Command::NextTrack]
    {
        // Here the slow tune holds a note, between two drum beats.
        let mut mixer = mixer(1, 100, 100);
        let mut sound = blocks(&mut mixer, 25).split_off(24 * BLOCK);
        let usual = sharpest_corner(&sound);
        mixer.obey(command);
        sound.extend(&mixer.next_block()[..32]);
        assert!(sharpest_corner(&sound) < 1.2 * usual, "{command:?}");
    }
}

#[test]
fn music_resumes_where_it_stopped() {
    let mut paused = mixer(0, 100, 0);
    blocks(&mut paused, 10);
    paused.obey(Command::Music(false));
    assert!(peak(&paused.next_block()[BLOCK - 4..]) < 0.002);
    assert!(!paused.is_audible());
    assert_eq!(peak(&blocks(&mut paused, 5)), 0.0);
    paused.obey(Command::Music(true));
    assert!(blocks(&mut paused, 2)[BLOCK..] == blocks(&mut mixer(0, 100, 0), 13)[12 * BLOCK..]);
}

#[test]
fn half_volume_is_ten_decibels_down_and_mute_ends_an_effect() {
    let [half, full] = [50, 100].map(|music| peak(&blocks(&mut mixer(0, music, 0), 4)[BLOCK..]));
    assert!((20.0 * (half / full).log10() + 10.0).abs() < 0.1);

    let mut mixer = mixer(0, 0, 100);
    mixer.obey(Command::Play(Cue::Win));
    mixer.obey(Command::Volumes(Volumes::default()));
    mixer.next_block();
    mixer.obey(Command::Play(Cue::Refusal));
    assert!(!mixer.is_audible());
}
