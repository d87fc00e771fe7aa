use std::collections::HashMap;

use super::*;

fn order(sheet: &Sheet, id: &str) -> Vec<usize> {
    let course = Course::new(sheet, &id.parse().unwrap(), &[]);
    course.stops().iter().map(|stop| stop.problem + 1).collect()
}

#[test]
fn an_id_always_gives_the_same_order_with_practice_first() {
    let text = format!("shuffle = true\n{}[[problem]]\npractice = true", "[[problem]]\n".repeat(6));
    let sheet = Sheet::read(&text).unwrap();
    assert_eq!(order(&sheet, "P07"), [7, 2, 1, 5, 3, 4, 6]);
    assert_eq!(order(&sheet, " p07"), order(&sheet, "P07"));
}

#[test]
fn every_order_is_about_as_likely() {
    let sheet = Sheet::read(&format!("shuffle = true\n{}", "[[problem]]\n".repeat(3))).unwrap();
    let mut counts = HashMap::new();
    (0..6000)
        .for_each(|number| *counts.entry(order(&sheet, &format!("P{number}"))).or_insert(0) += 1);
    assert!(counts.len() == 6 && counts.values().all(|it| (900..1100).contains(it)), "{counts:?}");
}

#[test]
fn an_intro_keeps_its_lines_even_those_that_look_like_headings() {
    for [open, close] in [["\"\"\""; 2], ["'''"; 2], ["“““", "”””"]] {
        let text = format!(
            "# Use \"\"\" for more.\nintro = {open}\nHello.\n\n[Start] begins.\n{close}\n[[problem]]"
        );
        assert_eq!(Sheet::read(&text).unwrap().intro, "Hello.\n\n[Start] begins.", "{text}");
    }
}

#[test]
fn results_stay_under_the_sheets_folder_and_ids_differ() {
    let mistake = |text: &str| {
        Sheet::read(&format!("{text}\n[[problem]]\nid = 'a'")).err().map(|it| it[0].line)
    };
    for folder in ["/tmp", "..", "a/../../b", r"a\..\..", r"C:\results", r"\\server\share", ""] {
        assert_eq!(mistake(&format!("results = '{folder}'")), Some(1), "{folder}");
    }
    assert_eq!(
        [mistake(r"results = '.\7b\kết quả'"), mistake("[[problem]]\nid = 'a'")],
        [None, Some(4)]
    );
}

#[test]
fn a_study_that_was_started_over_resumes_in_its_second_round() {
    let sheet =
        Sheet::read(&format!("study = true\n{}", "[[problem]]\ndisks = 1\n".repeat(2))).unwrap();
    let rows = [1, 2, 1].map(|problem| format!("P1,{problem},classic,A,C,1,solved,1,0,0,1,1\n"));
    let (rows, _) = TrialReader::new().read(&format!(
        "{}\n{}",
        TrialRow::COLUMNS[..12].join(","),
        rows.concat()
    ));
    let course = Course::new(&sheet, &"P1".parse().unwrap(), &rows);
    let stops: Vec<_> = course.stops().iter().map(|stop| (stop.standing, stop.attempts)).collect();
    assert_eq!(stops, [(Standing::Solved, 2), (Standing::Untried, 1)]);
}
