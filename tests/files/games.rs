//! `hanoi games`, on the log as it was first written.

use std::fs;

use crate::folder::Folder;

const LOG: &str = include_str!("../fixtures/v2/games.jsonl");
const HEADER: &str = "name,date,level,disks,variant,seconds,moves,ranked\n";
const ROWS: [&str; 3] = [
    "Linh,2026-12-11,easy,3,classic,9.00,9,yes\n",
    "'=Zoë,,practice,2,four-needles,1.50,3,no\n",
    "LINH,2026-12-12,hard,1,cyclic,0.75,2,yes\n",
];

fn folder_with(log: &str) -> Folder {
    let folder = Folder::empty();
    fs::create_dir_all(folder.data()).unwrap();
    fs::write(folder.data().join("games.jsonl"), log).unwrap();
    folder
}

fn listed(folder: &Folder, flags: &str) -> String {
    folder.hanoi(&format!("games --format csv {flags}")).ends(0, "").out.replace(HEADER, "")
}

#[test]
fn the_log_of_version_1_opens_whole_and_is_filtered() {
    let folder = folder_with(LOG);
    assert_eq!(
        folder.hanoi("games --format csv").ends(0, "").out,
        HEADER.to_owned() + &ROWS.concat()
    );
    assert_eq!(listed(&folder, "--name linh --disks 1"), ROWS[2]);
    assert_eq!(listed(&folder, "--level practice --variant four-needles"), ROWS[1]);
    let json: serde_json::Value =
        serde_json::from_str(&folder.hanoi("games --format json").out).unwrap();
    assert_eq!((&json[1]["name"], &json[1]["seconds"]), (&"=Zoë".into(), &1.5.into()));
    let table = folder.hanoi("games --level easy").out;
    assert_eq!(
        table.lines().nth(1),
        Some("Linh  2026-12-11  easy       3  classic     9.00      9  yes")
    );
    folder.hanoi("games --name nobody").ends(1, "no such games");
}

#[test]
fn renaming_and_removing_reach_the_games_and_keep_a_damaged_line() {
    let folder = folder_with(&format!("{{\"version\":1,\"na\n{LOG}"));
    folder.hanoi("games").ends(0, "skipped line 1");
    assert!(folder.hanoi("scores rename linh Ann").ends(0, "").out.contains("2 games"));
    let renamed = ROWS.concat().replace("Linh", "Ann").replace("LINH", "Ann");
    assert_eq!(listed(&folder, ""), renamed);
    folder.hanoi("scores remove ann").ends(0, "");
    assert_eq!(listed(&folder, ""), ROWS[1]);
    assert!(
        fs::read_to_string(folder.data().join("games.jsonl"))
            .unwrap()
            .starts_with("{\"version\":1,\"na\n")
    );
}

#[test]
fn a_removed_name_is_not_offered_again_and_the_logs_backup_is_named() {
    let folder = folder_with(LOG);
    fs::write(folder.data().join("settings.toml"), "name = \"Linh\"\n").unwrap();
    folder.hanoi("scores rename linh Ann").ends(0, "games.backup-1.jsonl");
    assert!(folder.read("players.json").contains("Ann"));
    folder.hanoi("scores remove ann").ends(0, "games.backup-2.jsonl");
    for file in ["settings.toml", "players.json", "players.spare.json", "games.jsonl"] {
        assert!(
            !folder.read(file).contains("Ann") && !folder.read(file).contains("Linh"),
            "{file}"
        );
    }
}
