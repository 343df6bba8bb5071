//! The probe that fills in a [`Trial`] while the program runs.

use msx1_machine::slots::{Cartridge, Mapper, SlotId, Slots};
use msx1_machine::z80::Step;
use msx1_machine::{Access, Direction, Machine, Probe, Space, Time, ports};

use super::{COMMON_MAPPERS, Ending, RegisterUse, Trial};
use crate::msx2::{self, V9938Writes};

const BLOCK: usize = 0x2000;
/// A bit for each 8 KB block from 0x4000 to 0xBFFF, where every board has its windows.
const WINDOW_BLOCKS: u8 = 0x3C;

const NOP: u8 = 0x00;
/// What a CPU runs in an empty slot, in padding and in unwritten RAM.
const RST_38: u8 = 0xFF;
/// More `NOP`s in a row than any delay has.
const MOST_NOPS: u32 = 1024;
/// So many bytes of VRAM count as a picture.
const PICTURE_BYTES: u32 = 256;

pub struct Watcher<'a> {
    pub trial: Trial,
    image: &'a [u8],
    slot: SlotId,
    /// The program counter and stack pointer with which the program would return to the BIOS.
    exit: (u16, u16),
    /// The memory accesses of the last step, which can only be examined between steps.
    accesses: Vec<Access>,
    /// Where the last step pushed a return address.
    pushed_at: Option<u16>,
    /// Sets of 8 KB blocks: those that have a bank register,
    switchable_blocks: u8,
    /// those whose register was written,
    selected_blocks: u8,
    /// those that show a bank which the image lacks,
    absent_blocks: u8,
    /// and those whose next use could tell something new.
    watched_blocks: u8,
    last_rst_38: Option<u16>,
    nops: u32,
    vram_writes: u32,
    v9938: V9938Writes,
    /// Whether the run stopped for [`Self::stopped`] to read a register.
    is_at_chgmod: bool,
}

fn block_bit(address: u16) -> u8 {
    1 << (usize::from(address) / BLOCK)
}

/// Whether programs for `mapper` usually write to this address of a bank register.
fn is_usual_address(mapper: Mapper, address: u16) -> bool {
    let blocks = mapper.blocks_switched_by(address);
    let is_first = blocks != 0 && blocks != mapper.blocks_switched_by(address.wrapping_sub(1));
    is_first || (mapper, address) == (Mapper::Ascii16, 0x77FF)
}

impl<'a> Watcher<'a> {
    pub fn new(cartridge: &'a Cartridge, slot: SlotId) -> Self {
        let mapper = cartridge.mapper();
        let registers = (0..=0xFFFF).step_by(0x800).map(|at| mapper.blocks_switched_by(at));
        Self {
            trial: Trial::new(mapper),
            image: cartridge.image(),
            slot,
            exit: (0, 0),
            accesses: Vec::new(),
            pushed_at: None,
            switchable_blocks: registers.fold(0, |all, blocks| all | blocks),
            selected_blocks: 0,
            absent_blocks: 0,
            watched_blocks: if mapper.has_banks() { WINDOW_BLOCKS } else { 0 },
            last_rst_38: None,
            nops: 0,
            vram_writes: 0,
            v9938: V9938Writes::default(),
            is_at_chgmod: false,
        }
    }

    /// Looks at the CPU's registers, which a probe cannot see, after the run has stopped.
    pub fn stopped(&mut self, machine: &Machine) {
        if self.is_at_chgmod {
            self.note_msx2(msx2::in_screen_mode(machine.cpu().a));
        }
    }

    fn note_msx2(&mut self, sign: Option<&'static str>) {
        self.trial.msx2_sign = self.trial.msx2_sign.or(sign);
    }

    /// Starts watching when the BIOS calls the cartridge, so that its search for RAM is left out.
    fn wait_for_entry(&mut self, pc: u16, sp: u16, slots: &Slots) {
        if slots.slot_at(pc) == self.slot {
            let return_address = [sp, sp.wrapping_add(1)].map(|address| slots.peek(address));
            self.exit = (u16::from_le_bytes(return_address), sp.wrapping_add(2));
            self.trial.ending = Ending::Running;
        }
    }

    #[inline(never)]
    fn examine_accesses(&mut self, slots: &Slots) {
        for index in 0..self.accesses.len() {
            let access = self.accesses[index];
            match access.direction {
                Direction::Read => self.note_use(access.address, access.value, slots),
                Direction::Write if slots.slot_at(access.address) == self.slot => {
                    self.note_write(access, slots);
                }
                Direction::Write => {}
            }
        }
        self.accesses.clear();
    }

    /// The program read or ran `byte` at `address`.
    #[inline(never)]
    fn note_use(&mut self, address: u16, byte: u8, slots: &Slots) {
        let (block, Some(offset)) = (block_bit(address), slots.image_offset_at(address)) else {
            return;
        };
        let is_moved = offset + 0x4000 != usize::from(address);
        if self.selected_blocks & block == 0 {
            let is_unset = is_moved && offset < 2 * BLOCK && self.switchable_blocks & block != 0;
            self.trial.unset_blocks |= if is_unset { block } else { 0 };
        } else if matches!(byte, 0x00 | 0xFF) {
            // It may be padding, so the next use has to tell.
            return;
        } else if self.absent_blocks & block == 0 {
            self.trial.used_blocks |= block;
            self.trial.moved_blocks |= if is_moved { block } else { 0 };
        }
        self.watched_blocks &= !block;
    }

    fn note_write(&mut self, Access { address, value, old, .. }: Access, slots: &Slots) {
        let blocks = self.trial.mapper.blocks_switched_by(address) & WINDOW_BLOCKS;
        if blocks != 0 {
            self.note_switch(address, value, blocks, slots);
        } else if value != old && slots.peek(address) == value {
            self.trial.has_stored = true;
        } else if slots.image_offset_at(address).is_some() {
            let is_register = |&mapper: &Mapper| is_usual_address(mapper, address);
            if usize::from(value) * BLOCK < self.image.len()
                && COMMON_MAPPERS.iter().any(is_register)
            {
                self.trial.missed_writes.insert(address);
            }
            self.trial.seeks_sram |= self.absent_blocks & block_bit(address) != 0;
        }
    }

    fn note_switch(&mut self, address: u16, value: u8, blocks: u8, slots: &Slots) {
        let mapper = self.trial.mapper;
        let window = (blocks.trailing_zeros() as usize * BLOCK) as u16;
        let offset = slots.image_offset_at(window);
        // A number that is too large for the image loses its upper bits.
        let is_cut = slots.bank_at(window).is_some_and(|bank| bank & 0xFF < value.into());
        let opens_scc = (mapper, address, value) == (Mapper::KonamiScc, 0x9000, 0x3F);
        let is_absent = (is_cut || offset.is_none()) && !opens_scc;
        self.absent_blocks = self.absent_blocks & !blocks | if is_absent { blocks } else { 0 };
        self.selected_blocks |= blocks;
        self.watched_blocks |= blocks & !self.trial.moved_blocks;

        let is_usual = is_usual_address(mapper, address);
        let first = RegisterUse { address, is_usual, has_found_data: false, has_passed_end: false };
        let register = self.trial.registers.entry(blocks).or_insert(first);
        if is_usual {
            (register.address, register.is_usual) = (address, true);
        }
        register.has_passed_end |= is_absent;
        if let Some(offset) = offset.filter(|_| !is_cut && !register.has_found_data) {
            let mut bank =
                self.image.iter().skip(offset).take(blocks.count_ones() as usize * BLOCK);
            register.has_found_data = bank.any(|byte| !matches!(byte, 0x00 | 0xFF));
        }
    }

    /// What is wrong with running `opcode` at `pc`, if anything is.
    fn crash_at(&mut self, pc: u16, opcode: u8, slots: &Slots) -> Option<&'static str> {
        self.nops = if opcode == NOP { self.nops + 1 } else { 0 };
        let last_rst_38 = if opcode == RST_38 { self.last_rst_38.replace(pc) } else { None };
        if self.nops > MOST_NOPS || last_rst_38.is_some_and(|last| pc == last.wrapping_add(1)) {
            Some("it ran into empty memory")
        } else if self.pushed_at.take().is_some_and(|sp| !slots.is_ram(sp)) {
            Some("its stack left the RAM")
        } else if pc == 0 && is_in_bios(pc, slots) {
            Some("it restarted the machine")
        } else {
            None
        }
    }
}

fn is_in_bios(address: u16, slots: &Slots) -> bool {
    slots.slot_at(address) == SlotId::primary(0)
}

impl Probe for Watcher<'_> {
    fn stops_before(&mut self, step: Step, pc: u16, sp: u16, _: Time, slots: &Slots) -> bool {
        if !self.accesses.is_empty() {
            self.examine_accesses(slots);
        }
        if step != Step::Instruction || std::mem::take(&mut self.is_at_chgmod) {
            return false;
        }
        if self.trial.ending == Ending::InBios {
            self.pushed_at = None;
            self.wait_for_entry(pc, sp, slots);
            return false;
        }
        let opcode = slots.peek(pc);
        if self.watched_blocks & block_bit(pc) != 0 {
            self.note_use(pc, opcode, slots);
        }
        if (pc, sp) == self.exit {
            self.trial.ending = Ending::InBios;
        } else if let Some(cause) = self.crash_at(pc, opcode, slots) {
            self.trial.ending = Ending::Crashed(cause);
            return true;
        }
        self.is_at_chgmod = pc == msx2::CHGMOD && is_in_bios(pc, slots);
        self.is_at_chgmod
    }

    fn watches(&self, space: Space, direction: Direction, address: u16) -> bool {
        self.trial.ending == Ending::Running
            && match (space, direction) {
                (Space::Memory, Direction::Read) => self.watched_blocks & block_bit(address) != 0,
                (Space::Memory, Direction::Write) => address < 0xC000,
                (Space::Port, Direction::Write) if address == ports::VDP_DATA.into() => {
                    !self.trial.has_drawn
                }
                (Space::Port, Direction::Write) => V9938Writes::watches(address as u8),
                (space, _) => space == Space::VdpRegister,
            }
    }

    fn accessed(&mut self, access: Access) {
        match access.space {
            Space::Memory => self.accesses.push(access),
            Space::Port if access.address == ports::VDP_DATA.into() => {
                self.vram_writes += 1;
                self.trial.has_drawn = self.vram_writes >= PICTURE_BYTES;
            }
            _ => {
                let sign = self.v9938.add(access);
                self.note_msx2(sign);
            }
        }
    }

    fn called(&mut self, _: u16, _: u16, sp: u16) {
        self.pushed_at = Some(sp);
    }

    fn returned(&mut self, _: u16) {}
}
