//! The options of the console's `cartridge` command.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::Parser;
use msx1_player::settings::Slot2Choice;

use super::{BiosSource, CartridgeOptions, HardwareOptions, MachineOptions};

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Options {
    #[command(flatten)]
    hardware: HardwareOptions,
}

impl MachineOptions {
    /// These options with `rom` as the cartridge and `words`, whose paths are relative to `folder`,
    /// laid over them. What was given for another cartridge, such as a mapper, is left behind.
    pub fn overridden(&self, rom: &Path, words: &[String], folder: &Path) -> Result<Self> {
        let mut own =
            Options::try_parse_from(words).map_err(|error| anyhow!(gist(&error)))?.hardware;
        let in_folder = |path: PathBuf| folder.join(path);
        let own_bios = own.bios.map(|bios| match bios {
            BiosSource::File(path) => BiosSource::File(in_folder(path)),
            named => named,
        });
        let given = self.hardware.clone();
        own.parts.defaults = given.parts.hardware();
        let is_same = (self.rom.as_ref()).is_none_or(|given| {
            given == rom || same_file::is_same_file(given, rom).unwrap_or(false)
        });
        let ram_fill = given.cartridge.ram_fill;
        let inherited = if is_same { given.cartridge } else { CartridgeOptions::default() };
        let own_patches: Vec<_> = own.cartridge.patch.into_iter().map(in_folder).collect();
        let own_slot2 = own.slot2.clone().map(|slot2| match slot2 {
            Slot2Choice::File(path) => Slot2Choice::File(in_folder(path)),
            named => named,
        });
        let hardware = HardwareOptions {
            bios: own_bios.or(given.bios),
            cartridge: CartridgeOptions {
                mapper: own.cartridge.mapper.or(inherited.mapper),
                ram_fill: own.cartridge.ram_fill.or(ram_fill),
                remember: own.cartridge.remember,
                patch: if own_patches.is_empty() { inherited.patch } else { own_patches },
            },
            battery: own.battery.map(in_folder).or(given.battery.filter(|_| is_same)),
            media: own.media.in_folder_or(folder, given.media),
            no_cartridge: own.no_cartridge,
            parts: own.parts,
            typing: own.typing.or(given.typing),
            cheats: if is_same { own.cheats.over(given.cheats) } else { own.cheats },
            slot2_mapper: if own.slot2.is_some() { own.slot2_mapper } else { given.slot2_mapper },
            slot2: own_slot2.or(given.slot2),
            load_state: own.load_state.map(in_folder).or(given.load_state.filter(|_| is_same)),
        };
        Ok(Self { rom: Some(rom.into()), hardware })
    }
}

/// Clap's message without its usage lines, which are those of no real command.
fn gist(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines().map(str::trim);
    let cause = lines.take_while(|line| !line.starts_with("Usage:"));
    cause.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
