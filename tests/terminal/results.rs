use std::fs;

use super::program::{Run, command, hanoi};

const FOLDER: &str = "tests/fixtures/v3/results";
const ANNS: &str = "tests/fixtures/v3/results/2026-12-11_Week_3_Ann_00c0ffee01-trials.csv";
const HEADER: &str = "sheet,participant,problems,solved,fewest,excess_moves,refused,hints,planning_seconds,execution_seconds\n";
const SUMMARY: &str = "Week 3,'=Bo,2,1,0,0,2,3,3.000,1.000\nWeek 3,Ann,2,2,1,3,1,0,1.875,5.875\n";

fn results_of(files: &[(&str, &[u8])], flags: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }
    command(&format!("results . --format csv {flags}"))
        .current_dir(&folder)
        .output()
        .unwrap()
        .into()
}

#[test]
fn the_first_whole_attempts_are_summed_up_and_a_file_given_twice_counts_once() {
    let moves = ANNS.replace("trials", "moves");
    for paths in [FOLDER.to_owned(), format!("{ANNS} {moves} ./{FOLDER} {FOLDER}")] {
        let run = |flags| hanoi(&format!("results {paths} --format csv {flags}"), "").expect(0).out;
        assert_eq!(run(""), format!("{HEADER}{SUMMARY}"));
        assert_eq!(run("--trials").lines().count(), 8);
    }
}

#[test]
fn the_joined_trials_give_the_same_summary_even_beside_copies_and_other_tables() {
    let joined = hanoi(&format!("results {FOLDER} --trials --format csv"), "").expect(0).out;
    let files: [(_, &[u8]); _] = [
        ("all.csv", joined.as_bytes()),
        ("room 1/copy.csv", &fs::read(ANNS).unwrap()),
        ("marks.csv", HEADER.as_bytes()),
    ];
    assert_eq!(results_of(&files, "").expect(0).out, format!("{HEADER}{SUMMARY}"));
    assert_eq!(results_of(&files, "--trials").expect(0).out, joined);
}

#[test]
fn a_file_of_the_last_release_gives_what_it_knows() {
    let run = hanoi("results tests/fixtures/v3/trials-of-1.1.csv --format csv", "");
    assert_eq!(run.expect(0).out, format!("{HEADER},P07,2,1,1,0,1,,,\n"));
}

#[test]
fn json_has_numbers_and_names_as_they_were_typed() {
    let json = |flags| -> serde_json::Value {
        serde_json::from_str(
            &hanoi(&format!("results {FOLDER} --format json {flags}"), "").expect(0).out,
        )
        .unwrap()
    };
    let (summary, trials) = (json(""), json("--trials"));
    assert_eq!(
        (&summary[0]["participant"], &summary[1]["planning_seconds"]),
        (&"=Bo".into(), &1.875.into())
    );
    assert_eq!(
        (&trials[1]["outcome"], trials[1]["first_move_seconds"].is_null()),
        (&"shown".into(), true)
    );
}

#[test]
fn a_file_that_a_spreadsheet_saved_again_reads_alike() {
    let clean = fs::read_to_string(ANNS).unwrap();
    let german =
        clean.replace(',', ";").replace("1.250", "1,25").replace(".000", "").replace('\n', "\r\n");
    let texts: [Vec<u8>; _] = [
        german.into(),
        format!("Class 7b\n\n{}\n,,,\n", clean[3..].replace("participant", "Participant ")).into(),
        clean.replace(',', "\t").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.replace("version\n", "version,remark\n").into(),
    ];
    for text in texts {
        let run = results_of(&[("trials.csv", &text)], "").expect(0);
        assert_eq!(run.out, format!("{HEADER}Week 3,Ann,1,1,1,0,0,0,1.250,4.750\n"));
    }
}

#[test]
fn what_cannot_be_read_is_named_and_fails_the_command() {
    let clean = fs::read_to_string(ANNS).unwrap();
    let faults: [(Vec<u8>, _); _] = [
        (clean.replace("interrupted", "gone").into(), "line 3: outcome \"gone\""),
        (clean.replace("6.000,Week", "soon,Week").into(), "line 2: seconds \"soon\""),
        (clean.replace("1.250", "1,250").into(), "line 2: it has 22 cells"),
        (clean[..clean.len() - 20].into(), "line 3: it has 16 cells"),
        ([clean.as_bytes(), b"Zo\xeb"].concat(), "line 4 is not UTF-8"),
        (Vec::new(), "it is no table of trials"),
    ];
    for (bytes, cause) in faults {
        let run = results_of(&[("a-trials.csv", &bytes), ("b-trials.csv", clean.as_bytes())], "")
            .expect(2);
        assert!(
            run.err.contains(&format!("a-trials.csv: {cause}")) && run.out.contains("Ann"),
            "{run:?}"
        );
    }
    assert!(results_of(&[], "").expect(2).err.contains("no results"));
    assert!(hanoi("results gone", "").expect(2).err.contains("gone: there is no such file"));
}
