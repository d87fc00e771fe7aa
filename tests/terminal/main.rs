//! The terminal commands, run as the real program.

mod check;
mod console;
mod problems;
mod program;
mod results;
mod riddles;
mod solve;

use std::io::{Read, Write};
use std::process::Stdio;

use program::{command, hanoi};

#[test]
fn every_command_has_help_with_an_example() {
    for name in ["", "console", "solve", "check", "problems", "results", "riddles", "usage"] {
        let help = hanoi(&format!("{name} --help"), "").expect(0);
        assert!(help.out.contains("Examples:\n  "), "{name}");
    }
}

#[test]
fn bad_arguments_exit_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("--disks 11", "1 to 10"),
        ("--level expert", "practice, easy, medium, hard"),
        ("--rotate 45", "0, 90, 180, 270"),
        ("--disks 4 solve", "after the command"),
        ("--participant P1", "--problems"),
        ("sovle", "similar subcommand"),
        ("week.toml --kiosk", "--kiosk"),
        ("problems no-such-file", "no-such-file: there is no such file"),
        ("solve --disks 0", "1 to"),
        ("solve --disks -1", "1 to"),
        ("solve --disks 65", "64"),
        ("solve --from AXA", "'X' is not a needle"),
        ("solve --from AAD", "four-needles"),
        ("solve --from AA --to CCC", "has 3 disks, but the puzzle has 2"),
        ("solve --seed 1", "--variant scrambled"),
        ("solve --variant cyclic --disks 11", "at most 10 disks"),
        ("check --variant scrambled", "--seed"),
        ("check no-such-file", "cannot read no-such-file"),
        ("console --disks 11", "1 to 10"),
        ("console --variant adjacent --disks 7", "at most 6 disks"),
        ("console --from CCC", "already the goal"),
    ] {
        let run = hanoi(arguments, "").expect(2);
        assert!(run.out.is_empty() && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn usage_lists_each_day() {
    assert_eq!(
        hanoi("usage --data-dir tests/fixtures/v2 --format csv", "").expect(0).out,
        "date,visits,games,wins,minutes\n,1,0,0,1\n2026-12-11,2,4,3,20\n2026-12-12,0,1,0,4\n"
    );
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_without_a_window_says_so() {
    let run = hanoi("--disks 4 --level hard --fullscreen --rotate 90 --mute --lang de", "");
    assert!(run.expect(2).err.contains("no window"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for (arguments, input, status) in [
        ("solve --disks 64", "", 0),
        ("solve --disks 64 --format json", "", 0),
        ("console --disks 10", "solve\n", 0),
        ("check", "A C\n", 1),
    ] {
        let mut child = command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        // The program may have ended already.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let mut messages = String::new();
        child.stderr.take().unwrap().read_to_string(&mut messages).unwrap();
        assert_eq!((child.wait().unwrap().code(), &*messages), (Some(status), ""), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in ["solve", "solve --count", "console", "check"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let run = command(arguments).stdin(Stdio::null()).stdout(full).output().unwrap();
        assert_eq!(run.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&run.stderr).contains("cannot write the output"));
    }
}

#[test]
fn the_manual_has_a_page_a_command_and_three_completions() {
    let folder = tempfile::tempdir().unwrap();
    let status = command("manual").arg(folder.path().join("new")).stdin(Stdio::null()).status();
    assert!(status.unwrap().success());
    for file in ["hanoi.1", "hanoi-solve.1", "hanoi-check.1", "hanoi.bash", "_hanoi", "hanoi.fish"]
    {
        let text = std::fs::read_to_string(folder.path().join("new").join(file)).unwrap();
        assert!(text.contains("variant"), "{file}");
    }
}
