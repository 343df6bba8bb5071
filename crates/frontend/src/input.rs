//! The `--input` and `--replay` files.

use std::path::Path;

use anyhow::{Result, anyhow};
use msx1_machine::{Machine, Replay, ReplayError, StateError, Time, input_file};

use crate::files;
use crate::machine_options::state;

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

/// Reads a replay, and takes the machine to its start.
pub fn load_replay(machine: &mut Machine, path: &Path) -> Result<Replay> {
    let text = files::read_text(path, "a replay")?;
    Replay::load(&text, machine).map_err(|error| {
        let remedy = match &error {
            ReplayError::State(error @ StateError::Mismatch { .. }) => state::remedy(error),
            ReplayError::NotAReplay => Some("plain input goes to `msx1 run --input`".into()),
            _ => None,
        };
        let remedy = remedy.map(|remedy| format!("; {remedy}")).unwrap_or_default();
        anyhow!("{}: {error}{remedy}", path.display())
    })
}
