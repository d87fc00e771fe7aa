//! TOML as people type it. A file with slips in it is made valid, so that a slip costs one setting and not all.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use toml_edit::{Document, Item, Value};

use super::LineError;
use crate::text::{one_line, printable};

/// Each takes another parse of the whole text.
const MOST_SLIPS: usize = 30;

/// Valid TOML with every line in its place, and the slips that were left out to make it so.
pub(crate) fn mend(text: &str) -> (String, Vec<LineError>) {
    if is_toml(text) {
        return (text.to_owned(), Vec::new());
    }
    let mut lines: Vec<_> = text.lines().map(retyped).collect();
    let mut slips = Vec::new();
    while slips.len() < MOST_SLIPS {
        let text = lines.join("\n") + "\n";
        let Err(error) = Document::parse(text.as_str()) else { return (text, slips) };
        let before = text.bytes().take(error.span().unwrap_or_default().start);
        let noticed = before.filter(|&byte| byte == b'\n').count().min(lines.len() - 1);
        // A list that is left open is only noticed further down.
        let above = lines[..noticed].iter().rposition(|line| line.starts_with(char::is_alphabetic));
        let first = above.filter(|&it| !is_toml(&lines[it..noticed].join("\n"))).unwrap_or(noticed);
        lines[first..noticed.max(first + 1)].fill(String::new());
        slips.push(LineError::new(first + 1, &error.message().replace('\n', "; ")));
    }
    slips.push(LineError::new(lines.len(), "there are too many mistakes, so nothing is read"));
    (String::new(), slips)
}

fn is_toml(text: &str) -> bool {
    Document::parse(text).is_ok()
}

/// A line without what word processors and phones make of quotes and spaces, and with quotes round a bare value.
fn retyped(line: &str) -> String {
    // DOS ends a file with Ctrl+Z.
    let spaced = line.replace(['\u{a0}', '\u{202f}', '\u{3000}', '\u{1a}'], " ");
    let doubles = spaced.replace(['“', '”', '„', '«', '»'], "\"");
    let singles = doubles.replace(['‘', '’', '‚'], "'");
    let quoted = spaced.split_once('=').and_then(|(key, rest)| {
        let value = rest.split('#').next()?.trim();
        let is_bare = !value.is_empty() && !value.contains(['"', '\'', '[', '=', '“', '„']);
        is_bare.then(|| format!("{key}={}", rest.replacen(value, &format!("\"{value}\""), 1)))
    });
    // Without its heading, the operator's `disks` and `level` would pass for the player's.
    let is_kiosk = plain_key(line.trim_matches(|sign: char| !sign.is_alphabetic())) == "kiosk";
    let forms = [line, &spaced, &doubles, &singles].into_iter().chain(quoted.as_deref());
    let form = forms.chain(is_kiosk.then_some("[kiosk]")).find(|form| is_toml(form));
    // A line in the middle of a list is no TOML by itself.
    form.unwrap_or(if spaced.contains('"') { &spaced } else { &singles }).to_owned()
}

/// A key as the program spells it, from any way that a person might.
pub(crate) fn plain_key(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

/// Any single value as text, so that `5` and `"5"` are alike.
pub(crate) fn text(value: Option<&Value>) -> Result<String, String> {
    match value {
        Some(Value::String(text)) => Ok(text.value().trim().to_owned()),
        Some(Value::Integer(number)) => Ok(number.value().to_string()),
        Some(Value::Float(number)) => Ok(number.value().to_string()),
        Some(Value::Boolean(switch)) => Ok(switch.value().to_string()),
        _ => Err("it takes one word or number".to_owned()),
    }
}

/// A value read as the flags read it.
pub(crate) fn parsed<T: FromStr<Err: Display>>(item: &Item) -> Result<T, String> {
    text(item.as_value())?.parse().map_err(|error: T::Err| error.to_string())
}

pub(crate) fn number<T: FromStr + PartialOrd + Display>(
    item: &Item,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let number = text(item.as_value())?.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("it is a whole number from {} to {}", range.start(), range.end()))
}

pub(crate) fn switch(item: &Item) -> Result<bool, String> {
    match text(item.as_value())?.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("it is true or false".to_owned()),
    }
}

/// As [`words`], with the line breaks kept.
pub(crate) fn paragraphs(item: &Item, most: usize) -> Result<String, String> {
    let text = text(item.as_value())?;
    check_length(&text, most)?;
    Ok(text.lines().map(|line| printable(line.trim())).collect::<Vec<_>>().join("\n"))
}

/// Someone's words for the screen, on one line, of at most `most` characters.
pub(crate) fn words(item: &Item, most: usize) -> Result<String, String> {
    let words = one_line(&text(item.as_value())?);
    check_length(&words, most).map(|()| words)
}

fn check_length(text: &str, most: usize) -> Result<(), String> {
    match text.chars().count() {
        count if count > most => Err(format!("it has {count} characters, and {most} fit")),
        _ => Ok(()),
    }
}
