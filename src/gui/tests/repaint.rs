use super::*;
use crate::gui::platform::repaint_everything;

#[test]
fn only_what_has_changed_is_drawn_until_everything_is_asked_for() {
    let window = Window::open(launch(3, Level::Easy));
    for _ in 0..3 {
        window.screen.draw_changes();
        window.wait(1.0);
    }
    assert_eq!(window.screen.draw_changes(), 0);
    repaint_everything(window.driver.window());
    assert_eq!(window.screen.draw_changes(), 800 * 480);
}
