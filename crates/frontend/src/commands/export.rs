//! `msx1 export`: what a game has saved on its disk or to tape, as a file for other programs.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::exports::{has_extension, write_disk, write_tape};
use crate::machine_options::{MachineOptions, UserData};

#[derive(Args)]
pub struct Arguments {
    /// A .cas or .wav file for the saves on tape; a folder for the disk's files; or else a .dsk image
    #[arg(short, long, value_name = "FILE|FOLDER")]
    output: PathBuf,
    #[command(flatten)]
    machine: MachineOptions,
}

pub fn execute(Arguments { output, machine }: &Arguments) -> Result<()> {
    let (machine, _) = machine.start(UserData::ChoicesAndSaves, None)?;
    if has_extension(output, "cas") || has_extension(output, "wav") {
        ensure!(machine.deck().has_saves(), "this game has saved nothing to tape");
        return write_tape(&machine, output);
    }
    ensure!(
        machine.floppy().is_some(),
        "there is no disk; for saves on tape, name a .cas or .wav file"
    );
    write_disk(&machine, output)
}
