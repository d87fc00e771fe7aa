//! Ways through the screens, for the tests that look at each.

use super::opening::{CLASS, trials};
use super::*;
use crate::storage::Theme;

const SCORES: &str = "name,seconds,level,disks,moves,points,date
Linh,21.42,easy,4,15,15,2026-12-11
Omar,25.3,easy,4,17,13,2026-12-09
Zoë,48,easy,4,15,15,2026-11-30
";

const STARS: &str =
    r#"{"version":1,"stars":{"1":3,"2":3,"3":3,"4":2,"5":3,"6":1,"7":3,"13":2,"25":3}}"#;

/// A shortest game that takes 20 s and this many milliseconds.
fn four_disks(late: u32) -> String {
    format!(
        "AB2000 AC900 BC900 AB1200 CA1000 CB900 AB900 AC{} BC1100 BA1000 CA900 BC2000 AB1200 AC1500 BC1500",
        3000 + late
    )
}

impl Window {
    fn at_rest(&self) -> &Self {
        for _ in 0..2 {
            self.screen.draw();
            self.wait(3.0);
        }
        self
    }

    /// The operator's way in.
    pub(super) fn hold_title(&self) {
        let (corner, size) = self.boxes("Heading")[0];
        let position =
            LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0);
        let button = PointerEventButton::Left;
        self.send(WindowEvent::PointerPressed { position, button });
        self.catch_up();
        self.wait(3.1);
        self.send(WindowEvent::PointerReleased { position, button });
    }

    /// Takes steps that are parted by commas: a control to click, `keys …` to type, `wait …` seconds, or
    /// `see …` to look at the screen under that name.
    fn follow(&self, steps: &str, look: &mut impl FnMut(&str, &Window)) {
        for step in steps.split(',').map(str::trim) {
            match step.split_once(' ') {
                Some(("see", name)) => look(name, self.at_rest()),
                Some(("keys", keys)) => self.key_moves(keys),
                Some(("wait", seconds)) => self.wait(seconds.parse().unwrap()),
                _ => self.click(step),
            }
        }
    }
}

/// Goes through the main screens, and calls `look` when each has come to rest.
pub(super) fn tour(launch: Launch, size: (f32, f32), mut look: impl FnMut(&str, &Window)) {
    let folder = Rc::new(TempDir::new().unwrap());
    fs::write(folder.path().join("leaderboard.csv"), SCORES).unwrap();
    fs::write(folder.path().join("journey.json"), STARS).unwrap();
    let games =
        [9000, 7000, 7800, 5200, 6100, 4000, 4600, 2500, 3900, 1500, 2100, 2600, 1420, 1900];
    let lines = games.map(|late| crate::history::tests::line("Linh", 4, &four_disks(late)));
    fs::write(folder.path().join("games.jsonl"), lines.concat()).unwrap();
    // Stars of that version are those of the name in the settings.
    fs::write(folder.path().join("settings.toml"), "name = 'Linh'").unwrap();
    let window = Window::open_in(folder, launch);
    window.resize(size.0, size.1);
    let mut rest = |name: &str| look(name, window.at_rest());
    rest("setup");
    window.click("Scores");
    rest("scores");
    window.click("Progress");
    rest("progress");
    window.click("Back");
    window.click("Watch");
    window.control("Seek").set_accessible_value("5");
    rest("watch");
    window.click("Back");
    window.click("Start");
    window.key_moves("ac cb ac bc ab ca c");
    window.press(Key::LeftArrow);
    window.press(Key::LeftArrow);
    rest("play");
    window.key_moves("b ab ac bc ba ca bc ab ac bc");
    window.await_ending();
    window.press(Key::Return);
    rest("win");
    window.click("Review");
    rest("review");
    window.command("n");
    window.click("Journey");
    rest("journey");
    window.click("Level 8");
    window.key_moves("ab");
    rest("level");
    window.click("Back");
    window.click("Level 17");
    rest("goal");
    window.click("Back");
    window.click("Level 32");
    window.type_text("123");
    window.click("Run");
    rest("procedure");
    window.click("Back");
    window.click("Level 39");
    window.key_moves(&format!("2123 113 2213 132 2123 {}", "s".repeat(46)));
    rest("machine");
    window.command("n");
    window.follow("Riddles, Grade 1, keys 3-3, Open, keys da bd cb", &mut |_, _| {});
    rest("riddle");
    window.command("n");
    window.open_file("class.csv", &trials("Week 3", CLASS));
    rest("results");
}

pub(super) fn themed(theme: Theme) -> Launch {
    let mut launch = launch(4, Level::Easy);
    launch.settings.theme = theme;
    launch
}

/// Goes through the dialogs, and the screens and states that [`tour`] leaves out.
pub(super) fn detour(launch: Launch, size: (f32, f32), mut look: impl FnMut(&str, &Window)) {
    let open = |change: &dyn Fn(&mut Launch)| {
        let folder = Rc::new(TempDir::new().unwrap());
        fs::write(folder.path().join("leaderboard.csv"), SCORES).unwrap();
        let mut launch = launch.clone();
        change(&mut launch);
        let window = Window::open_in(folder, launch);
        window.resize(size.0, size.1);
        window
    };
    let with =
        |variant, disks, level| open(&|it| it.choices = launch_of(variant, disks, level).choices);
    let mut follow = |window: &Window, steps: &str| window.follow(steps, &mut look);
    follow(
        &with(Variant::Classic, 3, Level::Easy),
        "see newcomer, Menu, see menu, Help, see help, Close, Help, keys \u{1b}, About, see about, Close, Settings, see settings,
         Language, see languages, Close, Close, Close, Puzzle, see puzzles, Close,
         Scores, keys Om, see search, On-screen keyboard, see search-keyboard, Progress, Done, see no-games, Back,
         Start, see first-game, keys ac ac, see refusal, Pause, see pause, Resume, Hint, see question, Show a hint,
         see hint, wait 90, see time-up",
    );
    follow(
        &with(Variant::Classic, 1, Level::Easy),
        "see one-disk, Start, keys ac, see signing, On-screen keyboard, see signing-keyboard, Save, Review, see flawless,
         Back, Play again, see pace, wait 1, keys a, wait 1, keys c, wait 2, Save, see kept, Scores, Progress, Replay, see replay",
    );
    let ten = with(Variant::Classic, 10, Level::Practice);
    follow(
        &ten,
        "see ten-disks, Watch, Step by line, see ten-calls, Back, Start, keys ab ac, see ten-playing",
    );
    let folder = ten.folder.clone();
    ten.driver.close();
    drop(ten);
    let again = Window::open_in(folder, launch.clone());
    again.resize(size.0, size.1);
    follow(&again, "see unfinished");
    follow(
        &with(Variant::FourNeedles, 2, Level::Practice),
        "More disks, see four-needles, Start, keys ac cb ac ad cd bd, wait 2, see unranked, Review, see no-map",
    );
    follow(
        &with(Variant::Classic, 3, Level::Easy),
        "Journey, Level 3, keys ac, see wordless, Back, Level 8, keys ab ac bc, see solved, Back, Menu, see map-menu, Close,
         Level 22, see calls, Back, Level 24, see counts, Back, Level 27, see cyclic, Back, Level 31, see given-lines, Back,
         Level 36, see blanks, keys 33132123321, Run, see ten-running, Back, Level 24, keys acdc, see powers, Back,
         Level 22, keys ba, see slip, Back, Level 35, Run, wait 9, see wrong-word, Back,
         Level 37, see no-lines, Hint, see idea, keys 3132 112 3321, Run, wait 9, see wrong-place, Back,
         Level 41, keys 3132 112 3321 3213 3132 3321, Shift or remove line 4, see long, Run, keys 3, see wasteful, Back,
         Level 42, keys 2123 113 3213 132 2123 o 2132 113, Run, wait 9, see inner-fault, Shift or remove line 2, keys 3 112 2321, Run, keys 3, wait 1, Next, see end",
    );
    follow(
        &with(Variant::Classic, 3, Level::Easy),
        "Journey, Level 1, keys ac, wait 1, Back, Back, Player, see only-guest, New player, see new-player, On-screen keyboard,
         see new-player-keyboard, keys Linh, Save, see offer, They are mine, Player, New player, keys Omar, Save, Player, see players,
         Change Omar, see change-player, Remove, see remove-player",
    );
    for count in [9, 30, 200] {
        let class = Window::open_in(super::players::class_of(count), launch.clone());
        class.resize(size.0, size.1);
        follow(&class, &format!("see undecided-{count}, Player, see class-of-{count}"));
    }
    follow(
        &with(Variant::Classic, 3, Level::Easy),
        "Riddles, see first-riddle, keys bc ab cb, see riddle-solved, Next, keys db ac da, wait 1, Next, keys ba bc ac ba, see grade-up,
         Grade 2, see riddle-picker, keys 5, Open, On-screen keyboard, see riddle-keyboard, keys -4, Open, see long-riddle,
         keys ca ac ca ac ca ac ca ac ca ac ca ac ca, see riddle-missed, Review, see wrong-turn, Solve, see riddle-solution",
    );
    let sheet = with(Variant::Classic, 3, Level::Easy);
    sheet.open_sheet(SHEET, None);
    follow(
        &sheet,
        "see who, keys P7, Next, see intro, Next, see briefing, Start, see problem, Give up, see given-up,
         Previous problem, see standings, Finish, see finish, Keep playing, Menu, New game, see leave-sheet, Leave",
    );
    sheet.open_sheet(SHEET, Some("P7"));
    follow(&sheet, "see returning, Resume, Next");
    sheet.without_folder(|| {
        follow(&sheet, "Start, see unsaved, Give up, wait 1, Finish, see unsaved-end")
    });
    sheet.open_file("week.toml", "[[problem]]\nform = 'AB'\nmoves = 0");
    follow(&sheet, "see mistakes, OK");
    sheet.open_file("room.csv", SCORES);
    follow(&sheet, "see merge, Cancel");
    sheet.open_file(
        "class.csv",
        &(trials("Week 3", "Maximiliane:0123456789hx.0123 An:0") + &trials("Week 4", "An:0")),
    );
    follow(&sheet, "see wide-results");
    let exhibit = open(&|it| {
        (it.kiosk, it.touch_only) = (true, true);
        it.settings.kiosk.pin = Some("2580".into());
    });
    follow(
        &exhibit,
        "see exhibit, Menu, see exhibit-menu, Close, wait 71, see attract, Touch to play, wait 1",
    );
    exhibit.hold_title();
    follow(
        &exhibit,
        "see pin, 1, Done, see wrong-pin, 2, 5, 8, 0, Done, see operator, Usage, see usage",
    );
}

const SHEET: &str = "title = 'Week 3'
intro = '''Make the disks match the picture.\n\nWork out the whole way before you lift one.'''
[[problem]]\nfrom = 'ABCA'\nto = 'CBAB'\nseconds = 90\nmoves = 30\nsay = 'Take your time.'
[[problem]]\ndisks = 2";
