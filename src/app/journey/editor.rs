//! Changing a program. One place is selected, and it has at most three things on offer.

use crate::journey::{Exercise, MOST_LINES, Program, Statement, Verb, Word};

/// A part of a line, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LinePart {
    Verb,
    Word(usize),
    /// Where a new line would go, below this one.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Caret {
    pub(crate) procedure: usize,
    pub(crate) line: usize,
    pub(crate) part: LinePart,
}

/// Where the caret is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    /// In the procedure that is on show.
    At(usize, LinePart),
    Previous,
    Next,
    Above,
    Below,
    NewLine,
    OtherProcedure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Revision {
    Fill(Word),
    Add(Verb),
    Raise,
    Lower,
    Remove,
}

#[derive(Debug)]
pub(crate) struct Editor {
    pub(crate) exercise: &'static Exercise,
    pub(crate) program: Program,
    pub(crate) caret: Caret,
}

impl Editor {
    pub(super) fn new(exercise: &'static Exercise, program: Program) -> Self {
        let caret = Caret { procedure: 0, line: 0, part: LinePart::End };
        let mut editor = Self { exercise, program, caret };
        editor.enter(0);
        editor
    }

    fn lines(&self) -> &[Statement] {
        &self.program.procedures[self.caret.procedure].lines
    }

    /// Everywhere that the caret can be, in reading order, and whether that is an empty blank.
    fn places(&self) -> Vec<(Caret, bool)> {
        let (exercise, mut places) = (self.exercise, Vec::new());
        for (procedure, line, Statement { words, .. }) in self.program.lines() {
            let open = (0..words.len()).filter(|&word| exercise.is_open(procedure, line, word));
            let verb = (exercise.writes_lines() && line > 0).then_some((LinePart::Verb, false));
            let end = exercise.writes_lines().then_some((LinePart::End, false));
            let open = open.map(|word| (LinePart::Word(word), words[word].is_none()));
            let parts = verb.into_iter().chain(open).chain(end);
            places.extend(parts.map(|(part, empty)| (Caret { procedure, line, part }, empty)));
        }
        places
    }

    /// Goes to a procedure's first empty blank, or else to where the player would begin.
    pub(super) fn enter(&mut self, procedure: usize) {
        let mut places = self.places();
        places.retain(|(caret, _)| caret.procedure == procedure);
        let usual = if self.exercise.writes_lines() { places.last() } else { places.first() };
        self.caret = places.iter().find(|it| it.1).or(usual).map_or(self.caret, |it| it.0);
    }

    /// Goes to the next empty blank, if there is one, and says whether there was.
    pub(super) fn find_blank(&mut self) -> bool {
        let empty = self.places().into_iter().filter_map(|(it, empty)| empty.then_some(it));
        let next = empty.min_by_key(|&it| (it < self.caret, it));
        next.inspect(|&it| self.caret = it).is_some()
    }

    pub(super) fn select(&mut self, selection: Selection) {
        let now = self.caret;
        let places = self.places().into_iter().map(|(caret, _)| caret);
        let mut places = places.filter(|it| it.procedure == now.procedure);
        let found = match selection {
            Selection::At(line, part) => places.find(|it| (it.line, it.part) == (line, part)),
            Selection::Previous => places.rfind(|&it| it < now),
            Selection::Next => places.find(|&it| it > now),
            Selection::Above => {
                places.filter(|it| it.line < now.line).min_by_key(|it| now.line - it.line)
            }
            Selection::Below => places.find(|it| it.line > now.line),
            Selection::NewLine => places.rfind(|it| it.part == LinePart::End),
            Selection::OtherProcedure => return self.enter((now.procedure + 1) % self.program.own),
        };
        self.caret = found.unwrap_or(now);
    }

    /// What is on offer at the caret, and whether each can be done.
    pub(crate) fn offers(&self) -> Vec<(Revision, bool)> {
        let (line, last) = (self.caret.line, self.lines().len() - 1);
        match self.caret.part {
            LinePart::Verb => {
                vec![
                    (Revision::Raise, line > 1),
                    (Revision::Lower, line < last),
                    (Revision::Remove, true),
                ]
            }
            LinePart::Word(word) => self.lines()[line].verb.choices()[word]
                .map(|it| (Revision::Fill(it), true))
                .to_vec(),
            LinePart::End => {
                // Any further procedure is a given one's helper.
                let calls = (0..self.program.procedures.len().min(2)).map(Verb::Call);
                let verbs = [Verb::Move].into_iter().chain(calls);
                verbs.map(|verb| (Revision::Add(verb), last < MOST_LINES)).collect()
            }
        }
    }

    /// Takes one of the offers, and says whether it could.
    pub(super) fn choose(&mut self, offer: usize) -> bool {
        let Some(&(revision, true)) = self.offers().get(offer) else { return false };
        let Caret { procedure, line, part } = &mut self.caret;
        let lines = &mut self.program.procedures[*procedure].lines;
        match (revision, *part) {
            (Revision::Fill(word), LinePart::Word(place)) => {
                let was_empty = lines[*line].words[place].replace(word).is_none();
                let is_whole = !lines[*line].words.contains(&None);
                if was_empty && is_whole && self.exercise.writes_lines() {
                    *part = LinePart::End;
                } else if was_empty {
                    self.find_blank();
                }
            }
            (Revision::Fill(_), _) => return false,
            (Revision::Add(verb), _) => {
                (*line, *part) = (*line + 1, LinePart::Verb);
                lines.insert(*line, Statement::new(verb));
                self.find_blank();
            }
            (Revision::Raise | Revision::Lower, _) => {
                let other = if revision == Revision::Raise { *line - 1 } else { *line + 1 };
                lines.swap(std::mem::replace(line, other), other);
            }
            (Revision::Remove, _) => {
                lines.remove(*line);
                (*line, *part) = (*line - 1, LinePart::End);
            }
        }
        true
    }
}
