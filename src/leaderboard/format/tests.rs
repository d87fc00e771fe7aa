use proptest::prelude::*;

use super::numbers::{TimeError, time, whole};
use super::*;
use crate::leaderboard::tests::{easy, name, score, seeded};
use crate::leaderboard::{Leaderboard, PlayerName, Score};
use crate::puzzle::DiskCount;

const HEADER: &str = "name,seconds,level,disks,variant,moves,points,date\n";
const LINH: &str = "Linh,11.42,easy,4,classic,15,15,2026-12-11\n";
const ZOE: &str = "Zoë,1234.50,hard,10,scrambled,1023,1023,2026-12-12\n";

fn parsed(bytes: impl AsRef<[u8]>) -> Parsed {
    read(&crate::text::decode(bytes.as_ref()).unwrap(), None).unwrap()
}

fn written(board: &Leaderboard) -> String {
    let mut bytes = Vec::new();
    write_board(board, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// What a save makes of a file in which nothing is skipped.
#[track_caller]
fn resaved(bytes: impl AsRef<[u8]>) -> String {
    let parsed = parsed(bytes);
    assert_eq!(parsed.skipped, []);
    written(&parsed.board)
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let plain = [HEADER, LINH, ZOE].concat();
    let semicolons = plain.replace(',', ";").replace('.', ",");
    let rewrite =
        |line: fn(&str) -> String| plain.lines().map(|text| line(text) + "\n").collect::<String>();
    let forms = [
        format!("\u{feff}{plain}"),
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        plain.replace('\n', "\r\r\n"),
        plain.trim_end().to_owned(),
        format!("{plain}\u{1a}"),
        plain.replace(',', "\t"),
        plain.replace("11.42,easy,4", "１１．４２,ｅａｓｙ,４"),
        plain.replace(',', " , "),
        plain.replace('\n', ",,\n,,,,\n\n"),
        format!("sep=;\n{semicolons}"),
        format!("sep=~\n{}", plain.replace(',', "~")),
        format!("Class 5b: names, times and levels\n\n{semicolons}"),
        semicolons.replace("1234,50", "1.234,50").replace("1023", "1.023"),
        plain
            .replace("1234.50", "\"1,234.50\"")
            .replace("1023", "\"1,023\"")
            .replace(",4,", ",4.00,"),
        plain.replace("11.42", "\"11,42\"").replace("1234.50", "20:34.5"),
        plain
            .replace("name,seconds,level,disks", "Player,Time (s),LEVEL,Discs")
            .replace("easy", "Easy"),
        rewrite(|line| line.rsplit(',').collect::<Vec<_>>().join(",")),
        rewrite(|line| format!("\"{}\"", line.replace(',', "\", \""))),
        rewrite(|line| format!("\"{line}\"")),
        rewrite(|line| format!(",{line}")),
        [HEADER, ZOE, LINH, LINH].concat(),
        [ZOE, LINH].concat(),
        [LINH, HEADER, ZOE].concat(),
        [HEADER, LINH, "\u{feff}", &semicolons].concat(),
        [HEADER, LINH, &ZOE.replace(',', ";")].concat(),
        ["\"", HEADER, LINH, ZOE].concat(),
        ["\0\0\0\0", HEADER, LINH, ZOE].concat(),
    ];
    for form in forms {
        let parsed = parsed(&form);
        assert_eq!((written(&parsed.board), parsed.skipped), (plain.clone(), vec![]), "{form}");
    }
    let units = || "\u{feff}".encode_utf16().chain(plain.encode_utf16());
    assert_eq!(resaved(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), plain);
    assert_eq!(resaved(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), plain);
}

#[test]
fn of_repeated_rows_the_fastest_wins_and_the_others_are_kept() {
    let parsed = parsed([HEADER, ZOE, "LINH,12,easy,4\n", LINH, "linh,11.42,easy,4\n"].concat());
    assert_eq!(written(&parsed.board), [HEADER, LINH, ZOE].concat());
    assert_eq!(parsed.skipped.iter().map(|problem| problem.line).collect::<Vec<_>>(), [3, 5]);
    assert_eq!(parsed.leftovers, ["LINH,12,easy,4", "linh,11.42,easy,4"]);
}

#[test]
fn four_columns_are_enough_and_the_disk_count_can_be_supplied() {
    let expected = format!("{HEADER}Linh,11.42,easy,4,classic,,,\n");
    assert_eq!(resaved("name,seconds,level,disks\nLinh,11.42,easy,4"), expected);
    assert_eq!(resaved(format!("{HEADER}Linh,11.42,easy,4")), expected);
    assert_eq!(resaved(format!("{HEADER}Linh,11.42,easy,4,,n/a,-,")), expected);
    for short in ["Name,Time,Level\nLinh,11.42,Easy\n", "Linh,11.42,easy\n"] {
        assert_eq!(written(&read(short, DiskCount::new(4)).unwrap().board), expected);
    }
    assert!(
        read("name,time,level\nLinh,11.42,easy\n", None)
            .unwrap_err()
            .to_string()
            .ends_with(NO_DISKS_COLUMN)
    );
    assert!(
        read("name,time,disks\nLinh,11.42,3\n", None)
            .unwrap_err()
            .to_string()
            .contains("no level column")
    );
}

#[test]
fn times_are_read_in_a_spreadsheets_formats() {
    let milliseconds = |cell, mark| time(cell, mark).map(|time| time.as_millis());
    for cell in [
        "11.42",
        "11,42",
        "11,420",
        "+11.42",
        "'11.42",
        "1.142E+01",
        "1,142e1",
        "11.42 s",
        "0:11.42",
        "00:00:11,420",
    ] {
        assert_eq!(milliseconds(cell, None), Ok(11_420), "{cell}");
    }
    for cell in ["1,234.5", "1.234,5", "1 234,5", "1\u{202f}234,50", "1'234.5", "20:34.5"] {
        assert_eq!(milliseconds(cell, None), Ok(1_234_500), "{cell}");
    }
    assert_eq!(milliseconds("1,234", Some('.')), Ok(1_234_000));
    assert_eq!(milliseconds("1,234", Some(',')), Ok(1_234));
    assert_eq!(milliseconds("1,234", None), Err(TimeError::Ambiguous));
    for cell in [
        "",
        ".",
        "0",
        "-1",
        "NaN",
        "inf",
        "1e999",
        "1e30",
        "11.12.2026",
        "2026-12-11",
        "1:75",
        "1:2:3:4",
        "5 m",
        "1 2",
        "12%",
        "e",
    ] {
        assert_eq!(milliseconds(cell, Some('.')), Err(TimeError::NoTime), "{cell}");
    }
    let counts =
        ["15", "15.0", "15,000", "1,023", "1.023", "1.023,00", "1.5E+01", "1.5", "-1", "x"]
            .map(whole);
    assert_eq!(counts[..7], [15, 15, 15, 1023, 1023, 1023, 15].map(Some));
    assert_eq!(counts[7..], [None; 3]);
}

#[test]
fn the_rest_of_the_file_settles_a_doubtful_time() {
    let seconds = |rows: &str| {
        parsed(rows).board.find(&name("a"), easy(3)).map(|found| found.score.time().as_secs())
    };
    assert_eq!(seconds("a,\"1,234\",easy,3\nb,2.5,easy,3\n"), Some(1234));
    assert_eq!(seconds("a,\"1,234\",easy,3\nb,\"2,5\",easy,3\n"), Some(1));
    assert_eq!(seconds("a,\"1,234\",easy,3\n"), None);
    assert_eq!(seconds("a,1.234,easy,3\n"), Some(1));
    assert_eq!(seconds("a;1,234;easy;3\n"), Some(1));
    assert_eq!(seconds("a;1.234;easy;3\nb;2,5;easy;3\n"), Some(1234));
}

#[test]
fn a_bad_row_costs_only_itself_and_its_bytes_are_kept() {
    let cases: [(&[u8], &str); 14] = [
        (b"\"Bo,9,easy,3", "quote"),
        (b"Bo,9,easy,3,classic,7,7,\"2026", "quote"),
        (b"Bo,fast,easy,3", "seconds \"fast\""),
        (b"Bo,0,easy,3", "seconds \"0\""),
        (b"Bo,9,42,easy,3", "level \"42\""),
        (b"Bo,9,practice,3", "level \"practice\""),
        (b"Bo,9,easy,11", "disks \"11\""),
        (b"Bo,9,easy", "disks column is empty"),
        (b"Bo,9,easy,3,spiral", "variant \"spiral\""),
        (b"Bo,9,easy,3,classic,many", "moves \"many\""),
        (b",9,easy,3", "blank"),
        (b"B\x1b[2Jo,9,easy,3", "control"),
        (b"Bo,9\0\0\0\0,easy,3", "zero bytes"),
        (b"Bo,01:23:00,easy,3", "hours and minutes"),
    ];
    for (row, cause) in cases {
        let quoted = ZOE.replace("Zoë", "\"Zoë\"");
        let parsed =
            parsed([HEADER.as_bytes(), LINH.as_bytes(), row, b"\r\n", quoted.as_bytes()].concat());
        assert_eq!(written(&parsed.board), [HEADER, LINH, ZOE].concat());
        assert_eq!(parsed.leftovers, [str::from_utf8(row).unwrap()]);
        assert!(
            matches!(&parsed.skipped[..], [one] if one.line == 3 && one.cause.contains(cause)),
            "{:?}",
            parsed.skipped
        );
    }
}

#[test]
fn two_stray_quotes_do_not_swallow_the_rows_between_them() {
    let parsed = parsed(
        [HEADER, "Al,1,easy,3,classic,7,7,\"x\n", LINH, "Bo,2,easy,3,classic,7,7,y\"\n"].concat(),
    );
    assert_eq!(
        parsed.board.scores().map(|score| score.name().as_str()).collect::<Vec<_>>(),
        ["Bo", "Linh"]
    );
}

#[test]
fn a_torn_last_line_is_never_taken_for_another_list_or_time() {
    let whole = parsed([HEADER, ZOE].concat()).board.scores().next().cloned().unwrap();
    for torn in (1..ZOE.len()).filter_map(|end| ZOE.get(..end)) {
        let parsed = parsed([HEADER, "Al,1,easy,3,cyclic,,,\n", torn].concat());
        match parsed.board.scores().nth(1) {
            Some(score) => assert_eq!((score.list(), score.time()), (whole.list(), whole.time())),
            None => assert_eq!(parsed.leftovers, [torn]),
        }
    }
}

#[test]
fn a_decimal_comma_that_split_the_last_cell_is_not_misread() {
    assert_eq!(parsed("name,level,disks,seconds\nLinh,easy,4,11,42\n").skipped.len(), 1);
}

#[test]
fn a_misspelt_variant_column_does_not_make_every_row_classic() {
    let parsed = parsed([&HEADER.replace("variant", "varient"), LINH, ZOE].concat());
    assert_eq!((parsed.board.scores().len(), parsed.leftovers), (1, vec![ZOE.trim_end().into()]));
}

#[test]
fn a_cell_may_wrap_before_the_time_and_later_lines_keep_their_numbers() {
    let parsed = parsed(
        "note,name,seconds,level,disks\n\"a\nb\",\"Mary\nAnn\",9,easy,3\n\"c\nd\",Bo,10,easy,3\nbad\n",
    );
    let rows = "Mary Ann,9.00,easy,3,classic,,,,\"a\nb\"\nBo,10.00,easy,3,classic,,,,\"c\nd\"\n";
    assert_eq!(written(&parsed.board), HEADER.replace('\n', ",note\n") + rows);
    assert_eq!(parsed.skipped.iter().map(|problem| problem.line).collect::<Vec<_>>(), [7]);
}

#[test]
fn untitled_columns_keep_their_order() {
    let text = HEADER.replace('\n', ",,\n")
        + "Al,1.00,easy,3,classic,,,,,second\nBo,2.00,easy,3,classic,,,,first,\n";
    assert_eq!(resaved(&text), text);
}

#[test]
fn hours_are_believed_where_the_countdown_allows_them() {
    assert!(resaved("Al,01:23:00,easy,10\nBo,00:01:23,hard,3\n").contains("Al,4980.00"));
}

#[test]
fn a_title_is_kept_but_not_reported() {
    let parsed = parsed(["Class 5b\n", HEADER, LINH].concat());
    assert_eq!((parsed.skipped.len(), parsed.leftovers), (0, vec!["Class 5b".to_owned()]));
}

#[test]
fn added_columns_survive_and_follow_a_better_time() {
    let mut board = parsed(
        "Class,name,seconds,level,disks,Note,time,Empty\n\
         5b,Linh,12,easy,3,\"two\nlines, \"\"quoted\"\"\",noon,,stray\n\
         ,Bo,13,easy,3,=B2*2\n",
    )
    .board;
    board.record(score("LINH", 1100, 3));
    board.record(score("Cy", 1400, 3));
    let expected = "name,seconds,level,disks,variant,moves,points,date,Class,Note,time,Empty,\n\
        LINH,11.00,easy,3,classic,,,,5b,\"two\nlines, \"\"quoted\"\"\",noon,,stray\n\
        Bo,13.00,easy,3,classic,,,,,=B2*2,,,\n\
        Cy,14.00,easy,3,classic,,,,,,,,\n";
    assert_eq!(written(&board), expected);
    assert_eq!(resaved(expected), expected);
}

#[test]
fn imported_columns_go_by_their_titles_and_bring_no_formulas() {
    let mut board = parsed("name,seconds,level,disks,Class\nAl,1,easy,3,5a\n").board;
    board.merge(
        &parsed("name,seconds,level,disks,Sum,class\nBo,2,easy,3,=1+1,5b\nCy,3,easy,3,-4\n").board,
    );
    let expected = "name,seconds,level,disks,variant,moves,points,date,Class,Sum\n\
        Al,1.00,easy,3,classic,,,,5a,\nBo,2.00,easy,3,classic,,,,5b,'=1+1\nCy,3.00,easy,3,classic,,,,,-4\n";
    assert_eq!(written(&board), expected);
}

#[test]
fn a_row_of_great_width_or_length_is_skipped_and_leaves_no_columns_behind() {
    for tail in [",x".repeat(5000), "x".repeat(300_000)] {
        let parsed = parsed([HEADER, "Bo,9,easy,3,classic,7,7,", &tail, "\n", LINH].concat());
        assert_eq!((written(&parsed.board), parsed.skipped.len()), ([HEADER, LINH].concat(), 1));
    }
}

fn one_row(name: PlayerName) -> Leaderboard {
    let mut board = Leaderboard::default();
    board.record(score("x", 100, 3).signed(name));
    board
}

#[test]
fn names_that_a_spreadsheet_would_run_are_written_as_text() {
    for (typed, cell) in [
        ("=1+1", "'=1+1"),
        ("+a", "'+a"),
        ("-a", "'-a"),
        ("@a", "'@a"),
        ("'=a", "''=a"),
        ("a;=1+1;b", "a;'=1+1;b"),
        ("'t Hooft", "'t Hooft"),
    ] {
        let text = written(&one_row(name(typed)));
        assert_eq!(text, format!("{HEADER}{cell},1.00,easy,3,classic,,,\n"));
        assert_eq!(only_score(&text).unwrap().name().as_str(), typed);
    }
}

#[test]
fn names_that_look_like_the_files_own_marks_read_back() {
    for typed in ["name", "sep=;", "name;time;level;disks", "a;1;easy;3", "\"", ",", "#1"] {
        assert_eq!(only_score(&written(&one_row(name(typed)))).unwrap().name().as_str(), typed);
    }
}

/// The file with a few pieces overwritten by noise or by its own punctuation.
fn damaged_files() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b"\"\",,;\t\n\r\0'=.:e19 "[..])];
    let patch = (any::<prop::sample::Index>(), 0..4_usize, prop::collection::vec(byte, 0..5));
    prop::collection::vec(patch, 1..8).prop_map(|patches| {
        let mut bytes = [HEADER, LINH, ZOE, "\"A, b\",5,easy,3,,,,,note\n"].concat().into_bytes();
        for (at, length, noise) in patches {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), noise);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_name_reads_back_as_typed(text in prop_oneof!["\\PC{1,24}", "['\"=+@,;| a-]{1,6}"]) {
        let Ok(name) = text.parse::<PlayerName>() else { return Err(TestCaseError::reject("no name")) };
        let read_back = only_score(&written(&one_row(name.clone())));
        prop_assert_eq!(read_back.as_ref().map(Score::name), Some(&name));
    }

    #[test]
    fn whatever_is_read_from_any_bytes_survives_a_save(
        bytes in prop_oneof![1 => prop::collection::vec(any::<u8>(), 0..300), 4 => damaged_files()],
    ) {
        if let Ok(first) = read(&String::from_utf8_lossy(&bytes).replace('\r', "\n"), None) {
            prop_assert!(first.leftovers.len() >= first.skipped.len());
            let saved = written(&first.board);
            prop_assert_eq!(resaved(&saved), saved);
        }
    }
}
