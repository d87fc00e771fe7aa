//! Scores as a table for people.

use std::io::{self, Write};

use crate::cli::table::{self, Align};
use crate::leaderboard::{Hundredths, Placed};
use crate::text::printable;

const COLUMNS: [(&str, Align); 9] = [
    ("place", Align::Right),
    ("name", Align::Left),
    ("seconds", Align::Right),
    ("level", Align::Left),
    ("disks", Align::Right),
    ("variant", Align::Left),
    ("moves", Align::Right),
    ("points", Align::Right),
    ("date", Align::Left),
];

type ScoreColumns = [String; COLUMNS.len()];

/// List by list.
pub(super) fn write(scores: &[Placed<'_>], out: &mut impl Write) -> io::Result<()> {
    let lists = scores.chunk_by(|one, next| one.score.list() == next.score.list());
    table::write(COLUMNS, lists, row_of, out)
}

fn row_of(&Placed { place, score }: &Placed<'_>) -> ScoreColumns {
    let count = |count: Option<u64>| count.map_or("-".to_owned(), |count| count.to_string());
    [
        place.to_string(),
        score.name().to_string(),
        Hundredths::nearest(score.time()).to_string(),
        score.list().level.to_string(),
        score.list().disks.to_string(),
        score.list().variant.to_string(),
        count(score.moves()),
        count(score.points()),
        printable(score.date()),
    ]
}
