//! How a state file says which machine it is of.

use msx1_slots::{Cartridge, Mapper, Reason, SlotId};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{StateError, damaged};
use crate::identity::{CartridgeId, FloppyId, MachineId};
use crate::{
    Bios, Config, Controller, DiskId, DiskRom, Floppy, RomId, Snapshot, Standard, fdc, psg, vdp,
};

/// A [`MachineId`] as it is stored, with the images of the ROMs that come with the program.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredParts {
    #[serde(rename = "standard")]
    standard: Standard,
    #[serde(rename = "vdp")]
    vdp: vdp::Chip,
    #[serde(rename = "psg")]
    psg: psg::Chip,
    #[serde(rename = "ram_size")]
    ram_size: usize,
    #[serde(rename = "ram_slot")]
    ram_slot: String,
    #[serde(rename = "bios")]
    bios: StoredRom,
    #[serde(rename = "cartridges")]
    cartridges: [Option<StoredCartridge>; 2],
    /// Absent in version 1.
    #[serde(rename = "controllers", default)]
    controllers: Option<[Controller; 2]>,
    #[serde(rename = "tapes", default, skip_serializing_if = "Vec::is_empty")]
    tapes: Vec<String>,
    #[serde(rename = "floppy", default, skip_serializing_if = "Option::is_none")]
    floppy: Option<StoredFloppy>,
}

#[derive(Serialize, Deserialize)]
struct StoredFloppy {
    #[serde(rename = "rom")]
    rom: StoredRom,
    #[serde(rename = "slot")]
    slot: String,
    #[serde(rename = "disks")]
    disks: Vec<StoredDisk>,
}

#[derive(Serialize, Deserialize)]
struct StoredDisk {
    #[serde(rename = "sha1")]
    sha1: String,
    #[serde(rename = "protected")]
    is_write_protected: bool,
    /// Only of a made-up disk, which may come out otherwise next time.
    #[serde(rename = "image")]
    original: Option<ByteBuf>,
}

#[derive(Serialize, Deserialize)]
struct StoredRom {
    #[serde(rename = "sha1")]
    sha1: String,
    /// Only of the ROMs that come with the program, which change from version to version.
    #[serde(rename = "image")]
    image: Option<ByteBuf>,
}

#[derive(Serialize, Deserialize)]
struct StoredCartridge {
    #[serde(rename = "rom")]
    rom: StoredRom,
    #[serde(rename = "mapper")]
    mapper: String,
    #[serde(rename = "slot")]
    slot: String,
}

impl StoredRom {
    fn new(id: RomId, image: &[u8]) -> Self {
        Self { sha1: id.sha1, image: id.is_built_in.then(|| ByteBuf::from(image)) }
    }

    fn id(&self) -> RomId {
        RomId { sha1: self.sha1.clone(), is_built_in: self.image.is_some() }
    }
}

impl StoredCartridge {
    fn id(&self) -> Result<CartridgeId, StateError> {
        let mapper = self.mapper.parse().map_err(damaged)?;
        Ok(CartridgeId { rom: self.rom.id(), mapper, slot: slot_named(&self.slot)? })
    }
}

impl StoredFloppy {
    fn new(id: FloppyId, floppy: &Floppy) -> Self {
        let disk = |(id, disk): (DiskId, &fdc::Disk)| StoredDisk {
            sha1: id.sha1,
            is_write_protected: id.is_write_protected,
            original: floppy.disks_are_made_up.then(|| ByteBuf::from(&disk.original()[..])),
        };
        Self {
            rom: StoredRom::new(id.rom, floppy.rom.image()),
            slot: id.slot.to_string(),
            disks: id.disks.into_iter().zip(&floppy.disks).map(disk).collect(),
        }
    }

    fn id(&self) -> Result<FloppyId, StateError> {
        let disk = |disk: &StoredDisk| DiskId {
            sha1: disk.sha1.clone(),
            is_write_protected: disk.is_write_protected,
        };
        let disks = self.disks.iter().map(disk).collect();
        Ok(FloppyId { rom: self.rom.id(), slot: slot_named(&self.slot)?, disks })
    }

    fn adapt(&self, floppy: &mut Floppy) -> Result<(), StateError> {
        if let Some(image) = self.rom.image.as_ref().filter(|_| floppy.rom.is_builtin()) {
            floppy.rom = DiskRom::earlier_builtin(image).map_err(damaged)?;
        }
        for (saved, disk) in self.disks.iter().zip(&mut floppy.disks) {
            if let Some(original) = saved.original.as_ref().filter(|_| floppy.disks_are_made_up)
                && let Ok(rebuilt) = fdc::Disk::new(original[..].into(), disk.geometry())
            {
                *disk = rebuilt.with_write_protection(disk.is_write_protected());
            }
        }
        Ok(())
    }
}

fn slot_named(name: &str) -> Result<SlotId, StateError> {
    SlotId::from_name(name).ok_or_else(|| damaged("it names a slot that does not exist"))
}

impl StoredParts {
    pub fn of(config: &Config) -> Self {
        let id = MachineId::of(config);
        let cartridge = |index: usize| {
            let (id, cartridge) =
                id.cartridges[index].clone().zip(config.cartridges[index].as_ref())?;
            Some(StoredCartridge {
                rom: StoredRom::new(id.rom, cartridge.image()),
                mapper: id.mapper.to_string(),
                slot: id.slot.to_string(),
            })
        };
        Self {
            cartridges: [0, 1].map(cartridge),
            standard: id.standard,
            vdp: id.vdp,
            psg: id.psg,
            ram_size: id.ram_size,
            ram_slot: id.ram_slot.to_string(),
            bios: StoredRom::new(id.bios, config.bios.image()),
            controllers: Some(id.controllers),
            tapes: id.tapes,
            floppy: id.floppy.zip(config.floppy.as_ref()).map(|(id, it)| StoredFloppy::new(id, it)),
        }
    }

    /// The machine that saved `snapshot`. What the file does not say is taken from `running`.
    pub fn id(&self, snapshot: &Snapshot, running: &Config) -> Result<MachineId, StateError> {
        let [first, second] =
            self.cartridges.each_ref().map(|it| it.as_ref().map(StoredCartridge::id));
        let likely_controller = |port: usize| match snapshot.has_read_mouse(port) {
            true => Controller::Mouse,
            false => running.controllers[port],
        };
        Ok(MachineId {
            cartridges: [first.transpose()?, second.transpose()?],
            bios: self.bios.id(),
            standard: self.standard,
            vdp: self.vdp,
            psg: self.psg,
            ram_size: self.ram_size,
            ram_slot: slot_named(&self.ram_slot)?,
            controllers: self.controllers.unwrap_or_else(|| [0, 1].map(likely_controller)),
            sprite_counter: snapshot.sprite_counter(),
            tapes: self.tapes.clone(),
            floppy: self.floppy.as_ref().map(StoredFloppy::id).transpose()?,
        })
    }

    /// `running`, with the state's own version of what the program chose and the user did not: its
    /// built-in ROMs, the mappers that it detected and the disks that it made up.
    pub fn adapt(&self, running: &Config) -> Result<Config, StateError> {
        let mut config = running.clone();
        if let Some(image) = self.bios.image.as_ref().filter(|_| running.bios.is_builtin) {
            config.bios = Bios::new(image.to_vec(), None).map_err(damaged)?;
            config.bios.is_builtin = true;
        }
        for (index, (saved, cartridge)) in
            self.cartridges.iter().zip(&mut config.cartridges).enumerate()
        {
            let (Some(saved), Some(cartridge)) = (saved, cartridge) else { continue };
            let mapper = saved.id()?.mapper;
            match &saved.rom.image {
                Some(image) if index == 0 && running.cartridge_is_bundled => {
                    *cartridge = Cartridge::new(image.to_vec(), Some(mapper)).map_err(damaged)?;
                }
                _ => replace_detected_mapper(cartridge, mapper),
            }
        }
        if let (Some(saved), Some(floppy)) = (&self.floppy, &mut config.floppy) {
            saved.adapt(floppy)?;
        }
        Ok(config)
    }
}

/// A board with a battery is never put in unasked, since nobody would be keeping its saves.
fn replace_detected_mapper(cartridge: &mut Cartridge, mapper: Mapper) {
    let reason = cartridge.reason();
    let was_chosen = matches!(reason, Reason::Requested | Reason::Remembered | Reason::FileName);
    if cartridge.mapper() != mapper
        && !was_chosen
        && let Ok(rebuilt) =
            Cartridge::with_shared(cartridge.shared_image().clone(), mapper, reason)
        && rebuilt.battery_size().is_none()
    {
        *cartridge = rebuilt;
    }
}
