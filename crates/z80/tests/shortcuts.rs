//! Running with every shortcut equals stepping on a bus that allows none.

use msx1_z80::{Bus, Cpu, Time};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FRAME: Time = 20_000;
const FLAG: u16 = 0x8000;

/// Some of the addresses from 0x9000 read as the clock, and writes to them count as output.
fn is_timer(address: u16) -> bool {
    address >= 0x9000 && address.is_multiple_of(16)
}

#[derive(Clone, PartialEq)]
struct Board {
    memory: Vec<u8>,
    next_interrupt: Time,
    outputs: Vec<(Time, u8)>,
}

struct Wired {
    board: Board,
    has_shortcuts: bool,
    opcodes_seen: u64,
}

impl Wired {
    fn plain<const N: usize>(&self, address: u16) -> Option<[u8; N]> {
        let is_plain = |offset| !is_timer(address.wrapping_add(offset as u16));
        let bytes = self.board.memory[usize::from(address)..].first_chunk();
        bytes.copied().filter(|_| self.has_shortcuts && (0..N).all(is_plain))
    }
}

impl Bus for Wired {
    const M1_WAIT: Time = 1;

    fn plain_code(&self, address: u16) -> Option<[u8; 4]> {
        self.plain(address)
    }
    fn plain_read<const N: usize>(&mut self, address: u16) -> Option<[u8; N]> {
        self.plain(address)
    }
    fn plain_ram<const N: usize>(&mut self, address: u16) -> Option<&mut [u8; N]> {
        self.plain::<N>(address)?;
        self.board.memory[usize::from(address)..].first_chunk_mut()
    }
    fn plain_output(&mut self, port: u8, value: u8, at: Time) -> bool {
        let is_plain = self.has_shortcuts && port % 2 == 1;
        if is_plain {
            self.output(port.into(), value, at);
        }
        is_plain
    }
    fn ignores(&self, _: u16) -> bool {
        self.has_shortcuts
    }
    fn may_move_interrupt(&self, port: u16) -> bool {
        !self.has_shortcuts || port as u8 == 0
    }
    fn look_ahead(&mut self, address: u16, _: Time) -> u8 {
        self.board.memory[usize::from(address)]
    }
    fn took_code(&mut self, _: u16, is_opcode: bool, _: Time) {
        self.opcodes_seen += u64::from(is_opcode);
    }
    fn read(&mut self, address: u16, at: Time) -> u8 {
        if is_timer(address) { (at >> 12) as u8 } else { self.look_ahead(address, at) }
    }
    fn write(&mut self, address: u16, value: u8, at: Time) {
        self.board.memory[usize::from(address)] = value;
        if is_timer(address) {
            self.output(address, value, at);
        }
    }
    /// Port 0 acknowledges the interrupt.
    fn input(&mut self, port: u16, at: Time) -> u8 {
        if port as u8 == 0 {
            self.board.next_interrupt = at.next_multiple_of(FRAME);
        }
        (at >> 13) as u8
    }
    fn output(&mut self, _: u16, value: u8, at: Time) {
        self.board.outputs.push((at, value));
    }
    fn next_interrupt(&self, from: Time) -> Option<Time> {
        Some(from.max(self.board.next_interrupt))
    }
}

/// Goes round `body` for ever, under an interrupt that counts at [`FLAG`] and sends out R.
fn looping(body: &[u8], has_shortcuts: bool) -> Wired {
    let mut memory = vec![0; 0x10000];
    let mut put =
        |address: usize, code: &[u8]| memory[address..][..code.len()].copy_from_slice(code);
    put(0, &[0x31, 0x00, 0x70, 0x21, 0x00, 0x80, 0xFB, 0xC3, 0x00, 0x01]);
    put(0x10, &[0xC9]);
    put(0x38, &[0xF5, 0xDB, 0x00, 0xED, 0x5F, 0xD3, 0x01, 0x34, 0xF1, 0xFB, 0xC9]);
    put(0x100, &[body, &[0xC3, 0x00, 0x01]].concat());
    Wired {
        board: Board { memory, next_interrupt: FRAME, outputs: Vec::new() },
        has_shortcuts,
        opcodes_seen: 0,
    }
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
        compare(|has_shortcuts| looping(&pieces.concat(), has_shortcuts), end)?;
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
        compare(|has_shortcuts| looping(&body.concat(), has_shortcuts), end)?;
    }

    #[test]
    fn they_change_nothing_in_noise(seed in any::<u64>()) {
        compare(|has_shortcuts| noise(seed, has_shortcuts), 2 * FRAME)?;
    }
}

/// Random code with no `HALT`, in which the prefixes are common.
fn noise(seed: u64, has_shortcuts: bool) -> Wired {
    let (mut wired, mut random) = (looping(&[], has_shortcuts), fastrand::Rng::with_seed(seed));
    wired.board.memory.fill_with(|| match random.u8(..) {
        0x6C..=0x76 => [0xCB, 0xDD, 0xED, 0xFD][random.usize(..4)],
        byte => byte,
    });
    wired
}

fn compare(wire: impl Fn(bool) -> Wired, end: Time) -> Result<(), TestCaseError> {
    let (mut quick, mut plain) = (wire(true), wire(false));
    let (mut running, mut stepping) = (Cpu::new(), Cpu::new());
    running.run_until(&mut quick, end);
    while stepping.time < end {
        stepping.step(&mut plain);
    }
    prop_assert_eq!(running, stepping);
    prop_assert!(quick.board == plain.board);
    Ok(())
}

#[test]
fn a_loop_that_waits_for_a_flag_is_skipped() {
    let [quick, plain] = [true, false].map(|has_shortcuts| {
        let mut wired = looping(&[0x7E, 0xB7], has_shortcuts);
        Cpu::new().run_until(&mut wired, 10 * FRAME);
        assert_eq!(wired.board.memory[usize::from(FLAG)], 9);
        wired.opcodes_seen
    });
    assert!(quick < plain / 3, "{quick} of {plain} opcodes were run");
}
