//! The on-screen keyboard of each language.

use super::*;
use crate::app::{Language, ShellAction};

/// At the name dialog, with the keyboard up.
fn signing(language: Language) -> Window {
    let window = Window::open(Launch { language, ..launch(1, Level::Easy) });
    window.press(Key::Return);
    window.key_moves("ac");
    window.await_ending();
    window.driver.send(ShellAction::ToggleKeyboard.into());
    window.catch_up();
    window
}

/// Each key's label and box, as they are read.
fn keys(window: &Window) -> Vec<(String, LogicalPosition, LogicalSize)> {
    let mut keys: Vec<(String, _, _)> =
        ElementHandle::find_by_element_type_name(window.driver.window(), "KeyCap")
            .map(|key| {
                (key.accessible_label().unwrap().into(), key.absolute_position(), key.size())
            })
            .collect();
    keys.sort_by_key(|(_, at, _)| (at.y.round() as i32, at.x.round() as i32));
    keys
}

#[test]
fn each_language_has_its_usual_order_and_all_its_letters_on_the_first_page() {
    for (language, order, letters) in [
        (Language::English, "qwertyuiopasdfghjkl", ""),
        (Language::Spanish, "qwertyuiopasdfghjklñ", "áéíóúü"),
        (Language::French, "azertyuiopqsdfghjklm", "àâçéèêëîïôùûœ'-"),
        (Language::German, "qwertzuiopasdfghjkl", "äöüß"),
        (Language::Vietnamese, "qwertyuiopasdfghjkl", "ăâđêôơư"),
    ] {
        let window = signing(language);
        for (width, height) in [(800.0, 480.0), (480.0, 800.0)] {
            window.resize(width, height);
            let keys = keys(&window);
            let single = keys.iter().filter(|key| key.0.chars().count() == 1);
            let page: String = single.map(|key| key.0.to_lowercase()).collect();
            assert!(page.contains(order), "{page}");
            assert!(('a'..='z').chain(letters.chars()).all(|it| page.contains(it)), "{page}");
            for (index, (label, at, size)) in keys.iter().enumerate() {
                assert!(size.width >= 47.5 && size.height >= 47.5, "{label} is {size:?}");
                let (right, bottom) = (at.x + size.width - 0.5, at.y + size.height - 0.5);
                assert!(at.x >= 0.0 && right <= width && bottom <= height, "{label} sticks out");
                let clear = |next: &(_, LogicalPosition, _)| next.1.x > right || next.1.y > bottom;
                assert!(keys.get(index + 1).is_none_or(clear), "{label} lies under the next");
            }
        }
    }
}

#[test]
fn names_are_signed_with_no_change_of_page() {
    for (language, keys, name) in [
        (Language::Spanish, "M u ñ í z", "Muñíz"),
        (Language::French, "É l o ï s e", "Éloïse"),
        (Language::German, "G r ö ß e", "Größe"),
        (Language::Vietnamese, "N g u y ê +õ n", "Nguy\u{1ec5}n"),
        // A tone needs a letter, and replaces the one before.
        (Language::Vietnamese, "+ó Đ ư +ọ +ó c", "Đ\u{1ee9}c"),
    ] {
        let window = signing(language);
        keys.split(' ').for_each(|key| window.click(key));
        window.press(Key::Return);
        assert_eq!(window.rows(), [format!("{name},0.01,easy,1,classic,1,1")]);
    }
}
