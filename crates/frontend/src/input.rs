//! The `--input` file.

use std::path::Path;

use anyhow::{Result, anyhow};
use msx1_machine::{Machine, Time, input_file};

use crate::files;

/// Schedules the file's events, from those of the machine's present frame to those before `end`.
pub fn schedule(machine: &mut Machine, path: &Path, end: Time) -> Result<()> {
    let standard = machine.config().standard;
    let script = files::read_text(path, "lines of FRAME press|release KEY")?;
    let events = input_file::parse(&script, standard).map_err(|error| {
        anyhow!("{}:{}: {}; see `msx1 run --help`", path.display(), error.line, error.problem)
    })?;
    let wanted = machine.frame() * standard.frame_length()..end;
    for (time, action) in events.into_iter().filter(|(time, _)| wanted.contains(time)) {
        machine.schedule(time, action);
    }
    Ok(())
}
