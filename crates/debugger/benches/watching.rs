//! What breakpoints and watchpoints cost while none is hit.
//!
//! `cargo bench -p msx1-debugger --bench watching` prints a Markdown table, and fails if the target
//! is missed.

mod common;

use std::process::ExitCode;

use cpu_time::ProcessTime;
use msx1_debugger::Console;

use common::{Transcript, cartridges, machine};

/// The least share of the speed of a machine with no debugger.
const TARGET: f64 = 0.75;
/// Untimed, so that the BIOS has started the cartridge and that has filled VRAM.
const FIRST_FRAMES: u64 = 300;
const FRAMES: u64 = 600;
const ROUNDS: usize = 9;

/// Neither cartridge touches any of these once it is running.
const POINTS: [(&str, &[&str]); 4] = [
    ("None", &[]),
    ("A breakpoint", &["break 0x7FF0"]),
    ("A watchpoint", &["watch 0xD800"]),
    (
        "Code, memory, port and VRAM",
        &["break 0x7FF0", "awatch 0xD800..0xD8FF", "awatch port 0x10", "watch vram 0x1C00"],
    ),
];

fn seconds(work: impl FnOnce()) -> f64 {
    let start = ProcessTime::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The median over rounds in which a bare machine and the debugger's run the same frames in turn.
fn share_of_full_speed(image: &[u8], points: &[&str]) -> f64 {
    let (mut bare, mut console) = (machine(image), Console::new(machine(image)));
    let mut run_bare = |frames| {
        for _ in 0..frames {
            bare.run_frame();
        }
    };
    let mut reply = Transcript::default();
    let mut execute = |command: &str| {
        console.execute(command, &mut reply).unwrap_or_else(|error| panic!("{error}"));
    };
    run_bare(FIRST_FRAMES);
    execute(&format!("frames {FIRST_FRAMES}"));
    points.iter().for_each(|point| execute(point));

    let mut shares = [(); ROUNDS]
        .map(|()| seconds(|| run_bare(FRAMES)) / seconds(|| execute(&format!("frames {FRAMES}"))));
    assert_eq!(console.machine().time(), bare.time(), "a point was hit: {}", reply.0);
    shares.sort_by(f64::total_cmp);
    shares[ROUNDS / 2]
}

fn main() -> ExitCode {
    let names = cartridges().map(|(name, _)| format!("`{name}`"));
    println!("| Share of full speed (target {TARGET}) | {} |", names.join(" | "));
    println!("|---|---|---|");
    let mut is_met = true;
    for (name, points) in POINTS {
        let cells = cartridges().map(|(_, image)| {
            let share = share_of_full_speed(&image, points);
            is_met &= share >= TARGET;
            format!("{share:.2}{}", if share >= TARGET { "" } else { " (**missed**)" })
        });
        println!("| {name} | {} |", cells.join(" | "));
    }
    ExitCode::from(u8::from(!is_met))
}
