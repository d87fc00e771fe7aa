//! Answers as language models write them: prose and drafts, and then a list.

use super::*;

const PROSE: &str = "\
We begin with `[[3, 2, 1], [], []]` and want `[[], [], [3, 2, 1]]`. Each move is [disk id, from peg, to peg].

1. Move disks 1 and 2 from peg 0 to peg 1.
2. Move disk 3 from peg 0 to peg 2.
3. Move disks 1 and 2 from peg 1 to peg 2. So the key step is [3, 0, 2].
";

const ENDINGS: [&str; 5] = [
    "",
    "This takes 2^3 - 1 = 7 moves, and ends in [[], [], [3, 2, 1]].",
    "The format is [[disk, from, to], ...], as you asked.",
    "**Why it works:**\n- Disks 1 and 2 go to peg 1.\n- Move disk 3 from peg 0 to peg 2.\n- The rest follow.",
    "Check:\n- [[3, 2], [], [1]]\n- [[3], [2], [1]]\n- [[3], [2, 1], []]",
];

/// The same moves in each way of writing a list.
fn lists(steps: &[PlainMove]) -> [String; 5] {
    let items = |wording| worded(steps, wording, FROM_ZERO);
    [
        format!("moves = [{}]", items("[{d}, {f}, {t}]").join(", ")),
        format!(
            "```python\nmoves = [  # all of them\n{}\n]\n```",
            items("  [{d},{f},{t}],  # {n}: disk {d} [from {f}] to {t}").join("\n")
        ),
        format!(
            "\\[\n\\boxed{{\\text{{moves}} = \\left[{} \\right]}}\n\\]",
            items("[{d},\\ {f},\\ {t}]").join(",\\ ")
        ),
        format!("{{\"moves\": [\n{}\n]}}", items("[\n{d},\n{f},\n{t}\n]").join(",\n")),
        format!("<answer>[{}]</answer>", items("({d}, {f}, {t})").join(",")),
    ]
}

#[test]
fn the_last_list_is_the_answer() {
    let right = solution(3, 0, 2);
    let mut wrong = right.clone();
    wrong.swap(4, 5);
    let in_words =
        game("- Move disk {d} from peg {f} to peg {t}: [{d}, {f}, {t}]", FROM_ZERO).join("\n");
    for (right, wrong) in lists(&right).iter().zip(&lists(&wrong)) {
        for ending in ENDINGS {
            assert_eq!(
                verdict(3, &[PROSE, wrong, "No, wait.", right, ending]),
                SOLVED,
                "{right}{ending}"
            );
            let failed = verdict(3, &[PROSE, &in_words, right, "No, wait.", wrong, ending]);
            assert!(failed.starts_with("illegal move 5 "), "{wrong}{ending}: {failed}");
        }
        assert_eq!(verdict(3, &[right, "To check it:", &in_words]), SOLVED);
        assert!(verdict(3, &[wrong, "No, it is:", &in_words]).contains("more moves follow"));
    }
}

#[test]
fn a_draft_never_stands_in_for_a_last_list_that_cannot_be_read() {
    let [draft, ..] = lists(&solution(3, 0, 2));
    for last in [
        "moves = [[1, 0, 2], [2, 0, 1], ..., [1, 0, 2]]",
        "moves = [[1, 0, 2], ..., [1, 0, 2]]",
        "moves = [[1, 0, 2], [2, 0, 1], [1, 2",
        "moves = [[1, 0, 2], [2, 0], [1, 2, 1], [3, 0, 2]]",
        "moves = []",
        "Instead:\n[1, 0, 2]\n[2, 0, 1]\n[1, 2, 1]",
        "The first two, [[1, 0, 2], [2, 0, 1]], clear the way for the rest.",
    ] {
        assert!(verdict(3, &[&draft, "", last]).starts_with("unreadable"), "{last}");
    }
}

#[test]
fn a_long_list_may_follow_pages_of_thought() {
    let [_, list, ..] = lists(&solution(11, 0, 2));
    assert_eq!(verdict(11, &[PROSE.repeat(300), list]), "solved in 2047 moves (minimum 2047)");
}

#[test]
fn a_draft_in_words_neither_passes_nor_fails_its_correction() {
    let told =
        |steps: &[PlainMove]| worded(steps, "Move disk {d} from {f} to {t}", LETTERS).join("\n");
    let right = solution(3, 0, 2);
    let (mut short, mut swapped) = (right.clone(), right.clone());
    short.remove(3);
    swapped.swap(0, 1);
    for [draft, between, last] in [
        [told(&right), "Again:".into(), told(&short)],
        [told(&solution(2, 0, 2)), "Again:".into(), told(&right[..6])],
        [told(&right), "Wait, it is:".into(), told(&solution(4, 0, 2))],
        [told(&right), "So:".into(), worded(&swapped, "{f}→{t}", LETTERS).join(", ")],
        [told(&right), "So:".into(), worded(&swapped, "{f}{t}", LETTERS).join(" ")],
        [told(&right), "So:".into(), worded(&short, "[{d}, {f}, {t}]", DIGITS).join("\n")],
    ] {
        assert!(verdict(3, &[&draft, &between, &last]).starts_with("unreadable"), "{last}");
    }
}

#[test]
fn two_moves_on_a_last_line_are_an_answer_too() {
    let draft = worded(&solution(2, 0, 2), "Move disk {d} from {f} to {t}", FROM_ZERO).join("\n");
    for last in ["0 -> 1, 0 -> 2", "[0 -> 1, 0 -> 2]", "[1, 0, 1], [2, 0, 2]"] {
        assert!(
            verdict(2, &[&draft, &format!("Answer: {last}")]).starts_with("unreadable"),
            "{last}"
        );
    }
}
