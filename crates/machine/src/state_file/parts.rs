//! What machine a state is of.

use msx1_slots::Cartridge;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use sha1::{Digest, Sha1};

use super::{StateError, damaged};
use crate::text::option_name;
use crate::{Bios, Config, Standard, psg, vdp};

#[derive(Serialize, Deserialize)]
pub(super) struct Parts {
    standard: Standard,
    vdp: vdp::Chip,
    psg: psg::Chip,
    ram_size: usize,
    ram_slot: String,
    bios: Rom,
    cartridges: [Option<Plugged>; 2],
}

#[derive(Serialize, Deserialize)]
struct Rom {
    sha1: String,
    /// Only of the ROMs that come with the program, which change from version to version.
    image: Option<ByteBuf>,
}

#[derive(Serialize, Deserialize)]
struct Plugged {
    rom: Rom,
    mapper: String,
    slot: String,
}

impl Rom {
    fn of(image: &[u8], is_ours: bool) -> Self {
        Self {
            sha1: hex::encode(Sha1::digest(image)),
            image: is_ours.then(|| ByteBuf::from(image)),
        }
    }

    fn describe(&self) -> String {
        let ours = if self.image.is_some() { "the built-in one, " } else { "" };
        format!("{ours}SHA-1 {}", self.sha1.escape_debug())
    }
}

fn same(part: &str, saved: impl ToString, running: impl ToString) -> Result<(), StateError> {
    let (saved, running) = (saved.to_string(), running.to_string());
    if saved == running {
        Ok(())
    } else {
        Err(StateError::Mismatch { part: part.into(), saved, running })
    }
}

fn same_rom(part: &str, saved: Option<&Rom>, running: Option<&Rom>) -> Result<(), StateError> {
    if saved.map(|rom| &rom.sha1) == running.map(|rom| &rom.sha1) {
        return Ok(());
    }
    same(
        part,
        saved.map_or("none".into(), Rom::describe),
        running.map_or("none".into(), Rom::describe),
    )
}

impl Parts {
    pub fn of(config: &Config) -> Self {
        let plugged = |index: usize| {
            config.cartridges[index].as_ref().map(|cartridge| Plugged {
                rom: Rom::of(cartridge.image(), index == 0 && config.cartridge_is_bundled),
                mapper: cartridge.mapper().to_string(),
                slot: config.cartridge_slots[index].to_string(),
            })
        };
        Self {
            standard: config.standard,
            vdp: config.vdp,
            psg: config.psg,
            ram_size: config.ram_size,
            ram_slot: config.ram_slot.to_string(),
            bios: Rom::of(config.bios.image(), config.bios.is_builtin),
            cartridges: [0, 1].map(plugged),
        }
    }

    /// The machine on which the state can go on: `running`, with the state's own built-in ROMs.
    pub fn fit(&self, running: &Config) -> Result<Config, StateError> {
        let mut config = running.clone();
        if let Some(image) = self.bios.image.as_ref().filter(|_| running.bios.is_builtin) {
            config.bios = Bios::new(image.to_vec(), None).map_err(damaged)?;
            config.bios.is_builtin = true;
        }
        if let Some(Plugged { rom: Rom { image: Some(image), .. }, mapper, .. }) =
            &self.cartridges[0]
            && running.cartridge_is_bundled
        {
            let mapper = mapper.parse().map_err(damaged)?;
            config.cartridges[0] =
                Some(Cartridge::new(image.to_vec(), Some(mapper)).map_err(damaged)?);
        }
        self.check_against(&Self::of(&config))?;
        Ok(config)
    }

    fn check_against(&self, running: &Self) -> Result<(), StateError> {
        let names = ["cartridge", "second cartridge"];
        for (name, (saved, running)) in
            names.into_iter().zip(self.cartridges.iter().zip(&running.cartridges))
        {
            same_rom(
                &format!("{name} ROM"),
                saved.as_ref().map(|it| &it.rom),
                running.as_ref().map(|it| &it.rom),
            )?;
            if let (Some(saved), Some(running)) = (saved, running) {
                same(&format!("{name}'s mapper"), saved.mapper.escape_debug(), &running.mapper)?;
                same(&format!("{name}'s slot"), saved.slot.escape_debug(), &running.slot)?;
            }
        }
        same("machine", option_name(self.standard), option_name(running.standard))?;
        same_rom("BIOS", Some(&self.bios), Some(&running.bios))?;
        same("VDP", option_name(self.vdp), option_name(running.vdp))?;
        same("PSG", option_name(self.psg), option_name(running.psg))?;
        same("RAM's size", self.ram_size, running.ram_size)?;
        same("RAM's slot", self.ram_slot.escape_debug(), &running.ram_slot)
    }
}
