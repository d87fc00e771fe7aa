//! What docs/architecture.md promises about the source.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each source file under a folder, with its text. Tests are left out, as they may borrow from anywhere.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        }
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|it| it == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text.split("mod tests {").next().unwrap().to_owned()));
        }
    }
    found
}

fn first_word(text: &str) -> &str {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap()
}

#[test]
fn each_folder_uses_only_those_above_it_in_the_table() {
    let rows = include_str!("../docs/architecture.md").lines();
    let layers: Vec<_> =
        rows.filter_map(|row| row.strip_prefix("| `src/")).map(first_word).collect();
    let layers = &layers[..=layers.iter().position(|&it| it == "cli").unwrap()];
    for entry in fs::read_dir("src").unwrap() {
        let folder = entry.unwrap().path();
        let name = folder.file_name().unwrap().to_str().unwrap();
        if !folder.is_dir() || name == "build" {
            continue;
        }
        let place = layers.iter().position(|&it| it == name).expect(name);
        for (path, text) in sources(&folder) {
            for used in text.split("crate::").skip(1).map(first_word) {
                assert!(layers[..=place].contains(&used), "{} uses {used}", path.display());
            }
        }
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::new();
    for (path, text) in sources("src".as_ref()) {
        for line in text.lines().filter(|it| !it.starts_with([' ', '/'])) {
            let mut words = line.split(' ').skip_while(|it| it.starts_with("pub"));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) =
                (words.next(), words.next())
            {
                let name = first_word(name);
                let other = homes.insert(name.to_owned(), path.clone());
                assert_eq!(other, None, "{} has another {name}", path.display());
            }
        }
    }
    assert!(homes.contains_key("Session"));
}
