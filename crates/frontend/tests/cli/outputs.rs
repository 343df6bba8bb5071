//! Outputs fail early, destroy nothing and work in pipelines.

use std::fs;

use crate::folder::Folder;

/// A run this long ends only if it is cut short.
const FOR_EVER: &str = "run game.rom --frames 10000000000";

const OUTPUTS: [&str; 7] = [
    "--dump-ram",
    "--dump-vram",
    "--dump-screen",
    "--screenshot",
    "--state",
    "--trace-io",
    "--wav",
];

#[test]
fn an_unwritable_path_fails_before_the_run() {
    let folder = Folder::new();
    fs::create_dir(folder.path("results")).unwrap();
    for option in OUTPUTS {
        folder
            .refuses(&format!("{FOR_EVER} {option} absent/out"), &["absent/out", "does not exist"]);
        folder.refuses(&format!("{FOR_EVER} {option} absent/"), &["absent/", "does not exist"]);
        folder.refuses(&format!("{FOR_EVER} {option} results"), &["results", "directory"]);
    }
    folder.refuses(&format!("{FOR_EVER} --wav long.wav"), &["long.wav", "fewer --frames"]);
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::new();
    let original = folder.read("game.rom");
    fs::hard_link(folder.path("game.rom"), folder.path("alias.rom")).unwrap();
    for input in ["", "--slot2", "--bios", "--input"] {
        for option in OUTPUTS {
            for name in ["./game.rom", "alias.rom"] {
                folder.refuses(
                    &format!("run --frames 2 {input} game.rom {option} {name}"),
                    &[name, "overwrite"],
                );
            }
        }
    }
    assert_eq!(folder.read("game.rom"), original);
}

#[test]
fn two_outputs_cannot_share_a_file() {
    Folder::new().refuses("run --frames 1 --state out --dump-ram ./out", &["out", "two outputs"]);
}

#[test]
fn a_refused_run_leaves_the_folder_as_it_was() {
    let folder = Folder::new();
    folder.write("trace", "precious");
    folder.refuses("run absent.rom --frames 1 --trace-io trace --state new", &["absent.rom"]);
    assert_eq!(folder.read("trace"), b"precious");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_pipe_gets_the_same_bytes_as_a_file() {
    let folder = Folder::new();
    for option in OUTPUTS {
        let run = format!("run game.rom --frames 3 {option}");
        folder.bytes(&format!("{run} file"));
        for pipe in ["-", "/dev/stdout", ">(cat)"] {
            folder
                .shell(&format!(r#""$0" {run} {pipe}"#))
                .assert()
                .success()
                .stdout(folder.read("file"));
        }
    }
}

#[cfg(unix)]
#[test]
fn standard_output_is_appended_to() {
    let folder = Folder::new();
    folder
        .shell(r#"echo first >log; "$0" run --frames 0 --state /dev/stdout >>log"#)
        .assert()
        .success();
    assert!(folder.read("log").starts_with(b"first\n{"));
}

#[cfg(unix)]
#[test]
fn a_reader_may_leave_early() {
    let folder = Folder::new();
    // `in a,(0xA8)` for ever.
    folder.write("busy.rom", crate::folder::bios(&[&[0xDB, 0xA8, 0x18, 0xFC]]));
    for rest in ["--frames 10000000000", "--frames 100 --dump-ram ram"] {
        let script = format!(r#""$0" run --bios busy.rom {rest} --trace-io - | head -c 6"#);
        folder.shell(&script).assert().success().stdout("9 r a8").stderr("");
    }
    assert_eq!(folder.read("ram").len(), 0x10000);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for option in OUTPUTS {
        Folder::new().refuses(
            &format!("run game.rom --frames 2 {option} /dev/full"),
            &["/dev/full", "No space"],
        );
    }
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    let script = r#"umask 022; touch old; chmod 600 old; ln -s new link
        "$0" run --frames 0 --dump-ram link --dump-vram old"#;
    folder.shell(script).assert().success();
    assert!(folder.path("link").is_symlink());
    for (name, size, mode) in [("new", 0x10000, 0o644), ("old", 0x4000, 0o600)] {
        let metadata = fs::metadata(folder.path(name)).unwrap();
        assert_eq!((metadata.len(), metadata.permissions().mode() & 0o777), (size, mode), "{name}");
    }
}
