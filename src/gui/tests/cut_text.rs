//! No text is cut, in any language, size of text or shape of window.

use std::collections::BTreeSet;

use super::tour::{detour, themed, tour};
use super::*;
use crate::app::Language;
use crate::gui::markup::{Switch, Theme};
use crate::storage;

/// The left, top, right and bottom edges of an element.
#[derive(Clone, Copy, PartialEq)]
struct Edges([f32; 4]);

impl Edges {
    /// Boxes may touch, and are rounded.
    const LEEWAY: f32 = 1.5;

    fn of(element: &ElementHandle) -> Self {
        let (at, size) = (element.absolute_position(), element.size());
        Self([at.x, at.y, at.x + size.width, at.y + size.height])
    }

    fn holds(self, Self(inner): Self) -> bool {
        (0..2).all(|i| {
            inner[i] > self.0[i] - Self::LEEWAY && inner[i + 2] < self.0[i + 2] + Self::LEEWAY
        })
    }

    fn overlaps(self, Self(other): Self) -> bool {
        (0..2).all(|i| self.0[i + 2].min(other[i + 2]) - self.0[i].max(other[i]) > Self::LEEWAY)
    }
}

/// The elements inside one that are of these types, or inherit from them.
fn within(element: &ElementHandle, types: &'static [&str]) -> Vec<ElementHandle> {
    let is_wanted = |it: &ElementHandle| {
        let mut names = it.type_name().into_iter().chain(it.bases().into_iter().flatten());
        names.any(|name| types.contains(&name.as_str()))
    };
    element.query_descendants().match_predicate(is_wanted).find_all()
}

fn name(element: &ElementHandle) -> String {
    let (label, id) = (element.accessible_label(), element.id().filter(|it| !it.is_empty()));
    format!(
        "{:?} at {:?}",
        label.or(id).or(element.type_name()).unwrap_or_default(),
        Edges::of(element).0
    )
}

/// The words and controls on top: those of the dialog, if there is one.
struct Parts {
    top: ElementHandle,
    /// All but those that scroll, which may run on out of sight.
    fixed: Vec<ElementHandle>,
    /// Boxes, each with what has to stay inside it.
    frames: Vec<(ElementHandle, Vec<ElementHandle>)>,
    lists: Vec<(ElementHandle, Vec<ElementHandle>)>,
}

impl Parts {
    fn of(window: &Window) -> Self {
        let whole = ElementQuery::from_root(window.driver.window()).find_first().unwrap();
        let top = within(&whole, &["DialogCard"]).pop().unwrap_or(whole.clone());
        let lists = within(&top, &["Scroller"])
            .into_iter()
            .map(|it| (it.clone(), within(&it, &["SilentLabel", "TapArea"])));
        let lists: Vec<_> = lists.collect();
        let scrolled: Vec<_> = lists.iter().flat_map(|it| &it.1).map(Edges::of).collect();
        let parts = |of: &ElementHandle| {
            let mut parts = within(of, &["SilentLabel", "TapArea"]);
            parts.retain(|it| it.size().width > 0.0 && !scrolled.contains(&Edges::of(it)));
            parts
        };
        let frames =
            within(&top, &["Panel", "MainPane", "SidePane", "Pressable", "TapArea", "CallStack"]);
        let frames = frames.into_iter().map(|it| (it.clone(), parts(&it)));
        let fixed = parts(&top);
        Self { frames: frames.chain([(whole, fixed.clone())]).collect(), top, fixed, lists }
    }

    /// A list whose words change makes its elements anew, when they are next looked for.
    fn are_current(&self) -> bool {
        within(&self.top, &[]);
        self.fixed.iter().chain(self.lists.iter().flat_map(|it| &it.1)).all(ElementHandle::is_valid)
    }

    fn faults(&self) -> Vec<String> {
        let marks = within(&self.top, &["CutMark"]);
        let mut faults: Vec<_> = marks.iter().map(|it| format!("cut: {}", name(it))).collect();
        for (frame, held) in &self.frames {
            let edges = Edges::of(frame);
            let outside = held.iter().filter(|it| !edges.holds(Edges::of(it)));
            faults.extend(outside.map(|it| format!("{} sticks out of {}", name(it), name(frame))));
        }
        for (list, held) in &self.lists {
            let right = Edges::of(list).0[2] + Edges::LEEWAY;
            let outside = held.iter().filter(|it| Edges::of(it).0[2] > right);
            faults.extend(outside.map(|it| format!("{} is wider than its list", name(it))));
        }
        let parts: Vec<_> = self.fixed.iter().map(|it| (Edges::of(it), it)).collect();
        for (index, (one, first)) in parts.iter().enumerate() {
            // A button's touch area and its words lie inside each other.
            let clashes = parts[..index]
                .iter()
                .filter(|it| one.overlaps(it.0) && !one.holds(it.0) && !it.0.holds(*one));
            faults.extend(clashes.map(|it| format!("{} lies over {}", name(first), name(it.1))));
        }
        faults
    }
}

fn faults_in_every_form(screen: &str, window: &Window, found: &mut BTreeSet<String>) {
    let theme = window.driver.window().global::<Theme>();
    theme.set_marks_cut_text(true);
    for (width, height) in [(1920.0, 1080.0), (480.0, 800.0), (800.0, 480.0)] {
        window.resize(width, height);
        for text in [Switch::On, Switch::Off] {
            theme.set_text_choice(text);
            let mut parts = Parts::of(window);
            for language in Language::ALL.into_iter().rev() {
                slint::select_bundled_translation(language.tag()).unwrap();
                if !parts.are_current() {
                    parts = Parts::of(window);
                }
                let form = format!("{screen}, {width} wide, large {text:?}, {}", language.tag());
                found.extend(parts.faults().iter().map(|fault| format!("{form}: {fault}")));
            }
        }
    }
    theme.set_marks_cut_text(false);
    let elements = window.elements();
    let roleless = elements.iter().filter(|it| it.accessible_role() == Some(AccessibleRole::None));
    found.extend(roleless.map(|it| format!("{screen}: {} is not silent", name(it))));
}

fn still() -> Launch {
    let mut launch = themed(storage::Theme::Dark);
    launch.settings.reduced_motion = true;
    launch
}

#[test]
fn the_main_screens_hold_their_words() {
    let mut found = BTreeSet::new();
    tour(still(), (800.0, 480.0), |screen, it| faults_in_every_form(screen, it, &mut found));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_other_screens_and_the_dialogs_hold_their_words() {
    let mut found = BTreeSet::new();
    detour(still(), (800.0, 480.0), |screen, it| faults_in_every_form(screen, it, &mut found));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn text_that_cannot_fit_is_found() {
    for title in ["W".repeat(60), "word\n".repeat(30)] {
        let mut launch = Launch { kiosk: true, ..still() };
        launch.settings.kiosk.title = title;
        let window = Window::open(launch);
        window.wait(71.0);
        window.driver.window().global::<Theme>().set_marks_cut_text(true);
        assert_ne!(Parts::of(&window).faults(), [""; 0]);
    }
}
