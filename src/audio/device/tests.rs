use super::*;

#[test]
fn a_passing_error_is_no_loss_and_a_loss_is_reported_once() {
    let (sender, signals) = mpsc::channel();
    let mut handle = error_handler(move |signal| sender.send(signal).unwrap());
    handle(ErrorKind::Xrun.into());
    handle(ErrorKind::BackendError.into());
    assert_eq!(signals.try_iter().count(), 0);
    handle(ErrorKind::DeviceNotAvailable.into());
    handle(ErrorKind::StreamInvalidated.into());
    assert_eq!(signals.try_iter().collect::<Vec<_>>(), [Signal::Lost]);
}

#[test]
fn the_feed_asks_once_for_each_block_and_plays_silence_when_one_is_late() {
    let ((sender, blocks), (signal, signals)) = (mpsc::channel(), mpsc::channel());
    let notify = move |news| signal.send(news).unwrap();
    let mut feed = Feed { blocks, samples: Vec::new().into_iter(), notify, due: None };
    assert!(feed.by_ref().take(2 * BLOCK).all(|sample| sample == 0.0));
    sender.send(vec![[0.1, 0.2], [0.3, 0.4]]).unwrap();
    drop(sender);
    assert_eq!(feed.collect::<Vec<_>>(), [0.1, 0.2, 0.3, 0.4]);
    assert_eq!(signals.try_iter().collect::<Vec<_>>(), [Signal::Hungry]);
}

#[test]
fn a_device_at_another_rate_plays_the_same_pitch() {
    let (sender, blocks) = mpsc::channel();
    let tone = |at: u32| [(std::f32::consts::TAU * 1000.0 * at as f32 / RATE as f32).sin(); 2];
    sender.send((0..RATE / 5).map(tone).collect()).unwrap();
    drop(sender);
    let (mixer, output) = rodio::mixer::mixer(STEREO, NonZero::new(44_100).unwrap());
    mixer.add(Feed { blocks, samples: Vec::new().into_iter(), notify: |_| {}, due: None });
    let tenth: Vec<f32> = output.step_by(2).take(4410).collect();
    let cycles = tenth.windows(2).filter(|pair| pair[0] < 0.5 && pair[1] >= 0.5).count();
    assert!((99..=101).contains(&cycles), "{cycles} cycles in a tenth of a second");
}
