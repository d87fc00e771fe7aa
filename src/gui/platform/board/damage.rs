//! The parts of a picture that have changed.

use std::ops::Range;

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Area {
    pub(super) columns: Range<usize>,
    pub(super) rows: Range<usize>,
}

impl Area {
    /// The part that lies within a picture of this width and height.
    pub(super) fn clipped(&self, (width, height): (usize, usize)) -> Self {
        let clip = |range: &Range<usize>, end: usize| range.start.min(end)..range.end.min(end);
        Self { columns: clip(&self.columns, width), rows: clip(&self.rows, height) }
    }

    fn pixels(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    /// The smallest area that holds both.
    fn joined(&self, other: &Self) -> Self {
        let join = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: join(&self.columns, &other.columns), rows: join(&self.rows, &other.rows) }
    }
}

/// Areas that between them cover every change.
#[derive(Clone, Debug, Default)]
pub(super) struct Damage(Vec<Area>);

impl Damage {
    /// Adds an area, joining it to others wherever that means no more to copy.
    pub(super) fn add(&mut self, mut area: Area) {
        if area.pixels() == 0 {
            return;
        }
        while let Some(index) = (self.0.iter())
            .position(|other| area.joined(other).pixels() <= area.pixels() + other.pixels())
        {
            area = area.joined(&self.0.swap_remove(index));
        }
        self.0.push(area);
    }

    pub(super) fn areas(&self) -> &[Area] {
        &self.0
    }
}

impl Extend<Area> for Damage {
    fn extend<I: IntoIterator<Item = Area>>(&mut self, areas: I) {
        areas.into_iter().for_each(|area| self.add(area));
    }
}
