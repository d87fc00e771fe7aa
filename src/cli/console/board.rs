//! A position as a picture, or in sentences.

use clap::builder::styling::{AnsiColor, Style};

use crate::puzzle::{Disk, Needle, Position};

/// Neighbouring sizes differ, on a dark or a light terminal.
const COLOURS: [AnsiColor; 5] =
    [AnsiColor::Yellow, AnsiColor::Red, AnsiColor::Magenta, AnsiColor::Cyan, AnsiColor::Green];

const COLUMNS: usize = 80;

/// The number by which the console knows a disk: 1, 3, 5 and so on.
pub(super) fn width(disk: Disk) -> usize {
    2 * usize::from(disk.size()) - 1
}

/// Each disk as its width and that many `x`, centred above its needle's letter.
///
/// Needles that do not fit side by side in 80 columns are drawn in two rows.
pub(super) fn picture(position: Position, needles: &[Needle]) -> String {
    let disks = usize::from(position.disk_count().get());
    let layout = Spacing { disks, digits: (2 * disks - 1).to_string().len() };
    let fits = needles.len() * layout.pitch() - layout.gap() <= COLUMNS;
    let rows = needles.chunks(if fits { needles.len() } else { 2 });
    rows.map(|needles| layout.draw(position, needles)).collect()
}

struct Spacing {
    disks: usize,
    /// How many the widest disk's number has.
    digits: usize,
}

impl Spacing {
    fn gap(&self) -> usize {
        3 - self.digits.min(2)
    }

    /// From one needle to the next: a number, a space, a field of 2n + 1 and a gap.
    fn pitch(&self) -> usize {
        self.digits + 1 + (2 * self.disks + 1) + self.gap()
    }

    fn draw(&self, position: Position, needles: &[Needle]) -> String {
        let disk_row = |height| {
            self.row(needles, |needle| match position.stack(needle).nth(height) {
                Some(disk) => {
                    let colour = COLOURS[usize::from(disk.size() - 1) % COLOURS.len()];
                    self.cell(
                        &width(disk).to_string(),
                        &"x".repeat(width(disk)),
                        colour.on_default(),
                    )
                }
                None => " ".repeat(self.pitch()),
            })
        };
        let letters = self.row(needles, |needle| self.cell("", &needle.to_string(), Style::new()));
        (0..self.disks).rev().map(disk_row).chain([letters]).collect()
    }

    fn row(&self, needles: &[Needle], cell: impl Fn(Needle) -> String) -> String {
        let row: String = needles.iter().copied().map(cell).collect();
        format!("{}\n", row.trim_end())
    }

    fn cell(&self, label: &str, shape: &str, style: Style) -> String {
        let margin = " ".repeat(self.disks - shape.len() / 2);
        let (digits, gap) = (self.digits, " ".repeat(self.gap()));
        format!("{label:<digits$} {margin}{style}{shape}{style:#}{margin}{gap}")
    }
}

/// A sentence a needle, for a screen reader.
pub(super) fn sentences(position: Position, needles: &[Needle]) -> String {
    let sentence = |&needle: &Needle| {
        let widths: Vec<String> =
            position.stack(needle).map(|disk| width(disk).to_string()).collect();
        match widths.as_slice() {
            [] => format!("Needle {needle} is empty.\n"),
            [only] => format!("Needle {needle} has disk {only}.\n"),
            _ => format!("Needle {needle} has disks {}, from the bottom up.\n", widths.join(", ")),
        }
    };
    needles.iter().map(sentence).collect()
}
