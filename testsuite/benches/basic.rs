//! Times the built-in BASIC against published timings of the original, in `basic/timings`.
//!
//! The times are the emulated machine's, so they do not depend on the host.

#[path = "../tests/common/mod.rs"]
mod common;

use std::{env, fs, process::ExitCode};

use common::{cases::read_cases, path, session::Session};
use msx1_machine::Standard;

fn main() -> ExitCode {
    let filter =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let text = fs::read_to_string(path("basic/timings")).unwrap();
    let mut status = ExitCode::SUCCESS;
    for case in read_cases(&text).iter().filter(|case| case.name.contains(&filter)) {
        let figures = case.expected[0].split_whitespace().filter_map(|word| word.parse().ok());
        let [original, hertz, tolerance] = figures.collect::<Vec<f64>>()[..] else {
            panic!("{}: expected `N ticks at N Hz within N %`", case.name);
        };
        let standard = if hertz == 50.0 { Standard::Pal } else { Standard::Ntsc };
        let rows = Session::basic(standard).run(&case.lines).concat();
        let ticks: f64 = rows.trim().parse().unwrap_or_else(|_| panic!("{}: {rows}", case.name));
        let difference = 100.0 * (ticks / original - 1.0);
        let verdict = if difference.abs() <= tolerance { "" } else { "  MISSED" };
        println!(
            "{:24} {ticks:8.1} ticks for {original:8.1} {difference:+5.0}%{verdict}",
            case.name
        );
        if !verdict.is_empty() {
            status = ExitCode::FAILURE;
        }
    }
    status
}
