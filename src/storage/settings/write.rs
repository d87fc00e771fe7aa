//! Putting the player's changes into the file as it stands.

use toml_edit::{DocumentMut, Item, Value};

use super::Settings;
use crate::file_io::toml::plain_key;

/// A key and its value.
type Setting = (&'static str, Value);

/// The player's keys that differ, with their new values.
pub(super) fn changes(old: &Settings, new: &Settings) -> Vec<Setting> {
    let pairs = entries(old).into_iter().zip(entries(new));
    pairs.filter(|(old, new)| old.1.to_string() != new.1.to_string()).map(|(_, new)| new).collect()
}

/// What is not set is written as empty text, which keeps its line and the comments on it.
fn entries(settings: &Settings) -> [Setting; 15] {
    let switch = |chosen: Option<bool>| chosen.map_or("".into(), Value::from);
    let window = settings.window.map(|size| format!("{}x{}", size.width, size.height));
    [
        ("disks", i64::from(settings.disks.get()).into()),
        ("level", settings.level.key().into()),
        ("variant", settings.variant.key().into()),
        ("name", settings.name_before_players.as_ref().map_or("", |name| name.as_str()).into()),
        ("theme", settings.theme.key().into()),
        ("reduced_motion", settings.reduced_motion.into()),
        ("high_contrast", switch(settings.high_contrast)),
        ("large_text", switch(settings.large_text)),
        ("window", window.unwrap_or_default().into()),
        ("language", settings.language.as_deref().unwrap_or_default().into()),
        ("muted", settings.muted.into()),
        ("music_volume", i64::from(settings.music_volume.min(100)).into()),
        ("effects_volume", i64::from(settings.effects_volume.min(100)).into()),
        ("show_code", settings.show_code.into()),
        ("show_pace", settings.show_pace.into()),
    ]
}

/// The new text, and any key that was left out because it would have replaced more than one value.
pub(super) fn apply(
    mut document: DocumentMut,
    changes: Vec<Setting>,
) -> (String, Option<&'static str>) {
    let mut blocked = None;
    for (key, mut value) in changes {
        let written =
            document.iter_mut().filter(|(written, _)| plain_key(written.get()) == key).last();
        match written.map(|(_, item)| item) {
            Some(Item::Value(old)) if !old.is_array() && !old.is_inline_table() => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            Some(_) => blocked = Some(key),
            None => drop(document.insert(key, Item::Value(value))),
        }
    }
    (document.to_string(), blocked)
}
