//! `--load-state`, and what to tell someone whose state does not fit.

use std::path::Path;

use anyhow::{Result, anyhow};
use msx1_machine::{Machine, StateError};

use crate::{files, folders};

pub fn load(machine: &mut Machine, path: &Path) -> Result<()> {
    let file = files::read(path, "a saved state")?;
    machine.load_state(&file).map_err(|error| {
        let remedy = remedy(&error).map(|remedy| format!("; {remedy}")).unwrap_or_default();
        anyhow!("{}: {error}{remedy}", path.display())
    })
}

/// The option that would make the machine fit.
pub fn remedy(error: &StateError) -> Option<String> {
    let (part, saved) = match error {
        StateError::Mismatch { part, saved, .. } => (part.as_str(), saved.as_str()),
        StateError::NotAState => {
            return Some("give --load-state a file that --save-state or `save` wrote".into());
        }
        StateError::Damaged(_) => return Some("give --load-state a whole copy".into()),
        _ => return None,
    };
    Some(match (part, saved) {
        ("cartridge ROM", "none") => "give --no-cartridge".into(),
        ("cartridge ROM", _) => {
            "give that ROM as the cartridge, with the same patches (`msx1 info` shows hashes)"
                .into()
        }
        ("second cartridge ROM", "none") => "give --slot2 none".into(),
        ("second cartridge ROM", _) if saved.ends_with(&folders::image_key(&[])) => {
            "give --slot2 sram, scc or scc+, as it was saved".into()
        }
        ("second cartridge ROM", _) => "give that ROM with --slot2".into(),
        ("cartridge's mapper", _) => format!("give --mapper {saved}"),
        ("second cartridge's mapper", _) => format!("give --slot2-mapper {saved}"),
        ("cartridge's slot", _) => format!("give --cartridge-slot {saved}"),
        ("second cartridge's slot", _) => format!("give --slot2-slot {saved}"),
        ("RAM's size", _) => format!("give --ram {}", saved.parse::<usize>().ok()? >> 10),
        ("RAM's slot", _) => format!("give --ram-slot {saved}"),
        ("machine", _) => format!("give --machine {saved}"),
        ("BIOS", _) if saved.contains("built-in") => "give --bios builtin".into(),
        ("BIOS", _) => "give that BIOS with --bios".into(),
        ("VDP", _) => format!("give --vdp {saved}"),
        ("PSG", _) => format!("give --psg {saved}"),
        _ => return None,
    })
}
