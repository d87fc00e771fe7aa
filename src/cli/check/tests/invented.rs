//! Invented wordings around right and wrong solutions.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{DIGITS, FROM_ZERO, LETTERS, Step, check, solution, verdict, worded};

/// A way to print a list of moves.
#[derive(Clone, Debug)]
struct Program {
    wording: String,
    names: [String; 3],
    /// What comes before, between and after the moves.
    frame: [String; 3],
}

impl Program {
    fn print(&self, steps: &[Step]) -> String {
        let [before, between, after] = &self.frame;
        let moves = worded(steps, &self.wording, self.names.each_ref().map(String::as_str));
        format!("{before}{}{after}", moves.join(between))
    }
}

/// Nonsense in one of four scripts, which is in no vocabulary.
fn word() -> impl Strategy<Value = String> {
    "[gkz][uy][jwx]{1,3}[eiu]|[бгж][уыя][клм]{1,3}|[βγδ][αεω][κλμ]{1,3}|[가-깋]{2,3}"
}

fn names() -> impl Strategy<Value = [String; 3]> {
    let known = vec![
        LETTERS,
        DIGITS,
        FROM_ZERO,
        ["a", "b", "c"],
        ["left", "middle", "right"],
        ["X", "Z", "Y"],
        ["S", "A", "D"],
        ["甲", "乙", "丙"],
    ];
    prop_oneof![
        3 => select(known).prop_map(|names| names.map(str::to_owned)),
        1 => word().prop_map(|stem| ["p", "q", "r"].map(|end| if stem.is_ascii() { format!("{stem}{end}") } else { format!("{end}ux") })),
    ]
}

fn sentence() -> impl Strategy<Value = String> {
    let numbering = select(vec!["", "", "{n}. ", "{n}) ", "[{n}] ", "{0} {n}: ", "#{n} "]);
    let body = select(vec![
        "{f} {t}",
        "{f} -> {t}",
        "{t} <- {f}",
        "{d} {f} {t}",
        "{1} {f} {2} {t}",
        "{1} {d} {2} {f} {3} {t}",
        "{1} {2} {d}: {f} => {t} {3}.",
        "{1} {f} {2} {1} {t} ({3} {d})",
        "{1} {d} to {t} from {f}",
        "{f} {1} {d} {2} {t} {3}",
    ]);
    (numbering, body, [word(), word(), word(), word()]).prop_map(|(numbering, body, words)| {
        let fill =
            |text: String, (nth, word): (usize, &String)| text.replace(&format!("{{{nth}}}"), word);
        words.iter().enumerate().fold(format!("{numbering}{body}"), fill)
    })
}

fn program() -> impl Strategy<Value = Program> {
    let heading = (word(), word(), 0..4).prop_map(|(one, other, kind)| match kind {
        0 => String::new(),
        1 => format!("=== {one} {other} ===\n\n"),
        2 => format!("{one} {other}: "),
        _ => format!("{one}: 3 {other}\n{other} {one}? "),
    });
    let total = (word(), any::<bool>())
        .prop_map(|(word, has)| if has { format!("\n{word} = 15\n") } else { String::new() });
    let lines = (sentence(), select(vec!["\n", "\r\n", "\n\n", "\n-----\n"]))
        .prop_map(|(wording, between)| (wording, ["", between, ""]));
    let item = select(vec![
        "({f}, {t})",
        "[{d}, {f}, {t}]",
        "['{f}', '{t}', {d}]",
        r#"{"to": "{t}", "from": "{f}"}"#,
        "{\n \"k\": {d},\n \"u\": \"{f}\",\n \"v\": \"{t}\"\n}",
    ]);
    let list = (item, select(vec![", ", ",", ",\n  "]))
        .prop_map(|(item, between)| (item.to_owned(), ["[", between, "]"]));
    (prop_oneof![2 => lines, 1 => list], names(), heading, total).prop_map(
        |((wording, [open, between, close]), names, heading, total)| Program {
            wording,
            names,
            frame: [heading + open, between.to_owned(), format!("{close}{total}")],
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_right_solution_passes(program in program(), disks in 2..=5_u8) {
        let steps = solution(disks, 0, 2);
        let (output, moves) = (program.print(&steps), steps.len());
        let solved = format!("solved in {moves} moves (minimum {moves})");
        prop_assert_eq!(verdict(disks, &[&output]), solved, "\n{}", output);
    }

    #[test]
    fn no_wrong_solution_passes(program in program(), disks in 3..=4_u8, place: Index, extra: Index) {
        let right = solution(disks, 0, 2);
        let at = place.index(right.len());
        let (disk, from, to) = right[at];
        let mut wrong = vec![right.clone(); 4];
        wrong[0].remove(at);
        wrong[1].insert(at, right[at]);
        wrong[2].push(*extra.get(&right));
        wrong[3][at] = (disk, to, from);
        if program.wording.contains("{d}") {
            let mut one = right.clone();
            one[at].0 = disk % disks + 1;
            let all = |change: fn(u8) -> u8| right.iter().map(|&(disk, from, to)| (change(disk), from, to)).collect();
            wrong.extend([one, all(|_| 1), all(|disk| disk + 1)]);
        }
        for steps in wrong {
            let output = program.print(&steps);
            prop_assert!(!verdict(disks, &[&output]).starts_with("solved"), "\n{}", output);
        }
    }

    #[test]
    fn no_text_upsets_the_reader(
        any_text: String,
        near in "(from|to|disk|Move|Enter|left|[a-dA-E0-5]|99999999999999999999|->|<-|[ :,;\\[\\]()\n从é\x1b]){0,60}",
    ) {
        for text in [any_text, near] {
            let report = check(3, &[text]).0;
            prop_assert!(["solved in", "not solved after", "illegal move"].iter().any(|it| report.starts_with(it)));
        }
    }
}
