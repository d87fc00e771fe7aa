mod record;
mod series;

use super::*;

fn name(text: &str) -> RiddleName {
    text.parse().unwrap()
}

#[test]
fn a_name_reads_as_it_is_typed_or_pasted() {
    for typed in [
        "3-1207",
        " 3 - 1207\r\n",
        "3 1207",
        "3–1207",
        "3\u{2011}1207",
        "03-01207",
        "“3-1207”",
        "Riddle 3-1207.",
        "Câu đố #3-1207",
    ] {
        assert_eq!(name(typed).to_string(), "3-1207", "{typed}");
    }
}

#[test]
fn a_mistyped_name_is_refused_with_its_cause() {
    use RiddleNameError::{Form, Grade, Number};
    for (typed, cause) in [
        ("", Form),
        ("3", Form),
        ("31207", Form),
        ("3-", Form),
        ("3-12O7", Form),
        ("3-120l", Form),
        ("3-12-07", Form),
        ("3-+12", Form),
        ("three-1207", Form),
        ("0-1", Grade),
        ("6-1", Grade),
        ("1207-3", Grade),
        ("3-0", Number),
        ("3-10000", Number),
        ("3-99999999999999999999999", Number),
    ] {
        assert_eq!(typed.parse::<RiddleName>(), Err(cause), "{typed}");
    }
}
