//! What differs between kinds of game: what is allowed, shown, counted and kept.

/// What Hint gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hints {
    Never,
    /// First the aim, and then the move.
    Told,
    /// The move at once, for those who cannot read.
    Shown,
}

/// How one kind of game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Policy {
    pub(crate) undo: bool,
    pub(crate) hints: Hints,
    /// Whether the solver can be asked to finish.
    pub(crate) solver: bool,
    /// Whether the clock can be stopped, by Pause or by turning to another window.
    pub(crate) pauses: bool,
    /// Whether the menu, Help and New game answer.
    pub(crate) menus: bool,
    /// Whether the fewest moves, warnings and stars are told.
    pub(crate) feedback: bool,
    pub(crate) music: bool,
    /// Whether the end of the countdown is ticked and spoken.
    pub(crate) hurries: bool,
    /// Whether it is saved for Continue, and can be taken over from the solver.
    pub(crate) kept: bool,
    /// Whether a win is among an exhibit's counts.
    pub(crate) counted: bool,
}

impl Policy {
    /// A game from set-up.
    pub(crate) const GAME: Self = Self {
        undo: true,
        hints: Hints::Told,
        solver: true,
        pauses: true,
        menus: true,
        feedback: true,
        music: true,
        hurries: true,
        kept: true,
        counted: true,
    };

    /// A level of the Journey has no clock to pause, and is not solved for the player.
    pub(crate) const LEVEL: Self = Self { solver: false, pauses: false, kept: false, ..Self::GAME };

    /// A riddle has no clock either, but its solution is there on asking.
    pub(crate) const RIDDLE: Self = Self { solver: true, ..Self::LEVEL };

    /// A teacher's problem.
    pub(crate) const WORKSHEET: Self = Self { hurries: false, kept: false, ..Self::GAME };

    /// Nothing helps a participant, stops their clock or leads away.
    pub(crate) const STUDY: Self = Self {
        undo: false,
        hints: Hints::Never,
        solver: false,
        pauses: false,
        menus: false,
        feedback: false,
        music: false,
        ..Self::WORKSHEET
    };
}
