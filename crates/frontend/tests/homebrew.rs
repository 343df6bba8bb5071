//! Follows `docs/homebrew.md` as a reader would. `BLESS=1` rewrites its transcripts.
//!
//! A block that begins with a file's name in a comment is saved as that file, a `diff` block edits
//! the source, and `$ ` in a `console` block begins a shell command.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};

const GUIDE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/homebrew.md");
const SOURCE: &str = "game.asm";

/// What a command that must succeed prints, on both of its outputs.
fn shell(folder: &Path, command: &str) -> Result<String, Failed> {
    let programs = Path::new(env!("CARGO_BIN_EXE_msx1")).parent().ok_or("no folder")?;
    let path = format!("{}:{}", programs.display(), env::var("PATH")?);
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(folder)
        .envs([("XDG_DATA_HOME", folder), ("XDG_CONFIG_HOME", folder)])
        .env("PATH", path)
        .output()?;
    let text = String::from_utf8(output.stdout)?;
    assert!(output.status.success(), "`{command}` failed:\n{text}");
    Ok(text)
}

fn edit(file: &Path, diff: &str) -> Result<(), Failed> {
    let without = |sign| -> String {
        let lines = diff.split_inclusive('\n').filter(|line| !line.starts_with(sign));
        lines.map(|line| &line[1..]).collect()
    };
    let (source, old, new) = (fs::read_to_string(file)?, without('+'), without('-'));
    assert_eq!(source.matches(&old).count(), 1, "this does not fit the source:\n{diff}");
    Ok(fs::write(file, source.replace(&old, &new))?)
}

/// Does what a block says, and returns it with what its commands really print.
fn follow(folder: &Path, block: &str) -> Result<String, Failed> {
    let (language, body) = block.split_once('\n').ok_or("an empty block")?;
    match language {
        "asm" | "msxtest" | "text" => {
            let name = body.split_whitespace().nth(1).ok_or("a file with no name")?;
            fs::write(folder.join(name), body)?;
        }
        "diff" => edit(&folder.join(SOURCE), body)?,
        "console" => {
            let mut transcript = String::from("console\n");
            for command in body.lines().filter_map(|line| line.strip_prefix("$ ")) {
                transcript += &format!("$ {command}\n{}", shell(folder, command)?);
            }
            return Ok(transcript);
        }
        _ => {}
    }
    Ok(block.into())
}

fn the_guide_works_as_written() -> Result<(), Failed> {
    let (folder, guide) = (tempfile::tempdir()?, fs::read_to_string(GUIDE)?);
    let mut pieces: Vec<String> = guide.split("```").map(String::from).collect();
    for block in pieces.iter_mut().skip(1).step_by(2) {
        *block = follow(folder.path(), block)?;
    }
    let followed = pieces.join("```");
    if env::var_os("BLESS").is_some() {
        return Ok(fs::write(GUIDE, followed)?);
    }
    for (number, (written, printed)) in (1..).zip(guide.lines().zip(followed.lines())) {
        assert_eq!(written, printed, "docs/homebrew.md:{number}; BLESS=1 rewrites the transcripts");
    }
    assert_eq!(guide.lines().count(), followed.lines().count());
    assert!(guide.contains("status 1") && guide.contains("status 0"), "--strict is not shown");
    let report = fs::read_to_string(folder.path().join("pal.xml"))?;
    let report = roxmltree::Document::parse(&report)?;
    let count = |tag| report.descendants().filter(|node| node.has_tag_name(tag)).count();
    assert_eq!((count("testcase"), count("failure")), (1, 0));
    Ok(())
}

fn main() {
    let can_run = cfg!(unix) && Command::new("pasmo").output().is_ok();
    let trial = Trial::test("the_guide_works_as_written", the_guide_works_as_written);
    libtest_mimic::run(&Arguments::from_args(), vec![trial.with_ignored_flag(!can_run)]).exit();
}
