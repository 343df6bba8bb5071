//! Tumble's own scripts, and what it must never do, on both BIOSes at both rates.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use libtest_mimic::{Arguments, Failed, Trial};
use msx1_machine::slots::Cartridge;
use msx1_machine::{Config, Machine, Standard};

const TUMBLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../roms/tumble");

fn scripts_pass(machine: &str, bios: &str) -> Result<(), Failed> {
    let mut msx1 = Command::new(env!("CARGO_BIN_EXE_msx1"));
    msx1.args(["test", &format!("{TUMBLE}/tests"), "--machine", machine, "--bios", bios]);
    msx1.args((bios == "builtin").then_some("--strict")).ok()?;
    Ok(())
}

/// Long enough for the title and both demos.
fn no_vram_write_is_lost(standard: Standard) -> Result<(), Failed> {
    let mut config = Config::new(standard);
    config.cartridges[0] = Some(Cartridge::new(fs::read(format!("{TUMBLE}/tumble.rom"))?, None)?);
    let mut machine = Machine::new(config)?;
    machine.set_drawing(false);
    machine.run_until(4_000 * standard.frame_length());
    assert_eq!(machine.vdp().lost_accesses(), 0);
    Ok(())
}

fn main() {
    let mut trials = Vec::new();
    for (machine, standard) in [("ntsc", Standard::Ntsc), ("pal", Standard::Pal)] {
        trials.push(Trial::test(format!("no_vram_write_is_lost {machine}"), move || {
            no_vram_write_is_lost(standard)
        }));
        for bios in ["builtin", "cbios"] {
            let absent = bios == "cbios" && !Path::new("/usr/share/cbios").exists();
            let trial = Trial::test(format!("scripts_pass {machine} {bios}"), move || {
                scripts_pass(machine, bios)
            });
            trials.push(trial.with_ignored_flag(absent));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
