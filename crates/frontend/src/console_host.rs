//! The parts of a console's host that `msx1 debug` and `msx1 test` share.

use std::io;
use std::path::Path;

use msx1_debugger::{Console, Error, Host, LABELS_SIGNATURE};
use msx1_machine::Machine;
use msx1_player::Title;

use crate::machine_options::{MachineOptions, UserData};
use crate::output;

/// Loads the symbols that are built in for the cartridge, and those beside `rom`. A file that merely
/// has the ROM's name may be anything, so what is wrong with that is returned as a complaint.
pub fn load_usual_symbols(
    console: &mut Console,
    rom: Option<&Path>,
    host: &mut dyn Host,
) -> Result<Option<Error>, Error> {
    console.load_known_symbols(host)?;
    Ok(rom.and_then(|rom| console.load_symbols_beside(rom, host).err()))
}

/// Writes a file for a command. A state and labels may be saved where they were loaded from, and a
/// host that `blesses` may replace the pictures that it has read.
pub fn write(path: &Path, bytes: &[u8], blesses: bool) -> io::Result<()> {
    let mut updatable = vec![output::STATE, LABELS_SIGNATURE.as_bytes()];
    updatable.extend(blesses.then_some(&b"\x89PNG"[..]));
    output::update(path, bytes, &updatable)
}

/// Builds the machine for the `cartridge` command, whose `words` override `defaults`.
pub fn machine(
    defaults: &MachineOptions,
    rom: &Path,
    words: &[String],
    folder: &Path,
) -> Result<Machine, String> {
    let built = defaults.overridden(rom, words, folder).and_then(|options| options.build());
    built.map_err(|error| format!("{error:#}"))
}

/// Builds the machine for `reload`. A state is of the old build, so it is left out.
pub fn rebuilt_machine(
    defaults: &MachineOptions,
    user_data: UserData,
    rom: &Path,
    words: &[String],
    folder: &Path,
) -> Result<Machine, String> {
    let options = defaults.overridden(rom, words, folder).map(MachineOptions::without_state);
    let built = options.and_then(|options| options.start(user_data, None));
    built.map(|(machine, _)| machine).map_err(|error| format!("{error:#}"))
}

/// The text of the symbol file that is built in for the machine's cartridge.
pub fn known_symbols(machine: &Machine) -> Option<&'static str> {
    Title::in_machine(machine).map(Title::symbols)
}
