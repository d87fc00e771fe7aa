//! From the text of the file to settings.

use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::{KioskSettings, Settings, Theme, WindowSize};
use crate::file_io::LineError;
use crate::file_io::toml::{mend, number, parsed, plain_key, switch, text, words};
use crate::puzzle::DiskCount;

/// A file, understood as far as it can be.
#[derive(Default)]
pub(super) struct SettingsReading {
    pub(super) settings: Settings,
    /// At most one a line, in order.
    pub(super) problems: Vec<LineError>,
    /// The first slip that makes the file no TOML, so that `document` lacks something of it.
    pub(super) syntax_error: Option<LineError>,
    pub(super) document: DocumentMut,
}

pub(super) fn read(text: &str) -> SettingsReading {
    let (text, mut problems) = mend(text);
    let syntax_error = problems.first().cloned();
    let document = match Document::parse(text.as_str()) {
        Ok(document) => document,
        Err(error) => {
            let problem = LineError::new(1, error.message());
            return SettingsReading {
                problems: vec![problem.clone()],
                syntax_error: Some(problem),
                ..SettingsReading::default()
            };
        }
    };
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(end, _)| end).collect();
    let mut note = |table: &dyn TableLike, key: &str, outcome: Result<(), String>| {
        if let Err(cause) = outcome {
            let start = table.key(key).and_then(|key| key.span()).unwrap_or_default().start;
            let line = 1 + line_ends.partition_point(|&end| end < start);
            problems.push(LineError::new(line, &format!("{}: {cause}", LineError::excerpt(key))));
        }
    };
    let mut settings = Settings::default();
    for (key, item) in document.iter() {
        match item.as_table_like().filter(|_| plain_key(key) == "kiosk") {
            Some(table) => {
                for (key, item) in table.iter() {
                    note(table, key, set_operators(&mut settings.kiosk, &plain_key(key), item));
                }
            }
            None => {
                note(document.as_table(), key, set_players(&mut settings, &plain_key(key), item))
            }
        }
    }
    settings.kiosk.disks = settings.kiosk.disks.min(settings.kiosk.most_disks);
    LineError::one_a_line(&mut problems);
    SettingsReading { settings, problems, syntax_error, document: document.into_mut() }
}

fn set_players(settings: &mut Settings, key: &str, item: &Item) -> Result<(), String> {
    match key {
        "disks" => settings.disks = disks(item)?,
        "level" => settings.level = parsed(item)?,
        "variant" => settings.variant = parsed(item)?,
        "name" => settings.name_before_players = unless_empty(item, parsed)?,
        "theme" => settings.theme = theme(item)?,
        "high_contrast" => settings.high_contrast = unless_empty(item, switch)?,
        "large_text" => settings.large_text = unless_empty(item, switch)?,
        "window" => settings.window = unless_empty(item, window_size)?,
        "reduced_motion" => settings.reduced_motion = switch(item)?,
        "language" => settings.language = unless_empty(item, language)?,
        "muted" => settings.muted = switch(item)?,
        "music_volume" => settings.music_volume = number(item, 0..=100)?,
        "effects_volume" => settings.effects_volume = number(item, 0..=100)?,
        "show_pace" => settings.show_pace = switch(item)?,
        "show_code" => settings.show_code = switch(item)?,
        "idle_seconds" | "most_disks" | "top_volume" | "blocked_words" | "pin" | "title"
        | "welcome" | "sleep_minutes" | "low_controls" => {
            return Err("it belongs under the heading [kiosk]".to_owned());
        }
        _ if item.is_table() => return Err("the only heading is [kiosk]".to_owned()),
        _ => return Err("there is no such setting".to_owned()),
    }
    Ok(())
}

fn set_operators(kiosk: &mut KioskSettings, key: &str, item: &Item) -> Result<(), String> {
    match key {
        "idle_seconds" => kiosk.idle_seconds = number(item, 10..=3600)?,
        "most_disks" => kiosk.most_disks = disks(item)?,
        "disks" => kiosk.disks = disks(item)?,
        "level" => kiosk.level = parsed(item)?,
        "language" => kiosk.language = unless_empty(item, language)?,
        "top_volume" => kiosk.top_volume = number(item, 0..=100)?,
        "blocked_words" => kiosk.blocked_words = word_list(item)?,
        "title" => kiosk.title = words(item, 60)?,
        "welcome" => kiosk.welcome = words(item, 160)?,
        "sleep_minutes" => kiosk.sleep_minutes = number(item, 0..=1440)?,
        "low_controls" => kiosk.low_controls = switch(item)?,
        "pin" => kiosk.pin = unless_empty(item, pin)?,
        _ => return Err("there is no such setting under [kiosk]".to_owned()),
    }
    Ok(())
}

fn unless_empty<T>(item: &Item, read: fn(&Item) -> Result<T, String>) -> Result<Option<T>, String> {
    if text(item.as_value())?.is_empty() { Ok(None) } else { read(item).map(Some) }
}

fn disks(item: &Item) -> Result<DiskCount, String> {
    number(item, 1..=DiskCount::MOST_PLAYED.get()).map(DiskCount::nearest)
}

fn theme(item: &Item) -> Result<Theme, String> {
    let text = text(item.as_value())?;
    let theme = Theme::ALL.into_iter().find(|theme| theme.key().eq_ignore_ascii_case(&text));
    theme.ok_or_else(|| "the theme is system, dark or light".to_owned())
}

fn window_size(item: &Item) -> Result<WindowSize, String> {
    let text = text(item.as_value())?;
    let pixels = |text: &str| text.trim().parse().ok();
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| {
        Some(WindowSize { width: pixels(width)?, height: pixels(height)? })
    });
    size.ok_or_else(|| "it is a width and a height, such as \"800x480\"".to_owned())
}

fn language(item: &Item) -> Result<String, String> {
    let tag = text(item.as_value())?;
    let is_part =
        |part: &str| part.len() <= 8 && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let mut parts = tag.split(['-', '_']);
    let first = parts.next().unwrap_or_default();
    let is_tag = (2..=3).contains(&first.len())
        && first.bytes().all(|byte| byte.is_ascii_alphabetic())
        && parts.all(is_part);
    if is_tag {
        Ok(tag)
    } else {
        Err("it is a language tag, such as \"en\" or \"pt-BR\"".to_owned())
    }
}

fn pin(item: &Item) -> Result<String, String> {
    let pin = text(item.as_value())?;
    let is_pin = (4..=12).contains(&pin.len()) && pin.bytes().all(|byte| byte.is_ascii_digit());
    if is_pin { Ok(pin) } else { Err("it is 4 to 12 digits".to_owned()) }
}

/// A list, or one text with commas between the words.
fn word_list(item: &Item) -> Result<Vec<String>, String> {
    let words: Result<Vec<_>, _> = match item.as_array() {
        Some(list) => list.iter().map(|word| text(Some(word))).collect(),
        None => text(item.as_value())
            .map(|all| all.split([',', '\n']).map(|word| word.trim().to_owned()).collect()),
    };
    let mut words = words.map_err(|_| "it is a list, such as [\"one\", \"two\"]")?;
    words.retain(|word| !word.is_empty());
    Ok(words)
}
