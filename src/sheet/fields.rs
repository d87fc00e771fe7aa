//! A sheet's text as tables of keys, which know their lines and gather their mistakes.

use std::fmt::Display;

use toml_edit::{Document, Item, TableLike};

use crate::file_io::LineError;
use crate::file_io::toml::{mend, plain_key};

/// The keys above the first heading, or those of one problem.
#[derive(Default)]
pub(crate) struct Fields {
    /// That of its heading.
    pub(super) line: usize,
    /// Each plain key, with its line.
    entries: Vec<(String, usize, Item)>,
    pub(super) mistakes: Vec<LineError>,
}

/// The text above the first heading and under each one, with the number of its first line.
///
/// Each is parsed by itself, so that a slip in one problem hides no mistake in another.
pub(super) fn sections(text: &str) -> Vec<(usize, String)> {
    let mut sections = vec![(1, String::new())];
    let mut is_quoted = false;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        if !is_quoted && heading(line).is_some() {
            sections.push((number, String::new()));
        }
        is_quoted = ends_quoted(line, is_quoted);
        sections.last_mut().into_iter().for_each(|(_, section)| section.push_str(line));
    }
    sections
}

/// Whether a text of several lines, between triple quotes, is open at the end of a line.
fn ends_quoted(line: &str, starts_quoted: bool) -> bool {
    let marks = |text: &str| {
        let plain = text.replace(['“', '”', '„'], "\"");
        plain.matches("\"\"\"").count() + plain.matches("'''").count()
    };
    if starts_quoted {
        return marks(line) == 0;
    }
    let value =
        line.split_once('=').filter(|(key, _)| !key.contains('#')).map_or("", |it| it.1.trim());
    marks(&String::from_iter(value.chars().take(3))) == 1 && marks(value) == 1
}

/// Whether a text has problems in it, well written or not.
pub(crate) fn is_sheet(text: &str) -> bool {
    text.lines().any(|line| match heading(line) {
        Some(heading) => {
            heading.trim_start_matches('[').starts_with("problem]")
                || heading.starts_with("[[problem")
        }
        None => line.split_once('=').is_some_and(|(key, value)| {
            plain_key(key) == "problem" && value.trim_start().starts_with('[')
        }),
    })
}

/// A heading in lower case, with no spaces and no remark.
fn heading(line: &str) -> Option<String> {
    let name = line.trim_start().strip_prefix('[')?.trim_start_matches(['[', ' ']);
    let code = line.split('#').next().filter(|_| name.starts_with(char::is_alphabetic))?;
    Some(code.split_whitespace().collect::<String>().to_lowercase())
}

impl Fields {
    /// A section's own keys, and the problems that it has as a list, which is how some programs write them.
    pub(super) fn read(line: usize, section: &str) -> (Self, Vec<Self>) {
        let (mut fields, mut listed) = (Self { line, ..Self::default() }, Vec::new());
        let mut body = section;
        let first = section.lines().next().unwrap_or_default();
        if let Some(heading) = heading(first) {
            if heading != "[[problem]]" {
                fields.report("", "the only heading is [[problem]]");
            }
            body = &section[first.len()..];
        }
        let (body, slips) = mend(body);
        let ends: Vec<_> = body.match_indices('\n').map(|(end, _)| end).collect();
        let line_at = |offset: usize| line + ends.partition_point(|&end| end < offset);
        match Document::parse(body.as_str()) {
            Ok(document) => {
                fields.take_keys(document.as_table(), line_at);
                let list = document.get("problem").and_then(Item::as_array);
                if let Some(list) = list.filter(|it| it.iter().all(|it| it.is_inline_table())) {
                    fields.entries.retain(|(key, ..)| key != "problem");
                    for table in list.iter().filter_map(|value| value.as_inline_table()) {
                        let line = line_at(table.span().unwrap_or_default().start);
                        let mut problem = Self { line, ..Self::default() };
                        problem.take_keys(table, line_at);
                        listed.push(problem);
                    }
                }
            }
            Err(error) => fields.report("", error.message()),
        }
        let slips = slips.iter().map(|slip| LineError::new(line + slip.line - 1, &slip.cause));
        fields.mistakes.extend(slips);
        (fields, listed)
    }

    fn take_keys(&mut self, table: &dyn TableLike, line_at: impl Fn(usize) -> usize) {
        for (key, item) in table.iter() {
            let span = table.key(key).and_then(|key| key.span()).unwrap_or_default();
            self.entries.push((plain_key(key), line_at(span.start), item.clone()));
        }
    }

    /// Reports each key that is not known here, or is given twice.
    pub(super) fn check_keys(&mut self, known: &[&str]) {
        let mut seen = Vec::new();
        for (key, line, _) in &self.entries {
            let cause = if !known.contains(&key.as_str()) {
                let key = LineError::excerpt(key);
                format!("{key} is not a key here, where they are {}", known.join(", "))
            } else if seen.contains(&key) {
                format!("{key} is given twice")
            } else {
                seen.push(key);
                continue;
            };
            self.mistakes.push(LineError::new(*line, &cause));
        }
    }

    /// A key's value, unless it is missing or mistaken.
    pub(crate) fn get<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Item) -> Result<T, String>,
    ) -> Option<T> {
        let (.., item) = self.entries.iter().find(|(own, ..)| own == key)?;
        read(item).map_err(|cause| self.report(key, format_args!("{key}: {cause}"))).ok()
    }

    /// A mistake on the key's line, or without that key, on the heading's.
    pub(crate) fn report(&mut self, key: &str, cause: impl Display) {
        let entry = self.entries.iter().find(|(own, ..)| own == key);
        self.mistakes.push(LineError::new(entry.map_or(self.line, |it| it.1), &cause.to_string()));
    }
}
