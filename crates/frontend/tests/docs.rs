//! Runs the transcripts of `docs/debugger.md` on the real program. `BLESS=1` rewrites them.
//!
//! In a `console` block, `$ ` begins a shell command and the prompt a line typed into it, even in
//! a later block. An `msxtest` block is saved under the name in its first line.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;

const PROMPT: &str = "(msx1) ";
const SEPARATOR: &str = "=next-command=";

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs")
}

fn manual() -> String {
    fs::read_to_string(docs().join("debugger.md")).unwrap()
}

/// What the program prints at its start, and then after each of the `typed` lines.
fn replies(folder: &Path, shell_command: &str, typed: &[&str]) -> Vec<String> {
    let arguments = shell_command.strip_prefix("msx1 ").expect("only msx1 is run");
    let mut program = cargo_bin_cmd!("msx1");
    program.current_dir(folder).args(arguments.split(' '));
    if arguments.starts_with("debug") {
        program.arg("--headless");
    }
    let input: String = typed.iter().map(|line| format!("echo {SEPARATOR}\n{line}\n")).collect();
    let output = program.write_stdin(input).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let replies: Vec<_> = text.split(&format!("{SEPARATOR}\n")).map(String::from).collect();
    assert_eq!(replies.len(), typed.len() + 1, "{shell_command} ended early:\n{text}");
    replies
}

/// The manual, with what the program really prints in its transcripts.
fn replay(manual: &str, folder: &Path) -> String {
    let lines: Vec<_> = manual.lines().collect();
    let mut pending = Vec::new().into_iter();
    let (mut replayed, mut language) = (String::new(), "");
    for (index, &line) in lines.iter().enumerate() {
        let later = lines[index + 1..].iter().copied();
        if let Some(tag) = line.strip_prefix("```") {
            language = tag;
            if language == "msxtest" {
                let script: Vec<_> = later.take_while(|&line| line != "```").collect();
                let name = script[0].strip_prefix("# ").expect("it begins with its name");
                fs::write(folder.join(name), script.join("\n")).unwrap();
            }
        } else if language == "console" {
            if let Some(command) = line.strip_prefix("$ ") {
                let session = later.take_while(|line| !line.starts_with("$ "));
                let typed: Vec<_> = session.filter_map(|line| line.strip_prefix(PROMPT)).collect();
                pending = replies(folder, command, &typed).into_iter();
            }
            if line.starts_with("$ ") || line.starts_with(PROMPT) {
                replayed += &format!("{line}\n{}", pending.next().expect("a program is running"));
            }
            continue;
        }
        replayed += &format!("{line}\n");
    }
    replayed
}

#[test]
fn the_transcripts_are_what_the_program_prints() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["coins.rom", "coins.sym"] {
        fs::copy(docs().join("tutorial").join(name), folder.path().join(name)).unwrap();
    }
    let manual = manual();
    assert!(manual.contains("```console\n$ msx1 debug"), "the tutorial is missing");
    let replayed = replay(&manual, folder.path());
    if std::env::var_os("BLESS").is_some() {
        return fs::write(docs().join("debugger.md"), replayed).unwrap();
    }
    for (number, (written, printed)) in (1..).zip(manual.lines().zip(replayed.lines())) {
        assert_eq!(written, printed, "docs/debugger.md:{number}; BLESS=1 rewrites the transcripts");
    }
    assert_eq!(manual.lines().count(), replayed.lines().count());
}

#[test]
fn the_reference_has_every_command() {
    let help = replies(&docs(), "msx1 debug tutorial/coins.rom", &["help"]).remove(1);
    let commands: Vec<_> =
        help.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"reverse-continue"), "{help}");
    let manual = manual();
    let first_cells =
        manual.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next());
    let spans = first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    let listed: Vec<_> = spans.filter_map(|usage| usage.split(' ').next()).collect();
    let missing: Vec<_> = commands.iter().filter(|command| !listed.contains(command)).collect();
    assert!(missing.is_empty(), "docs/debugger.md has no row for {missing:?}");
}
