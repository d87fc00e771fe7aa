//! How one program words its moves, and which records fit that.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::columns::labels_disk;
use super::names::{Family, Names};
use super::tokens::{Kind, Token, has};
use super::words::Meaning;

/// One token of a wording.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) text: String,
    kind: Kind,
    /// Whether any token of its kind may stand here.
    is_free: bool,
}

impl Slot {
    pub(super) fn new(token: &Token, is_needle: bool) -> Self {
        Self { text: token.text.to_owned(), kind: token.kind, is_free: is_needle || varies(token) }
    }

    pub(super) fn is_fixed_word(&self) -> bool {
        self.kind == Kind::Word && !self.is_free
    }

    /// The places where `tokens` depart from `slots`, or have ended.
    pub(super) fn misfits(slots: &[Self], tokens: &[Token]) -> impl Iterator<Item = usize> {
        let fits = |slot: &Self, it: &Token| {
            slot.kind == it.kind && (slot.is_free || slot.text == it.text)
        };
        (0..slots.len()).filter(move |&at| !tokens.get(at).is_some_and(|it| fits(&slots[at], it)))
    }
}

/// Where a record names the parts of its move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Places {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) disk: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Wording {
    pub(super) slots: Vec<Slot>,
    /// Whether a record goes on with something that varies, such as the stacks.
    pub(super) is_open: bool,
    pub(super) places: Places,
    /// Whether an arrow or a word such as "to" joins the needles.
    pub(super) points: bool,
    pub(super) disks_from_zero: bool,
    pub(super) names: Names,
}

impl Wording {
    /// A record that is worded so, but for `slips` words.
    pub(super) fn fit(&self, tokens: &[Token], slips: usize) -> Option<Places> {
        let Self { slots, places, .. } = self;
        if tokens.len() < slots.len() || tokens.len() > slots.len() && !self.is_open {
            return None;
        }
        let is_slip = |at: usize| slots[at].kind == Kind::Word && tokens[at].kind == Kind::Word;
        if !Slot::misfits(slots, tokens).enumerate().all(|(nth, at)| nth < slips && is_slip(at)) {
            return None;
        }
        // A move to a needle that is not there is still a move, but `3 7` and "A solution" are none.
        let pair = [&tokens[places.from], &tokens[places.to]];
        let is_move = match pair.iter().filter(|name| self.names.knows(name)).count() {
            2 => true,
            1 if self.points || pair.iter().all(|name| name.is_capital()) => true,
            known => places.disk.is_some() || known == 1 && slots.len() > 3,
        };
        is_move.then_some(*places)
    }

    /// A move that follows a prompt, or the opening of a list, on the same line.
    pub(super) fn fit_after_prompt(&self, tokens: &[Token]) -> Option<Places> {
        let (start, Places { from, to, disk }) =
            (1..tokens.len()).find_map(|start| Some((start, self.fit(&tokens[start..], 0)?)))?;
        let places = Places { from: from + start, to: to + start, disk: disk.map(|at| at + start) };
        is_prompt(&tokens[..start], &self.slots).then_some(places)
    }

    /// A record in other words that names two needles, perhaps a disk, and little else.
    pub(super) fn fit_loosely(&self, tokens: &[Token], any_names: bool) -> Option<Places> {
        let places = 0..tokens.len();
        let is_name = |at: usize| {
            self.names.knows(&tokens[at]) || any_names && Family::of(&tokens[at]).is_some()
        };
        let mut names: Vec<_> = places.clone().filter(|&at| is_name(at)).collect();
        if names.len() < 2 {
            return None;
        }
        let disk = places.clone().find(|&at| labels_disk(tokens, at));
        // A number that stands where the wording counts its steps is no needle.
        let Places { from, to, disk: own_disk } = self.places;
        let counts = |at: usize| {
            let lead = tokens[..at].last().map_or("", |token| token.text);
            let mut others = (0..self.slots.len())
                .filter(|&slot| ![Some(from), Some(to), own_disk].contains(&Some(slot)));
            tokens[at].kind == Kind::Number
                && others.any(|slot| {
                    self.slots[slot].kind == Kind::Number
                        && self.slots[..slot]
                            .last()
                            .map_or("", |it| &it.text)
                            .eq_ignore_ascii_case(lead)
                })
        };
        names.retain(|&at| Some(at) != disk && !counts(at));
        // Beside capitals, `a` is a word.
        if names.iter().filter(|&&at| tokens[at].is_capital()).count() > 1 {
            names.retain(|&at| tokens[at].is_capital());
        }
        let [i, j] = names[..] else { return None };
        let others = || places.clone().filter(|at| ![Some(i), Some(j), disk].contains(&Some(*at)));
        let is_new_word = |&at: &usize| {
            tokens[at].kind == Kind::Word
                && tokens[at].meaning() == Meaning::Other
                && !self.slots.iter().any(|slot| slot.text.eq_ignore_ascii_case(tokens[at].text))
        };
        let is_joined = tokens[i].kind == Kind::Word
            || disk.is_some()
            || any_names && tokens.len() <= 3
            || tokens[i + 1..j].iter().any(Token::points) && tokens[j - 1].text != "[";
        let is_plain = disk.is_some() && others().filter(is_new_word).count() <= 6
            || others().filter(is_new_word).count() <= 2 && !has(tokens, Meaning::Whole);
        let has_stray = others().any(|at| tokens[at].kind == Kind::Number && !counts(at));
        let (from, to) = if is_reversed(tokens, i, j) { (j, i) } else { (i, j) };
        (is_joined && is_plain && !has_stray).then_some(Places { from, to, disk })
    }
}

/// Whether `tokens` may stand before a move that is worded as `slots`, without making a heading of it.
pub(super) fn is_prompt(tokens: &[Token], slots: &[Slot]) -> bool {
    let ends_with = |marks: &[&str]| tokens.last().is_some_and(|last| marks.contains(&last.text));
    let opens_sentence = slots[0].is_fixed_word() && slots[0].text.starts_with(char::is_uppercase);
    // A heading states the task, and a picture of a stack has a needle for its label.
    let mut unbracketed = tokens.iter().take_while(|token| token.text != "(");
    let states = unbracketed
        .any(|it| it.kind == Kind::Number || it.is_capital() && Family::of(it).is_some());
    let is_title = matches!(tokens, [.., word, _] if word.meaning() == Meaning::Whole && !word.text.ends_with('s'));
    let asks = ends_with(&[":", "=", "->", ".", ")"])
        && tokens.iter().any(|it| it.kind == Kind::Word)
        && !is_title;
    opens_sentence
        || has(tokens, Meaning::Prompt)
        || !states && (asks || ends_with(&["[", "(", "{"]))
}

/// Whether such a token may change from move to move, wherever it stands.
fn varies(token: &Token) -> bool {
    token.kind == Kind::Number || token.is_capital() || Family::of(token).is_some()
}

/// A fingerprint of a record without what may change from move to move.
pub(super) fn shape(tokens: &[Token]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for token in tokens {
        (token.kind, (!varies(token)).then_some(token.text)).hash(&mut hasher);
    }
    hasher.finish()
}

/// Whether the needle at `i` is the target, as in `C <- A` or "to C from A".
pub(super) fn is_reversed(tokens: &[Token], i: usize, j: usize) -> bool {
    let (before, between) = (&tokens[..i], &tokens[i + 1..j]);
    let marks_source = |tokens: &[Token]| tokens.iter().any(|it| it.meaning().marks_source());
    between.iter().any(|token| token.text == "<-")
        || marks_source(between) && !marks_source(before) && !between.iter().any(Token::points)
}
