//! Set-up: choosing a puzzle and a level.

use std::time::Duration;

use super::{
    Context, Dialog, Input, Job, Journey, Key, Next, Opening, PlayAction, Players, Pointer, Scores,
    Spinbox, SpinboxAction,
};
use crate::game::{Choices, Level};
use crate::leaderboard::List;
use crate::puzzle::{Puzzle, Recipe, Variant};
use crate::storage::UnfinishedGame;

/// Digits typed this close together are one number.
const BETWEEN_DIGITS: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SetupAction {
    Start,
    Watch,
    Continue,
    Scores,
    Players,
    Journey,
    Riddles,
    Variants,
    /// The long press that asks for a kiosk's PIN.
    Operator,
    Disks(SpinboxAction),
    /// A digit typed outside the spinbox.
    Digit(char),
    SetLevel(Level),
    SetVariant(Variant),
}

#[derive(Debug)]
pub(crate) struct Setup {
    pub(crate) choices: Choices,
    pub(crate) spinbox: Spinbox,
    /// As dealt from the choices.
    pub(crate) puzzle: Puzzle,
    /// Whether the disks are on the board yet.
    pub(crate) placed: bool,
    /// The game that is offered for continuing.
    pub(crate) unfinished: Option<Box<UnfinishedGame>>,
    last_digit: Option<Duration>,
}

impl Setup {
    pub(super) fn new(choices: Choices, cx: &mut Context) -> Self {
        Self {
            choices,
            spinbox: Spinbox::default(),
            puzzle: cx.dealer.deal(choices.recipe),
            placed: choices.recipe.is_custom(),
            unfinished: None,
            last_digit: None,
        }
    }

    /// The list that a win would go on, if it would be ranked.
    pub(crate) fn list(&self) -> Option<List> {
        let Choices { recipe, level } = self.choices;
        List::new(level, recipe.disks, recipe.variant()).filter(|_| !recipe.is_custom())
    }

    pub(super) fn key(key: Key) -> Option<Input> {
        Some(Input::from(match key {
            Key::Char(digit @ '0'..='9') => SetupAction::Digit(digit),
            Key::Enter => SetupAction::Start,
            Key::Up | Key::Char('+') => SetupAction::Disks(SpinboxAction::More),
            Key::Down | Key::Char('-') => SetupAction::Disks(SpinboxAction::Fewer),
            Key::Char('a'..='d') => return Some(PlayAction::Tap(key.needle()?).into()),
            _ => return None,
        }))
    }

    /// Any touch puts the disks on the board, and lifting one begins the game.
    pub(super) fn touch_board(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        let (PlayAction::Tap(needle) | PlayAction::Pointer(Pointer::Press(needle))) = action else {
            return Next::Stay;
        };
        let (was_wrong, was_placed) = (self.spinbox.wrong, self.placed);
        self.choose(self.choices, cx);
        match self.choices.is_random() {
            _ if was_wrong || self.puzzle.start().top(needle).is_none() => Next::Stay,
            true if !was_placed => Next::Stay,
            // The disk that was touched is not there in the next deal.
            true => Next::Start(self.choices, Opening::Runs(Vec::new())),
            false => Next::Start(self.choices, Opening::Runs(vec![action])),
        }
    }

    pub(super) fn update(&mut self, action: SetupAction, cx: &mut Context) -> Next {
        let Choices { recipe, .. } = self.choices;
        match action {
            SetupAction::Start | SetupAction::Watch if self.spinbox.wrong => {}
            SetupAction::Start => return Next::Start(self.choices, Opening::Runs(Vec::new())),
            SetupAction::Watch => {
                self.choose(self.choices, cx);
                return Next::Demonstrate;
            }
            SetupAction::Continue => return self.continue_game(cx),
            SetupAction::Scores => return Next::open(Scores::open(self.choices, cx)),
            SetupAction::Journey => return Next::open(Journey::open(None, cx)),
            SetupAction::Players if cx.is_kiosk() => {}
            SetupAction::Players => return Next::open(Players::open(cx)),
            SetupAction::Riddles => return Next::Riddle(cx.riddles().next()),
            SetupAction::Variants => return Next::Ask(Dialog::Variants(recipe.variant())),
            SetupAction::Operator if cx.is_kiosk() && cx.settings().kiosk.pin.is_some() => {
                return Next::Ask(Dialog::Pin { digits: String::new(), refused: false });
            }
            SetupAction::Operator => {}
            SetupAction::Disks(action) => self.change_disks(recipe, action, cx),
            SetupAction::Digit(digit) => {
                let goes_on =
                    self.last_digit.replace(cx.now).is_some_and(|at| cx.now < at + BETWEEN_DIGITS);
                let before = if goes_on { self.spinbox.text(recipe.disks) } else { String::new() };
                self.change_disks(recipe, SpinboxAction::Edit(format!("{before}{digit}")), cx);
            }
            SetupAction::SetLevel(level) => {
                self.choices.level = level;
                self.remember(cx);
            }
            SetupAction::SetVariant(variant) => {
                let same = SpinboxAction::Set(recipe.disks.get());
                self.change_disks(Recipe::usual(variant, recipe.disks), same, cx);
            }
        }
        Next::Stay
    }

    /// The puzzle for a game. It is dealt afresh, as a scramble on show could have been studied off the clock.
    pub(super) fn deal(&mut self, choices: Choices, cx: &mut Context) -> Puzzle {
        self.choose(choices, cx);
        self.puzzle = cx.dealer.deal(choices.recipe);
        self.puzzle
    }

    /// Shows these choices with their disks in place, and remembers them.
    fn choose(&mut self, choices: Choices, cx: &mut Context) {
        self.spinbox = Spinbox::default();
        self.choices.level = choices.level;
        self.place(choices.recipe, cx);
    }

    fn change_disks(&mut self, recipe: Recipe, action: SpinboxAction, cx: &mut Context) {
        let disks = self.spinbox.update(action, recipe.disks, cx.most_disks(recipe.rules));
        if !self.spinbox.wrong {
            self.place(recipe.with_disks(disks), cx);
        }
    }

    fn place(&mut self, recipe: Recipe, cx: &mut Context) {
        if recipe != self.choices.recipe {
            (self.choices.recipe, self.puzzle) = (recipe, cx.dealer.deal(recipe));
        }
        self.placed = true;
        self.remember(cx);
    }

    fn continue_game(&mut self, cx: &mut Context) -> Next {
        let Some(unfinished) = self.unfinished.take() else { return Next::Stay };
        let UnfinishedGame { game, version } = *unfinished;
        self.choose(game.choices(), cx);
        cx.file(Job::ClaimGame(version));
        Next::Resume(Box::new(game))
    }

    fn remember(&self, cx: &mut Context) {
        let Choices { recipe, level } = self.choices;
        cx.change_settings(|it| {
            (it.disks, it.level, it.variant) = (recipe.disks, level, recipe.variant())
        });
    }
}
