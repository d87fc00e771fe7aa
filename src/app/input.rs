//! What goes into the model.

use std::path::PathBuf;
use std::sync::Arc;

use super::{
    DialogAction, EndingAction, GradebookAction, JourneyAction, Key, MachineAction, Notification,
    PlayAction, PlaybackAction, PlayersAction, ReviewAction, RiddleAction, ScoresAction,
    SetupAction, ShellAction, SittingAction, Spot, WatchAction,
};
use crate::game::MoveList;
use crate::history::History;
use crate::leaderboard::{FileError, Leaderboard, PlayerName, Recorded, Score};
use crate::player::Roster;
use crate::puzzle::{Puzzle, RecipeError};
use crate::riddle::Riddle;
use crate::sheet::{Class, Sheet, TrialRow};
use crate::solver::Solver;
use crate::storage::{Opened, UnfinishedGame, Unopened, Usage, WindowSize};

#[derive(Debug)]
pub(crate) enum Input {
    Shell(ShellAction),
    Dialog(DialogAction),
    Screen(ScreenAction),
    Key(Key),
    /// A control is pressed, and its action comes next.
    Press(Spot),
    /// Open a written list of moves.
    Show(MoveList),
    /// Begin a sitting at a sheet, for a participant who may be known already.
    OpenSheet(Box<Sheet>, Option<PlayerName>),
    /// Do what these files or folders are for.
    Open(Vec<PathBuf>),
    /// The answer to [`SystemRequest::Save`](super::SystemRequest::Save). There is no path if nothing could ask for one.
    #[cfg_attr(not(feature = "desktop"), allow(dead_code))]
    SaveTable(Arc<Class>, Option<PathBuf>),
    /// The moment that the model asked for has come.
    Tick,
    /// The window was minimised, or the machine slept.
    Away,
    /// Another window has the keyboard, though this one may still be in sight.
    #[cfg_attr(not(feature = "desktop"), allow(dead_code))]
    FocusLost,
    /// The window has this moment come to the front, or left it.
    #[cfg_attr(not(feature = "desktop"), allow(dead_code))]
    InFront(bool),
    /// The window has a new size, other than by filling the screen.
    #[cfg_attr(not(feature = "desktop"), allow(dead_code))]
    Resized(WindowSize),
    /// The program is about to end.
    Closing,
    Reply(Reply),
}

/// What a control or a key asks of one screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ScreenAction {
    Setup(SetupAction),
    Play(PlayAction),
    Ending(EndingAction),
    Playback(PlaybackAction),
    Players(PlayersAction),
    Watch(WatchAction),
    Scores(ScoresAction),
    Review(ReviewAction),
    Riddle(RiddleAction),
    Journey(JourneyAction),
    Sitting(SittingAction),
    Gradebook(GradebookAction),
}

/// What a worker has found or done.
#[derive(Debug)]
pub(crate) enum Reply {
    Solver(Puzzle, Result<Arc<Solver>, RecipeError>),
    Riddle(Riddle),
    Scores(Arc<Leaderboard>),
    /// After a failure, `recorded` is true of the scores in memory only.
    Signed {
        score: Score,
        recorded: Recorded,
        failure: Option<FileError>,
    },
    /// The game to offer for continuing, if there is one.
    Unfinished(Option<Box<UnfinishedGame>>),
    /// Why a sheet's results are not all on the disk, if they are not.
    Results(Option<FileError>),
    Players(Box<Roster>),
    /// What a participant has done before this sitting.
    Earlier(Vec<TrialRow>),
    Opened(Result<Opened, Unopened>),
    /// Where the data folder is.
    Folder(PathBuf),
    History(Arc<History>),
    /// Each day of an exhibit, oldest first.
    Usage(Vec<Usage>),
    Track(String),
    Notification(Notification),
}

macro_rules! inputs_from {
    ($($action:ty => |$name:ident| $input:expr;)*) => {$(
        impl From<$action> for Input {
            fn from($name: $action) -> Self {
                $input
            }
        }
    )*};
}

inputs_from! {
    ShellAction => |action| Self::Shell(action);
    DialogAction => |action| Self::Dialog(action);
    SetupAction => |action| Self::Screen(ScreenAction::Setup(action));
    PlayAction => |action| Self::Screen(ScreenAction::Play(action));
    EndingAction => |action| Self::Screen(ScreenAction::Ending(action));
    PlaybackAction => |action| Self::Screen(ScreenAction::Playback(action));
    PlayersAction => |action| Self::Screen(ScreenAction::Players(action));
    WatchAction => |action| Self::Screen(ScreenAction::Watch(action));
    ScoresAction => |action| Self::Screen(ScreenAction::Scores(action));
    ReviewAction => |action| Self::Screen(ScreenAction::Review(action));
    RiddleAction => |action| Self::Screen(ScreenAction::Riddle(action));
    JourneyAction => |action| Self::Screen(ScreenAction::Journey(action));
    MachineAction => |action| JourneyAction::Machine(action).into();
    GradebookAction => |action| Self::Screen(ScreenAction::Gradebook(action));
    SittingAction => |action| Self::Screen(ScreenAction::Sitting(action));
}
