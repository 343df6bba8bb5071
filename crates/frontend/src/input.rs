//! The `--input` and `--replay` files.

use std::path::Path;

use anyhow::{Result, anyhow};
use msx1_machine::{Machine, Replay, ReplayError, Time, input_file};

use crate::files;
use crate::machine_options::state;

/// Plans the file's events, from those of the machine's present frame to those before `end`.
pub fn plan(machine: &mut Machine, path: &Path, end: Time) -> Result<()> {
    let script = files::read_text(path, "lines of FRAME press|release KEY")?;
    let mut events = input_file::parse(&script, machine.config().standard).map_err(|error| {
        anyhow!("{}:{}: {}; see `msx1 run --help`", path.display(), error.line, error.problem)
    })?;
    events.retain(|&(time, _)| time < end);
    machine.plan_input(events);
    Ok(())
}

/// Reads a replay, and takes the machine to its start.
pub fn load_replay(machine: &mut Machine, path: &Path) -> Result<Replay> {
    let text = files::read_text(path, "a replay")?;
    Replay::load(&text, machine).map_err(|error| {
        let remedy = match &error {
            ReplayError::NotAReplay => "; plain input goes to `msx1 run --input`".into(),
            ReplayError::State(_) => state::remedy(Replay::part_needed_for(&text, machine)),
            _ => String::new(),
        };
        anyhow!("{}: {error}{remedy}", path.display())
    })
}

/// Takes the machine to a replay's start and plans its input. Returns its length in frames.
pub fn plan_replay(machine: &mut Machine, path: &Path) -> Result<u64> {
    let replay = load_replay(machine, path)?;
    machine.plan_input(replay.events());
    Ok(replay.end_frame() - replay.start_frame())
}
