//! The columns that someone added to the file, which the game carries along without understanding them.

use super::Score;
use crate::text::formula::{as_text, as_typed};

/// Every row is written with every column, so their number bounds the work of a save.
pub(super) const MOST_ADDED: usize = 200;

/// A column's title, and how many before it in its header had the same. The title may be empty.
pub(super) type Heading = (Box<str>, usize);

/// The added columns of one leaderboard, in order.
#[derive(Clone, Debug, Default)]
pub(super) struct AddedColumns(Vec<Heading>);

impl AddedColumns {
    pub(super) fn titles(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|(title, _)| &**title)
    }

    /// The index of a column, which is added if it is new and there is room.
    pub(super) fn index_of(&mut self, heading: &Heading) -> Option<usize> {
        let is_same =
            |known: &Heading| known.1 == heading.1 && known.0.eq_ignore_ascii_case(&heading.0);
        self.0.iter().position(is_same).or_else(|| {
            (self.0.len() < MOST_ADDED).then(|| {
                self.0.push(heading.clone());
                self.0.len() - 1
            })
        })
    }

    /// Forgets the columns that have neither a title nor a cell, which spreadsheets pad their rows with.
    pub(super) fn drop_unused(&mut self, scores: &mut [Score]) {
        let mut is_used: Vec<bool> = self.titles().map(|title| !title.is_empty()).collect();
        for score in scores.iter() {
            for (used, cell) in is_used.iter_mut().zip(&score.added) {
                *used |= !cell.is_empty();
            }
        }
        retain_marked(&mut self.0, &is_used);
        for score in scores {
            retain_marked(&mut score.added, &is_used);
        }
    }

    /// Takes in another leaderboard's columns, and gives what moves its rows' cells over.
    ///
    /// A formula from elsewhere would point at the wrong cells, or worse, so it arrives as text.
    pub(super) fn adopt(&mut self, other: &Self) -> impl Fn(&[Box<str>]) -> Vec<Box<str>> + use<> {
        let headings = other.0.iter().map(|(title, repeat)| (inert(title), *repeat));
        let indexes: Vec<_> = headings.map(|heading| self.index_of(&heading)).collect();
        move |cells| {
            let mut moved = Vec::new();
            for (cell, index) in cells.iter().zip(&indexes) {
                if let Some(index) = *index {
                    fill(&mut moved, index, inert(cell));
                }
            }
            moved
        }
    }
}

fn retain_marked<T>(items: &mut Vec<T>, marks: &[bool]) {
    let mut marks = marks.iter();
    items.retain(|_| marks.next() == Some(&true));
}

fn inert(cell: &str) -> Box<str> {
    let is_safe = cell.replace(',', ".").parse::<f64>().is_ok();
    if is_safe { cell.into() } else { as_text(&as_typed(cell)).into() }
}

/// Puts a cell into a row, unless the row has one there.
pub(super) fn fill(row: &mut Vec<Box<str>>, index: usize, cell: Box<str>) {
    if cell.is_empty() {
        return;
    }
    if row.len() <= index {
        row.resize(index + 1, Box::default());
    }
    if row[index].is_empty() {
        row[index] = cell;
    }
}
