//! Times msx1's Z80 and three others on zexall. It needs Debian's `libz80ex-dev`.
//!
//! The cores take turns at each test, on 64 KB of flat RAM. The three in Rust are built with
//! link-time optimisation, and libz80ex is linked statically.

mod cores;
mod zexall;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use cores::CORES;

/// Times four Z80s on zexall, taking turns test by test, and prints a Markdown table
#[derive(Parser)]
struct Arguments {
    /// zexall.com, from testsuite/tools/get-exercisers
    program: PathBuf,
    /// Leave out the tests that take more than this many million T-states
    #[arg(long, value_name = "MILLIONS", default_value_t = 300)]
    longest: u32,
    /// Run every test, which takes minutes
    #[arg(long, conflicts_with = "longest")]
    all: bool,
}

fn main() -> Result<()> {
    let Arguments { program, longest, all } = Arguments::parse();
    let read = || zexall::tests(&fs::read(&program)?);
    let tests = read().with_context(|| {
        format!(
            "cannot use {}; testsuite/tools/get-exercisers fetches zexall.com",
            program.display()
        )
    })?;
    let limit = if all { u64::MAX } else { u64::from(longest) * 1_000_000 };

    let (mut count, mut t_states) = (0, 0);
    let mut totals = [(0.0, 0); CORES.len()];
    for test in &tests {
        let Some(length) = cores::length(&mut test.clone(), limit) else { continue };
        count += 1;
        t_states += length;
        for ((name, run), (seconds, passed)) in CORES.iter().zip(&mut totals) {
            let mut memory = test.clone();
            *seconds += run(&mut memory).with_context(|| format!("cannot run {name}"))?;
            *passed += usize::from(zexall::passed(&memory));
        }
    }
    ensure!(count > 0, "no test is that short; raise --longest");

    let millions = t_states as f64 / 1e6;
    println!("| Core | Tests passed | CPU seconds | Million T-states a second | msx1's multiple |");
    println!("|---|---|---|---|---|");
    let (our_seconds, our_passes) = totals[0];
    for ((name, _), (seconds, passed)) in CORES.iter().zip(totals) {
        let (speed, multiple) = (millions / seconds, seconds / our_seconds);
        println!("| {name} | {passed} | {seconds:.2} | {speed:.0} | {multiple:.2} |");
    }
    println!("\n{count} of zexall's {} tests, {millions:.0} million T-states.", tests.len());
    ensure!(our_passes == count, "msx1 failed a test, so its speed means nothing");
    Ok(())
}
