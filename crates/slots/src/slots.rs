//! The slots as a whole: switching, inspection, battery saves and the cartridges' sound.

mod decoding;
mod direct;
mod state;

use std::fmt;

use crate::{
    BLOCK, Device, EVERY_BLOCK, LayoutError, SccWrite, SlotId, Time,
    bank_cache::BankCache,
    board::Board,
    layout::{BlockContent, SlotLayout},
    sound::Sound,
    table::AddressTable,
};
use decoding::{block_of, blocks_switched};
pub use state::{InvalidState, State};

/// All slots and what is in them.
#[derive(Clone)]
pub struct Slots {
    arena: Vec<u8>,
    banks: BankCache,
    reads: AddressTable,
    writes: AddressTable,
    layout: SlotLayout,
    primary: u8,
    /// Each primary slot's register at 0xFFFF. It stays 0 for a slot that is not expanded.
    secondary: [u8; 4],
    boards: Vec<Board>,
    sound: Sound,
}

impl Slots {
    /// Powers on, with slot 0 in every page. A primary slot is expanded if any device names one of
    /// its secondary slots.
    ///
    /// # Errors
    ///
    /// A slot does not exist, a device does not fit, or two overlap.
    pub fn new(devices: impl IntoIterator<Item = (SlotId, Device)>) -> Result<Self, LayoutError> {
        let (layout, mut arena, boards) = SlotLayout::build(devices.into_iter().collect())?;
        let mut slots = Self {
            banks: BankCache::new(boards.iter().map(|board| &board.cartridge), &mut arena),
            arena,
            reads: AddressTable::new(),
            writes: AddressTable::new(),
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

    /// Whether `address` shows the machine's RAM. A cartridge's own RAM does not count.
    pub fn is_ram(&self, address: u16) -> bool {
        matches!(self.content(block_of(address)), BlockContent::Ram(_))
            && !self.is_secondary_register(address)
    }

    /// Changes a byte of RAM, and nothing else. Returns whether `address` shows RAM.
    pub fn poke(&mut self, address: u16, value: u8) -> bool {
        match self.content(block_of(address)) {
            BlockContent::Ram(start) if !self.is_secondary_register(address) => {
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

    /// All RAM, to change it.
    pub fn ram_mut(&mut self) -> &mut [u8] {
        &mut self.arena[..self.layout.ram_size]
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
            self.sound.forget_unreported();
        }
    }

    /// Runs the cartridges' sound chips to `time`.
    ///
    /// While listening, this reports each change of their summed output since the last call as a
    /// T-state and a delta, channel by channel, on a scale where a PSG channel swings by 8192.
    /// Otherwise it reports nothing and takes constant time.
    pub fn run_sound_until(&mut self, time: Time, on_step: impl FnMut(Time, i32)) {
        for board in &mut self.boards {
            board.run_sound_until(time, &mut self.sound);
        }
        self.sound.report(on_step);
    }

    /// The level to which the next reported step is to be added.
    pub fn sound_level(&self) -> i32 {
        self.boards.iter().map(Board::sound_level).sum::<i32>() - self.sound.unreported()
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
