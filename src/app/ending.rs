//! The end of a game: time up, or a win and the name dialog.

use std::time::Duration;

use super::{Context, Dialog, Job, Next, Opening, Review, Scores, Watch, text_field};
use crate::audio::Cue;
use crate::game::{Game, Unranked};
use crate::leaderboard::{FileError, List, NameError, PlayerName, Recorded, Score};

/// How long the last disk is given to land, before the win appears.
pub(super) const LANDING: Duration = Duration::from_millis(300);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EndingAction {
    Back,
    Save,
    PlayAgain,
    OneMoreDisk,
    CarryOn,
    Solve,
    Review,
    Scores,
    EditName(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    TimeUp,
    Unranked(Unranked),
    Signing,
    Saving,
    Saved(Recorded),
    Failed(FileError),
}

/// How much there is to celebrate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Celebration {
    Solved,
    Fewest,
    /// The player's own time is beaten, or the whole list's.
    Best,
}

/// Why a name is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameFault {
    TooLong,
    Unprintable,
    Blocked,
}

#[derive(Debug)]
pub(crate) struct Ending {
    pub(crate) stage: Stage,
    /// As typed, and then as signed.
    pub(crate) name: String,
    pub(crate) fault: Option<NameFault>,
    /// For a ranked win only.
    score: Option<Score>,
    appears: Duration,
}

impl Ending {
    fn new(stage: Stage, cx: &Context) -> Self {
        let lands = stage != Stage::TimeUp && !cx.settings().reduced_motion;
        let appears = cx.now + if lands { LANDING } else { Duration::ZERO };
        Self { stage, name: String::new(), fault: None, score: None, appears }
    }

    pub(super) fn time_up(cx: &mut Context) -> Self {
        cx.sound(Cue::TimeUp);
        cx.announcement = None;
        Self::new(Stage::TimeUp, cx)
    }

    pub(super) fn won(game: &Game, cx: &mut Context) -> Self {
        let puzzle = game.puzzle();
        let list = List::new(game.choices().level, puzzle.disk_count(), puzzle.variant());
        let (Some(list), None) = (list, game.unranked()) else {
            let reason = game.unranked().unwrap_or(Unranked::Practice);
            cx.log_game(cx.player(), game);
            return Self::new(Stage::Unranked(reason), cx);
        };
        let score = Score::new(PlayerName::anonymous(), game.elapsed(cx.now), list)
            .with_moves(game.moves(), game.points());
        cx.file(Job::KeepWin(score.clone()));
        cx.keep_game(game);
        let offered = Some(cx.household.current()).filter(|player| !player.is_guest());
        Self {
            name: offered.map(|player| player.name.to_string()).unwrap_or_default(),
            score: Some(score),
            ..Self::new(Stage::Signing, cx)
        }
    }

    pub(crate) fn is_shown(&self, now: Duration) -> bool {
        now >= self.appears
    }

    pub(super) fn is_signing(&self) -> bool {
        self.stage == Stage::Signing
    }

    /// The time that there was to beat, under the name that is showing.
    pub(crate) fn earlier_best(&self, cx: &Context) -> Option<Duration> {
        match self.stage {
            Stage::Saved(Recorded::Improved(best) | Recorded::Kept(best)) => Some(best),
            Stage::Signing | Stage::Saving => {
                Some(cx.leaderboard.find(&self.signer(), self.score.as_ref()?.list())?.score.time())
            }
            _ => None,
        }
    }

    fn signer(&self) -> PlayerName {
        read_name(&self.name).ok().flatten().unwrap_or_else(PlayerName::anonymous)
    }

    /// The place that the player has, or will have, under the name that is showing.
    pub(crate) fn place(&self, cx: &Context) -> Option<usize> {
        let score = self.score.as_ref()?;
        let for_time = cx.leaderboard.place_for(score.list(), score.time());
        let standing = cx.leaderboard.find(&self.signer(), score.list());
        Some(standing.map_or(for_time, |standing| standing.place.min(for_time)))
    }

    pub(crate) fn celebration(&self, game: &Game, cx: &Context) -> Option<Celebration> {
        let leads =
            |score: &Score| self.place(cx) == Some(1) && cx.leaderboard.count(score.list()) > 1;
        match self.stage {
            Stage::TimeUp => None,
            Stage::Saved(Recorded::Improved(_)) => Some(Celebration::Best),
            Stage::Saved(Recorded::First) if self.score.as_ref().is_some_and(leads) => {
                Some(Celebration::Best)
            }
            _ if game.moves() == game.minimum() => Some(Celebration::Fewest),
            _ => Some(Celebration::Solved),
        }
    }

    pub(super) fn next_wake(&self, now: Duration) -> Option<Duration> {
        Some(self.appears).filter(|&moment| moment > now)
    }

    pub(super) fn update(&mut self, action: EndingAction, game: &Game, cx: &mut Context) -> Next {
        use EndingAction as Action;
        let (choices, signing) = (game.choices(), self.is_signing());
        match action {
            Action::EditName(name) if signing => {
                let fits = text_field::edit(&mut self.name, &name);
                self.fault = read_name(&self.name).err().or((!fits).then_some(NameFault::TooLong));
            }
            Action::Save if signing => self.save(game, cx),
            Action::Back if signing => self.dismiss(game, cx),
            Action::Save if matches!(self.stage, Stage::Failed(_)) => self.send(cx),
            Action::Save | Action::EditName(_) => {}
            Action::PlayAgain => return Next::restart(game),
            // The name dialog covers the other ways on.
            _ if signing => {}
            Action::Back if game.has_moves_to_lose() => {
                return Next::Ask(Dialog::AskLeave);
            }
            Action::Back => return Next::Home,
            Action::OneMoreDisk if !Self::can_add_disk(game, cx) => {}
            Action::OneMoreDisk => {
                return Next::Start(choices.with_one_more_disk(), Opening::WaitsForLift);
            }
            Action::CarryOn | Action::Solve if game.is_won() => {}
            Action::CarryOn => {
                let mut game = Box::new(game.clone());
                game.carry_on();
                return Next::Resume(game);
            }
            Action::Solve => return Next::open(Watch::new(game.clone(), true, cx.now)),
            Action::Review => return Next::open(Review::new(game.clone())),
            Action::Scores => {
                let mut scores = Scores::open(choices, cx);
                scores.search_for(&self.name, cx);
                return Next::open(scores);
            }
        }
        Next::Stay
    }

    pub(crate) fn can_add_disk(game: &Game, cx: &Context) -> bool {
        game.puzzle().disk_count() < cx.most_disks(game.puzzle().rules())
    }

    fn save(&mut self, game: &Game, cx: &mut Context) {
        match read_name(&self.name) {
            Ok(Some(name)) if cx.is_kiosk() && cx.settings().kiosk.blocks(&name) => {
                self.fault = Some(NameFault::Blocked);
            }
            Ok(_) => {
                cx.choose_player(self.signer());
                self.sign(self.signer(), game, cx);
            }
            Err(fault) => self.fault = Some(fault),
        }
    }

    /// Saves a win that is still at the name dialog under the name that is showing, if that will do.
    pub(super) fn leave(&mut self, game: &Game, cx: &mut Context) {
        if self.is_signing() {
            self.save(game, cx);
        }
        self.dismiss(game, cx);
    }

    /// Saves a win that is still at the name dialog as `anonymous`.
    pub(super) fn dismiss(&mut self, game: &Game, cx: &mut Context) {
        if self.is_signing() {
            self.sign(PlayerName::anonymous(), game, cx);
        }
    }

    fn sign(&mut self, name: PlayerName, game: &Game, cx: &mut Context) {
        (self.name, self.fault) = (name.as_str().to_owned(), None);
        self.score = self.score.take().map(|score| score.signed(name.clone()));
        cx.keyboard_up = false;
        self.send(cx);
        cx.log_game(name, game);
    }

    fn send(&mut self, cx: &mut Context) {
        if let Some(score) = &self.score {
            self.stage = Stage::Saving;
            cx.file(Job::Sign(score.clone()));
        }
    }

    pub(super) fn is_saving(&self, score: &Score) -> bool {
        self.stage == Stage::Saving && self.score.as_ref() == Some(score)
    }

    pub(super) fn saved(&mut self, outcome: Result<Recorded, FileError>) {
        self.stage = outcome.map_or_else(Stage::Failed, Stage::Saved);
    }
}

/// A blank name is none, which is no fault.
fn read_name(text: &str) -> Result<Option<PlayerName>, NameFault> {
    match text.parse() {
        Ok(name) => Ok(Some(name)),
        Err(NameError::Blank) => Ok(None),
        Err(NameError::TooLong) => Err(NameFault::TooLong),
        Err(NameError::ControlCharacter) => Err(NameFault::Unprintable),
    }
}
