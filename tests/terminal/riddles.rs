use crate::program::{command, hanoi};

#[test]
fn riddles_are_a_sheet_that_reads_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.toml");
    let sheet = hanoi("riddles --grade 1", "").expect(0).out;
    assert!(sheet.starts_with("title = \"Riddles 1-1 to 1-10\"\nstudy = false\n"), "{sheet}");
    assert!(sheet.contains("id = \"1-10\""), "{sheet}");
    std::fs::write(&path, sheet).unwrap();
    let solved = command("problems --format csv").arg(&path).output().unwrap();
    let solved = String::from_utf8(solved.stdout).unwrap();
    let listed = hanoi("riddles --grade 1 --format csv", "").expect(0).out;
    let puzzles = |table: &str| {
        Vec::from_iter(
            table.lines().map(|row| Vec::from_iter(row.split(',').skip(1).take(4)).join(",")),
        )
    };
    assert_eq!((listed.lines().count(), puzzles(&listed)), (11, puzzles(&solved)));
}

#[test]
fn a_list_has_its_columns_and_ends_with_the_last_number() {
    let json = hanoi("riddles --grade 1 --first 9998 --format json", "").expect(0).out;
    let rows: Vec<serde_json::Value> = serde_json::from_str(&json).unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["riddle"])), ["1-9998", "1-9999"]);
    let csv = hanoi("riddles --grade 1 --count 1 --format CSV", "").expect(0);
    assert_eq!(csv.first_line(), "riddle,variant,start,goal,minimum");
}

#[test]
fn a_form_for_a_lab_is_a_study() {
    let sheet = hanoi("riddles --grade 1 --first 501 --count 1 --study", "").expect(0).out;
    assert!(sheet.starts_with("title = \"Riddle 1-501\"\nstudy = true\n"), "{sheet}");
}

#[test]
fn what_names_no_riddles_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("--riddle 3-12O7", "such as 3-1207"),
        ("--riddle 6-1", "grade is from 1 to 5"),
        ("--riddle 3-0", "number is from 1 to 9999"),
        ("riddles", "--grade"),
        ("riddles --grade 6", "from 1 to 5"),
        ("riddles --grade 1 --first 0", "from 1 to 9999"),
        ("riddles --grade 1 --count -1", "from 1 to 9999"),
        ("riddles --grade 1 --first 9999 --count 2", "only 1"),
        ("riddles --grade 1 --count 1001", "1,000 problems"),
    ] {
        let run = hanoi(arguments, "").expect(2);
        assert!(run.out.is_empty() && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}
