//! Text fields, and text that is far too long.

use super::*;

/// Each of the window's text fields, with the focus in it.
fn fields() -> [(Window, &'static str); 3] {
    let (disks, search) =
        (Window::open(launch(1, Level::Easy)), Window::open(launch(1, Level::Easy)));
    disks.click("Disks");
    search.click("Scores");
    let name = Window::playing(1, Level::Easy);
    name.key_moves("ac");
    name.await_ending();
    [(disks, "Disks"), (search, "Search by name"), (name, "Your name")]
}

fn value(window: &Window, field: &str) -> String {
    window.control(field).accessible_value().unwrap().into()
}

#[test]
fn a_long_paste_is_cut_and_can_be_selected_drawn_and_undone() {
    for piece in ["W", &format!("e{}", "\u{301}".repeat(99)), "\u{fdfd}", " "] {
        for (window, field) in fields() {
            display::set_clipboard(&piece.repeat(5000 / piece.chars().count()));
            for key in ["v", "a", "v", "v", "z", "z", "y", "a"] {
                window.command(key);
            }
            window.screen.draw();
            assert!(value(&window, field).len() <= 1024, "{piece:?} in {field}");
        }
    }
}

#[test]
fn a_held_key_stops_at_the_limit_and_says_why() {
    let [_, _, (window, field)] = fields();
    window.type_text(&"é".repeat(40));
    assert_eq!(value(&window, field), "é".repeat(24));
    window.expect("A name has at most 24 characters.");
    window.press(Key::Backspace);
    window.type_text("x\n");
    assert_eq!(window.rows(), [format!("{}x,0.01,easy,1,classic,1,1", "é".repeat(23))]);
}

#[test]
fn long_text_from_a_file_is_drawn() {
    let folder = Rc::new(TempDir::new().unwrap());
    let (name, date) = ("\u{fdfd}".repeat(24), "W".repeat(5000));
    let file = format!("name,seconds,level,disks,date\n{name},5,easy,3,{date}\n{date},5,easy,3,\n");
    fs::write(folder.path().join("leaderboard.csv"), file).unwrap();
    let window = Window::open_in(folder, launch(3, Level::Easy));
    window.resize(1920.0, 1080.0);
    window.screen.draw();
    window.click("Scores");
    window.wait(1.0);
    window.screen.draw();
    window.expect(&format!("1st, {name}, 5.00 s"));
}
