//! A data folder to run the program in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_hanoi");
pub const HEADER: &str = "name,seconds,level,disks,variant,moves,points,date\n";

/// A scratch folder, with the data folder inside it.
pub struct Folder(pub TempDir);

/// How a command ended.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Checks the exit status, and that stderr mentions `message`.
    #[track_caller]
    pub fn ends(self, status: i32, message: &str) -> Self {
        assert!(self.status == Some(status) && self.err.contains(message), "{self:#?}");
        self
    }
}

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(leaderboard: impl AsRef<[u8]>) -> Self {
        let folder = Self::empty();
        fs::create_dir(folder.data()).unwrap();
        fs::write(folder.leaderboard(), leaderboard).unwrap();
        folder
    }

    pub fn data(&self) -> PathBuf {
        self.0.path().join("data")
    }

    pub fn leaderboard(&self) -> PathBuf {
        self.data().join("leaderboard.csv")
    }

    pub fn read(&self, name: &str) -> String {
        let text = fs::read_to_string(self.data().join(name)).unwrap();
        text.trim_start_matches('\u{feff}').to_owned()
    }

    /// The names in the data folder, but for locks.
    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.data()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| !name.ends_with(".lock"));
        names.sort();
        names
    }

    /// Points a command at this folder.
    pub fn adopt(&self, mut command: Command) -> Command {
        command.current_dir(self.0.path()).env("HANOI_DATA_DIR", "data");
        command
    }

    /// Runs the program with these words as its arguments.
    pub fn hanoi(&self, words: &str) -> Run {
        Run::of(self.adopt(Command::new(PROGRAM)).args(words.split_whitespace()))
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.adopt(Command::new(PROGRAM));
        command.arg("scores").args(arguments);
        command
    }

    pub fn scores(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Writes a leaderboard with one score, and gives the file's name.
    pub fn offer(&self, player: &str) -> String {
        let name = format!("{player}.csv");
        fs::write(self.0.path().join(&name), [HEADER, &row(player)].concat()).unwrap();
        name
    }
}

pub fn row(player: &str) -> String {
    format!("{player},9.00,easy,3,classic,7,7,2026-12-11\n")
}

/// A leaderboard as the game writes it.
pub fn board_of(players: usize) -> String {
    let rows = (0..players).map(|number| row(&format!("player {number}")));
    std::iter::once(HEADER.to_owned()).chain(rows).collect()
}
