//! Disk BASIC, used from its prompt. Each case of `disk_basic/*.txt` is a test.

#[path = "../common/mod.rs"]
mod common;
mod disks;
mod faults;
mod memory;
mod model;
mod mtools;
mod start_up;

use common::{cases::case_trials, trials::function_trials};
use libtest_mimic::Arguments;

fn main() {
    let mut trials = case_trials("disk_basic", disks::at_prompt);
    let modules = [start_up::TESTS, faults::TESTS, memory::TESTS, model::TESTS];
    trials.extend(modules.into_iter().flat_map(function_trials));
    let is_ignored = !mtools::is_installed();
    trials.extend(function_trials(mtools::TESTS).map(|test| test.with_ignored_flag(is_ignored)));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
