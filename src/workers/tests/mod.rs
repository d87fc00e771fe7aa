//! The file worker, on a real folder.

mod class;
mod desk;
mod opening;
mod sitting;

use std::fs;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::files::Files;
use crate::app::{Job, Removal, Reply};
use crate::file_io::Locked;
use crate::leaderboard::tests::{easy, name, score};
use crate::storage::tests::{block_leaderboard, scratch};
use crate::storage::{DataFolder, Settings};

fn start(folder: &DataFolder) -> (Files, mpsc::Receiver<Reply>) {
    let (sender, replies) = mpsc::channel();
    let post = Arc::new(move |reply| drop(sender.send(reply)));
    let mut files = Files::new(folder.clone(), post);
    files.work(Job::FindUnfinishedGame(crate::leaderboard::PlayerName::anonymous()));
    files.work(Job::Open);
    (files, replies)
}

fn win(files: &mut Files, player: &str, disks: u8) {
    files.work(Job::KeepWin(score("anonymous", 900, disks)));
    files.work(Job::Sign(score(player, 900, disks)));
}

fn saved_names(folder: &DataFolder) -> Vec<String> {
    let board = folder.scores().load().unwrap().board;
    board.scores().map(|score| score.name().to_string()).collect()
}

#[test]
fn what_the_operator_removed_from_a_read_only_leaderboard_stays_away() {
    for removal in [Removal::Name(name("rude")), Removal::List(easy(3))] {
        let (_guard, folder) = scratch();
        let unblock = block_leaderboard(&folder);
        let (mut files, _) = start(&folder);
        win(&mut files, "Rude", 3);
        win(&mut files, "Al", 4);
        files.work(Job::Remove(removal));
        drop(files);
        unblock();
        start(&folder);
        assert_eq!(saved_names(&folder), ["Al"]);
    }
}

#[test]
fn a_win_has_its_name_on_disk_before_the_leaderboard_changes() {
    let (_guard, folder) = scratch();
    let (mut files, _) = start(&folder);
    let texts = || -> String {
        let entries = fs::read_dir(folder.path()).unwrap().flatten();
        let tables = entries.filter(|entry| entry.path().extension().is_some_and(|e| e == "csv"));
        tables.filter_map(|entry| fs::read_to_string(entry.path()).ok()).collect()
    };
    // This stops the save where a kill would do harm.
    let lock = Locked::acquire(folder.scores().path()).unwrap();
    let signer = thread::spawn(move || win(&mut files, "Linh", 3));
    let began = Instant::now();
    while !texts().contains("Linh") && began.elapsed() < Duration::from_secs(8) {
        thread::sleep(Duration::from_millis(5));
    }
    let on_disk = texts();
    drop(lock);
    signer.join().unwrap();
    assert!(on_disk.contains("Linh") && !on_disk.contains("anonymous"), "{on_disk}");
    assert_eq!(saved_names(&folder), ["Linh"]);
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_any_file_is_named_and_never_waited_for() {
    let outcomes = [
        ("leaderboard.csv", true),
        ("leaderboard.rejected", true),
        ("settings.toml", true),
        ("saved-game.json", true),
        (".leaderboard.csv.lock", true),
        (".settings.toml.lock", true),
        // The win is saved without these.
        (".unsigned.lock", false),
        ("unsigned-00000000000000aa.csv", false),
    ]
    .map(|(file, is_named)| {
        let (sender, outcome) = mpsc::channel();
        thread::spawn(move || {
            let (_guard, folder) = scratch();
            let pipe = folder.path().join(file);
            assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());
            if file != "leaderboard.csv" {
                fs::write(folder.scores().path(), "name,seconds,level,disks\nbad\n").unwrap();
            }
            let settings = Settings::load(&folder);
            let (mut files, replies) = start(&folder);
            win(&mut files, "Al", 3);
            let after = Box::new(Settings { muted: true, ..Settings::default() });
            files.work(Job::SaveSettings { before: Box::default(), after });
            files.work(Job::ForgetGame);
            let said = format!("{settings:?} {:?}", replies.try_iter().collect::<Vec<_>>());
            sender.send(if is_named {
                said.contains(file) && said.contains("not a file")
            } else {
                saved_names(&folder) == ["Al"]
            })
        });
        (file, outcome)
    });
    let deadline = Instant::now() + Duration::from_secs(15);
    let failed = outcomes.iter().filter(|(_, outcome)| {
        outcome.recv_timeout(deadline.saturating_duration_since(Instant::now())) != Ok(true)
    });
    assert_eq!(failed.map(|(file, _)| *file).collect::<Vec<_>>(), [""; 0]);
}
