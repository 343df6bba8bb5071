//! A program of our own that treats the machine as Q*bert does: it starts in the same steps, wipes
//! the hooks, and then lives inside H.KEYI, where interrupts nest.

use msx1_machine::{Config, Standard, slots::SlotId};

use crate::{
    Cases, code::*, names::*, qbert_calls::VDP_REGISTERS, registers::Registers, rig::*, tests,
};

pub const ON_BOTH: Cases = tests![
    starts_in_either_slot,
    ticks_once_a_frame_without_the_bios_frame_work,
    interrupts_nest_while_a_tick_overruns,
    bios_keeps_nothing_in_the_games_ram,
];

pub const ON_BUILTIN: Cases =
    tests![starts_in_a_subslot, runs_in_8_kb, runs_with_the_work_area_overwritten];

const HOOK: u16 = 0x4025;
const MAIN_LOOP: u16 = 0x4200;
const SOUND: u16 = 0x4300;
const REGISTER_TABLE: u16 = 0x4400;
const TICK: u16 = 0x8100;
const TILES: u16 = 0x9000;

const BUSY: u16 = 0xE005;
const TICKS: u16 = 0xE010;
const SOUNDS: u16 = 0xE012;
const KEYS: u16 = 0xE014;
/// Set to make the next tick a long one; cleared when that is over.
const OVERRUN: u16 = 0xE015;

fn init() -> Vec<u8> {
    code![
        [DI],
        call(RSLREG),
        [0x0F, 0x0F, 0xE6, 0x03], // rrca; rrca; and 3: the primary slot of page 1
        [0x5F, 0x16, 0x00],       // ld e,a; ld d,0
        ld_hl(EXPTBL),
        [0x19, 0x7E, 0xE6, 0x80, 0xB3, 0x47], // add hl,de; ld a,(hl); and 0x80; or e; ld b,a
        ld_hl(SLTTBL),
        [0x19, 0x7E, 0xE6, 0x0C, 0xB0], // add hl,de; ld a,(hl); and 0x0C; or b
        ld_hl(0x8000),
        call(ENASLT),
        [0x3E, 1],
        store_a(0x6000), // ld a,1
        [0x3C],
        store_a(0x8000), // inc a
        [0x3C],
        store_a(0xA000), // inc a
        fill(0xFD00, 513, RET),
        [0x3E, 0xC3],
        store_a(H_KEYI), // ld a,(the opcode of jp)
        ld_hl(HOOK),
        store_hl(H_KEYI + 1),
        ld_sp(0xEAFF),
        fill(0xE000, 0x400, 0),
        [0x3E, 1],
        store_a(BUSY), // ld a,1
        [0x3E, 7, 0x1E, 0xBF],
        call(WRTPSG), // ld a,7; ld e,0xBF
        ld_hl(0),
        ld_bc(0x4000),
        [0xAF],
        call(FILVRM), // xor a
        ld_hl(REGISTER_TABLE),
        [0x0E, 0, 0x16, 8], // ld c,0; ld d,8
        [0x46],
        call(WRTVDP),                   // next: ld b,(hl)
        [0x23, 0x0C, 0x15, 0x20, 0xF7], // inc hl; inc c; dec d; jr nz,next
        [0xAF],
        store_a(BUSY), // xor a
        call(RDVDP),
        [EI],
        jp(MAIN_LOOP),
    ]
}

fn hook() -> Vec<u8> {
    let tick = code![[0x34, EI], call(TICK), [0xAF], store_a(BUSY)]; // inc (hl) ... xor a
    code![
        call(RDVDP),
        call(SOUND),
        ld_hl(BUSY),
        [0x7E, 0xB7, 0x20, tick.len() as u8], // ld a,(hl); or a; jr nz,past the tick
        tick,
        call(RDVDP),
        [0xB7],
        call_if_minus(SOUND), // or a
        [EI, RET],
    ]
}

fn sound() -> Vec<u8> {
    code![
        count(SOUNDS),
        [0xAF, 0x5D],
        call(WRTPSG), // xor a; ld e,l
        spoil_registers(),
        [RET],
    ]
}

fn tick() -> Vec<u8> {
    code![
        count(TICKS),
        ld_hl(TILES),
        ld_de(0x3800),
        ld_bc(0x2E0),
        call(LDIRVM),
        [DI, 0x3E, 8],
        call(SNSMAT),
        store_a(KEYS), // ld a,8
        load_a(OVERRUN),
        [0xB7, 0xC8], // or a; ret z
        [DI],
        ld_hl(TILES),
        ld_de(0),
        ld_bc(0x3000),
        call(LDIRVM),
        ld_hl(SOUNDS),
        [0x7E, 0xC6, 10],   // ld a,(hl); add a,10
        [0xBE, 0x20, 0xFD], // wait: cp (hl); jr nz,wait
        [0xAF],
        store_a(OVERRUN),
        [RET], // xor a
    ]
}

fn start(mut config: Config) -> Rig {
    config.cartridges[0] = Some(cartridge(
        0x4000,
        2,
        &[
            (0x4000, &header(INIT, 0, 0, 0)),
            (HOOK, &hook()),
            (INIT, &init()),
            (MAIN_LOOP, &SPIN),
            (SOUND, &sound()),
            (REGISTER_TABLE, &VDP_REGISTERS),
            (TICK, &tick()),
            (TILES, &pattern(0x3000)),
        ],
    ));
    let mut rig = Rig::boot(config);
    rig.run_to(MAIN_LOOP);
    rig
}

/// Runs whole frames, from one return to the main loop to another.
fn play(rig: &mut Rig, frames: u64) {
    rig.run_frames(frames);
    rig.run_to(MAIN_LOOP);
}

#[track_caller]
fn assert_plays(rig: &mut Rig) {
    let ticks = rig.word(TICKS);
    rig.press("space");
    play(rig, 30);
    assert_eq!(rig.word(TICKS) - ticks, 30);
    assert_eq!(rig.byte(KEYS), 0xFE);
    assert_eq!(rig.vdp_registers(), VDP_REGISTERS);
    assert_eq!(rig.machine.psg_registers()[7], 0xBF);
    let mut vram = vec![0; 0x4000];
    vram[0x3800..][..0x2E0].copy_from_slice(&pattern(0x2E0));
    assert_same_bytes(&rig.vram(0, 0x4000), &vram, "VRAM");
}

fn assert_starts_in(firmware: Firmware, slot: SlotId) {
    let mut config = firmware.config(Standard::Ntsc);
    (config.cartridge_slots[0], config.ram_slot) = (slot, SlotId::secondary(3, 2));
    config.cartridge_slots[1] = SlotId::secondary(3, 3);
    let mut rig = start(config);
    assert_eq!(rig.machine.slots().slot_at(TICK), slot);
    assert!(rig.word(SOUNDS) >= 7, "sound runs while VRAM is cleared");
    assert_plays(&mut rig);
}

fn starts_in_either_slot(firmware: Firmware) {
    for slot in [1, 2] {
        assert_starts_in(firmware, SlotId::primary(slot));
    }
}

/// Debian's C-BIOS 0.28 cannot: its ENASLT writes the subslot register of the wrong slot.
fn starts_in_a_subslot(firmware: Firmware) {
    for (primary, secondary) in [(1, 1), (2, 3), (3, 0)] {
        assert_starts_in(firmware, SlotId::secondary(primary, secondary));
    }
}

fn ticks_once_a_frame_without_the_bios_frame_work(firmware: Firmware) {
    for standard in [Standard::Ntsc, Standard::Pal] {
        let mut rig = start(firmware.config(standard));
        let jiffy = rig.word(JIFFY);
        assert_plays(&mut rig);
        assert_eq!(rig.word(JIFFY), jiffy, "the hook has taken the frame flag");
    }
}

fn interrupts_nest_while_a_tick_overruns(firmware: Firmware) {
    let mut rig = start(firmware.config(Standard::Ntsc));
    let (ticks, sounds) = (rig.word(TICKS), rig.word(SOUNDS));
    let lost = rig.machine.vdp().lost_accesses();
    Registers::MARKED.load_into(rig.machine.cpu_mut());
    rig.poke(OVERRUN, &[1]);
    rig.run_to(TICK);
    let began = rig.machine.time();
    rig.run_to(MAIN_LOOP);

    let frames = (rig.machine.time() - began) / Standard::Ntsc.frame_length();
    assert!(frames >= 15);
    assert_eq!(rig.word(TICKS) - ticks, 1);
    assert_eq!(u64::from(rig.word(SOUNDS) - sounds), frames + 1);
    assert_eq!(rig.byte(OVERRUN), 0);
    assert_same_bytes(&rig.vram(0, 0x3000), &pattern(0x3000), "VRAM");
    assert_eq!(rig.machine.vdp().lost_accesses(), lost);
    Registers::of(rig.machine.cpu()).assert_same_except(Registers::MARKED, "");
    assert_eq!(rig.machine.cpu().sp, 0xEAFF);
    assert!(rig.machine.cpu().iff1);
}

fn bios_keeps_nothing_in_the_games_ram(firmware: Firmware) {
    // All but this program's variables and 256 bytes of stack.
    let areas = [(0xE020, 0x9E0), (0xEAFF, 0x501), (0xFD00, 0x9A), (0xFD9D, 0x164)];
    let mut rig = start(firmware.config(Standard::Ntsc));
    for (start, length) in areas {
        rig.poke(start, &vec![RET; length]);
    }
    rig.poke(OVERRUN, &[1]);
    play(&mut rig, 30);
    assert_eq!(rig.byte(OVERRUN), 0);
    for (start, length) in areas {
        assert_same_bytes(
            &rig.bytes(start, length),
            &vec![RET; length],
            &format!("RAM from {start:04X}"),
        );
    }
}

fn runs_in_8_kb(firmware: Firmware) {
    let mut config = firmware.config(Standard::Ntsc);
    config.ram_size = 0x2000;
    assert_plays(&mut start(config));
}

fn runs_with_the_work_area_overwritten(firmware: Firmware) {
    let mut rig = start(firmware.config(Standard::Ntsc));
    rig.poke(RDPRIM, &pattern(usize::from(EXPTBL - RDPRIM)));
    assert_plays(&mut rig);
}
