//! Follows `docs/homebrew.md` as a reader would. `BLESS=1` rewrites its transcripts.
//!
//! A block that begins with a file's name in a comment is saved as that file, and a `diff` block
//! edits the source that it fits. In a `console` block, `$ ` begins a shell command, and the prompt
//! a line that is typed into it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const GUIDE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/homebrew.md");
const C_HEADING: &str = "## A banked game in C";
/// Another version puts the code elsewhere, so only its commands' success is checked.
const SDCC_OF_TRANSCRIPTS: &str = " 4.2.0 ";
const PROMPT: &str = "(msx1) ";
const SEPARATOR: &str = "=next-command=";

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

/// The transcript of a command and of the lines typed into it.
fn session(folder: &Path, command: &str, typed: &[&str]) -> Result<String, Failed> {
    if typed.is_empty() {
        return Ok(format!("$ {command}\n{}", shell(folder, command)?));
    }
    let input: String = typed.iter().map(|line| format!("echo {SEPARATOR}\n{line}\n")).collect();
    let printed = shell(folder, &format!("{command} --headless <<'END'\n{input}END"))?;
    let prompts = typed.iter().map(|line| format!("{PROMPT}{line}\n"));
    let lines = std::iter::once(format!("$ {command}\n")).chain(prompts);
    Ok(lines
        .zip(printed.split(&format!("{SEPARATOR}\n")))
        .map(|(line, reply)| line + reply)
        .collect())
}

fn edit(folder: &Path, diff: &str) -> Result<(), Failed> {
    let without = |sign| -> String {
        let lines = diff.split_inclusive('\n').filter(|line| !line.starts_with(sign));
        lines.map(|line| &line[1..]).collect()
    };
    let (old, new, mut edits) = (without('+'), without('-'), 0);
    for entry in fs::read_dir(folder)? {
        let file = entry?.path();
        if file.ends_with("game.asm") || file.extension().is_some_and(|it| it == "c") {
            let source = fs::read_to_string(&file)?;
            edits += source.matches(&old).count();
            fs::write(file, source.replace(&old, &new))?;
        }
    }
    assert_eq!(edits, 1, "this does not fit the source:\n{diff}");
    Ok(())
}

/// Does what a block says, and returns it with what its commands really print.
fn follow_block(folder: &mut PathBuf, block: &str) -> Result<String, Failed> {
    let (language, body) = block.split_once('\n').ok_or("an empty block")?;
    match language {
        "asm" | "msxtest" | "text" => {
            let name = body.split_whitespace().nth(1).ok_or("a file with no name")?;
            fs::write(folder.join(name), body)?;
        }
        "diff" => edit(folder, body)?,
        "console" => {
            let mut transcript = String::from("console\n");
            for written in block.split("\n$ ").skip(1) {
                let command = written.lines().next().ok_or("no command")?;
                let typed =
                    Vec::from_iter(written.lines().filter_map(|it| it.strip_prefix(PROMPT)));
                transcript += &session(folder, command, &typed)?;
                folder.extend(command.strip_prefix("cd "));
            }
            return Ok(transcript);
        }
        _ => {}
    }
    Ok(block.into())
}

/// Follows a part of the guide in a new folder `game`, beside msx1's source.
fn follow(part: &str, is_compared: bool) -> Result<tempfile::TempDir, Failed> {
    let home = tempfile::tempdir()?;
    shell(home.path(), &format!("mkdir game && ln -s '{PROJECT}' msx1"))?;
    let mut folder = home.path().join("game");
    let mut pieces: Vec<String> = part.split("```").map(String::from).collect();
    for block in pieces.iter_mut().skip(1).step_by(2) {
        *block = follow_block(&mut folder, block)?;
    }
    let followed = pieces.join("```");
    if env::var_os("BLESS").is_some() {
        fs::write(GUIDE, fs::read_to_string(GUIDE)?.replace(part, &followed))?;
    } else if is_compared {
        for (written, printed) in part.lines().zip(followed.lines()) {
            assert_eq!(written, printed, "docs/homebrew.md; BLESS=1 rewrites the transcripts");
        }
        assert_eq!(part.lines().count(), followed.lines().count());
    }
    Ok(home)
}

fn parts() -> Result<(String, String), Failed> {
    let mut assembly = fs::read_to_string(GUIDE)?;
    let c = assembly.split_off(assembly.find(C_HEADING).ok_or("the part on C is missing")?);
    Ok((assembly, c))
}

fn the_assembly_part_works_as_written() -> Result<(), Failed> {
    let (part, _) = parts()?;
    let home = follow(&part, true)?;
    assert!(part.contains("status 1") && part.contains("status 0"), "--strict is not shown");
    let report = fs::read_to_string(home.path().join("game/pal.xml"))?;
    let report = roxmltree::Document::parse(&report)?;
    let count = |tag| report.descendants().filter(|node| node.has_tag_name(tag)).count();
    assert_eq!((count("testcase"), count("failure")), (1, 0));
    Ok(())
}

fn the_c_part_works_as_written() -> Result<(), Failed> {
    let is_same_sdcc = shell(Path::new("."), "sdcc --version")?.contains(SDCC_OF_TRANSCRIPTS);
    let home = follow(&parts()?.1, is_same_sdcc)?;
    let coverage = fs::read_to_string(home.path().join("game/rain/rain.info"))?;
    assert_eq!(coverage.matches("SF:").count(), 3, "{coverage}");
    Ok(())
}

fn main() {
    let lacks = |tool| !cfg!(unix) || Command::new(tool).output().is_err();
    let trials = vec![
        Trial::test("the_assembly_part_works_as_written", the_assembly_part_works_as_written)
            .with_ignored_flag(lacks("pasmo")),
        Trial::test("the_c_part_works_as_written", the_c_part_works_as_written)
            .with_ignored_flag(lacks("sdcc")),
    ];
    // Both may rewrite the guide.
    let arguments = Arguments { test_threads: Some(1), ..Arguments::from_args() };
    libtest_mimic::run(&arguments, trials).exit();
}
