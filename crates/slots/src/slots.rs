//! The address space as the CPU sees it.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::{
    BLOCK, BLOCKS, Device, EVERY_BLOCK, LayoutError, SccWrite, SlotId, Time,
    board::{Board, Registers},
    layout::{Content, Layout},
    sound::Sound,
    table::{CodeWindow, Table},
};

/// Where an expanded slot has its secondary slot register.
const SECONDARY_REGISTER: u16 = 0xFFFF;

/// All slots and what is in them.
#[derive(Clone)]
pub struct Slots {
    arena: Vec<u8>,
    code: CodeWindow,
    reads: Table,
    writes: Table,
    layout: Layout,
    primary: u8,
    /// Stays 0 for a slot that is not expanded.
    secondary: [u8; 4],
    boards: Vec<Board>,
    sound: Sound,
}

/// What changes as the machine runs: RAM, slot and bank registers, sound chips, SRAM and the
/// changed sectors of flash, but no ROM.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    #[serde(with = "serde_bytes")]
    ram: Vec<u8>,
    primary: u8,
    secondary: [u8; 4],
    boards: Vec<Registers>,
}

/// A [`State`] that is damaged, or comes from other hardware.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the state of the slots does not fit this machine: {0}")]
pub struct InvalidState(pub(crate) &'static str);

impl Slots {
    /// Powers on, with slot 0 in every page. A primary slot is expanded if any device names one of
    /// its secondary slots.
    ///
    /// # Errors
    ///
    /// A slot does not exist, a device does not fit, or two overlap.
    pub fn new(devices: impl IntoIterator<Item = (SlotId, Device)>) -> Result<Self, LayoutError> {
        let (layout, arena, boards) = Layout::build(devices.into_iter().collect())?;
        let mut slots = Self {
            arena,
            code: CodeWindow::default(),
            reads: Table::new(),
            writes: Table::new(),
            layout,
            primary: 0,
            secondary: [0; 4],
            boards,
            sound: Sound::default(),
        };
        slots.remap(EVERY_BLOCK);
        Ok(slots)
    }

    /// Resets slot and bank registers and silences the cartridges. RAM, SRAM and flash keep their
    /// contents.
    pub fn reset(&mut self, at: Time) {
        self.primary = 0;
        self.secondary = [0; 4];
        for board in &mut self.boards {
            board.reset(at, &mut self.sound);
        }
        self.remap(EVERY_BLOCK);
    }

    /// A read by the CPU at T-state `at`.
    #[inline(always)]
    pub fn read(&mut self, address: u16, at: Time) -> u8 {
        self.plain_read(address).map_or_else(|| self.read_slowly(address, at), |[byte]| byte)
    }

    /// A write by the CPU at T-state `at`.
    #[inline(always)]
    pub fn write(&mut self, address: u16, value: u8, at: Time) {
        match self.plain_ram(address) {
            Some([byte]) => *byte = value,
            None => self.write_slowly(address, value, at),
        }
    }

    /// `N` bytes from `address`, if reading them involves no register and is quick.
    #[inline(always)]
    pub fn plain_read<const N: usize>(&self, address: u16) -> Option<[u8; N]> {
        self.bytes_at(self.reads.locate::<N>(address)?)
    }

    /// The same bytes to write to, if they are RAM.
    #[inline(always)]
    pub fn plain_ram<const N: usize>(&mut self, address: u16) -> Option<&mut [u8; N]> {
        let start = self.writes.locate::<N>(address)?;
        self.arena.get_mut(start..start + N)?.try_into().ok()
    }

    /// The four bytes from `address`, if they are plain and near those last sought. An instruction
    /// is no longer.
    #[inline(always)]
    pub fn plain_code(&self, address: u16) -> Option<[u8; 4]> {
        self.bytes_at(self.code.locate(address)?)
    }

    /// The same wherever they are.
    #[inline(always)]
    pub fn seek_code(&mut self, address: u16) -> Option<[u8; 4]> {
        self.code = self.reads.window_at(address);
        self.plain_code(address)
    }

    #[inline(always)]
    fn bytes_at<const N: usize>(&self, start: usize) -> Option<[u8; N]> {
        self.arena.get(start..start + N)?.try_into().ok()
    }

    /// What a read would give, without its side effects.
    #[inline]
    pub fn peek(&self, address: u16) -> u8 {
        self.plain_read(address).map_or_else(|| self.decode(address), |[byte]| byte)
    }

    /// Whether `address` shows RAM, which a cartridge's own memory is not.
    pub fn is_ram(&self, address: u16) -> bool {
        matches!(self.content(block_of(address)), Content::Ram(_))
            && !self.is_secondary_register(address)
    }

    /// Changes a byte of RAM, and nothing else. Returns whether `address` shows RAM.
    pub fn poke(&mut self, address: u16, value: u8) -> bool {
        match self.content(block_of(address)) {
            Content::Ram(start) if !self.is_secondary_register(address) => {
                self.arena[start + usize::from(address) % BLOCK] = value;
                true
            }
            _ => false,
        }
    }

    /// Sets the primary slot of each page, as port 0xA8 does: two bits each, page 0 lowest.
    pub fn select_primary(&mut self, value: u8) {
        let old = std::mem::replace(&mut self.primary, value);
        self.remap(blocks_switched(old, value));
    }

    /// A write to an I/O port. A cartridge sees it whether its slot is selected or not.
    pub fn output(&mut self, port: u8, value: u8) {
        let switched = self.boards.iter_mut().fold(0, |all, board| all | board.output(port, value));
        self.remap(switched);
    }

    /// What the cartridge in `slot` would keep if the power went off now, for
    /// [`Cartridge::with_battery`](crate::Cartridge::with_battery): the plain bytes of its SRAM, or
    /// the changes to its flash. `None` if it has neither.
    pub fn battery(&self, slot: SlotId) -> Option<Vec<u8>> {
        self.boards[self.layout.board_in(slot)?].battery()
    }

    /// A count that rises whenever any [`Self::battery`] changes, by a write or by
    /// [`Self::restore`]. It is no part of the [`State`].
    pub fn battery_writes(&self) -> u64 {
        self.boards.iter().map(|board| board.battery_writes).sum()
    }

    /// Starts or stops a log of the writes to sound chips. It opens with writes that set every
    /// register as it is, and has those again after a reset or a restore.
    pub fn set_sound_log(&mut self, on: bool) {
        self.sound.log = on.then(Vec::new);
        for board in &self.boards {
            board.log_sound_registers(&mut self.sound);
        }
    }

    /// The writes logged since the last call, each chip's in order of time.
    pub fn take_sound_log(&mut self) -> Vec<SccWrite> {
        self.sound.log.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// All RAM, whether it is switched in or not, in the order its devices were given.
    pub fn ram(&self) -> &[u8] {
        &self.arena[..self.layout.ram_size]
    }

    /// The slot that answers at `address`.
    pub fn slot_at(&self, address: u16) -> SlotId {
        let (primary, secondary) = self.selected(block_of(address));
        if self.layout.expanded[primary] {
            SlotId::secondary(primary as u8, secondary as u8)
        } else {
            SlotId::primary(primary as u8)
        }
    }

    /// What was last written to 0xFFFF in a primary slot, if that slot is expanded.
    pub fn secondary_register(&self, primary: u8) -> Option<u8> {
        let primary = usize::from(primary);
        self.layout.expanded.get(primary)?.then(|| self.secondary[primary])
    }

    /// The cartridge bank at `address`, counted in its mapper's bank size.
    pub fn bank_at(&self, address: u16) -> Option<u16> {
        self.boards[self.board_at(address)?].bank_at(address)
    }

    /// Which byte of a cartridge's image shows at `address`. Padding may lie past the image's end.
    pub fn image_offset_at(&self, address: u16) -> Option<usize> {
        self.boards[self.board_at(address)?].image_offset_at(address)
    }

    /// Turns the reporting of sound on or off; it starts off. The [`State`] does not depend on it.
    pub fn set_listening(&mut self, listening: bool) {
        self.sound.listening = listening;
        if !listening {
            self.sound.steps.clear();
        }
    }

    /// Runs the cartridges' sound chips to `time`.
    ///
    /// While listening, this reports each change of their summed output since the last call as a
    /// T-state and a delta, channel by channel, on a scale where a PSG channel swings by 8192.
    /// Otherwise it reports nothing and takes constant time.
    pub fn run_sound_until(&mut self, time: Time, mut on_step: impl FnMut(Time, i32)) {
        for (at, delta) in self.sound.steps.drain(..) {
            on_step(at, delta);
        }
        for board in &mut self.boards {
            board.run_sound_until(time, self.sound.listening, &mut on_step);
        }
    }

    /// The level to which the next reported step is to be added.
    pub fn sound_level(&self) -> i32 {
        let unreported: i32 = self.sound.steps.iter().map(|&(_, delta)| delta).sum();
        self.boards.iter().map(Board::sound_level).sum::<i32>() - unreported
    }

    /// Takes a snapshot. Sound chips are saved as far as they have run, so call
    /// [`Self::run_sound_until`] first, listening or not.
    pub fn state(&self) -> State {
        State {
            ram: self.ram().to_vec(),
            primary: self.primary,
            secondary: self.secondary,
            boards: self.boards.iter().map(|board| board.registers().clone()).collect(),
        }
    }

    /// Returns to a snapshot, dropping any sound not yet reported.
    ///
    /// # Errors
    ///
    /// The state is damaged or was taken with other devices. Nothing has then changed.
    pub fn restore(&mut self, state: &State) -> Result<(), InvalidState> {
        self.validate(state)?;
        self.arena[..state.ram.len()].copy_from_slice(&state.ram);
        self.primary = state.primary;
        self.secondary = state.secondary;
        for (board, saved) in self.boards.iter_mut().zip(&state.boards) {
            board.restore(saved);
            board.log_sound_registers(&mut self.sound);
        }
        self.sound.steps.clear();
        self.remap(EVERY_BLOCK);
        Ok(())
    }

    fn validate(&self, state: &State) -> Result<(), InvalidState> {
        if state.ram.len() != self.layout.ram_size {
            return Err(InvalidState("the size of RAM differs"));
        }
        if state.boards.len() != self.boards.len() {
            return Err(InvalidState("the number of cartridges differs"));
        }
        if (0..4).any(|slot| state.secondary[slot] != 0 && !self.layout.expanded[slot]) {
            return Err(InvalidState("it selects within a slot that is not expanded"));
        }
        self.boards.iter().zip(&state.boards).try_for_each(|(board, saved)| board.validate(saved))
    }

    #[cold]
    #[inline(never)]
    fn read_slowly(&mut self, address: u16, at: Time) -> u8 {
        self.board_at(address)
            .and_then(|index| self.boards[index].read(address, at, &mut self.sound))
            .unwrap_or_else(|| self.decode(address))
    }

    #[cold]
    #[inline(never)]
    fn write_slowly(&mut self, address: u16, value: u8, at: Time) {
        if self.is_secondary_register(address) {
            let old = std::mem::replace(&mut self.secondary[field(self.primary, 3)], value);
            self.remap(blocks_switched(old, value));
        } else if let Some(index) = self.board_at(address) {
            let switched = self.boards[index].write(address, value, at, &mut self.sound);
            self.remap(switched);
        } else {
            self.poke(address, value);
        }
    }

    /// Finds a byte without the tables.
    fn decode(&self, address: u16) -> u8 {
        if self.is_secondary_register(address) {
            // The inversion is how the BIOS tells the register from RAM.
            return !self.secondary[field(self.primary, 3)];
        }
        let register = self.board_at(address).and_then(|index| self.boards[index].peek(address));
        register.unwrap_or_else(|| {
            self.arena[self.locate(block_of(address)).0 + usize::from(address) % BLOCK]
        })
    }

    /// Rewrites the tables for each block whose bit is set.
    fn remap(&mut self, mut blocks: u8) {
        self.code = CodeWindow::default();
        while blocks != 0 {
            self.map(blocks.trailing_zeros() as usize);
            blocks &= blocks - 1;
        }
    }

    fn map(&mut self, block: usize) {
        let (content, (start, trapped)) = (self.content(block), self.locate(block));
        self.reads.map(block, Some(start));
        self.writes.map(block, matches!(content, Content::Ram(_)).then_some(start));
        if let Some(addresses) = trapped {
            self.reads.trap(addresses);
        }
        if block == BLOCKS - 1 && self.is_secondary_register(SECONDARY_REGISTER) {
            self.reads.trap(SECONDARY_REGISTER..=SECONDARY_REGISTER);
            self.writes.trap(SECONDARY_REGISTER..=SECONDARY_REGISTER);
        }
    }

    /// Where in the arena the bytes of a block are, and the addresses at which they are not.
    fn locate(&self, block: usize) -> (usize, Option<RangeInclusive<u16>>) {
        let open_bus = self.layout.ram_size;
        match self.content(block) {
            Content::Empty => (open_bus, None),
            Content::Rom(start) | Content::Ram(start) => (start, None),
            Content::Board(index) => {
                let (start, trapped) = self.boards[index].locate(block);
                (start.unwrap_or(open_bus), trapped)
            }
        }
    }

    /// The primary and secondary slot of a block.
    fn selected(&self, block: usize) -> (usize, usize) {
        let primary = field(self.primary, block / 2);
        (primary, field(self.secondary[primary], block / 2))
    }

    fn content(&self, block: usize) -> Content {
        let (primary, secondary) = self.selected(block);
        self.layout.contents[primary][secondary][block]
    }

    fn board_at(&self, address: u16) -> Option<usize> {
        match self.content(block_of(address)) {
            Content::Board(index) => Some(index),
            _ => None,
        }
    }

    fn is_secondary_register(&self, address: u16) -> bool {
        address == SECONDARY_REGISTER && self.layout.expanded[field(self.primary, 3)]
    }
}

impl fmt::Debug for Slots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Slots")
            .field("primary", &self.primary)
            .field("secondary", &self.secondary)
            .field("boards", &self.boards)
            .finish_non_exhaustive()
    }
}

fn block_of(address: u16) -> usize {
    usize::from(address) / BLOCK
}

/// A page's two bits of a slot register.
fn field(register: u8, page: usize) -> usize {
    usize::from(register >> (2 * page) & 3)
}

/// A bit for each block whose slot differs. A page has two blocks, as it has two register bits.
fn blocks_switched(old: u8, new: u8) -> u8 {
    let changed = old ^ new;
    ((changed | changed >> 1) & 0x55) * 3
}
