//! Running with every shortcut equals stepping on a bus that allows none.

use std::cell::Cell;

use msx1_z80::{Bus, CodeWindow, Cpu, DirectBus, Time};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FRAME: Time = 20_000;
const FLAG: u16 = 0x8000;

/// Some of the addresses from 0x9000 read as the clock, and writes to them count as output.
fn is_timer(address: u16) -> bool {
    address >= 0x9000 && address.is_multiple_of(16)
}

/// A write to this timer, or to port 2, swaps the first two blocks of 16 KB or swaps them back.
const SWITCH: u16 = 0x9000;

#[derive(Clone, PartialEq)]
struct Board {
    memory: Vec<u8>,
    is_swapped: bool,
    next_interrupt: Time,
    /// Every access of a port or a timer.
    accesses: Vec<(Time, u16, u8)>,
}

impl Board {
    fn index(&self, address: u16) -> usize {
        usize::from(if self.is_swapped && address < 0x8000 { address ^ 0x4000 } else { address })
    }

    /// Where `length` bytes are, if they lie in a row with no timer among them.
    fn plain(&self, address: u16, length: u16) -> Option<usize> {
        let last = address.checked_add(length - 1)?;
        (last / 0x4000 == address / 0x4000 && !(address..=last).any(is_timer))
            .then(|| self.index(address))
    }

    fn note(&mut self, at: Time, address: u16, value: u8) -> u8 {
        self.accesses.push((at, address, value));
        value
    }
}

/// The five methods that the plain path needs.
impl Bus for Board {
    const M1_WAIT: Time = 1;

    fn read(&mut self, address: u16, at: Time) -> u8 {
        if is_timer(address) {
            return self.note(at, address, (at >> 12) as u8);
        }
        self.memory[self.index(address)]
    }
    fn write(&mut self, address: u16, value: u8, at: Time) {
        self.is_swapped ^= address == SWITCH;
        let index = self.index(address);
        self.memory[index] = if is_timer(address) { self.note(at, address, value) } else { value };
    }
    /// Port 0 acknowledges the interrupt.
    fn input(&mut self, port: u16, at: Time) -> u8 {
        if port as u8 == 0 {
            self.next_interrupt = self.next_interrupt.max(at.next_multiple_of(FRAME));
        }
        self.note(at, port, (at >> 13) as u8)
    }
    /// Port 4 asks for an interrupt at once.
    fn output(&mut self, port: u16, value: u8, at: Time) {
        self.is_swapped ^= port as u8 == 2;
        if port as u8 == 4 {
            self.next_interrupt = at;
        }
        self.note(at, port, value);
    }
    fn next_interrupt(&self, from: Time) -> Option<Time> {
        Some(from.max(self.next_interrupt))
    }
}

/// The same board with every shortcut allowed. Its `Bus` is written as for release 0.1.0.
struct Quick {
    board: Board,
    opcodes_seen: u64,
}

impl Bus for Quick {
    const M1_WAIT: Time = 1;

    fn plain_code(&self, address: u16) -> Option<[u8; 4]> {
        self.board.memory[self.board.plain(address, 4)?..].first_chunk().copied()
    }
    fn plain_read<const N: usize>(&mut self, address: u16) -> Option<[u8; N]> {
        self.plain_ram(address).copied()
    }
    fn plain_ram<const N: usize>(&mut self, address: u16) -> Option<&mut [u8; N]> {
        let index = self.board.plain(address, N as u16)?;
        self.board.memory[index..].first_chunk_mut()
    }
    fn plain_output(&mut self, port: u8, value: u8, at: Time) -> bool {
        self.direct_output(port.into(), value, at)
    }
    fn ignores(&self, _: u16) -> bool {
        true
    }
    fn may_move_interrupt(&self, port: u16) -> bool {
        matches!(port as u8, 0 | 4)
    }
    fn look_ahead(&mut self, address: u16, at: Time) -> u8 {
        self.board.read(address, at)
    }
    fn took_code(&mut self, _: u16, is_opcode: bool, _: Time) {
        self.opcodes_seen += u64::from(is_opcode);
    }
    fn read(&mut self, address: u16, at: Time) -> u8 {
        self.board.read(address, at)
    }
    fn write(&mut self, address: u16, value: u8, at: Time) {
        self.board.write(address, value, at);
    }
    fn input(&mut self, port: u16, at: Time) -> u8 {
        self.board.input(port, at)
    }
    fn output(&mut self, port: u16, value: u8, at: Time) {
        self.board.output(port, value, at);
    }
    fn next_interrupt(&self, from: Time) -> Option<Time> {
        self.board.next_interrupt(from)
    }
}

impl DirectBus for Quick {
    fn memory(&mut self) -> &mut Vec<u8> {
        &mut self.board.memory
    }
    fn code_window(&self, address: u16) -> CodeWindow {
        let (first, length) = match address {
            ..0x9000 => (address & !0xFFF, 0x1000),
            _ => (address & !15 | 1, 15),
        };
        let start = self.board.index(first);
        CodeWindow { first, indices: start..start + length }
    }
    fn read_index<const N: usize>(&self, address: u16) -> u32 {
        self.board.plain(address, N as u16).unwrap_or(0x10000) as u32
    }
    fn write_index<const N: usize>(&self, address: u16) -> u32 {
        self.read_index::<N>(address)
    }
    fn read_indirect(&mut self, address: u16, at: Time, memory: &[Cell<u8>]) -> u8 {
        if is_timer(address) {
            return self.board.read(address, at);
        }
        memory[self.board.index(address)].get()
    }
    fn direct_output(&mut self, port: u16, value: u8, at: Time) -> bool {
        let is_direct = port % 2 == 1;
        if is_direct {
            self.output(port, value, at);
        }
        is_direct
    }
}

/// Goes round `body` for ever, under an interrupt that counts at [`FLAG`] and sends out R.
fn looping(body: &[u8]) -> Board {
    let mut memory = vec![0; 0x10000];
    let mut put =
        |address: usize, code: &[u8]| memory[address..][..code.len()].copy_from_slice(code);
    put(0, &[0x31, 0x00, 0x70, 0x21, 0x00, 0x80, 0xFB, 0xC3, 0x00, 0x01]);
    put(0x10, &[0xC9]);
    put(0x38, &[0xF5, 0xDB, 0x00, 0xED, 0x5F, 0xD3, 0x01, 0x34, 0xF1, 0xFB, 0xC9]);
    put(0x100, &[body, &[0xC3, 0x00, 0x01]].concat());
    // The swapped block has the same code, but for a NOP in place of the body's first byte.
    memory.copy_within(..0x4000, 0x4000);
    memory[0x4100] = 0;
    Board { memory, is_swapped: false, next_interrupt: FRAME, accesses: Vec::new() }
}

/// Most leave the loop idle; the rest must keep it from being skipped.
const PIECES: &[&[u8]] = &[
    &[0x00],                         // nop
    &[0x7E],                         // ld a,(hl)
    &[0xB7],                         // or a
    &[0x37],                         // scf
    &[0x3F],                         // ccf
    &[0xD7],                         // rst 0x10
    &[0xC5, 0xC1],                   // push bc; pop bc
    &[0xDD, 0xCB, 0x00, 0x46],       // bit 0,(ix+0)
    &[0xDD, 0xFD, 0x00],             // a chain of prefixes
    &[0xED, 0x4F],                   // ld r,a
    &[0xED, 0x5F, 0xE6, 0x40],       // ld a,r; and 0x40
    &[0x3A, 0x00, 0x90],             // ld a,(0x9000)
    &[0xDB, 0x01],                   // in a,(1)
    &[0xD3, 0x01],                   // out (1),a
    &[0x32, 0x01, 0x80],             // ld (FLAG+1),a
    &[0x35],                         // dec (hl)
    &[0x04],                         // inc b
    &[0x22, 0xFF, 0x80],             // ld (FLAG+255),hl
    &[0xED, 0xA3, 0xC2, 0x00, 0x01], // outi; jp nz,start
    &[0x08],                         // ex af,af'
    &[0xFB],                         // ei
    &[0xF3, 0x00, 0xFB],             // di; nop; ei
    &[0xD3, 0x02],                   // out (2),a
    &[0xD3, 0x04],                   // out (4),a
    &[0x22, 0xFF, 0x8F],             // ld (SWITCH-1),hl
    &[0x76],                         // halt
];

/// They run at 0x0109.
const TIGHT_LOOPS: &[&[u8]] = &[
    // ld a,(0x2828), which sets MEMPTR; ldir; bit 0,(hl), which shows it
    &[0x3A, 0x28, 0x28, 0xED, 0xB0, 0xCB, 0x46],
    &[0x18, 0xFE],                   // jr back
    &[0x10, 0xFE, 0xCB, 0x46],       // djnz back; bit 0,(hl), which shows MEMPTR
    &[0xED, 0xB0],                   // ldir
    &[0xED, 0xB8],                   // lddr
    &[0xED, 0xB3],                   // otir
    &[0xED, 0xA3, 0x20, 0xFC],       // outi; jr nz,back
    &[0xED, 0xA3, 0xC2, 0x09, 0x01], // outi; jp nz,back
    &[0xED, 0xA3, 0xC2, 0x09, 0x02], // outi; jp nz,elsewhere
];

/// Near the code, near the timers, or anywhere.
fn address() -> impl Strategy<Value = u16> {
    prop_oneof![0..0x180u16, 0x8F80..0x9010u16, any::<u16>()]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(80), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn they_change_nothing_in_waiting_loops(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..4), end in FRAME..4 * FRAME) {
        compare(Cpu::new(), looping(&pieces.concat()), end)?;
    }

    #[test]
    fn they_change_nothing_in_tight_loops(
        tight_loop in prop::sample::select(TIGHT_LOOPS),
        (count, source, destination) in (prop_oneof![0..20u16, 0..600u16, any::<u16>()], address(), address()),
        end in 100..2 * FRAME,
    ) {
        let load = |opcode, value: u16| [opcode, value as u8, (value >> 8) as u8];
        // The push keeps the flags that each ends with.
        let body = [&load(0x01, count)[..], &load(0x11, destination), &load(0x21, source), tight_loop, &[0xF5]];
        compare(Cpu::new(), looping(&body.concat()), end)?;
    }

    #[test]
    fn they_change_nothing_in_noise(seed in any::<u64>()) {
        compare(Cpu::new(), noise(seed), 2 * FRAME)?;
    }
}

/// Random code with no `HALT`, in which the prefixes are common.
fn noise(seed: u64) -> Board {
    let (mut board, mut random) = (looping(&[]), fastrand::Rng::with_seed(seed));
    board.memory.fill_with(|| match random.u8(..) {
        0x6C..=0x76 => [0xCB, 0xDD, 0xED, 0xFD][random.usize(..4)],
        byte => byte,
    });
    board
}

fn compare(cpu: Cpu, board: Board, end: Time) -> Result<(), TestCaseError> {
    let (mut stepping, mut plain) = (cpu.clone(), board.clone());
    while stepping.time < end {
        stepping.step(&mut plain);
    }
    for run in [Cpu::run_until, Cpu::run_direct] {
        let (mut running, mut quick) =
            (cpu.clone(), Quick { board: board.clone(), opcodes_seen: 0 });
        run(&mut running, &mut quick, end);
        prop_assert_eq!(&running, &stepping);
        prop_assert!(quick.board == plain);
    }
    Ok(())
}

#[test]
fn they_change_nothing_in_any_opcode() {
    let (mut board, mut random) = (noise(1), fastrand::Rng::with_seed(2));
    for prefix in [&[][..], &[0xCB], &[0xED], &[0xDD], &[0xFD], &[0xDD, 0xCB, 5], &[0xFD, 0xCB, 5]]
    {
        // Operands are at timers in every other try.
        for (opcode, mask) in (0..=255).flat_map(|opcode| [(opcode, 0xFFFF), (opcode, 0xF0F0)]) {
            let (mut cpu, mut word) = (Cpu::new(), || random.u16(..) & mask);
            for set in [Cpu::set_af, Cpu::set_bc, Cpu::set_de, Cpu::set_hl] {
                set(&mut cpu, word());
            }
            (cpu.ix, cpu.iy, cpu.sp, cpu.memptr, cpu.q) = (word(), word(), word(), word(), cpu.f);
            let code = [prefix, &[opcode], &word().to_le_bytes()].concat();
            board.memory[..code.len()].copy_from_slice(&code);
            compare(cpu, board.clone(), 1).unwrap_or_else(|error| panic!("{code:02X?}: {error}"));
        }
    }
}

#[test]
fn a_loop_that_waits_for_a_flag_is_skipped() {
    let mut quick = Quick { board: looping(&[0x7E, 0xB7]), opcodes_seen: 0 };
    Cpu::new().run_until(&mut quick, 10 * FRAME);
    assert_eq!(quick.board.memory[usize::from(FLAG)], 9);
    // A round has three opcodes in 24 T-states.
    assert!(quick.opcodes_seen < 10 * FRAME / 8 / 3, "{} opcodes were run", quick.opcodes_seen);
}

#[test]
fn no_byte_after_an_instruction_is_read() {
    // A jp (hl) just below the first timer.
    let mut board = looping(&[0x21, 0x00, 0x01, 0xC3, 0xFF, 0x8F]);
    board.memory[0x8FFF] = 0xE9;
    let mut quick = Quick { board, opcodes_seen: 0 };
    Cpu::new().run_direct(&mut quick, FRAME / 2);
    assert_eq!(quick.board.accesses, []);
}
