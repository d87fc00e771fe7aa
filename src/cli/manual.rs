//! `hanoi manual`: man pages and shell completions, made from the same definitions as `--help`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::CommandFactory;
use clap_complete::{Generator, Shell};

use super::Cli;
use super::outcome::{Answer, Failure, Outcome};

/// Write the man pages and the bash, zsh and fish completions, for a package
#[derive(Debug, clap::Args)]
pub(super) struct ManualArgs {
    /// Where to write them; it is made if need be
    folder: PathBuf,
}

pub(super) fn run(args: &ManualArgs) -> Outcome {
    let failure = |error| format!("cannot write to {}: {error}", args.folder.display());
    write(&args.folder).map_err(failure).map_err(Failure::new)?;
    Ok(Answer::Yes)
}

fn write(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    clap_mangen::generate_to(Cli::command(), folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        // Into memory first, as the generator panics when a write fails.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::command(), "hanoi", &mut script);
        fs::write(folder.join(shell.file_name("hanoi")), script)?;
    }
    Ok(())
}
