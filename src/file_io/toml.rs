//! TOML as people type it. A file with slips in it is made valid, so that a slip costs one setting and not all.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use toml_edit::{Document, Item, Value};

use super::Problem;
use crate::text::printable;

/// Several times what a file can use. Each one is parsed with all before it.
const MOST_STATEMENTS: usize = 200;

/// The text with each bad statement put right or blanked, every line in its place; and what was wrong.
pub(crate) fn mend(text: &str) -> (String, Vec<Problem>) {
    if Document::parse(text).is_ok() {
        return (text.to_owned(), Vec::new());
    }
    let lines: Vec<&str> = text.lines().collect();
    let (mut good, mut problems) = (String::new(), Vec::new());
    let (mut index, mut statements) = (0, 0);
    while let Some(rest) = lines.get(index..).filter(|rest| !rest.is_empty()) {
        let length = statement_length(rest);
        let statement = rest[..length].join("\n");
        if is_remark(&statement) {
            good.extend(statement.trim_start().chars().filter(|&sign| !sign.is_control()));
        } else if statements == MOST_STATEMENTS {
            problems
                .push(Problem::new(index + 1, "there are too many settings; the rest is skipped"));
            break;
        } else {
            statements += 1;
            let (mended, slip) = mend_statement(&good, &statement);
            good += &mended.unwrap_or_else(|| "\n".repeat(length - 1));
            problems.extend(slip.map(|cause| Problem::new(index + 1, &cause)));
        }
        good.push('\n');
        index += length;
    }
    (good, problems)
}

fn is_remark(line: &str) -> bool {
    // DOS ends a file with Ctrl+Z.
    matches!(line.trim(), "" | "\u{1a}") || line.trim_start().starts_with('#')
}

/// One line, or for a list every line up to its closing bracket or the next setting.
fn statement_length(lines: &[&str]) -> usize {
    let code = |line: &str| line.split('#').next().unwrap_or_default().trim().to_owned();
    let first = code(lines[0]);
    let opens_list = first.split_once('=').is_some_and(|(_, value)| value.trim().starts_with('['));
    if !opens_list || first.ends_with(']') {
        return 1;
    }
    let starts_next = |line: &str| {
        line.starts_with('[') || (line.starts_with(char::is_alphabetic) && line.contains('='))
    };
    let mut rest = lines.iter().map(|line| code(line)).enumerate().skip(1);
    let end = rest.find_map(|(index, line)| {
        if starts_next(&line) { Some(index) } else { line.ends_with(']').then_some(index + 1) }
    });
    end.unwrap_or(lines.len())
}

/// What can follow `good` in place of the statement, if anything; and the slip to report, if any.
fn mend_statement(good: &str, statement: &str) -> (Option<String>, Option<String>) {
    let check = |statement: &str| Document::parse(format!("{good}{statement}\n")).map(drop);
    let Err(error) = check(statement) else {
        return (Some(statement.to_owned()), None);
    };
    // What word processors and phones make of quotes and spaces is no slip of the writer's.
    let spaced = statement.replace(['\u{a0}', '\u{202f}', '\u{3000}'], " ");
    let doubles = spaced.replace(['“', '”', '„', '«', '»'], "\"");
    let singles = doubles.replace(['‘', '’', '‚'], "'");
    let quoted = quote_value(&doubles);
    // Nor is `True`, or a PIN that begins with a zero, though TOML has neither.
    let is_plain = |value: &str| {
        value.bytes().all(|byte| byte.is_ascii_digit())
            || value.to_lowercase().parse::<bool>().is_ok()
    };
    let plain = quoted.clone().filter(|(_, value)| is_plain(value)).map(|(line, _)| line);
    let mut same = [spaced, doubles, singles].into_iter().chain(plain);
    if let Some(mended) = same.find(|mended| check(mended).is_ok()) {
        return (Some(mended), None);
    }

    if let Some((line, _)) = quoted.filter(|(line, _)| check(line).is_ok()) {
        let cause = "the value is not a number, true or false, or text in quotes";
        return (Some(line), Some(cause.to_owned()));
    }
    // Without its heading, the operator's `disks` and `level` would pass for the player's.
    let bare = plain_key(statement.trim_matches(|sign: char| !sign.is_alphabetic()));
    if bare == "kiosk" && check("[kiosk]").is_ok() {
        return (Some("[kiosk]".to_owned()), Some("the heading is written [kiosk]".to_owned()));
    }
    (None, Some(error.message().lines().collect::<Vec<_>>().join("; ")))
}

/// A `key = value` line with quotes put round its bare value, and that value.
fn quote_value(line: &str) -> Option<(String, String)> {
    let (key, rest) = line.split_once('=')?;
    let value = rest.split('#').next()?.trim();
    let remark = rest.trim_start().strip_prefix(value)?;
    let is_bare = !value.is_empty() && !value.contains(['"', '\'', '[', '=', '\n']);
    is_bare.then(|| (format!("{key}= \"{value}\"{remark}"), value.to_owned()))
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

/// Someone's words for the screen, on one line, of at most `most` characters.
pub(crate) fn words(item: &Item, most: usize) -> Result<String, String> {
    let words = text(item.as_value())?.split_whitespace().collect::<Vec<_>>().join(" ");
    match words.chars().count() {
        count if count > most => Err(format!("it has {count} characters, and {most} fit")),
        _ => Ok(printable(&words)),
    }
}
