//! What cartridges may expect of the BIOS, checked from outside on a whole machine.
//!
//! Cases named `builtin::` run on our BIOS. Those named `cbios::` run the same checks on C-BIOS, as
//! evidence that the expectations are not just our own; they are ignored where it is not installed.

mod boot;
mod code;
#[path = "../common/mod.rs"]
mod common;
mod editor;
mod events;
mod graphics;
mod input;
mod interrupt;
mod jump_table;
mod names;
mod printer;
mod qbert_calls;
mod qbert_program;
mod registers;
mod release;
mod rig;
mod services;
mod slots;
mod text;

use common::trials::{self, short_name};
use libtest_mimic::{Arguments, Trial};
use rig::Firmware;

/// Tests that run on the BIOS that they are given.
type Cases = &'static [(&'static str, fn(Firmware))];

const ON_BOTH: &[Cases] = &[
    boot::ON_BOTH,
    input::ON_BOTH,
    interrupt::ON_BOTH,
    qbert_calls::ON_BOTH,
    qbert_program::ON_BOTH,
];

const ON_BUILTIN: &[Cases] = &[
    boot::ON_BUILTIN,
    editor::ON_BUILTIN,
    events::ON_BUILTIN,
    graphics::ON_BUILTIN,
    input::ON_BUILTIN,
    interrupt::ON_BUILTIN,
    printer::ON_BUILTIN,
    qbert_program::ON_BUILTIN,
    release::ON_BUILTIN,
    services::ON_BUILTIN,
    slots::ON_BUILTIN,
    text::ON_BUILTIN,
];

fn trial(firmware: Firmware, name: &str, check: impl FnOnce(Firmware) + Send + 'static) -> Trial {
    trials::trial(format!("{}::{name}", firmware.name()), move || check(firmware))
        .with_ignored_flag(!firmware.is_installed())
}

fn main() {
    let mut trials = Vec::new();
    for (firmware, modules) in [
        (Firmware::Builtin, ON_BOTH),
        (Firmware::Builtin, ON_BUILTIN),
        (Firmware::Released, &[boot::ON_RELEASED]),
        (Firmware::CBios, ON_BOTH),
    ] {
        let cases = modules.iter().copied().flatten();
        trials.extend(cases.map(|&(name, check)| trial(firmware, short_name(name), check)));
    }
    trials.extend(
        jump_table::ROWS
            .iter()
            .map(|row| trial(Firmware::Builtin, &row.name(), |firmware| row.check(firmware))),
    );
    trials.extend(
        text::PRINTS
            .iter()
            .map(|print| trial(Firmware::Builtin, &print.name(), |firmware| print.check(firmware))),
    );
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
