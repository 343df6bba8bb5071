//! A cartridge in its slot: bank registers, writable memory and sound.

mod flash;
mod yamanooto;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    BLOCK, Cartridge, EVERY_BLOCK, InvalidState, Mapper, Time,
    cartridge::Source,
    mapper::{Banks, Extra, Select, Wiring},
    scc::{Mode, Scc},
    sectors::Sectors,
    sound::{Sound, Voice},
};
use flash::{Command, Flash};
use yamanooto::Yamanooto;

/// The mode register of an SCC+, which also answers at 0xBFFE.
const MODE_REGISTER: u16 = 0xBFFF;
const PLUS_MODE: u8 = 0x20;
const ALL_RAM: u8 = 0x10;
const DAC_CENTRE: u8 = 0x80;

// Against the 8192 of a PSG channel, these give a full-scale DAC a swing of 0.85, and an SCC channel
// 0.8 in a game, 1.02 by itself and 1.16 in an SCC+. This is openMSX's balance; no measurement is
// known.
const DAC_GAIN: i32 = 27;
const GAME_SCC_GAIN: i32 = 27;
const BARE_SCC_GAIN: i32 = 34;
const SCC_PLUS_GAIN: i32 = 39;

/// Everything on a board that can change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Registers {
    #[serde(rename = "mapper")]
    mapper: Mapper,
    #[serde(rename = "banks")]
    banks: Banks,
    #[serde(rename = "scc")]
    scc: Option<Scc>,
    /// The mode register of an SCC+.
    #[serde(rename = "mode")]
    mode: u8,
    #[serde(rename = "dac")]
    dac: u8,
    #[serde(rename = "flash")]
    flash: Flash,
    #[serde(rename = "written")]
    written: Sectors,
    #[serde(rename = "yamanooto", default, skip_serializing_if = "Option::is_none")]
    yamanooto: Option<Yamanooto>,
}

impl Registers {
    pub fn sound_time(&self) -> Time {
        self.scc.as_ref().map_or(0, Scc::time)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub cartridge: Cartridge,
    wiring: &'static Wiring,
    voice: Voice,
    registers: Registers,
    /// Rises with each change to what the battery keeps.
    pub battery_writes: u64,
}

impl Board {
    /// The board with this `index` among the machine's.
    pub fn new(cartridge: Cartridge, index: usize) -> Self {
        let wiring = cartridge.wiring();
        let (mode, gain) = match wiring.extra {
            Extra::Scc if cartridge.image().is_empty() => (Some(Mode::Scc), BARE_SCC_GAIN),
            Extra::Scc => (Some(Mode::Scc), GAME_SCC_GAIN),
            Extra::SccPlus | Extra::Yamanooto => (Some(Mode::Compatible), SCC_PLUS_GAIN),
            _ => (None, 0),
        };
        let registers = Registers {
            mapper: cartridge.mapper(),
            banks: wiring.banks_at_reset(),
            scc: mode.map(Scc::new),
            mode: 0,
            dac: DAC_CENTRE,
            flash: Flash::default(),
            written: cartridge.saved().clone(),
            yamanooto: (wiring.extra == Extra::Yamanooto).then(Yamanooto::new),
        };
        let voice = Voice { cartridge: index, gain };
        Self { cartridge, wiring, voice, registers, battery_writes: 0 }
    }

    /// Resets the registers and silences the board. What was written to memory stays.
    pub fn reset(&mut self, at: Time, sound: &mut Sound) {
        self.registers.banks = self.wiring.banks_at_reset();
        self.registers.flash = Flash::default();
        self.set_dac(DAC_CENTRE, at, sound);
        self.registers.mode = 0;
        self.registers.yamanooto.iter_mut().for_each(Yamanooto::reset);
        if let Some(scc) = &mut self.registers.scc {
            sound.access(scc, self.voice, at, Scc::reset);
        }
        self.log_sound_registers(sound);
    }

    /// Where in the image a block starts, if it shows ROM, and the addresses in it at which
    /// [`Self::read`] has to be asked instead.
    pub fn locate(&self, block: usize) -> (Option<usize>, Option<RangeInclusive<u16>>) {
        let whole = (block * BLOCK) as u16..=(block * BLOCK + BLOCK - 1) as u16;
        let control = self.registers.yamanooto.as_ref().and_then(Yamanooto::register_addresses);
        let mut ranges = self.scc_addresses().into_iter().chain(control);
        let registers = ranges.find(|addresses| whole.contains(addresses.start()));
        match self.source(block) {
            Source::Nothing => (None, registers),
            Source::Sram { .. } => (None, Some(whole)),
            Source::Rom(index) if self.hides_image(index) => (None, Some(whole)),
            Source::Rom(index) => (self.cartridge.offset_of(index), registers),
        }
    }

    pub fn bank_at(&self, address: u16) -> Option<u16> {
        match self.source(usize::from(address) / BLOCK) {
            Source::Rom(index) if self.registers.mapper.has_banks() => {
                Some((index * BLOCK / self.wiring.bank_size) as u16)
            }
            _ => None,
        }
    }

    pub fn image_offset_at(&self, address: u16) -> Option<usize> {
        match self.source(usize::from(address) / BLOCK) {
            Source::Rom(index) if !self.is_scc_at(address) => {
                Some(self.cartridge.offset_of(index)? + usize::from(address) % BLOCK)
            }
            _ => None,
        }
    }

    /// What a register or written memory holds at `address`, or `None` where the arena has it.
    pub fn peek(&self, address: u16) -> Option<u8> {
        if let Some(scc) = self.registers.scc.as_ref().filter(|_| self.is_scc_at(address)) {
            return Some(scc.peek(address as u8));
        }
        let Registers { yamanooto, flash, written, .. } = &self.registers;
        yamanooto.as_ref().and_then(|chip| chip.peek(address)).or_else(|| {
            let offset = self.writable_offset(address)?;
            let identification = flash.identification(offset, self.writable_blocks());
            Some(identification.unwrap_or_else(|| written.get(offset, self.cartridge.original())))
        })
    }

    /// What the sound chip gives at `address`, with the side effects of a read.
    pub fn read(&mut self, address: u16, at: Time, sound: &mut Sound) -> Option<u8> {
        let voice = self.voice;
        Some(sound.read(self.scc_at(address)?, voice, at, address as u8))
    }

    /// A write by the CPU. Returns a bit for each block that may now show something else.
    pub fn write(&mut self, address: u16, value: u8, at: Time, sound: &mut Sound) -> u8 {
        let mut changed = 0;
        match self.wiring.extra {
            Extra::Sram(sram) if sram.writable >> (address >> 12) & 1 != 0 => {
                self.store(address, value);
            }
            Extra::Flash => changed = self.write_flash(address, value),
            Extra::Yamanooto => return self.write_yamanooto(address, value, at, sound),
            Extra::Dac { address: dac, decoded } if address & decoded == dac => {
                self.set_dac(value, at, sound);
            }
            Extra::SccPlus if address | 1 == MODE_REGISTER => {
                return self.set_mode(value, at, sound);
            }
            Extra::SccPlus if self.is_ram_window(address) => return self.store(address, value),
            _ => {}
        }
        if let Some(window) = self.wiring.register_at(address) {
            changed |= self.switch(window, address, value);
        } else {
            self.write_scc(address, value, at, sound);
        }
        changed
    }

    /// A write to an I/O port. Returns a bit for each block that may now show something else.
    pub fn output(&mut self, port: u8, value: u8) -> u8 {
        let window = self.wiring.windows.iter().position(|it| it.select == Select::Port(port));
        window.map_or(0, |window| self.switch(window, 0, value))
    }

    pub fn run_sound_until(&mut self, time: Time, sound: &mut Sound) {
        if let Some(scc) = &mut self.registers.scc {
            sound.run(scc, self.voice, time);
        }
    }

    pub fn sound_level(&self) -> i32 {
        let dac = i32::from(self.registers.dac) - i32::from(DAC_CENTRE);
        dac * DAC_GAIN + self.registers.scc.as_ref().map_or(0, Scc::level) * self.voice.gain
    }

    pub fn log_sound_registers(&self, sound: &mut Sound) {
        if let Some(scc) = &self.registers.scc {
            sound.log_registers(scc, self.voice);
        }
    }

    pub fn battery(&self) -> Option<Vec<u8>> {
        self.cartridge.battery_bytes(&self.registers.written)
    }

    /// Bytes of SRAM, flash or RAM.
    pub fn writable_size(&self) -> usize {
        self.cartridge.writable_size()
    }

    pub fn registers(&self) -> &Registers {
        &self.registers
    }

    pub fn restore(&mut self, saved: &Registers) {
        self.note_change(saved.written != self.registers.written);
        self.registers.clone_from(saved);
    }

    /// Checks that this board could have produced `saved`.
    pub fn validate(&self, saved: &Registers) -> Result<(), InvalidState> {
        let scc_mode = match self.wiring.extra {
            Extra::Scc => Some(Mode::Scc),
            Extra::SccPlus | Extra::Yamanooto => Some(plus_chip_mode(saved.mode)),
            _ => None,
        };
        if saved.mapper != self.registers.mapper
            || saved.scc.as_ref().map(Scc::mode) != scc_mode
            || saved.yamanooto.is_some() != self.registers.yamanooto.is_some()
            || saved.flash != Flash::Reading && !self.wiring.has_flash()
        {
            return Err(InvalidState("it was saved with another mapper"));
        }
        let mut windows = self.wiring.windows.iter().zip(saved.banks);
        if windows.any(|(window, bank)| window.select == Select::Fixed && bank != window.at_reset) {
            return Err(InvalidState("a fixed bank has moved"));
        }
        if !saved.written.fit(self.cartridge.writable_size()) {
            return Err(InvalidState("it holds memory that the cartridge does not have"));
        }
        saved.scc.as_ref().map_or(Ok(()), Scc::validate)
    }

    fn source(&self, block: usize) -> Source {
        if self.registers.yamanooto.as_ref().is_some_and(Yamanooto::hides_flash) {
            return Source::Nothing;
        }
        self.cartridge.source(block, &self.registers.banks)
    }

    fn switch(&mut self, window: usize, address: u16, value: u8) -> u8 {
        let old = self.registers.banks[window];
        let new = self.registers.mapper.latch(old, address, value);
        self.registers.banks[window] = new;
        if old == new { 0 } else { self.wiring.windows[window].blocks }
    }

    /// Whether the 8 KB with this index read as something other than the image.
    fn hides_image(&self, index: usize) -> bool {
        let Registers { written, flash, .. } = &self.registers;
        self.wiring.has_writable_image() && (written.has(index) || flash.is_identifying())
    }

    fn writable_blocks(&self) -> usize {
        self.cartridge.writable_size() / BLOCK
    }

    /// Where `address` leads in the SRAM, flash or RAM, if it shows any.
    fn writable_offset(&self, address: u16) -> Option<usize> {
        let address = usize::from(address);
        match self.source(address / BLOCK) {
            Source::Sram { start, length } => Some(start + address % length),
            Source::Rom(index) if self.wiring.has_writable_image() => {
                Some(index * BLOCK + address % BLOCK)
            }
            _ => None,
        }
    }

    fn store(&mut self, address: u16, value: u8) -> u8 {
        let Some(offset) = self.writable_offset(address) else {
            return 0;
        };
        let was_rewritten = self.registers.written.has(offset / BLOCK);
        let changed = self.registers.written.set(offset, value, self.cartridge.original());
        self.note_change(changed);
        if changed && !was_rewritten { EVERY_BLOCK } else { 0 }
    }

    fn note_change(&mut self, changed: bool) {
        self.battery_writes += u64::from(changed && self.cartridge.battery_size().is_some());
    }

    fn write_flash(&mut self, address: u16, value: u8) -> u8 {
        let Some(offset) = self.writable_offset(address) else {
            return 0;
        };
        let (image, chip_blocks) = (self.cartridge.original(), self.writable_blocks());
        let Registers { flash, written, .. } = &mut self.registers;
        match flash.write(offset, value, chip_blocks) {
            Some(Command::Program) => {
                let programmed = written.get(offset, image) & value;
                self.store(address, programmed)
            }
            Some(Command::Erase(blocks)) => {
                blocks.for_each(|index| written.replace(index, &[], image));
                self.note_change(true);
                EVERY_BLOCK
            }
            Some(Command::SwitchReads) => EVERY_BLOCK,
            None => 0,
        }
    }

    fn write_scc(&mut self, address: u16, value: u8, at: Time, sound: &mut Sound) {
        let voice = self.voice;
        if let Some(scc) = self.scc_at(address) {
            sound.write(scc, voice, at, address as u8, value);
        }
    }

    fn set_dac(&mut self, value: u8, at: Time, sound: &mut Sound) {
        let old = std::mem::replace(&mut self.registers.dac, value);
        sound.step(at, (i32::from(value) - i32::from(old)) * DAC_GAIN);
    }

    fn set_mode(&mut self, value: u8, at: Time, sound: &mut Sound) -> u8 {
        self.registers.mode = value;
        if let Some(scc) = &mut self.registers.scc {
            sound.access(scc, self.voice, at, |scc| scc.set_mode(plus_chip_mode(value)));
        }
        EVERY_BLOCK
    }

    /// Whether the Sound Cartridge sends a write to its RAM, past the registers.
    fn is_ram_window(&self, address: u16) -> bool {
        let bits = match address {
            0x4000..0x6000 => 0x01,
            0x6000..0x8000 => 0x02,
            0x8000..0xA000 => 0x04 | PLUS_MODE,
            _ => ALL_RAM,
        };
        self.registers.mode & ALL_RAM != 0 || self.registers.mode & bits == bits
    }

    /// Where the SCC's 256 registers repeat, while it is switched in.
    fn scc_addresses(&self) -> Option<RangeInclusive<u16>> {
        let Registers { yamanooto, banks, .. } = &self.registers;
        let banks = yamanooto.as_ref().map_or(Some(banks), Yamanooto::scc_banks)?;
        match self.registers.scc.as_ref()?.mode() {
            Mode::Plus => (banks[3] & 0x80 != 0).then_some(0xB800..=0xBFFF),
            Mode::Scc | Mode::Compatible => (banks[2] & 0x3F == 0x3F).then_some(0x9800..=0x9FFF),
        }
    }

    fn is_scc_at(&self, address: u16) -> bool {
        self.scc_addresses().is_some_and(|addresses| addresses.contains(&address))
    }

    fn scc_at(&mut self, address: u16) -> Option<&mut Scc> {
        let selected = self.is_scc_at(address);
        self.registers.scc.as_mut().filter(|_| selected)
    }
}

fn plus_chip_mode(register: u8) -> Mode {
    if register & PLUS_MODE == 0 { Mode::Compatible } else { Mode::Plus }
}
