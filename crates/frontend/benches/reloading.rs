//! The time from the end of a build until `debug --watch` is back at a breakpoint two emulated minutes
//! into the game. It fails if that is half a second or more.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;
const FRAMES: u64 = 7200;
const TARGET: Duration = Duration::from_millis(500);

/// The median and the longest time. Each build differs in a byte that is not used.
fn measure(mut image: Vec<u8>, input: &Path) -> [Duration; 2] {
    let folder = tempfile::tempdir().unwrap();
    let rom = folder.path().join("game.rom");
    fs::write(&rom, &image).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_msx1"));
    command.args(["debug", "--headless", "--watch", "--input"]).arg(input).arg(&rom);
    command.env("XDG_DATA_HOME", folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut program = command.spawn().unwrap();
    let mut lines = BufReader::new(program.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut commands = program.stdin.take().unwrap();
    writeln!(commands, "frames {FRAMES}\nstep 100\nbreak\ncontinue\necho ready").unwrap();
    lines.find(|line| line == "ready").unwrap();
    let mut times: Vec<_> = (0..ROUNDS)
        .map(|round| {
            thread::sleep(Duration::from_millis(200 + 3 * round as u64));
            image[15] = round as u8 + 1;
            fs::write(&rom, &image).unwrap();
            let built = Instant::now();
            let report = lines.find(|line| line.starts_with("Reloaded")).unwrap();
            assert!(
                report.contains("replayed 720") && report.contains("Back at breakpoint 1"),
                "{report}"
            );
            built.elapsed()
        })
        .collect();
    drop(commands);
    program.wait().unwrap();
    times.sort();
    [times[ROUNDS / 2], times[ROUNDS - 1]]
}

fn main() -> ExitCode {
    let bench = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testsuite/bench");
    let read = |name| fs::read(bench.join(name)).unwrap();
    println!(
        "| From a build to the breakpoint in frame {FRAMES} | Median of {ROUNDS} | Longest |\n|---|---|---|"
    );
    let mut is_met = true;
    for (name, image) in [
        ("Tumble", msx1_roms::TUMBLE.to_vec()),
        ("idle.rom", read("idle.rom")),
        ("busy.rom", read("busy.rom")),
    ] {
        let [median, longest] = measure(image, &bench.join("play.input"));
        println!("| {name} | {} ms | {} ms |", median.as_millis(), longest.as_millis());
        is_met &= median < TARGET;
    }
    ExitCode::from(u8::from(!is_met))
}
