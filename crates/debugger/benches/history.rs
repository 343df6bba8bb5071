//! How quickly the debugger goes back after ten emulated minutes, and how much memory that takes.
//!
//! `cargo bench -p msx1-debugger --bench history` fails if a target is missed.

mod common;

use std::process::ExitCode;
use std::time::Instant;

use cpu_time::ProcessTime;
use msx1_debugger::Console;

use common::{Transcript, cartridges, machine};

const SECONDS: u64 = 600;

const STEP_TARGET_MS: f64 = 20.0;
const CONTINUE_TARGET_MS: f64 = 5000.0;
const MEMORY_TARGET_MB: f64 = 128.0;

/// What a command took, in milliseconds.
#[derive(Clone, Copy)]
struct Cost {
    elapsed: f64,
    processor: f64,
}

fn run(console: &mut Console, command: &str) -> (Cost, String) {
    let mut reply = Transcript::default();
    let (start, processor_start) = (Instant::now(), ProcessTime::now());
    console.execute(command, &mut reply).unwrap_or_else(|error| panic!("{error}"));
    let [elapsed, processor] =
        [start.elapsed(), processor_start.elapsed()].map(|time| time.as_secs_f64() * 1000.0);
    (Cost { elapsed, processor }, reply.0)
}

/// Ten minutes with a key press in every second, and then drawing, as beside a window.
fn play(image: &[u8]) -> Console {
    let mut console = Console::new(machine(image));
    for _ in 0..SECONDS {
        for command in ["press space", "frames 10", "release space", "frames 50"] {
            run(&mut console, command);
        }
    }
    console.history_mut().machine_mut().set_drawing(true);
    console
}

/// The slowest `reverse-step` at the start of each of 30 frames, which spans two checkpoints.
fn worst_step(console: &mut Console) -> Cost {
    let steps = (0..30).map(|_| {
        run(console, "frames 1");
        let cost = run(console, "reverse-step").0;
        run(console, "step");
        cost
    });
    steps.max_by(|a, b| a.processor.total_cmp(&b.processor)).expect("there are 30")
}

/// Linux's count of the most memory that this process has held.
fn peak_resident_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().strip_suffix(" kB")?.parse::<f64>().ok()? / 1024.0)
}

fn verdict(figure: f64, target: f64, unit: &str) -> (String, bool) {
    let word = if figure <= target { "met" } else { "MISSED" };
    (format!("{figure:8.1} {unit}  (target {target}: {word})"), figure <= target)
}

/// Judges by processor time, which other programs disturb less than they do the clock.
fn report(name: &str, what: &str, cost: Cost, target: f64) -> bool {
    let (text, is_met) = verdict(cost.processor, target, "ms");
    println!("{name}  {what:<32}{text}, {:.1} ms elapsed", cost.elapsed);
    is_met
}

fn main() -> ExitCode {
    let mut is_met = true;
    for (name, image) in cartridges() {
        let mut console = play(&image);
        is_met &= report(name, "worst reverse-step", worst_step(&mut console), STEP_TARGET_MS);

        // Checkpoints are sparsest in the distant past.
        run(&mut console, &format!("reverse-frames {}", 54 * SECONDS));
        let cost = run(&mut console, "reverse-step").0;
        is_met &= report(name, "reverse-step nine minutes back", cost, STEP_TARGET_MS);
        run(&mut console, &format!("frames {}", 54 * SECONDS));

        // Neither cartridge touches these addresses.
        run(&mut console, "break 0x7FF0");
        run(&mut console, "watch 0x7FF1");
        let (cost, reply) = run(&mut console, "reverse-continue");
        assert_eq!(console.machine().time(), 0, "{reply}");
        is_met &= report(name, "reverse-continue to power-on", cost, CONTINUE_TARGET_MS);
    }
    match peak_resident_mb() {
        Some(peak) => {
            let (text, fits) = verdict(peak, MEMORY_TARGET_MB, "MB");
            println!("{:<42}{text}", "peak resident set");
            is_met &= fits;
        }
        None => println!("peak resident set: not measured on this system"),
    }
    ExitCode::from(u8::from(!is_met))
}
