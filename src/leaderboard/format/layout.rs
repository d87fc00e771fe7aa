//! Which column is which, and what a row's cells say.

use std::{borrow::Cow, time::Duration};

use csv::StringRecord;

use super::{COLUMNS, numbers};
use crate::game::Level;
use crate::leaderboard::added_columns::{AddedColumns, Heading, MOST_ADDED, fill};
use crate::leaderboard::{LineError, List, PlayerName, Score};
use crate::puzzle::{DiskCount, Variant};
use crate::solver;
use crate::text::formula::as_typed;

/// In the order of [`COLUMNS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    Seconds,
    Level,
    Disks,
    Variant,
    Moves,
    Points,
    Date,
}

/// Other titles that people give a column. They count only where no column has its own.
const OTHER_TITLES: [&[&str]; 8] = [
    &["player", "playername", "names"],
    &["time", "times", "timeseconds", "timeinseconds", "timesec", "besttime", "secs"],
    &["difficulty", "difficultylevel"],
    &["discs", "disk", "diskcount", "numberofdisks"],
    &[],
    &[],
    &[],
    &[],
];

const MOST_COLUMNS: usize = COLUMNS.len() + MOST_ADDED;

/// Why a row is skipped whose cells do not all find a column.
pub(super) const TOO_WIDE: &str = "it has too many columns";

/// The columns of a file.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    positions: [Option<usize>; COLUMNS.len()],
    added: Vec<(usize, Heading)>,
    width: usize,
    /// Whether the header goes on past the most columns that are read.
    is_cut: bool,
}

impl Layout {
    /// The game's own columns, for a file without a header.
    pub(super) fn standard() -> Self {
        Self {
            positions: std::array::from_fn(Some),
            added: Vec::new(),
            width: COLUMNS.len(),
            is_cut: false,
        }
    }

    /// The layout that a row gives, if it is a header: one that names at least two of the four needed columns.
    pub(super) fn of_header(header: &StringRecord) -> Option<Self> {
        let titles: Vec<String> = header.iter().take(MOST_COLUMNS).map(letters_of).collect();
        let positions: [_; COLUMNS.len()] = std::array::from_fn(|column| {
            let is_other = |title: &String| OTHER_TITLES[column].contains(&title.as_str());
            titles
                .iter()
                .position(|title| title == COLUMNS[column])
                .or_else(|| titles.iter().position(is_other))
        });
        if positions[..=Column::Disks as usize].iter().flatten().count() < 2 {
            return None;
        }
        let is_cut = header.iter().skip(MOST_COLUMNS).any(|title| !title.trim().is_empty());
        let mut layout = Self { positions, added: Vec::new(), width: titles.len(), is_cut };
        for (position, title) in header.iter().enumerate().take(titles.len()) {
            if !positions.contains(&Some(position)) {
                layout
                    .added
                    .push((position, (title.trim().into(), layout.repeats_of(title.trim()))));
            }
        }
        Some(layout)
    }

    fn repeats_of(&self, title: &str) -> usize {
        self.added.iter().filter(|(_, heading)| heading.0.eq_ignore_ascii_case(title)).count()
    }

    /// The first column that it cannot do without, and lacks.
    pub(super) fn lacks(&self, has_disks: bool) -> Option<&'static str> {
        let needed = if has_disks { Column::Disks } else { Column::Variant };
        self.positions[..needed as usize]
            .iter()
            .position(Option::is_none)
            .map(|column| COLUMNS[column])
    }

    /// Notes the added columns, so that they keep their order and survive even if they are empty.
    ///
    /// Says whether there was room for all that have a title. Spreadsheets pad a header with the others.
    pub(super) fn announce(&self, columns: &mut AddedColumns) -> bool {
        let mut fits = !self.is_cut;
        for (_, heading) in &self.added {
            fits &= columns.index_of(heading).is_some() || heading.0.is_empty();
        }
        fits
    }

    pub(super) fn cell<'a>(&self, row: &'a StringRecord, column: Column) -> &'a str {
        self.positions[column as usize]
            .and_then(|position| row.get(position))
            .unwrap_or_default()
            .trim()
    }

    /// Whether a row that stops short may have stopped inside its time, inside `10` disks, or before its variant.
    pub(super) fn may_be_torn(&self, row: &StringRecord, has_variants: bool) -> bool {
        let position = |column: Column| self.positions[column as usize];
        let ends_in = |column| position(column).is_some_and(|position| position + 1 == row.len());
        let lacks_variant =
            position(Column::Variant).is_some() && self.cell(row, Column::Variant).is_empty();
        row.len() < self.width
            && (ends_in(Column::Seconds)
                || (ends_in(Column::Disks) && self.cell(row, Column::Disks) == "1")
                || (has_variants && lacks_variant))
    }

    /// The score in a row, without its added cells; or the reason why there is none.
    pub(super) fn score(
        &self,
        row: &StringRecord,
        decimal_mark: Option<char>,
        usual_disks: Option<DiskCount>,
    ) -> Result<Score, String> {
        let cell = |column| narrow(self.cell(row, column));
        let wrong = |column: Column, why: &str| match &*cell(column) {
            "" => format!("the {} column is empty", COLUMNS[column as usize]),
            text => format!("{} {} {why}", COLUMNS[column as usize], LineError::excerpt(text)),
        };
        let count = |column| match &*cell(column) {
            text if is_left_out(text) => Ok(None),
            text => {
                numbers::whole(text).map(Some).ok_or_else(|| wrong(column, "is not a whole number"))
            }
        };

        // A line break in a cell only wraps its text.
        let name = as_typed(self.cell(row, Column::Name)).replace('\n', " ");
        let name = name.parse::<PlayerName>().map_err(|error| error.to_string())?;
        let time = numbers::time(&cell(Column::Seconds), decimal_mark)
            .map_err(|error| wrong(Column::Seconds, &error.to_string()))?;
        let level = cell(Column::Level).parse().ok().filter(|&level| level != Level::Practice);
        let level = level.ok_or_else(|| wrong(Column::Level, "is not easy, medium or hard"))?;
        let variant = match &*cell(Column::Variant) {
            text if is_left_out(text) => Variant::Classic,
            text => {
                text.parse().map_err(|_| wrong(Column::Variant, "is not one of this game's"))?
            }
        };
        let disks = match &*cell(Column::Disks) {
            "" => usual_disks,
            text => numbers::whole(text).and_then(|count| DiskCount::new(count.try_into().ok()?)),
        };
        let list = disks.and_then(|disks| List::new(level, disks, variant));
        let list = list.ok_or_else(|| wrong(Column::Disks, "is not a number from 1 to 10"))?;
        if numbers::is_hours_and_minutes(&cell(Column::Seconds)) && time > countdown(list) {
            let why = "is longer than the countdown; a spreadsheet may have taken minutes and seconds \
                       for hours and minutes, so write it in seconds";
            return Err(wrong(Column::Seconds, why));
        }
        if self.has_stray_variant(row) {
            return Err("it names a variant, but no column has the title variant".to_owned());
        }
        if self.has_split_time(row) {
            return Err(
                "it has a cell too many; write the time with a point, or in quotes".to_owned()
            );
        }
        Ok(Score {
            moves: count(Column::Moves)?,
            points: count(Column::Points)?,
            date: as_typed(self.cell(row, Column::Date)).into(),
            ..Score::new(name, time, list)
        })
    }

    /// With a misspelt title, every variant would pass for classic, and a player's times would beat each other.
    fn has_stray_variant(&self, row: &StringRecord) -> bool {
        let is_variant = |(position, cell): (usize, &str)| {
            !self.positions.contains(&Some(position))
                && cell.parse().is_ok_and(|variant: Variant| variant != Variant::Classic)
        };
        self.positions[Column::Variant as usize].is_none() && row.iter().enumerate().any(is_variant)
    }

    /// Whether a decimal comma may have been taken for a separator, as in `Linh,easy,4,11,42`.
    fn has_split_time(&self, row: &StringRecord) -> bool {
        let is_digits =
            |cell: &str| !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit());
        let seconds = self.positions[Column::Seconds as usize].unwrap_or_default();
        row.get(self.width).is_some_and(|surplus| !surplus.is_empty())
            && [seconds, seconds + 1]
                .iter()
                .all(|&position| row.get(position).is_some_and(is_digits))
    }

    /// A row's cells in added columns, and those beyond the header, in the order of `columns`.
    pub(super) fn added_cells(
        &self,
        row: &StringRecord,
        columns: &mut AddedColumns,
    ) -> Result<Vec<Box<str>>, String> {
        if row.iter().skip(MOST_COLUMNS).any(|cell| !cell.trim().is_empty()) {
            return Err(TOO_WIDE.to_owned());
        }
        let mut cells = Vec::new();
        let mut keep = |position: usize, heading: &Heading| {
            let cell = row.get(position).unwrap_or_default().trim();
            match columns.index_of(heading) {
                Some(index) => fill(&mut cells, index, cell.into()),
                None if cell.is_empty() => {}
                None => return Err(TOO_WIDE),
            }
            Ok(())
        };
        for (position, heading) in &self.added {
            keep(*position, heading)?;
        }
        for (position, repeat) in
            (self.width..row.len().min(MOST_COLUMNS)).zip(self.repeats_of("")..)
        {
            keep(position, &(Box::default(), repeat))?;
        }
        Ok(cells)
    }
}

/// The time that a list's games allow.
fn countdown(list: List) -> Duration {
    let minimum = solver::tower_minimum(list.variant, list.disks);
    list.level.countdown(minimum).unwrap_or(Duration::MAX)
}

fn narrow(cell: &str) -> Cow<'_, str> {
    if cell.is_ascii() { cell.into() } else { cell.chars().map(crate::text::narrow).collect() }
}

/// What people and their tools write for "nothing".
fn is_left_out(cell: &str) -> bool {
    ["", "-", "–", "—", "?", "n/a", "na", "#n/a", "nan", "none", "null"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(cell))
}

/// A title without its case, spaces and punctuation: `Time (s)` is `times`.
fn letters_of(title: &str) -> String {
    title.chars().filter(|sign| sign.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
