//! The public library, used from outside. If a change here is needed to compile, the release breaks its callers.

// Each signature is spelt out in full, as that is what is being checked.
#![allow(clippy::type_complexity)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::ControlFlow;
use std::panic::UnwindSafe;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::str::FromStr;
use std::time::Duration;

use hanoi::leaderboard::{
    FileError, FileErrorKind, Leaderboard, LineError, List, Loaded, Merged, NameError, Placed,
    PlayerName, Recorded, Score, ScoreFile, Updated,
};
use hanoi::puzzle::{
    Disk, DiskCount, DiskCountError, Move, Needle, Position, PositionError, Puzzle, PuzzleError,
    Refusal, UnknownVariant, Variant,
};
use hanoi::solver::{Moves, Solver};
use hanoi::{Level, UnknownLevel};

/// Compiles only if each type has the bounds, and can be shared between threads.
macro_rules! implement {
    ([$($bounds:tt)+]: $($type:ty),+) => {
        const _: () = {
            const fn check<T: Debug + Send + Sync + Unpin + UnwindSafe + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!([Copy + Ord + Hash + Display]: Disk, DiskCount, Needle, Variant, Level);
implement!([Copy + Eq + Hash + Display]: Move, Position);
implement!([Copy + Eq + Hash]: Puzzle);
implement!([Copy + Ord + Hash]: List);
implement!([Copy + Eq]: FileErrorKind, Merged, Placed<'static>, Recorded);
implement!([Clone + Eq]: Score, ScoreFile);
implement!([Clone + Eq + Display]: LineError);
implement!([Clone + Eq + Hash + Display]: PlayerName);
implement!([Clone + Default]: Leaderboard, Loaded, Merged, Variant, Level);
implement!([Clone]: Updated<()>);
implement!([Sized]: Solver);
implement!([Clone + FusedIterator<Item = (Disk, Move)>]: Moves<'static>);
implement!([Copy + Eq + Error]: Refusal, NameError);
implement!([Clone + Eq + Error]: DiskCountError, PositionError, PuzzleError, UnknownVariant, UnknownLevel, FileError);
implement!([FromStr<Err = DiskCountError>]: DiskCount);
implement!([FromStr<Err = PositionError>]: Position);
implement!([FromStr<Err = UnknownVariant>]: Variant);
implement!([FromStr<Err = UnknownLevel>]: Level);
implement!([FromStr<Err = NameError>]: PlayerName);

const _: fn() -> ExitCode = hanoi::run;

// These can be called in constants.
const _: (u8, Option<DiskCount>) = (DiskCount::MAX.get(), DiskCount::new(3_u8));
const _: (usize, char) = (Needle::A.index(), Needle::D.letter());
const _: Move = Move::new(Needle::B, Needle::C).reversed();
const _: [&str; 2] = [Variant::Classic.key(), Level::Easy.key()];
const _: fn(Disk) -> u8 = {
    const fn size(disk: Disk) -> u8 {
        disk.size()
    }
    size
};

const _: fn(usize) -> Option<Needle> = Needle::from_index;
const _: fn(char) -> Option<Needle> = Needle::from_letter;
const _: fn(Variant) -> &'static [Needle] = Variant::needles;
const _: fn(DiskCount, Needle) -> Position = Position::tower;
const _: fn(&Position) -> DiskCount = Position::disk_count;
const _: fn(&Position, Needle) -> Option<Disk> = Position::top;
const _: fn(DiskCount) -> Puzzle = Puzzle::classic;
const _: fn(DiskCount, u64) -> Puzzle = Puzzle::scrambled;
const _: fn(Variant, Position, Position) -> Result<Puzzle, PuzzleError> = Puzzle::new;
const _: fn(&Puzzle) -> Variant = Puzzle::variant;
const _: [fn(&Puzzle) -> Position; 2] = [Puzzle::start, Puzzle::goal];
const _: fn(&Puzzle) -> DiskCount = Puzzle::disk_count;
const _: fn(&Puzzle, Position, Move) -> Result<Position, Refusal> = Puzzle::apply;

const _: fn(Puzzle) -> Result<Solver, PuzzleError> = Solver::new;
const _: fn(&Solver) -> &Puzzle = Solver::puzzle;
const _: fn(&Solver) -> u64 = Solver::minimum;
const _: fn(&Solver, Position) -> Option<u64> = Solver::distance;
const _: fn(&Solver, Position) -> Option<Move> = Solver::hint;
const _: fn(&Solver) -> Moves<'_> = Solver::moves;

const _: usize = PlayerName::MOST_CHARACTERS;
const _: fn() -> PlayerName = PlayerName::anonymous;
const _: fn(&PlayerName) -> &str = PlayerName::as_str;
const _: fn(&PlayerName, &PlayerName) -> bool = PlayerName::matches;
const _: fn(Level, DiskCount, Variant) -> Option<List> = List::new;
const _: fn(List) -> Level = List::level;
const _: fn(List) -> DiskCount = List::disks;
const _: fn(List) -> Variant = List::variant;
const _: fn(PlayerName, Duration, List) -> Score = Score::new;
const _: fn(Score, u64, u64) -> Score = Score::with_moves;
const _: fn(&Score) -> &PlayerName = Score::name;
const _: fn(&Score) -> Duration = Score::time;
const _: fn(&Score) -> List = Score::list;
const _: [fn(&Score) -> Option<u64>; 2] = [Score::moves, Score::points];
const _: fn(&Score) -> &str = Score::date;
const _: for<'a> fn(&'a Leaderboard, &PlayerName, List) -> Option<Placed<'a>> = Leaderboard::find;
const _: for<'a> fn(&'a Leaderboard, &PlayerName) -> Vec<Placed<'a>> = Leaderboard::scores_of;
const _: fn(&mut Leaderboard, Score) -> Recorded = Leaderboard::record;
const _: fn(&mut Leaderboard, &Leaderboard) -> Merged = Leaderboard::merge;
const _: fn(&mut Leaderboard, &PlayerName) -> usize = Leaderboard::remove;
const _: fn(&mut Leaderboard, List) -> usize = Leaderboard::clear;
const _: fn(&mut Leaderboard, &PlayerName, &PlayerName) -> usize = Leaderboard::rename;
const _: fn(&ScoreFile) -> &Path = ScoreFile::path;
const _: fn(&ScoreFile) -> Result<Loaded, FileError> = ScoreFile::load;
const _: fn(&FileError) -> FileErrorKind = FileError::kind;
const _: fn(&FileError) -> &Path = FileError::path;

// Fields and variants.
const _: fn(Needle, Needle) -> Move = |from, to| Move { from, to };
const _: fn(Placed<'_>) -> (usize, &Score) = |placed| (placed.place, placed.score);
const _: fn(Merged) -> [usize; 3] = |merged| [merged.added, merged.improved, merged.kept];
const _: fn(LineError) -> (usize, String) = |problem| (problem.line, problem.cause);
const _: fn(Loaded) -> (Leaderboard, Vec<LineError>) = |loaded| (loaded.board, loaded.skipped);
const _: fn(Updated<u8>) -> (Leaderboard, u8, Vec<LineError>, Option<PathBuf>) =
    |updated| (updated.board, updated.outcome, updated.skipped, updated.copy);
const _: [Level; 4] = [Level::Practice, Level::Easy, Level::Medium, Level::Hard];
const _: fn(char) -> [PositionError; 2] =
    |sign| [PositionError::NotANeedle(sign), PositionError::Length];
const _: fn(Position, DiskCount) -> [PuzzleError; 3] = |position, disks| {
    use PuzzleError::*;
    [
        DiskCountsDiffer(position, disks),
        MissingNeedle(position),
        TooManyDisks(Variant::Cyclic, disks),
    ]
};
const _: fn(Needle, Disk) -> [Refusal; 6] = |at, disk| {
    use Refusal::*;
    let bigger = BiggerOnSmaller { disk, onto: disk };
    [NoSuchNeedle(at), SameNeedle(at), EmptyNeedle(at), AgainstTheCycle, NotAdjacent, bigger]
};
const _: fn(Duration) -> [Recorded; 3] =
    |time| [Recorded::First, Recorded::Improved(time), Recorded::Kept(time)];
const _: [NameError; 3] = [NameError::Blank, NameError::TooLong, NameError::ControlCharacter];
const _: [FileErrorKind; 6] = {
    use FileErrorKind::*;
    [DiskFull, ReadOnly, Busy, TooLarge, Damaged, Other]
};

#[test]
fn every_variant_is_listed() {
    use Variant::*;
    let all: &'static [Variant] = Variant::ALL;
    assert!(all.starts_with(&[Classic, Scrambled, FourNeedles, Cyclic, Adjacent]));
}

fn disks(count: u8) -> DiskCount {
    DiskCount::new(count).unwrap()
}

#[test]
fn disks_are_listed_from_either_end() {
    let stack = "ABA".parse::<Position>().unwrap().stack(Needle::A);
    assert!(stack.rev().map(Disk::size).eq([1, 3]));
    assert!(disks(3).disks().rev().map(Disk::size).eq([3, 2, 1]));
}

#[test]
fn the_iterator_gives_the_moves_of_the_recursion() {
    let mut random = fastrand::Rng::with_seed(1883);
    for &variant in Variant::ALL {
        let is_classic = matches!(variant, Variant::Classic | Variant::Scrambled);
        let (count, puzzles) = if is_classic { (11, 100) } else { (7, 3) };
        for _ in 0..puzzles {
            let [start, goal] = [(); 2].map(|()| {
                let letters =
                    (0..count).map(|_| random.choice(variant.needles()).unwrap().letter());
                letters.collect::<String>().parse().unwrap()
            });
            let solver = Solver::new(Puzzle::new(variant, start, goal).unwrap()).unwrap();
            let mut moves = solver.moves();
            let mut left = solver.minimum() as usize;
            let ended = solver.solve::<()>(|disk, step| {
                assert_eq!(moves.size_hint(), (left, Some(left)));
                assert_eq!(moves.next(), Some((disk, step)), "{variant}: {start} to {goal}");
                left -= 1;
                ControlFlow::Continue(())
            });
            assert_eq!((ended, left, moves.next()), (ControlFlow::Continue(()), 0, None));
        }
    }
}

#[test]
fn the_solution_for_64_disks_begins_at_once() {
    let solver = Solver::new(Puzzle::classic(DiskCount::MAX)).unwrap();
    let first: Vec<_> = solver.moves().take(3).map(|(_, step)| step.to_string()).collect();
    assert_eq!(first, ["A B", "A C", "B C"]);
    assert_eq!(solver.moves().nth(1023).map(|(disk, _)| disk.size()), Some(11));
}

#[test]
fn a_seed_gives_the_scramble_that_the_program_gives() {
    for (count, seed) in [(1, 0), (4, 7), (9, u64::MAX)] {
        let solver = Solver::new(Puzzle::scrambled(disks(count), seed)).unwrap();
        assert_eq!(
            (solver.puzzle().variant(), solver.minimum()),
            (Variant::Scrambled, (1 << count) - 1)
        );
        let flags = format!("solve --variant scrambled --disks {count} --seed {seed}");
        let output =
            Command::new(env!("CARGO_BIN_EXE_hanoi")).args(flags.split(' ')).output().unwrap();
        let moves: String = solver.moves().map(|(_, step)| format!("{step}\n")).collect();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), moves);
    }
}

#[test]
fn a_score_is_saved_and_found_again() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("scores.csv");
    let list = List::new(Level::Hard, disks(4), Variant::Cyclic).ok_or("not ranked")?;
    let score = Score::new("Lê".parse()?, Duration::from_secs(9), list).with_moves(60, 58);
    let owned = score.clone();
    let updated =
        ScoreFile::new(path.as_path()).update::<Recorded>(move |board| board.record(owned))?;
    assert_eq!(updated.outcome, Recorded::First);

    let board = ScoreFile::new(path).load()?.board;
    assert_eq!((board.scores().len(), board.list(list).len()), (1, 1));
    assert!(board.scores().chain(board.list(list)).eq([&score, &score]));
    assert!(board.lists().eq([list]));
    Ok(())
}
