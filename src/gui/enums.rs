//! The enums that cross the bridge. A value that either side lacks does not compile.

use super::markup;
use crate::app::{
    Celebration, DialogAction, EndingAction, GradebookAction, JourneyAction, Language,
    MachineAction, NameFault, PlayAction, PlaybackAction, PlayersAction, ReviewAction,
    RiddleAction, ScoresAction, ScoresTab, Selection, SetupAction, ShellAction, SittingAction,
    SpinboxAction, Transport, WatchAction,
};
use crate::art::Air;
use crate::game::{Level, Unranked};
use crate::journey::{Slip, Word};
use crate::puzzle::{Rules, Variant};
use crate::riddle::RiddleNameError;
use crate::sheet::{Standing, TrialOutcome};
use crate::storage::Theme;

/// Converts between values of the same names, and then any others as stated.
macro_rules! convert {
    ($from:ty => $to:ty: $($name:ident)* $(; $($other:ident => $value:expr),*)?) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                type Source = $from;
                match value {
                    $(Source::$name => Self::$name,)*
                    $($(Source::$other => $value,)*)?
                }
            }
        }
    };
}

macro_rules! mirror {
    ($ours:ty, $theirs:ty: $($name:ident)*) => {
        convert!($ours => $theirs: $($name)*);
        convert!($theirs => $ours: $($name)*);
    };
}

mirror!(Level, markup::Level: Practice Easy Medium Hard);
mirror!(Variant, markup::Variant: Classic Scrambled FourNeedles Cyclic Adjacent);
mirror!(Language, markup::Language: English Spanish French German Vietnamese);
mirror!(ScoresTab, markup::ScoresTab: Ranking Progress);
mirror!(Theme, markup::ThemeChoice: System Dark Light);

convert!(markup::Air => Air: Clear Stars Clouds Mist Petals Fireflies Rain);
convert!(Rules => markup::Rules: Classic FourNeedles Cyclic Adjacent);
convert!(Celebration => markup::Celebration: Solved Fewest Best);
convert!(TrialOutcome => markup::Outcome: Solved OutOfTime OutOfMoves Left Shown Interrupted);
convert!(Standing => markup::Standing: Untried Tried Solved);
convert!(Slip => markup::Slip: NotThere InTheWay NotOnTop);
convert!(Word => markup::Word: Zero One Two More Same Fewer From To Spare);
convert!(RiddleNameError => markup::RiddleFault: Form Grade Number);
convert!(NameFault => markup::NameFault: TooLong Unprintable Blocked);
convert!(Unranked => markup::Unranked: Practice Custom Hint Solver Continued Overtime PausedScramble);

impl From<Option<bool>> for markup::Switch {
    fn from(chosen: Option<bool>) -> Self {
        chosen.map_or(Self::System, |on| if on { Self::On } else { Self::Off })
    }
}

convert!(markup::ShellAction => ShellAction:
    Activity Quit FullScreen Mute NextTrack ToggleKeyboard DismissNotification
    Menu Help Settings About Languages NewGame Open ShowFolder);
convert!(markup::DialogAction => DialogAction: Close Confirm DeleteDigit);
convert!(markup::SetupAction => SetupAction: Start Watch Journey Players Riddles Scores Variants Operator;
    ContinueGame => Self::Continue,
    FewerDisks => Self::Disks(SpinboxAction::Fewer),
    MoreDisks => Self::Disks(SpinboxAction::More));
convert!(markup::PlayAction => PlayAction: Undo Hint Solve Pause Restart);
convert!(markup::EndingAction => EndingAction:
    Back Save PlayAgain OneMoreDisk CarryOn Solve Review Scores);
convert!(markup::PlaybackAction => PlaybackAction: Back;
    PlayPause => Self::Transport(Transport::PlayPause),
    StepBack => Self::Transport(Transport::StepBack),
    StepForward => Self::Transport(Transport::StepForward));
convert!(markup::WatchAction => WatchAction:
    Back TakeOver StepOver NextSpeed ToggleCode ToggleLines;
    PlayPause => Self::Transport(Transport::PlayPause),
    StepBack => Self::Transport(Transport::StepBack),
    StepForward => Self::Transport(Transport::StepForward));
convert!(markup::ScoresAction => ScoresAction: Back Variants RemoveName ClearList Usage;
    FewerDisks => Self::Disks(SpinboxAction::Fewer),
    MoreDisks => Self::Disks(SpinboxAction::More));
convert!(markup::PlayersAction => PlayersAction: Back New Change Save NextPicture StartOver Remove);
convert!(markup::ReviewAction => ReviewAction: Back Export TryFromHere);
convert!(markup::JourneyAction => JourneyAction: Back StartOver Next Restart LookInside);
convert!(markup::MachineAction => MachineAction: Hint Run Step Stop;
    NewLine => Self::Select(Selection::NewLine),
    OtherProcedure => Self::Select(Selection::OtherProcedure));
convert!(markup::RiddleAction => RiddleAction: Back Next Review CopyName Pick Open);
convert!(markup::SittingAction => SittingAction: Start StartOver Back GiveUp Previous Next Finish);
convert!(markup::GradebookAction => GradebookAction: Back Save NextSheet WholeFolder);
