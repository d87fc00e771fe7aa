use std::fs;

use super::program::{Run, command, hanoi};

const SHEET: &str = "title = \"Week 3\"\nstudy = true\n\n[[problem]]\nfrom = \"ABB\"\nto = \"BAA\"\n\
                     say = \"Déjà vu.\"\nseconds = 120\n\n[[problem]]\nvariant = \"cyclic\"\ndisks = 2\n";
/// The published minimums.
const LISTED: &str = "problem,variant,start,goal,minimum\n1,classic,ABB,BAA,5\n2,cyclic,AA,CC,7\n";

fn problems(sheet: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sheet.toml"), sheet).unwrap();
    command("problems sheet.toml --format csv").current_dir(&folder).output().unwrap().into()
}

#[test]
fn a_sheet_reads_alike_however_it_was_typed_and_saved() {
    let curled = SHEET.replace("= \"", "= “").replace("\"\n", "”\n");
    let sheets: [Vec<u8>; _] = [
        SHEET.into(),
        format!("\u{feff}{}", SHEET.replace('\n', "\r\n")).into(),
        format!("\u{feff}{curled}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        curled.clone().into(),
        SHEET
            .replace("seconds", "Seconds")
            .replacen("[[problem]]", "[[ Problem ]] # one", 1)
            .into(),
        SHEET.replace(" = ", "\u{a0}=\u{a0}").replace("true", "True").into(),
        "problem = [{ from = 'ABB', to = 'BAA' },\n { variant = 'cyclic', disks = 2 }]".into(),
    ];
    for sheet in sheets {
        assert_eq!(problems(sheet).expect(0).out, LISTED);
    }
    let in_a_code_page = problems(encoding_rs::WINDOWS_1252.encode(&curled).0);
    assert!(in_a_code_page.expect(2).err.contains("line 1 is not UTF-8"));
}

#[test]
fn every_mistake_is_named_with_its_line() {
    let lines = [
        ("titel = 'T'", "\"titel\" is not a key"),
        ("stop_after = 0", "from 1 to 1000"),
        ("[[problem]]", ""),
        ("from = 'AXA'", "'X' is not a needle"),
        ("second = 30", "\"second\" is not a key"),
        ("[[problem]]", ""),
        ("disks = 3", ""),
        ("moves = 6", "at least 7"),
        ("study = true", "\"study\" is not a key"),
        ("Disks = 4", "given twice"),
        ("tied = 2", "\"tied\" is not a key"),
        ("[problem]", "[[problem]]"),
        ("say = \"open", "string"),
        ("seconds = -1", "from 1 to 86400"),
        ("[[problem]]", ""),
        ("from = 'CC'", "already the goal"),
    ];
    let run = problems(lines.map(|(line, _)| line).join("\n")).expect(2);
    let expected = lines.iter().zip(1..).filter(|((_, cause), _)| !cause.is_empty());
    let mut told = run.err.lines();
    for ((_, cause), number) in expected {
        let line = told.next().unwrap();
        assert!(line.contains(&format!("line {number}: ")) && line.contains(cause), "{}", run.err);
    }
    assert_eq!((told.next(), &*run.out), (Some("hanoi: sheet.toml has 12 mistakes"), ""));
}

#[test]
fn a_sheet_has_one_to_a_thousand_problems() {
    assert_eq!(problems("[[problem]]\n".repeat(1000)).expect(0).out.lines().count(), 1001);
    assert!(problems("[[problem]]\n".repeat(1001)).expect(2).err.contains("line 1001: "));
    assert!(problems("title = 'Empty'").expect(2).err.contains("needs a [[problem]]"));
    assert!(problems(" ".repeat(2 << 20)).expect(2).err.contains("limit of 1 MiB"));
}

#[test]
fn a_mistaken_sheet_is_not_played() {
    let run = hanoi("--problems Cargo.toml --participant P1", "").expect(2);
    assert!(run.err.contains("Cargo.toml, line 1: the only heading is [[problem]]"));
}

#[test]
fn a_sheet_of_this_release_is_read() {
    assert_eq!(hanoi("problems tests/fixtures/v3/sheet.toml", "").expect(0).out.lines().count(), 4);
}

#[test]
fn the_example_sheet_is_graded() {
    let listed = hanoi("problems docs/graded-sheet.toml --format csv", "").expect(0).out;
    let minimum = |line: &str| line.rsplit(',').next().unwrap().parse().unwrap();
    let minimums: Vec<u8> = listed.lines().skip(1).map(minimum).collect();
    assert!(minimums.is_sorted(), "{minimums:?}");
    assert_eq!((minimums.len(), minimums[0], minimums[11]), (12, 1, 15));
}
