//! Reads the settings, and opens the window.

use std::path::PathBuf;

use super::{WindowArgs, launch::launch};
use crate::app::{Input, Notification, Reply};
use crate::cli::outcome::{Answer, Failure, Outcome, note};
use crate::game::MoveList;
use crate::gui;
use crate::storage::{DataFolder, Results, Settings};

/// With `moves`, it opens on those.
pub(in crate::cli) fn run(
    args: &WindowArgs,
    data_dir: Option<PathBuf>,
    moves: Option<MoveList>,
) -> Outcome {
    let folder = DataFolder::locate(data_dir)?;
    let opening = match args.sheet()? {
        Some(sheet) => {
            Results::new(&folder).check_folder(&sheet)?;
            Some(Input::OpenSheet(Box::new(sheet), args.participant.clone()))
        }
        None => (!args.files.is_empty()).then(|| Input::Open(args.files.clone())),
    };
    let (settings, notifications) = read_settings(&folder);
    let notifications = notifications.into_iter().map(Reply::Notification).map(Input::Reply);
    // `C` asks for no translation, whatever comes after it.
    let languages = sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX");
    gui::run(gui::Options {
        launch: launch(args, settings, languages)?,
        folder,
        first_inputs: moves.map(Input::Show).or(opening).into_iter().chain(notifications).collect(),
        full_screen: args.fullscreen,
        rotation: args.rotate.unwrap_or(0),
        log: |line| note(line),
    })
    .map_err(Failure::new)?;
    Ok(Answer::Yes)
}

fn read_settings(folder: &DataFolder) -> (Settings, Vec<Notification>) {
    match Settings::load(folder) {
        Ok((settings, problems)) => {
            let path = folder.settings();
            let tell = |problem| Notification::Settings(format!("{}, {problem}", path.display()));
            (settings, problems.iter().map(tell).collect())
        }
        Err(error) => (Settings::default(), vec![Notification::Settings(error.to_string())]),
    }
}
