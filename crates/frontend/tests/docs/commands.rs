//! Does what a page's code blocks say, in a folder of samples and under a private X server.
//!
//! | Block | What is done |
//! |---|---|
//! | `sh` | Each line must succeed. One that opens a window is told to end once it has |
//! | `bash` | The same in the checkout, and only with `--ignored`, since these build or measure |
//! | `console` | `$ ` begins a command, and the prompt a line that is typed into it, even in a later block. The rest must be what is printed; `BLESS=1` rewrites it |
//! | `diff` | Edits the source that it fits |
//! | Any whose first line is a file's name in a comment | Is saved as that file |

use std::collections::VecDeque;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use libtest_mimic::Trial;

use super::desktop::{self, Desktop, Process};
use super::{Page, checkout, samples};

const PROMPT: &str = "(msx1) ";
const SEPARATOR: &str = "=next-command=";
/// Another version of SDCC puts the code elsewhere, so what follows the heading is then not compared.
const SDCC_VERSION: &str = " 4.2.0 ";
const SDCC_HEADING: &str = "## A banked game in C";

pub fn trials(page: &Page) -> Vec<Trial> {
    let trial = |suffix, follow: fn(&Page)| {
        let page = page.clone();
        Trial::test(format!("{}: {suffix}", page.name), move || {
            follow(&page);
            Ok(())
        })
    };
    let has = |language| page.text.contains(&format!("```{language}\n"));
    let lacks_tools = !desktop::missing_tools().is_empty()
        || page.text.contains(SDCC_HEADING) && sdcc_version().is_none();
    let quick = trial("commands", follow).with_ignored_flag(lacks_tools);
    let slow = trial("slow commands", run_slow_commands).with_ignored_flag(true);
    let wanted = [(has("sh") || has("console")).then_some(quick), has("bash").then_some(slow)];
    wanted.into_iter().flatten().collect()
}

fn sdcc_version() -> Option<String> {
    String::from_utf8(Command::new("sdcc").arg("--version").output().ok()?.stdout).ok()
}

fn follow(page: &Page) {
    let mut reader = Reader::new(&page.text);
    let mut pieces: Vec<String> = page.text.split("```").map(String::from).collect();
    for block in pieces.iter_mut().skip(1).step_by(2) {
        *block = reader.follow_block(block);
    }
    if page.text.contains(SDCC_HEADING) {
        check_homebrew_reports(page, &reader.desktop.path("game"));
    }
    let followed = pieces.join("```");
    if env::var_os("BLESS").is_some() {
        return fs::write(page.path(), followed).unwrap();
    }
    let is_same_sdcc = sdcc_version().is_some_and(|version| version.contains(SDCC_VERSION));
    let is_compared = |line: &&str| is_same_sdcc || *line != SDCC_HEADING;
    let [written, printed] =
        [&page.text, &followed].map(|text| Vec::from_iter(text.lines().take_while(is_compared)));
    for (number, (written, printed)) in (1..).zip(written.iter().zip(&printed)) {
        assert_eq!(written, printed, "line {number}; BLESS=1 rewrites the transcripts");
    }
    assert_eq!(written.len(), printed.len(), "BLESS=1 rewrites the transcripts");
}

/// The guide to writing a cartridge also makes files that it does not show.
fn check_homebrew_reports(page: &Page, folder: &Path) {
    let shows = |text| page.text.contains(text);
    assert!(shows("status 1") && shows("status 0"), "--strict is not shown");
    let report = fs::read_to_string(folder.join("pal.xml")).unwrap();
    let report = roxmltree::Document::parse(&report).unwrap();
    let count = |tag| report.descendants().filter(|node| node.has_tag_name(tag)).count();
    assert_eq!((count("testcase"), count("failure")), (1, 0));
    let coverage = fs::read_to_string(folder.join("rain/rain.info")).unwrap();
    assert_eq!(coverage.matches("SF:").count(), 3, "{coverage}");
}

/// These need the user's own environment, for cargo, but install nothing in their home.
fn run_slow_commands(page: &Page) {
    let (desktop, installed) = (Desktop::start(), checkout().join("target/installed"));
    let blocks = page.text.split("```").filter_map(|block| block.strip_prefix("bash\n"));
    let fails = |line: &&str| {
        let mut command = shell(Command::new("bash"), line);
        command
            .current_dir(checkout())
            .env("PATH", format!("{}/bin:{}", installed.display(), search_path()))
            .env("CARGO_INSTALL_ROOT", &installed)
            .env("DISPLAY", desktop.display())
            .env_remove("WAYLAND_DISPLAY")
            .envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, desktop.path(name))));
        println!("$ {line}");
        !run_until_window(&desktop, command).success()
    };
    let failed: Vec<_> = blocks.flat_map(str::lines).filter(fails).collect();
    assert!(failed.is_empty(), "these failed: {failed:?}");
}

fn search_path() -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_msx1")).parent().unwrap();
    format!("{}:{}", programs.display(), env::var("PATH").unwrap())
}

fn shell(mut bash: Command, line: &str) -> Command {
    bash.args(["-o", "pipefail", "-c", line]).stdin(Stdio::null());
    bash
}

fn run_until_window(desktop: &Desktop, mut command: Command) -> ExitStatus {
    let mut process = Process::spawn(command.process_group(0));
    let (start, mut is_told_to_end) = (Instant::now(), false);
    loop {
        if let Some(status) = process.0.try_wait().unwrap() {
            return status;
        }
        if !is_told_to_end && desktop.try_run("xdotool search --onlyvisible --name .").is_some() {
            let signal = format!("kill -TERM -- -{}", process.0.id());
            shell(Command::new("bash"), &signal).output().unwrap();
            is_told_to_end = true;
        }
        // Looking often would disturb a benchmark.
        thread::sleep(
            (start.elapsed() / 8).clamp(Duration::from_millis(20), Duration::from_secs(3)),
        );
    }
}

struct Reader<'a> {
    desktop: Desktop,
    folder: PathBuf,
    /// Whether the page shows a failing test, so that a transcript may end with status 1.
    shows_failure: bool,
    /// For each command of the `console` blocks that is yet to run, the lines typed into it.
    typed: VecDeque<Vec<&'a str>>,
    /// What the running command has printed for each line that is yet to be shown.
    replies: VecDeque<String>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        let typed_into = |session: &'a str| {
            session.lines().filter_map(|line| line.strip_prefix(PROMPT)).collect()
        };
        let typed = text.split("\n$ ").skip(1).map(typed_into).collect();
        let desktop = Desktop::start();
        let (folder, shows_failure) = (desktop.path("game"), text.contains("\nFAIL "));
        let reader = Self { desktop, folder, shows_failure, typed, replies: [].into() };
        samples::create(&reader.folder);
        samples::COMMANDS.iter().for_each(|line| reader.run(line));
        reader
    }

    /// Does what a block says, and returns it with what its commands really print.
    fn follow_block(&mut self, block: &str) -> String {
        let (language, body) = block.split_once('\n').unwrap();
        match language {
            "console" => return format!("console\n{}", self.transcript(body)),
            "sh" => body.lines().for_each(|line| self.run(line)),
            "diff" => self.edit(body),
            _ => {
                let comment = body.lines().next().and_then(|it| it.strip_prefix(['#', ';']));
                if let Some(name) = comment.map(str::trim).filter(|it| !it.contains(' ')) {
                    fs::write(self.folder.join(name), body).unwrap();
                }
            }
        }
        block.into()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = shell(self.desktop.command("bash"), line);
        command.current_dir(&self.folder).env("PATH", search_path());
        command
    }

    fn run(&self, line: &str) {
        let mut command = self.command(line);
        command.stdout(Stdio::null());
        let status = run_until_window(&self.desktop, command);
        assert!(status.success(), "`{line}`: {status}");
    }

    fn transcript(&mut self, body: &str) -> String {
        let mut transcript = String::new();
        for line in body.lines().filter(|line| line.starts_with("$ ") || line.starts_with(PROMPT)) {
            if let Some(command) = line.strip_prefix("$ ") {
                self.start(command);
            }
            transcript += &format!("{line}\n{}", self.replies.pop_front().expect("it has ended"));
        }
        transcript
    }

    /// Runs a command with all that is typed into it.
    fn start(&mut self, command: &str) {
        let typed = self.typed.pop_front().unwrap();
        let input: String = typed.iter().map(|it| format!("echo {SEPARATOR}\n{it}\n")).collect();
        let input =
            if typed.is_empty() { input } else { format!("--headless <<'END'\n{input}END") };
        let output = self.command(&format!("exec 2>&1; {command} {input}")).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let is_shown_failure = self.shows_failure && output.status.code() == Some(1);
        assert!(output.status.success() || is_shown_failure, "`{command}` failed:\n{printed}");
        self.replies = printed.split(&format!("{SEPARATOR}\n")).map(String::from).collect();
        self.folder.extend(command.strip_prefix("cd "));
    }

    fn edit(&self, diff: &str) {
        let without = |sign| -> String {
            let lines = diff.split_inclusive('\n').filter(|line| !line.starts_with(sign));
            lines.map(|line| &line[1..]).collect()
        };
        let (old, new, mut edits) = (without('+'), without('-'), 0);
        for file in fs::read_dir(&self.folder).unwrap().map(|entry| entry.unwrap().path()) {
            if file.extension().is_some_and(|it| it == "asm" || it == "c") {
                let source = fs::read_to_string(&file).unwrap();
                edits += source.matches(&old).count();
                fs::write(file, source.replace(&old, &new)).unwrap();
            }
        }
        assert_eq!(edits, 1, "this does not fit the source:\n{diff}");
    }
}
