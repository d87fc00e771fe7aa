//! What the machine runs, and its text in the levels and in a player's file.
//!
//! ```text
//! solve: if 0; solve n-1 from spare to; move ? ?; solve n-1 spare to from
//! ```
//!
//! Each procedure has the parameters n, from, to and spare. `if 0` returns where n is 0, `move` moves disk n, and `?`
//! is a blank.

use std::fmt;

/// The lines of a procedure, beside its `if`.
pub(crate) const MOST_LINES: usize = 8;

/// What can stand in a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Zero,
    One,
    Two,
    /// n + 1
    More,
    /// n
    Same,
    /// n − 1
    Fewer,
    From,
    To,
    Spare,
}

impl Word {
    pub(super) fn spelling(self) -> &'static str {
        ["0", "1", "2", "n+1", "n", "n-1", "from", "to", "spare"][self as usize]
    }
}

/// What a line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    If,
    Move,
    /// The procedure at this place in the program.
    Call(usize),
}

impl Verb {
    /// What can stand in each of its blanks.
    pub(crate) fn choices(self) -> &'static [[Word; 3]] {
        const NEEDLE: [Word; 3] = [Word::From, Word::To, Word::Spare];
        match self {
            // In this order, the keys 1 and 2 choose 1 and 2.
            Self::If => &[[Word::One, Word::Two, Word::Zero]],
            Self::Move => &[NEEDLE, NEEDLE],
            Self::Call(_) => &[[Word::More, Word::Same, Word::Fewer], NEEDLE, NEEDLE, NEEDLE],
        }
    }
}

/// One line of a procedure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    pub(crate) verb: Verb,
    /// One for each of the verb's blanks.
    pub(crate) words: Vec<Option<Word>>,
}

impl Statement {
    /// A line whose needles are still to be chosen. A call is nearly always for one disk fewer.
    pub(crate) fn new(verb: Verb) -> Self {
        let size = |choices: &[Word; 3]| choices.contains(&Word::Fewer).then_some(Word::Fewer);
        Self { verb, words: verb.choices().iter().map(size).collect() }
    }

    fn read(text: &str, names: &[&str]) -> Option<Self> {
        let spelled: Vec<_> = text.split_whitespace().collect();
        let (&verb, spelled) = spelled.split_first()?;
        let verb = match verb {
            "if" => Verb::If,
            "move" => Verb::Move,
            _ => Verb::Call(names.iter().position(|&name| name == verb)?),
        };
        let words = spelled.iter().zip(verb.choices()).map(|(&text, choices)| match text {
            "?" => Some(None),
            _ => choices.iter().find(|word| word.spelling() == text).map(|&word| Some(word)),
        });
        let words = words.collect::<Option<_>>()?;
        (spelled.len() == verb.choices().len()).then_some(Self { verb, words })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Procedure {
    pub(crate) name: String,
    /// Line 0 is the only `if`.
    pub(crate) lines: Vec<Statement>,
}

/// A run begins with the first procedure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    pub(crate) procedures: Vec<Procedure>,
    /// How many of them are the player's. The rest are given, and their lines are never shown.
    pub(crate) own: usize,
}

impl Program {
    /// Each line of either text is a procedure.
    pub(crate) fn read(own: &str, given: &str) -> Result<Self, String> {
        let parts = own.lines().chain(given.lines()).map(|text| text.split_once(':'));
        let parts = parts.collect::<Option<Vec<_>>>().filter(|_| !own.is_empty());
        let (names, bodies): (Vec<_>, Vec<_>) =
            parts.ok_or("a procedure begins with its name and a colon")?.into_iter().unzip();
        let procedure = |(&name, body): (&&str, &str)| {
            let lines = body.split(';').enumerate().map(|(number, text)| {
                let line = Statement::read(text, &names);
                line.filter(|line| (line.verb == Verb::If) == (number == 0) && number <= MOST_LINES)
                    .ok_or_else(|| format!("{:?} cannot be line {number} of {name}", text.trim()))
            });
            Ok(Procedure { name: name.to_owned(), lines: lines.collect::<Result<_, String>>()? })
        };
        let procedures = names.iter().zip(bodies).map(procedure).collect::<Result<_, String>>()?;
        Ok(Self { procedures, own: own.lines().count() })
    }

    /// The player's lines, each with its procedure's place and its own number.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, usize, &Statement)> {
        self.procedures.iter().take(self.own).enumerate().flat_map(|(place, procedure)| {
            procedure.lines.iter().enumerate().map(move |(number, line)| (place, number, line))
        })
    }

    /// How many lines the player has, beside each `if`.
    pub(crate) fn length(&self) -> usize {
        self.lines().count() - self.own
    }

    pub(crate) fn has_blank(&self) -> bool {
        self.lines().any(|(.., line)| line.words.contains(&None))
    }
}

/// The player's procedures, as [`Program::read`] takes them.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, _, line) in self.lines() {
            let name = |place: usize| &self.procedures[place].name;
            match line.verb {
                Verb::If if place > 0 => write!(f, "\n{}: if", name(place)),
                Verb::If => write!(f, "{}: if", name(place)),
                Verb::Move => write!(f, "; move"),
                Verb::Call(callee) => write!(f, "; {}", name(callee)),
            }?;
            line.words
                .iter()
                .try_for_each(|it| write!(f, " {}", it.map_or("?", Word::spelling)))?;
        }
        Ok(())
    }
}
