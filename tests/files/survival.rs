//! Other writers, kills, full disks and read-only folders.

use std::collections::HashSet;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Instant;

use crate::folder::{Folder, board_of, row};

/// The rows of the file, as it is read by something other than the game.
fn rows(folder: &Folder) -> HashSet<String> {
    folder.read("leaderboard.csv").split_inclusive('\n').map(String::from).collect()
}

#[test]
fn many_processes_saving_at_once_lose_nothing() {
    let folder = Folder::empty();
    let players: Vec<_> = (0..40).map(|number| format!("writer {number}")).collect();
    let files: Vec<_> = players.iter().map(|player| folder.offer(player)).collect();
    let start =
        |file: &String| folder.command(&["import", file]).stdout(Stdio::null()).spawn().unwrap();
    let writers: Vec<_> = files.iter().map(start).collect();
    for mut writer in writers {
        assert!(writer.wait().unwrap().success());
    }
    let expected = players.iter().map(|player| row(player)).chain([board_of(0)]);
    assert_eq!(rows(&folder), expected.collect());
}

#[test]
fn writers_killed_at_random_moments_lose_no_confirmed_score() {
    let folder = Folder::with(board_of(300));
    let mut confirmed = rows(&folder);
    let mut random = fastrand::Rng::with_seed(1883);
    let mut killed = 0;
    for round in 0..12 {
        // A whole save shows that no lock was left behind, and how long there is to aim at.
        let (player, began) = (format!("survivor {round}"), Instant::now());
        folder.scores(&["import", &folder.offer(&player)]).ends(0, "");
        let whole_save = began.elapsed();
        confirmed.insert(row(&player));

        for victim in 0..4 {
            let player = format!("victim {round}-{victim}");
            let mut command = folder.command(&["import", &folder.offer(&player)]);
            let mut writer = command.stdout(Stdio::null()).spawn().unwrap();
            sleep(whole_save.mul_f64(random.f64() * 1.1));
            writer.kill().unwrap();
            let succeeded = writer.wait().unwrap().success();
            killed += usize::from(!succeeded);

            let now = rows(&folder);
            if succeeded || now.contains(&row(&player)) {
                confirmed.insert(row(&player));
            }
            assert_eq!(now, confirmed);
        }
    }
    assert!(killed > 0, "every writer finished before its kill, so nothing was shown");
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::path::Path;
    use std::process::Command;

    use crate::folder::{Folder, PROGRAM, Run, board_of, row};

    /// A limit on the size of files stands in for a full disk, which only root could mount.
    fn with_size_limit(folder: &Folder, preamble: &str, arguments: &[&str]) -> Command {
        let mut command = folder.adopt(Command::new("sh"));
        let script = format!("{preamble}; ulimit -f 2 && exec \"$0\" scores \"$@\"");
        command.args(["-c", &script, PROGRAM]).args(arguments);
        command
    }

    #[test]
    fn a_full_disk_gives_a_clear_error_and_leaves_the_old_file_whole() {
        let folder = Folder::with(board_of(200));
        let file = folder.offer("Al");
        for arguments in [["import", &file], ["remove", "player 1"]] {
            Run::of(&mut with_size_limit(&folder, "trap '' XFSZ", &arguments))
                .ends(2, "the disk is full");
            assert_eq!(folder.read("leaderboard.csv"), board_of(200));
            assert_eq!(folder.files(), ["leaderboard.csv"]);
        }
    }

    #[test]
    fn a_writer_that_dies_halfway_leaves_the_old_file_whole_and_the_next_save_clears_up() {
        let folder = Folder::with(board_of(200));
        let import = ["import", &folder.offer("Al")];
        // The second dies in the backup.
        for arguments in [import, ["remove", "player 1"]] {
            let status = with_size_limit(&folder, "ulimit -c 0", &arguments).status().unwrap();
            assert!(status.signal().is_some(), "{status}");
            assert_eq!(folder.read("leaderboard.csv"), board_of(200));
            assert!(folder.files().len() > 1);
        }
        folder.scores(&import).ends(0, "");
        assert_eq!(folder.read("leaderboard.csv"), board_of(200) + &row("Al"));
        assert_eq!(folder.files(), ["leaderboard.csv"]);
    }

    const NOBODY: u32 = 65534;

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }

    fn is_root(folder: &Folder) -> bool {
        folder.0.path().metadata().unwrap().uid() == 0
    }

    /// Runs `hanoi scores` as someone whom permissions bind, as they do not bind root.
    fn as_user(folder: &Folder, arguments: &[&str]) -> Run {
        if !is_root(folder) {
            return folder.scores(arguments);
        }
        // Another user may not be able to reach the program where it was built.
        let program = folder.0.path().join("hanoi");
        if !program.exists() {
            // Copied by another process, so that no test forks while it is open for writing.
            assert!(Command::new("cp").arg(PROGRAM).arg(&program).status().unwrap().success());
        }
        let files = fs::read_dir(folder.0.path()).unwrap().map(|entry| entry.unwrap().path());
        files.filter(|path| path.is_file()).for_each(|path| set_mode(&path, 0o755));
        set_mode(folder.0.path(), 0o755);
        let mut command = folder.adopt(Command::new(&program));
        Run::of(command.uid(NOBODY).gid(NOBODY).arg("scores").args(arguments))
    }

    /// A folder of the one whom [`as_user`] runs as, with a row to reject.
    fn users_folder() -> Folder {
        let folder = Folder::with(board_of(1) + "bad\n");
        if is_root(&folder) {
            for path in [folder.data(), folder.leaderboard()] {
                chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
            }
        }
        folder
    }

    #[test]
    fn a_rejected_file_of_another_user_blocks_no_save() {
        for (mode, kept_in) in [(0o644, "rejected"), (0o200, "unreadable-1.rejected")] {
            let folder = users_folder();
            let rejected = folder.data().join("leaderboard.rejected");
            fs::write(&rejected, "old\n").unwrap();
            set_mode(&rejected, mode);
            as_user(&folder, &["import", &folder.offer("Al")]).ends(0, "");
            assert!(folder.read("leaderboard.rejected").ends_with("bad\n"));
            let kept_in = format!("leaderboard.{kept_in}");
            set_mode(&folder.data().join(&kept_in), 0o644);
            assert!(folder.read(&kept_in).starts_with("old\n"));
        }
    }

    #[test]
    fn new_files_belong_to_the_owner_of_the_folder() {
        let folder = users_folder();
        folder.scores(&["remove", "player 0"]).ends(0, "backup-1");
        let owner = folder.data().metadata().unwrap().uid();
        for entry in fs::read_dir(folder.data()).unwrap().map(Result::unwrap) {
            assert_eq!(entry.metadata().unwrap().uid(), owner, "{entry:?}");
        }
    }

    #[test]
    fn an_import_may_come_through_a_pipe() {
        let folder = Folder::empty();
        let script = format!("cat {} | \"$0\" scores import /dev/stdin", folder.offer("Al"));
        Run::of(folder.adopt(Command::new("sh")).args(["-c", &script, PROGRAM])).ends(0, "");
        assert_eq!(folder.read("leaderboard.csv"), board_of(0) + &row("Al"));
    }

    #[test]
    fn a_read_only_folder_gives_a_clear_error_and_can_still_be_read() {
        let folder = Folder::with(board_of(3));
        let file = folder.offer("Al");
        set_mode(&folder.leaderboard(), 0o644);
        let run = |arguments: &[&str]| as_user(&folder, arguments);
        // First with no lock file, then with one from an earlier save.
        for _ in 0..2 {
            set_mode(&folder.data(), 0o555);
            let (saving, reading) = (run(&["import", &file]), run(&["--format", "csv"]));
            set_mode(&folder.data(), 0o755);
            saving.ends(2, "read-only");
            assert_eq!(reading.ends(0, "").out, board_of(3));
            folder.scores(&["remove", "nobody"]).ends(1, "");
        }
    }
}
