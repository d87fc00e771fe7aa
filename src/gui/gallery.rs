//! The pictures that the markup places, each painted once.
//!
//! While the window is being resized, an old picture is stretched in place of the new one, which another thread
//! paints. So it is when a screen needs too many at once. That thread also paints the first pictures, while the
//! window is being opened.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use slint::{ComponentHandle, Image, Timer, TimerMode};

use super::markup::{self, AppWindow};
use super::pixels::Pixels;
use crate::art::{Measures, Rgb, Subject, Weather};

/// How often to look for the other thread's pictures, while there is one.
const POLL: Duration = Duration::from_millis(20);
/// How long a frame may paint before it makes do with stretched pictures, and how long a gap ends the frame.
const BUDGET: Duration = Duration::from_millis(3);
const GAP: Duration = Duration::from_millis(10);
/// How many windows' worth of pixels are kept: two sceneries, and the pieces of a few boards.
const WINDOWS_KEPT: u64 = 4;

type Picture = (Subject, Measures);
/// The window's width and height, in pixels.
type WindowPixels = (i32, i32);
type Order = (Picture, WindowPixels);

struct Painting {
    picture: Picture,
    /// The size at which it was last asked for.
    window: WindowPixels,
    image: Image,
}

#[derive(Default)]
struct GalleryState {
    /// The last used comes last.
    entries: Vec<Painting>,
    window: WindowPixels,
    /// What is missing or standing in stretched, at this size of the window.
    wanted: Vec<Picture>,
    /// How long this frame has spent on painting, and when it last did.
    spent: Option<(Duration, Instant)>,
    painter: Option<JoinHandle<Vec<(Order, Pixels)>>>,
    /// The painter's queue, while the window is being opened.
    ahead: Option<mpsc::Sender<Order>>,
}

pub(super) struct Gallery {
    window: slint::Weak<AppWindow>,
    state: RefCell<GalleryState>,
    timer: Timer,
}

impl Gallery {
    /// Answers the window's requests for pictures.
    pub(super) fn attach(window: &AppWindow) -> Rc<Self> {
        let gallery = Rc::new(Self {
            window: window.as_weak(),
            state: RefCell::default(),
            timer: Timer::default(),
        });
        let this = gallery.clone();
        window.global::<markup::Art>().on_picture(move |request, _revision| {
            let image = this
                .state
                .borrow_mut()
                .image(picture(&request), (request.window_width, request.window_height));
            if !this.state.borrow().wanted.is_empty() && !this.timer.running() {
                let weak = Rc::downgrade(&this);
                let poll = move || weak.upgrade().iter().for_each(|this| this.advance(false));
                this.timer.start(TimerMode::Repeated, POLL, poll);
            }
            image
        });
        gallery
    }

    /// Leaves every picture to the other thread until the next [`Self::advance`], for a frame that nobody will see.
    #[cfg(feature = "desktop")]
    pub(super) fn paint_ahead(&self) {
        let (queue, orders) = mpsc::channel();
        let mut state = self.state.borrow_mut();
        state.start_painter(orders);
        state.ahead = state.painter.is_some().then_some(queue);
    }

    /// How much memory the kept pictures take.
    #[cfg(all(test, target_os = "linux", feature = "desktop"))]
    pub(super) fn bytes(&self) -> usize {
        let bytes = |it: &Painting| match it.image.to_rgb8() {
            Some(opaque) => opaque.as_bytes().len(),
            None => it.image.size().area() as usize * 4,
        };
        self.state.borrow().entries.iter().map(bytes).sum()
    }

    /// Shows what the other thread has painted, or waits for it, and gives it what is wanted next.
    pub(super) fn advance(&self, wait: bool) {
        let mut state = self.state.borrow_mut();
        state.ahead = None;
        let arrived = state.collect(wait);
        if state.painter.is_none() && !state.wanted.is_empty() {
            let (wanted, window) = (std::mem::take(&mut state.wanted), state.window);
            state.start_painter(wanted.into_iter().map(move |picture| (picture, window)));
        }
        if state.painter.is_none() {
            self.timer.stop();
        }
        drop(state);
        if let Some(window) = self.window.upgrade().filter(|_| arrived) {
            let art = window.global::<markup::Art>();
            art.set_revision(art.get_revision().wrapping_add(1));
        }
    }
}

impl GalleryState {
    fn image(&mut self, picture: Picture, window: WindowPixels) -> Image {
        if std::mem::replace(&mut self.window, window) != window {
            self.wanted.clear();
        }
        if let Some(index) = self.entries.iter().position(|entry| entry.picture == picture) {
            let image = self.entries.remove(index).image;
            self.entries.push(Painting { picture, window, image: image.clone() });
            return image;
        }
        let spent = self.spent.filter(|it| it.1.elapsed() < GAP).map_or(Duration::ZERO, |it| it.0);
        let old = self.entries.iter().filter(|it| it.picture.0 == picture.0);
        let old = old.filter(|it| it.window != window || spent > BUDGET);
        let old = old.min_by_key(|entry| entry.picture.1.width.abs_diff(picture.1.width));
        let stand_in = old.map(|old| old.image.clone());
        if stand_in.is_none() && self.ahead.is_none() {
            let (started, pixels) = (Instant::now(), Pixels::paint(picture));
            self.spent = Some((spent + started.elapsed(), Instant::now()));
            return self.keep(picture, window, pixels);
        }
        if !self.wanted.contains(&picture) {
            self.wanted.push(picture);
            self.ahead.iter().for_each(|queue| _ = queue.send((picture, window)));
        }
        stand_in.unwrap_or_default()
    }

    fn keep(&mut self, picture: Picture, window: WindowPixels, pixels: Pixels) -> Image {
        let image = pixels.into_image();
        self.entries.retain(|old| old.picture.0 != picture.0 || old.window == window);
        let area = |Measures { width, height, .. }| u64::from(width) * u64::from(height);
        let room =
            WINDOWS_KEPT * u64::from(window.0.unsigned_abs()) * u64::from(window.1.unsigned_abs());
        let mut held =
            area(picture.1) + self.entries.iter().map(|it| area(it.picture.1)).sum::<u64>();
        self.entries.retain(|oldest| {
            // One for another size may still have to stand in.
            let goes = held > room && oldest.window == window;
            held -= if goes || oldest.window != window { area(oldest.picture.1) } else { 0 };
            !goes
        });
        self.entries.push(Painting { picture, window, image: image.clone() });
        image
    }

    /// Whether any pictures came.
    fn collect(&mut self, wait: bool) -> bool {
        let Some(painter) = self.painter.take_if(|it| wait || it.is_finished()) else {
            return false;
        };
        for ((picture, window), pixels) in painter.join().unwrap_or_default() {
            self.wanted.retain(|wanted| *wanted != picture);
            self.keep(picture, window, pixels);
        }
        true
    }

    fn start_painter(&mut self, orders: impl IntoIterator<Item = Order> + Send + 'static) {
        let work = || orders.into_iter().map(|order| (order, Pixels::paint(order.0))).collect();
        // With no thread to be had, the stretched pictures stay.
        self.painter = thread::Builder::new().name("painter".into()).spawn(work).ok();
    }
}

fn picture(request: &markup::PictureRequest) -> Picture {
    use markup::Subject as Asked;
    let rgb = |colour: slint::Color| Rgb(colour.as_argb_encoded() & 0xff_ffff);
    let pixels = |count: i32| u32::try_from(count).unwrap_or(0);
    let colour = rgb(request.tint);
    let weather = Weather {
        dark: request.dark,
        sky: colour,
        horizon: rgb(request.horizon),
        water: rgb(request.water),
        air: request.air.into(),
    };
    let subject = match request.subject {
        Asked::Shore => Subject::Shore { weather, quiet: false },
        Asked::QuietShore => Subject::Shore { weather, quiet: true },
        Asked::Tower => Subject::Tower(weather),
        Asked::Orb => Subject::Orb(weather),
        Asked::Table => Subject::Table { needles: request.needles.try_into().unwrap_or(0) },
        Asked::Needle => Subject::Needle,
        Asked::Shaft => Subject::Shaft,
        Asked::Disk => Subject::Disk(colour),
        Asked::RestingDisk => Subject::RestingDisk(colour),
        Asked::FlatDisk => Subject::FlatDisk(colour),
        Asked::GhostDisk => Subject::GhostDisk(colour),
        Asked::Ring => Subject::Ring(colour),
        Asked::Glow => Subject::Glow(colour),
        Asked::Lantern => Subject::Lantern { colour, lit: true },
        Asked::UnlitLantern => Subject::Lantern { colour, lit: false },
    };
    let measures = Measures {
        width: pixels(request.width),
        height: pixels(request.height),
        margin: pixels(request.margin),
        thickness: pixels(request.thickness),
        bore: pixels(request.bore),
        span: pixels(request.span),
    };
    (subject, measures)
}
