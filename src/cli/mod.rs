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
    command: Option<Subcommands>,
    /// Keep the leaderboard, settings, saved game and music in this folder
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    #[arg(env = "HANOI_DATA_DIR", hide_env_values = true, display_order = 100)]
    data_dir: Option<OsString>,
    #[command(flatten)]
    window: window::WindowArgs,
}

#[derive(Debug, Subcommand)]
enum Subcommands {
    Console(console::ConsoleArgs),
    Solve(solve::SolveArgs),
    Check(check::CheckArgs),
    Scores(scores::ScoresArgs),
    Games(games::GamesArgs),
    Players(players::PlayersArgs),
    Problems(problems::ProblemsArgs),
    Riddles(riddles::RiddlesArgs),
    Results(results::ResultsArgs),
    Usage(usage::UsageArgs),
    #[command(hide = true)]
    Manual(manual::ManualArgs),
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
        if self.window != window::WindowArgs::default() {
            return Err(Failure::new(
                "put options after the command, as in: hanoi solve --disks 4",
            ));
        }
        match command {
            Subcommands::Console(args) => console::run(&args),
            Subcommands::Solve(args) => solve::run(&args),
            Subcommands::Check(args) => check::run(&args, data_dir),
            Subcommands::Scores(args) => scores::run(&args, data_dir),
            Subcommands::Games(args) => games::run(&args, data_dir),
            Subcommands::Players(args) => players::run(&args, data_dir),
            Subcommands::Problems(args) => problems::run(&args),
            Subcommands::Riddles(args) => riddles::run(&args),
            Subcommands::Results(args) => results::run(&args),
            Subcommands::Usage(args) => usage::run(&args, data_dir),
            Subcommands::Manual(args) => manual::run(&args),
        }
    }
}
