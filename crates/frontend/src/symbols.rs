//! The names that tools other than the console give to addresses.

use std::path::Path;

use anyhow::{Context, Result};
use msx1_debugger::{Console, Symbols};
use msx1_machine::Machine;

use crate::console_host::ConsoleHost;
use crate::machine_options::MachineOptions;
use crate::{files, message};

/// The BIOS's, those built in for the cartridge, and those of a file beside it.
pub fn of_cartridge(options: &MachineOptions, machine: &Machine) -> Symbols {
    let mut console = Console::new(machine.clone());
    let mut host = ConsoleHost::new(options, String::new());
    if let Ok(Some(error)) | Err(error) = host.load_usual_symbols(&mut console) {
        message::tell(error.to_string().lines().next().unwrap_or_default());
    }
    console.symbols().clone()
}

/// Adds those of a file that the user named.
pub fn add(symbols: &mut Symbols, path: &Path) -> Result<()> {
    let text = files::read_text(path, "a symbol file")?;
    symbols.load(&text).with_context(|| format!("cannot use {} as symbols", path.display()))?;
    Ok(())
}
