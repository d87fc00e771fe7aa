//! The command line: one file a subcommand, and the window when none is named.

mod check;
mod console;
mod games;
mod listing;
mod manual;
mod outcome;
mod players;
mod problems;
mod puzzle_flags;
mod results;
mod riddles;
mod scores;
mod solve;
mod table;
mod usage;
mod window;

use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand, ValueHint};

use outcome::{Failure, Outcome};

const AFTER_HELP: &str = "\
With no command, the game opens in a window.

Examples:
  hanoi --disks 5 --level medium
  hanoi week-3.toml
  hanoi solve --disks 4 | hanoi check --disks 4

Exit status: 0 done, 1 the answer is no, 2 bad arguments or unreadable input.";

#[derive(Debug, Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version, about, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Keep the leaderboard, settings, saved game and music in this folder
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    #[arg(env = "HANOI_DATA_DIR", hide_env_values = true, display_order = 100)]
    data_dir: Option<OsString>,
    #[command(flatten)]
    window: window::Args,
}

#[derive(Debug, Subcommand)]
enum Command {
    Console(console::Args),
    Solve(solve::Args),
    Check(check::Args),
    Scores(scores::Args),
    Games(games::Args),
    Players(players::PlayersArgs),
    Problems(problems::Args),
    Riddles(riddles::Args),
    Results(results::Args),
    Usage(usage::Args),
    #[command(hide = true)]
    Manual(manual::Args),
}

/// Runs the `hanoi` program with this process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    match Cli::try_parse().and_then(Cli::refuse_mistyped_command) {
        Ok(cli) => outcome::report(cli.run()),
        Err(error) if error.use_stderr() => outcome::report_usage(&error),
        Err(help) => {
            // If it cannot be printed there is nobody to tell.
            let _ = help.print();
            ExitCode::SUCCESS
        }
    }
}

impl Cli {
    /// A bare word that names no file was meant as a command, and clap knows which if it is told of no files.
    fn refuse_mistyped_command(self) -> Result<Self, clap::Error> {
        if self.window.begins_with_unknown_word() {
            Self::command()
                .mut_arg("files", |files| files.long("file").hide(true))
                .try_get_matches()?;
        }
        Ok(self)
    }

    fn run(self) -> Outcome {
        // An empty variable is an unset one.
        let data_dir = self.data_dir.filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let Some(command) = self.command else {
            return window::run(&self.window, data_dir, None);
        };
        if self.window != window::Args::default() {
            return Err(Failure::new(
                "put options after the command, as in: hanoi solve --disks 4",
            ));
        }
        match command {
            Command::Console(args) => console::run(&args),
            Command::Solve(args) => solve::run(&args),
            Command::Check(args) => check::run(&args, data_dir),
            Command::Scores(args) => scores::run(&args, data_dir),
            Command::Games(args) => games::run(&args, data_dir),
            Command::Players(args) => players::run(&args, data_dir),
            Command::Problems(args) => problems::run(&args),
            Command::Riddles(args) => riddles::run(&args),
            Command::Results(args) => results::run(&args),
            Command::Usage(args) => usage::run(&args, data_dir),
            Command::Manual(args) => manual::run(&args),
        }
    }
}
