//! Invented wordings, prompts and headings around right and wrong solutions.

use fastrand::Rng;

use super::{
    DIGITS, FROM_ZERO, LETTERS, PICTURES, PlainMove, grade, pictures, solution, task, worded,
};
use crate::marking::Verdict;

/// `{w}` is a word that is in no vocabulary.
const NUMBERINGS: &[&str] = &["", "", "", "{n}. ", "{n}) ", "[{n}] ", "{w} {n}: ", "#{n} ", "- "];
const SENTENCES: &[&str] = &[
    "{f} {t}",
    "{f} -> {t}",
    "{t} <- {f}",
    "{d} {f} {t}",
    "{d}: {f} => {t}",
    "{w} {f} {w} {t}",
    "{w} {d} {w} {f} {w} {t}",
    "{w} {w} {d}: {f} => {t} {w}.",
    "{w} {f} {w} {w} {t} ({w} {d})",
    "{w} {d} to {t} from {f}",
    "{f} {w} {d} {w} {t} {w}",
    "{w} disk {d} from {w} {f} to {w} {t}",
    "{w} from {f} to {t}",
];
const ITEMS: &[&str] = &[
    "({f}, {t})",
    "[{d}, {f}, {t}]",
    "['{f}', '{t}', {d}]",
    "\"{f} -> {t}\"",
    r#"{"to": "{t}", "from": "{f}"}"#,
    "{\n \"k\": {d},\n \"u\": \"{f}\",\n \"v\": \"{t}\"\n}",
];
/// Here `{f}` and `{t}` are the start and the goal, `{d}` counts the disks and `{n}` the moves.
const HEADINGS: &[&str] = &[
    "",
    "",
    "{n}\n",
    "=== {w} {w} ===\n\n",
    "{w}: {d} {w}\n",
    "{w} {d} {w} {w} {f} {w} {t}\n",
    "{w} {d} disks from {f} to {t}:\n",
    "{w} from {f} to {t}\n",
];
const PROMPTS: &[&str] =
    &["", "", "", "{w} {w}: ", "{w}? ", "{w} = ", "{w} (1-9) > ", "Number of disks: "];
const TOTALS: &[&str] =
    &["", "", "\n{n}", "\n{w} = {n}\n", "\n{w} {n} {w}", "\n{w} {w} from {f} to {t}!"];
const NAMES: &[[&str; 3]] = &[
    LETTERS,
    LETTERS,
    DIGITS,
    FROM_ZERO,
    ["a", "b", "c"],
    ["left", "middle", "right"],
    ["X", "Z", "Y"],
    ["S", "A", "D"],
    ["甲", "乙", "丙"],
    ["oak", "elm", "ash"],
];

fn pick<T: Copy>(dice: &mut Rng, choices: &[T]) -> T {
    choices[dice.usize(..choices.len())]
}

/// One of the texts, with nonsense in one of three scripts for its words.
fn invent(dice: &mut Rng, texts: &[&str]) -> String {
    let letters = Vec::from_iter(pick(dice, &["gkzuyjwx", "бгжуыяклм", "βγδαεωκλμ"]).chars());
    let mut text = pick(dice, texts).to_owned();
    while text.contains("{w}") {
        let word = String::from_iter((0..dice.u8(3..7)).map(|_| pick(dice, &letters)));
        text = text.replacen("{w}", &word, 1);
    }
    text
}

/// A way to print a list of moves.
struct Printer {
    /// For the smallest disk, and for the others.
    wordings: [String; 2],
    names: [&'static str; 3],
    picture: Option<usize>,
    /// What comes before, between and after the moves.
    frame: [String; 3],
}

impl Printer {
    fn new(dice: &mut Rng, disks: u8) -> Self {
        let names = pick(dice, NAMES);
        let [heading, prompt, total] = [HEADINGS, PROMPTS, TOTALS].map(|texts| {
            let text = invent(dice, texts).replace("{n}", &((1 << disks) - 1).to_string());
            worded(&[(disks, 0, 2)], &text, names).remove(0)
        });
        if dice.u8(..4) == 0 {
            let (item, between) = (invent(dice, ITEMS), pick(dice, &[", ", ",", ",\n  "]));
            let frame = [heading + &prompt + "[", between.to_owned(), format!("]{total}")];
            return Self { wordings: [item.clone(), item], names, picture: None, frame };
        }
        let numbering = invent(dice, NUMBERINGS);
        let wording = numbering.clone() + &invent(dice, SENTENCES);
        let base =
            if dice.u8(..5) == 0 { numbering + &invent(dice, SENTENCES) } else { wording.clone() };
        let between = pick(dice, &["\n", "\n", "\r\n", "\n\n", "\n-----\n"]).to_owned();
        let picture = (dice.u8(..6) == 0).then(|| dice.usize(..PICTURES.len()));
        Self {
            wordings: [base, wording],
            names,
            picture,
            frame: [heading + &prompt, between, total],
        }
    }

    /// The stacks that it prints are those of the `right` moves.
    fn print(&self, steps: &[PlainMove], right: &[PlainMove]) -> String {
        let [before, between, after] = &self.frame;
        let both = self.wordings.each_ref().map(|it| worded(steps, it, self.names));
        let stacks = self.picture.map(|it| pictures(right, PICTURES[it])).unwrap_or_default();
        let lines = steps.iter().enumerate().map(|(at, step)| {
            let line = &both[usize::from(step.0 != 1)][at];
            stacks.get(at).map_or(line.clone(), |stacks| format!("{line}\n{stacks}"))
        });
        format!("{before}{}{after}", Vec::from_iter(lines).join(between))
    }

    fn spoil(&self, dice: &mut Rng, disks: u8, mut steps: Vec<PlainMove>) -> Vec<PlainMove> {
        let at = [0, steps.len() - 1, dice.usize(..steps.len())][dice.usize(..3)];
        let (disk, from, to) = steps[at];
        let names_disks = self.wordings.iter().all(|it| it.contains("{d}"));
        match dice.u8(..if names_disks && disks > 2 { 8 } else { 5 }) {
            0 => drop(steps.remove(at)),
            1 => steps.insert(at, steps[at]),
            2 => steps.push(steps[at]),
            3 => steps[at] = (disk, to, from),
            4 => steps[at] = (disk, from, 3 - from - to),
            5 => steps[at].0 = disk % disks + 1,
            6 => steps.iter_mut().for_each(|it| it.0 = 1),
            _ => steps.iter_mut().for_each(|it| it.0 += 1),
        }
        steps
    }
}

/// How many of the right and of the wrong solutions are unreadable. Any wrong verdict fails the test.
fn unreadable_among(cases: u64) -> [u64; 2] {
    let (mut unreadable, mut mistakes) = ([0; 2], Vec::new());
    for seed in 0..cases {
        let dice = &mut Rng::with_seed(seed);
        let disks = dice.u8(2..=5);
        let (program, right) = (Printer::new(dice, disks), solution(disks, 0, 2));
        for (is_wrong, steps) in
            [(false, right.clone()), (true, program.spoil(dice, disks, right.clone()))]
        {
            let output = program.print(&steps, &right);
            let grade = grade(&task(disks), &[&output]);
            let is_counted =
                grade.played.as_ref().is_some_and(|it| it.0.count == right.len() as u64);
            if grade.verdict == Verdict::Unreadable {
                unreadable[usize::from(is_wrong)] += 1;
            } else if grade.passes == is_wrong || grade.passes && !is_counted {
                mistakes.push(format!("seed {seed}: {} for {output:?}", grade.statements[0]));
            }
        }
    }
    println!("unreadable, of {cases} right and as many wrong solutions: {unreadable:?}");
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
    unreadable
}

#[test]
fn no_verdict_is_wrong_and_few_are_withheld() {
    let [right, wrong] = unreadable_among(200);
    assert!(right < 20 && wrong < 80);
}

#[test]
#[ignore = "takes minutes"]
fn no_verdict_is_wrong_in_ten_thousand() {
    unreadable_among(10_000);
}

#[test]
fn no_text_upsets_the_reader() {
    let pieces = "from|to|disk|Move|left|a|c|A|B|C|E|0|1|2|3|99999999999999999999|->|<-| | | |:|,|;|.|[|]|(|)|\"|#|\n|\n|从|é|\x1b";
    let pieces = Vec::from_iter(pieces.split('|'));
    for seed in 0..500 {
        let dice = &mut Rng::with_seed(seed);
        let text = String::from_iter((0..dice.u8(..60)).map(|_| pick(dice, &pieces)));
        assert!(!grade(&task(3), &[&text]).passes, "{text}");
    }
}
