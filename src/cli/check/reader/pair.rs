//! What one record says by itself about two of its places being the needles.

use std::cmp::Reverse;

use super::names::Names;
use super::tokens::{JOINT, Kind, Token, has};
use super::wording::Places;
use super::words::{Family, Meaning};

/// The most tokens from one needle to the other.
const WIDEST: usize = 14;

/// A record with more words than this is prose, unless it is repeated.
const MOST_WORDS: usize = 14;

/// Two places in a record that may hold the needles, `i` before `j`.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub(super) tokens: &'a [Token<'a>],
    pub(super) i: usize,
    pub(super) j: usize,
}

impl<'a> Pair<'a> {
    /// Every two tokens that are alike, and of which the first could be a name.
    pub(super) fn all(
        tokens: &'a [Token<'a>],
        could_be_name: impl Fn(&Token) -> bool,
    ) -> impl Iterator<Item = Self> {
        let from =
            move |i: usize| (i + 1..tokens.len()).take(WIDEST).map(move |j| Self { tokens, i, j });
        let firsts = (0..tokens.len()).filter(move |&i| could_be_name(&tokens[i]));
        firsts.flat_map(from).filter(|&Self { tokens, i, j }| {
            let (one, other) = (tokens[i], tokens[j]);
            let is_decimal = j == i + 2 && one.kind == Kind::Number && tokens[i + 1].text == ".";
            let is_mixed =
                one.text.len() + other.text.len() == 2 && one.is_capital() != other.is_capital();
            let is_disk = || {
                labels_disk(tokens, i) && tokens[i + 1..j].iter().any(|it| it.family().is_some())
            };
            one.kind == other.kind && !(is_decimal || is_mixed || is_disk())
        })
    }

    /// The move in a record that needs no repetition to show it, and whether it is sure: no heading would read so.
    pub(super) fn plain_move(tokens: &'a [Token<'a>], names: &Names) -> Option<(Self, bool)> {
        // The middle token of the Spanish "de a a c" is a word.
        let is_to = |at: usize| tokens[at].text == "a" && at + 1 < tokens.len();
        let rank = |it: &Self| (it.signs(names), !is_to(it.j), Reverse(it.j - it.i));
        let could_be_name =
            |it: &Token| names.knows(it) || it.kind == Kind::Word && it.meaning == Meaning::Other;
        let pair = Self::all(tokens, could_be_name).max_by_key(rank)?;
        let (Self { i, j, .. }, has_disk) = (pair, pair.places().disk.is_some());
        let is_word =
            |&at: &usize| tokens[at].kind == Kind::Word && tokens[at].meaning != Meaning::To;
        let words = pair.others().filter(is_word).count();
        let are_adjacent = j == i + 1 || j == i + 2 && tokens[i + 1].kind == Kind::Mark;
        let are_names = if pair.could_be_stack() {
            let is_labelled = has(tokens, Meaning::Needle) || tokens.iter().any(Token::is_capital);
            pair.are_known(names) && are_adjacent && j + 1 == tokens.len() && !is_labelled
        } else if tokens[i].is_capital() && tokens[j].is_capital() {
            pair.are_known(names) || pair.is_marked() || tokens.len() == 2
        } else {
            let is_clear = tokens[i].kind == Kind::Number
                || has_disk && pair.roles()[0].is_some()
                || are_adjacent && words == 0;
            pair.are_known(names) || pair.is_marked() && is_clear
        };
        let is_level = i > 0 && tokens[i - 1].meaning == Meaning::Depth;
        let is_one_move =
            !is_level && !pair.others().any(|at| pair.is_stray(at)) && !pair.speaks_of_tower();
        let is_sure = has_disk || words == 0 && !is_tied(tokens, i) && tokens[0].text != "*";
        (are_names && is_one_move && words <= MOST_WORDS).then_some((pair, is_sure))
    }

    /// How much the places look like the needles'.
    pub(super) fn signs(&self, names: &Names) -> usize {
        let Self { tokens, i, j } = *self;
        let count = |mark| tokens[i..j].iter().filter(|token| token.text == mark).count();
        // The number in `1 -2-> 3` or `1 [2] 3` is set apart from the needles.
        let in_shaft =
            matches!(tokens[..=i], [.., dash, it] if dash.text == "-" && !dash.joined && it.joined);
        let are_level = count("[") == count("]") && count("(") == count(")") && !in_shaft;
        let [first, second] = self.roles();
        let is_no_disk = !labels_disk(tokens, i) && !labels_disk(tokens, j);
        let roles = usize::from(second.is_some()) + usize::from(first.is_some() && first != second);
        3 * usize::from(self.are_known(names))
            + 2 * roles
            + usize::from(are_level)
            + 2 * usize::from(is_no_disk)
    }

    /// The needle named first is the source, unless the other is marked so, as in `C <- A` or "to C from A".
    pub(super) fn places(&self) -> Places {
        let is_reversed = matches!(self.roles(), [None | Some(Meaning::To), Some(Meaning::From)]);
        let (from, to) = if is_reversed { (self.j, self.i) } else { (self.i, self.j) };
        Places { from, to, disk: self.others().find(|&at| labels_disk(self.tokens, at)) }
    }

    /// "3 disks from A to C", "the tower from A to C", `f(3, A, B, C)` and "From A to C:" announce moves, and are none.
    pub(super) fn speaks_of_tower(&self) -> bool {
        let Self { tokens, i, j } = *self;
        // A prompt or a step's number ends what came before it.
        let ends =
            |at: usize| has(&tokens[..=at], Meaning::Prompt) || tokens[at - 1].number().is_some();
        let start = (1..i).rfind(|&at| [":", "?"].contains(&tokens[at].text) && ends(at));
        let lead = &tokens[start.map_or(0, |at| at + 1)..i];
        // A tower is a needle after "from", or where both needles are called so.
        let is_tower = |it: &&Token| it.text == "tower" || it.meaning == Meaning::From;
        let moves_tower = lead.iter().find(is_tower).is_some_and(|it| it.text == "tower")
            && !has(&tokens[i..], Meaning::Needle);
        let is_title = ["#", "="].contains(&tokens[0].text) && tokens[1].kind != Kind::Number
            || tokens[tokens.len() - 1].text == ":";
        let is_whole = has(lead, Meaning::Whole) || has(&tokens[i + 1..j], Meaning::Whole);
        let is_third = |at: usize| {
            tokens[at].is_capital() && !self.is_marked() && tokens[at].family().is_some()
                || tokens[at].meaning == Meaning::Name(Family::Jobs, 1)
        };
        self.places().disk.is_none()
            && (is_whole || moves_tower || is_title || self.others().any(is_third))
    }

    /// Whether they are numbers that nothing marks as a move's, as in `Peg 1: 3 2`.
    pub(super) fn could_be_stack(&self) -> bool {
        let is_move = self.is_marked() || self.roles()[0] == Some(Meaning::From);
        self.tokens[self.i].kind == Kind::Number && !is_move && self.places().disk.is_none()
    }

    /// Whether it is the 2 of "Move 2 from A to C", which is a disk or the height of a tower.
    pub(super) fn is_size(&self, at: usize) -> bool {
        let leads =
            at < self.i && (at + 1 == self.i || self.tokens[at + 1].meaning == Meaning::From);
        leads
            && self.tokens[at].number() > Some(1)
            && !labels_disk(self.tokens, at)
            && !is_tied(self.tokens, at)
    }

    /// Whether an arrow or a word such as "to" joins the two.
    pub(super) fn is_marked(&self) -> bool {
        self.roles()[1].is_some()
    }

    pub(super) fn others(&self) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(|&at| at != self.i && at != self.j)
    }

    fn are_known(&self, names: &Names) -> bool {
        names.knows_both([self.tokens[self.i], self.tokens[self.j]])
    }

    fn roles(&self) -> [Option<Meaning>; 2] {
        [role(self.tokens, 0, self.i), role(self.tokens, self.i + 1, self.j)]
    }

    /// Whether a token belongs to another move, or is a number that counts disks or moves or is part of a stack.
    fn is_stray(&self, at: usize) -> bool {
        let Self { tokens, i, j } = *self;
        let is_step = at < i && [".", ":", ",", ")", "]"].contains(&tokens[at + 1].text);
        let is_aside = tokens[j..at.max(j)].iter().any(|token| token.text == "(");
        let counts = tokens[at].number() > Some(1)
            && !(is_step || is_aside || is_tied(tokens, at) || self.is_size(at));
        let is_name = tokens[at].family().is_some_and(|it| Some(it) == tokens[i].family());
        counts && self.places().disk.is_none()
            || is_name && role(tokens, 0, at) == Some(Meaning::From)
    }
}

/// The nearest "from" or "to" before `at`, back to `start` or to another such name.
fn role(tokens: &[Token], start: usize, at: usize) -> Option<Meaning> {
    let is_name = |it: &Token| it.family().is_some() && it.family() == tokens[at].family();
    let before = tokens[start..at].iter().rev().take(5).take_while(|it| !is_name(it));
    before.map(|it| it.meaning.as_label()).find(|it| matches!(it, Meaning::From | Meaning::To))
}

/// Whether the number at `at` is part of a time, a date or a fraction, such as `10:00:07` or `3/7`.
pub(super) fn is_tied(tokens: &[Token], at: usize) -> bool {
    let ties = |at: usize| {
        matches!(tokens[at..], [one, mark, other, ..]
            if [one.kind, other.kind] == [Kind::Number; 2] && other.joined && [".", ":", "/", "-", JOINT].contains(&mark.text))
    };
    ties(at) || at >= 2 && ties(at - 2)
}

/// Whether the token at `at` is the number of "disk 3", "disk #3" or `"disk": 3`.
fn labels_disk(tokens: &[Token], at: usize) -> bool {
    const FILLERS: [&str; 10] = [":", "=", "#", "[", "(", "no", ".", "number", "size", "of"];
    let label = || tokens[..at].iter().rfind(|token| !FILLERS.contains(&token.text));
    tokens[at].kind == Kind::Number && label().is_some_and(|it| it.meaning == Meaning::Disk)
}
