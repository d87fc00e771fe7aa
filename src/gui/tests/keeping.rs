//! Unfinished games, through closed windows and beside other windows.

use super::*;

fn unfinished(disks: u8, keys: &str, folder: &Rc<TempDir>) -> Window {
    let window = Window::open_in(folder.clone(), launch(disks, Level::Practice));
    window.click("Start");
    window.key_moves(keys);
    window.wait(0.3);
    window
}

fn close(window: Window) {
    window.driver.close();
}

/// Takes each game on offer and leaves it for good, and gives what set-up said of them.
fn offers(folder: &Rc<TempDir>) -> Vec<String> {
    let window = Window::open_in(folder.clone(), launch(3, Level::Easy));
    let offer = || window.shows("Continue").then(|| window.control("Continue"));
    let mut offers = Vec::new();
    while let Some(offer) = offer() {
        offers.push(offer.accessible_description().unwrap().into());
        ["Continue", "Menu", "New game", "Leave"].into_iter().for_each(|it| window.click(it));
    }
    offers.sort();
    offers
}

#[test]
fn an_unfinished_game_stays_on_offer_through_another() {
    let folder = Rc::new(TempDir::new().unwrap());
    close(unfinished(5, "ac ab", &folder));
    close(unfinished(3, THREE_DISKS, &folder));
    assert_eq!(offers(&folder), ["5 disks, 2 moves made"]);
}

#[test]
fn a_win_in_one_window_leaves_the_other_windows_game() {
    let folder = Rc::new(TempDir::new().unwrap());
    let second = Window::open_in(folder.clone(), launch(3, Level::Practice));
    close(unfinished(5, "ac ab", &folder));
    second.click("Start");
    second.key_moves(THREE_DISKS);
    close(second);
    assert_eq!(offers(&folder), ["5 disks, 2 moves made"]);
}

#[test]
fn an_older_copy_of_a_game_never_replaces_a_newer() {
    let folder = Rc::new(TempDir::new().unwrap());
    close(unfinished(5, "ac", &folder));
    let [first, second] = [(); 2].map(|()| Window::open_in(folder.clone(), launch(3, Level::Easy)));
    first.click("Continue");
    first.key_moves("ab cb");
    close(first);
    second.click("Start");
    second.key_moves(THREE_DISKS);
    close(second);
    assert_eq!(offers(&folder), ["5 disks, 3 moves made"]);
}

#[test]
fn a_game_that_two_windows_continue_becomes_two_games() {
    let folder = Rc::new(TempDir::new().unwrap());
    close(unfinished(5, "ac", &folder));
    let windows = [(); 2].map(|()| Window::open_in(folder.clone(), launch(3, Level::Easy)));
    for (window, keys) in windows.into_iter().zip(["ab cb", "ab"]) {
        window.click("Continue");
        window.key_moves(keys);
        close(window);
    }
    assert_eq!(offers(&folder), ["5 disks, 2 moves made", "5 disks, 3 moves made"]);
}

#[test]
fn a_game_that_is_being_played_is_not_offered_elsewhere() {
    let folder = Rc::new(TempDir::new().unwrap());
    let (first, second) = (unfinished(5, "ac", &folder), unfinished(4, "ab", &folder));
    assert_eq!(offers(&folder), [""; 0]);
    drop((first, second));
    assert_eq!(offers(&folder), ["4 disks, 1 move made", "5 disks, 1 move made"]);
}

#[test]
fn play_again_after_continuing_a_seeded_scramble_deals_the_same() {
    let mut seeded = launch_of(Variant::Scrambled, 2, Level::Hard);
    seeded.choices.recipe.deal = Deal::Seeded(3);
    let first = Window::open(seeded);
    first.click("Start");
    let board = |window: &Window| {
        ["A", "B", "C"].map(|it| window.control(&format!("Needle {it}")).accessible_label())
    };
    let dealt = board(&first);
    first.key_moves("ac bc");
    let folder = first.folder.clone();
    close(first);

    let window = Window::open_in(folder, launch(3, Level::Easy));
    window.click("Continue");
    for _ in 0..8 {
        window.key_moves("ac");
        window.wait(10.0);
        window.wait(0.5);
        window.click("Try again");
        assert_eq!(board(&window), dealt);
    }
}
