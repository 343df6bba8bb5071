//! The built-in BASIC, used from its prompt. Each case of `basic/*.txt` is a test.

#[path = "../common/mod.rs"]
mod common;
mod devices;
mod loaders;
mod music;
mod openmsx;
mod paint;
mod planes;
mod random;
mod stack;
mod start_up;
mod tape;

use common::{cases::case_trials, session::Session, trials::function_trials};
use libtest_mimic::Arguments;
use msx1_machine::Standard;

fn main() {
    let mut trials = case_trials("basic", || Session::basic(Standard::Ntsc));
    trials.extend(planes::trials().chain(music::trials()));
    let modules = [
        start_up::TESTS,
        stack::TESTS,
        random::TESTS,
        music::TESTS,
        paint::TESTS,
        devices::TESTS,
        tape::TESTS,
        loaders::TESTS,
    ];
    trials.extend(modules.into_iter().flat_map(function_trials));
    let is_ignored = !common::is_openmsx_installed();
    trials.extend(function_trials(openmsx::TESTS).map(|test| test.with_ignored_flag(is_ignored)));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
