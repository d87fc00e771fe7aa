//! `hanoi players`, and what renaming and removing do to them.

use std::fs;

use crate::folder::Folder;

const HEADER: &str = "name,stars,levels,riddles,games,last_played\n";

fn household() -> Folder {
    let folder = Folder::with(crate::folder::HEADER);
    for (name, text) in [
        ("players.json", include_str!("../fixtures/v3/players.json")),
        ("saved-game.json", include_str!("../fixtures/v3/saved-game.json")),
        ("games.jsonl", include_str!("../fixtures/v2/games.jsonl")),
    ] {
        fs::write(folder.data().join(name), text).unwrap();
    }
    folder
}

fn listed(folder: &Folder) -> String {
    folder.hanoi("players --format csv").ends(0, "").out.replacen(HEADER, "", 1)
}

#[test]
fn a_new_folder_has_only_the_guest() {
    let run = Folder::empty().hanoi("players --format csv").ends(0, "");
    assert_eq!(run.out, format!("{HEADER}anonymous,0,0,0,0,\n"));
}

#[test]
fn each_is_listed_with_their_own_stars_and_games() {
    let expected = "Linh,8,3,3,2,2026-12-31\nZoë,0,0,0,0,\nanonymous,1,1,0,0,2026-12-30\n";
    assert_eq!(listed(&household()), expected);
}

#[test]
fn a_rename_and_a_removal_reach_the_stars_and_the_unfinished_game() {
    let folder = household();
    folder.hanoi("scores rename linh Mai").ends(0, "players.backup-1.json");
    assert!(listed(&folder).starts_with("Mai,8,3,3,2,"));
    assert!(folder.read("saved-game.json").contains(r#""player":"Mai""#));
    folder.hanoi("scores remove mai").ends(0, "saved-game.backup-1.json");
    assert!(listed(&folder).starts_with("Zoë,") && !folder.data().join("saved-game.json").exists());
    folder.hanoi("scores remove zoë").ends(0, "players.backup-3.json");
    folder.hanoi("scores remove zoë").ends(1, "zoë is not");
}
