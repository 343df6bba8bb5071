//! A turbo loader that reads the input bit itself, and each block of a .tsx file that can feed it.

use msx1_machine::media::tape::Tape;

use crate::common::{deck::Deck, every_byte, signal::*};

/// Lengths of pulses, in TZX's clock.
#[derive(Clone, Copy)]
struct Speed {
    pilot: u16,
    sync: u16,
    zero: u16,
    one: u16,
}

/// That of block 0x10, which is the ZX Spectrum's.
const STANDARD: Speed = Speed { pilot: 2168, sync: 667, zero: 855, one: 1710 };
/// About 3,900 baud.
const TURBO: Speed = Speed { pilot: 800, sync: 300, zero: 300, one: 600 };
const PILOT_PULSES: u16 = 1000;

/// Reads 256 bytes to 0xD000: a pilot, two sync pulses, and two pulses for each bit, highest first.
fn loader(speed: Speed) -> Vec<u8> {
    // The polling loop takes 33 T-states, and about 90 pass between two measurements.
    let long = (((speed.zero + speed.one) / 2 - 90) / 33) as u8;
    const MEASURE: [u8; 3] = [0xCD, 0x3C, 0xC0];
    let code: [&[u8]; 14] = [
        &[0xF3, 0x3E, 8, 0xD3, 0xAB, 0x3E, 14, 0xD3, 0xA0], // di; motor on; select R14
        &[0x0E, 200],                                       // again: ld c,200
        &MEASURE,                                           // pilot:
        &[0x78, 0xFE, long, 0x38, 0xF6, 0x0D, 0x20, 0xF5],  // if short, again; dec c; jr nz,pilot
        &MEASURE,                                           // sync:
        &[0x78, 0xFE, long, 0x30, 0xF8],                    // if long, sync
        &MEASURE,
        &[0x21, 0x00, 0xD0, 0x16, 1], // ld hl,0xD000; byte: ld d,1
        &MEASURE,                     // bit:
        &[0x3E, long, 0xB8, 0xCB, 0x12, 0xF5], // ld a,long; cp b; rl d; push af
        &MEASURE,
        &[0xF1, 0x30, 0xF1, 0x72, 0x2C, 0x20, 0xEB], // pop af; jr nc,bit; store; jr nz,byte
        &[0xC3, 0xE7, 0x00],                         // jp TAPIOF
        // measure: ld b,0; poll: inc b; in a,(0xA2); xor e; jp p,poll; xor e; ld e,a; ret
        &[0x06, 0, 0x04, 0xDB, 0xA2, 0xAB, 0xF2, 0x3E, 0xC0, 0xAB, 0x5F, 0xC9],
    ];
    code.concat()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Block 0x4B, in the BIOS's encoding at 1200 baud.
fn msx_block(bytes: &Block) -> Vec<u8> {
    let body = [&words(&[500, 729, 8000, 1458, 729])[..], &[0x24, 0x54], bytes].concat();
    [&[0x4B][..], &(body.len() as u32).to_le_bytes(), &body].concat()
}

/// With a byte to spare, so that the last bit has an end.
fn data() -> Vec<u8> {
    [every_byte(), vec![0]].concat()
}

fn pulses_after_pilot(speed: Speed) -> Vec<u16> {
    let bits = data().into_iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1));
    let pulses = bits.flat_map(|bit| [if bit == 0 { speed.zero } else { speed.one }; 2]);
    [speed.sync; 2].into_iter().chain(pulses).collect()
}

#[track_caller]
fn assert_loads(speed: Speed, blocks: &[u8]) {
    let loader = binary_file("TURBO", 0xC000, 0xC000, &loader(speed));
    let loader: Vec<_> = loader.iter().flat_map(msx_block).collect();
    let tape = Tape::read(&[b"ZXTape!\x1A\x01\x15", &loader[..], blocks].concat()).unwrap();
    let mut deck = Deck::with_tape(tape);
    assert_eq!(deck.enter("BLOAD\"CAS:\",R"), ["Found:TURBO"]);
    assert_eq!(deck.session.bytes(0xD000, 256), every_byte());
}

fn turbo_block() -> Vec<u8> {
    let Speed { pilot, sync, zero, one } = TURBO;
    let timing = words(&[pilot, sync, sync, zero, one, PILOT_PULSES]);
    [vec![0x11], timing, vec![8], words(&[100, 257]), vec![0], data()].concat()
}

#[test]
fn standard_speed_data() {
    assert_loads(STANDARD, &[vec![0x10], words(&[100, 257]), data()].concat());
}

#[test]
fn turbo_data() {
    assert_loads(TURBO, &turbo_block());
}

#[test]
fn a_tone_and_sequences_of_pulses() {
    let mut blocks = [vec![0x12], words(&[TURBO.pilot, PILOT_PULSES])].concat();
    for pulses in pulses_after_pilot(TURBO).chunks(255) {
        blocks.extend([vec![0x13, pulses.len() as u8], words(pulses)].concat());
    }
    assert_loads(TURBO, &blocks);
}

#[test]
fn a_direct_recording() {
    const SAMPLE: u16 = 100;
    let pulses = [vec![TURBO.pilot; PILOT_PULSES.into()], pulses_after_pilot(TURBO)].concat();
    let level = |(index, pulse): (usize, u16)| vec![index as u8 & 1; (pulse / SAMPLE).into()];
    let levels: Vec<_> = pulses.into_iter().enumerate().flat_map(level).collect();
    let byte = |levels: &[u8; 8]| levels.iter().fold(0, |byte, level| byte << 1 | level);
    let samples: Vec<_> = levels.as_chunks().0.iter().map(byte).collect();
    let size = (samples.len() as u32).to_le_bytes();
    assert_loads(
        TURBO,
        &[&[0x15][..], &words(&[SAMPLE, 100]), &[8], &size[..3], &samples].concat(),
    );
}

#[test]
fn pauses_and_blocks_that_make_no_sound() {
    let blocks: [&[u8]; 9] = [
        b"\x20\xE8\x03",
        b"\x21\x05Level",
        b"\x30\x04Text",
        b"\x32\x07\x00\x01\x00\x04Name",
        b"\x35Custom          \x02\0\0\0ab",
        b"\x5AXTape!\x1A\x01\x15",
        b"\x20\0\0",
        &turbo_block(),
        b"\x22",
    ];
    assert_loads(TURBO, &blocks.concat());
}
