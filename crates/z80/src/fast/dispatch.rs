//! The loop of a batch: a `match` with an arm for each opcode.
//!
//! Each arm is the decoder of `execute` with the opcode as a constant, so the compiler does the
//! decoding.
//!
//! The tests `they_change_nothing_in_*` in `tests/shortcuts.rs` hold it to single steps.

use std::cell::Cell;
use std::{hint, mem};

use seq_macro::seq;

use super::DirectBus;
use super::batch::Batch;
use super::clock::Clock;
use super::context::{Context, PutOff};
use crate::execute::{BITS, Cycles, EXTENDED, Executor, IX, IY, Index, Pointer};
use crate::{After, Cpu, Time};

const DJNZ: u8 = 0x10;
const JR: u8 = 0x18;
// Programs use these two to signal to a debugger, which must therefore hear of them.
const LD_B_B: u8 = 0x40;
const LD_D_D: u8 = 0x52;
const HALT: u8 = 0x76;
const EI: u8 = 0xFB;
// These follow ED.
const OUTI: u8 = 0xA3;
const LDIR: u8 = 0xB0;
const OTIR: u8 = 0xB3;
const LDDR: u8 = 0xB8;

/// Runs instructions that begin before `end`. It stops sooner at any that needs the plain path.
#[inline]
pub(crate) fn run_batch<B: DirectBus>(cpu: &mut Cpu, bus: &mut B, end: Time) {
    if cpu.time < end {
        let mut memory = mem::take(bus.memory());
        let mut put_off = PutOff::default();
        let cells = Cell::from_mut(&mut memory[..]).as_slice_of_cells();
        run_on(cpu, bus, cells, &mut put_off, end.min(cpu.time + Clock::LONGEST_BATCH));
        *bus.memory() = memory;
        put_off.make(bus);
    }
}

#[inline(never)]
fn run_on<B: DirectBus>(
    cpu: &mut Cpu,
    bus: &mut B,
    memory: &[Cell<u8>],
    put_off: &mut PutOff,
    end: Time,
) {
    let mut copy = cpu.clone();
    let mut context =
        Context { cpu, bus, memory, end, window: &[], first: 0, put_off, last_enable: None };
    let Some(offset) = context.turn_to(copy.pc) else { return };
    // This keeps both on the host's stack. Otherwise the compiler tries to hold their fields in
    // registers across all the arms, and spends more on moving them about than it saves.
    hint::black_box((&mut copy, &mut context));
    let mut this = Executor { bus: Batch::new(&mut context, offset, copy.time), cpu: &mut copy };
    this.execute_all();
    let (pc, time, fetches) = (this.pc(), this.bus.time(), this.bus.now.clock.fetches());
    if time != copy.time {
        let Context { cpu, last_enable, .. } = context;
        *cpu = copy;
        (cpu.pc, cpu.time) = (pc, time);
        cpu.after = if last_enable == Some(time) { After::Enable } else { After::Instruction };
        cpu.advance(0, fetches);
    }
}

/// A `match` on an opcode. After the arms that are given, it repeats the last for each opcode, with
/// that as a constant. Each copy ends with an empty `black_box`, which keeps the compiler from
/// joining the like ends of arms by jumps.
macro_rules! match_opcode {
    ($opcode:expr, $($pattern:pat => $arm:expr,)* ; $constant:ident => $repeated:expr) => {
        seq!(OPCODE in 0..=255 {
            match $opcode {
                $($pattern => $arm,)*
                #(OPCODE => {
                    let $constant = OPCODE;
                    let result = $repeated;
                    hint::black_box(());
                    result
                })*
            }
        })
    };
}

impl<B: DirectBus> Executor<'_, Batch<'_, '_, B>> {
    #[inline(always)]
    fn execute_all(&mut self) {
        loop {
            let needs_plain_path = self.bus.try_to_begin() && !self.execute_in_window();
            if needs_plain_path || !self.bus.turn_to_next_window() {
                return;
            }
        }
    }

    /// Executes from the instruction that has been begun until the batch ends or leaves its window.
    /// Returns false if it stops sooner, at one that is left to the plain path.
    #[inline(always)]
    #[expect(unreachable_patterns, reason = "the prefixes are among the 256 opcodes too")]
    fn execute_in_window(&mut self) -> bool {
        // Each arm begins the next instruction itself, so that the top of the loop is only the jump.
        // With the checks there instead, the loop is a fifth slower on AMD's Zen 3.
        macro_rules! then_begin_next {
            ($is_done:expr) => {{
                if !$is_done {
                    return false;
                }
                if !self.bus.try_to_begin() {
                    hint::cold_path();
                    return true;
                }
                hint::black_box(());
            }};
        }
        macro_rules! prefixed {
            ($method:ident $(, $index:expr)?) => {
                then_begin_next!(match_opcode! {
                    self.bus.peek_code(1), ; opcode => self.$method(opcode $(, $index)?)
                })
            };
        }
        loop {
            match_opcode! {
                self.bus.peek_code(0),
                BITS => prefixed!(bits),
                EXTENDED => prefixed!(extended),
                IX => prefixed!(indexed, Index::Ix),
                IY => prefixed!(indexed, Index::Iy),
                ; opcode => then_begin_next!(self.unprefixed(opcode))
            }
        }
    }

    // Each of the next four executes the instruction that has been begun, or returns false if that
    // is left to the plain path.

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unprefixed(&mut self, opcode: u8) -> bool {
        if matches!(opcode, LD_B_B | LD_D_D) {
            return false;
        }
        let q = self.fetch_opcode(1);
        self.execute_base(opcode, Pointer::Hl, q);
        match opcode {
            HALT => self.bus.now.clock.end_batch(),
            EI => {
                self.bus.context.last_enable = Some(self.bus.time());
                // A batch that began with interrupts on already ends before /INT goes low.
                if !self.bus.context.cpu.iff1 {
                    self.bus.now.clock.end_batch();
                }
            }
            JR => self.repeat_jump(),
            DJNZ => self.repeat_count_down(),
            _ => {}
        }
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(&mut self, opcode: u8) -> bool {
        self.fetch_opcode(2);
        self.execute_bits(opcode);
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn extended(&mut self, opcode: u8) -> bool {
        // R is not kept up during a batch, and RETN and LD A,I bear on the next interrupt.
        let is_special = matches!(opcode, 0x4F | 0x57 | 0x5F) || opcode & 0xC7 == 0x45;
        if is_special || !matches!(opcode, 0x40..=0xBF) {
            return false;
        }
        self.fetch_opcode(2);
        self.execute_extended(opcode);
        match opcode {
            LDIR => self.repeat_copy(1),
            LDDR => self.repeat_copy(-1),
            OTIR => self.repeat_output(self.bus.start),
            OUTI => self.repeat_output_and_branch(),
            _ => {}
        }
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn indexed(&mut self, opcode: u8, index: Index) -> bool {
        // Programs have no use for a prefix before any other opcode.
        let uses_hl = match opcode {
            0x60..=0x75 | 0x77 | 0x21..=0x26 | 0x29..=0x2E | 0x34..=0x36 => true,
            0x40..=0xBF => opcode != HALT && matches!(opcode & 7, 4..=6),
            _ => matches!(opcode, BITS | 0x09 | 0x19 | 0x39 | 0xE1 | 0xE3 | 0xE5 | 0xE9 | 0xF9),
        };
        if uses_hl {
            let q = self.fetch_opcode(2);
            match opcode {
                BITS => self.execute_indexed_bits(Pointer::Index(index)),
                _ => self.execute_base(opcode, Pointer::Index(index), q),
            }
        }
        uses_hl
    }

    /// Fetches an opcode of so many bytes, and takes what the last instruction left in Q.
    #[inline(always)]
    pub(super) fn fetch_opcode(&mut self, length: usize) -> u8 {
        self.fetch();
        if length == 2 {
            self.fetch();
        }
        mem::take(&mut self.cpu.q)
    }
}
