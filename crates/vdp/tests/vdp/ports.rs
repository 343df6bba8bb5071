//! The address, the latches and the access slots.

use super::*;

#[test]
fn reads_come_through_the_latch_that_writes_fill() {
    let mut vdp = set_up(Chip::Tms99xxA, 0, 0x80);
    load(&mut vdp, 0x3FFF, &[0x11, 0x22, 0x33]);
    vdp.write_control(0xFF, 0);
    vdp.write_control(0x3F, 20);
    assert_eq!([vdp.read_data(50), vdp.read_data(80)], [0x11, 0x22], "the address wraps");
    vdp.write_data(0x44, 110);
    assert_eq!(vdp.read_data(140), 0x44);
    assert_eq!(vdp.vram()[2], 0x44, "the read-ahead had moved the address on");
}

/// Tested on real machines by hap and by dvik.
#[test]
fn each_control_byte_goes_straight_into_the_address() {
    let mut vdp = set_up(Chip::Tms99xxA, 0, 0x80);
    set_write_address(&mut vdp, 0x1234, 0);
    vdp.write_control(0x56, 20);
    assert_eq!(vdp.address(), 0x1256);
    vdp.write_control(0xCF, 40);
    assert_eq!((vdp.address(), vdp.registers()[7]), (0x0F56, 0x56));
}

/// Tested on real machines by hap.
#[test]
fn only_the_tms99xx_rewires_its_addresses_in_4k_mode() {
    for (chip, places) in [(Chip::Tms99xxA, [0x0080, 0x0040]), (Chip::Tms91xx, [0x0040, 0x1000])] {
        let mut vdp = set_up(chip, 0, 0x00);
        load(&mut vdp, 0x0040, &[1]);
        load(&mut vdp, 0x1000, &[2]);
        set_register(&mut vdp, 1, 0x80, 0);
        assert_eq!(places.map(|address| vdp.vram()[address]), [1, 2], "{chip:?}");
    }
}

/// The gap between slots on the designers' chart, and openMSX's latency of seven pixels.
#[test]
fn the_safe_spacing_depends_on_the_mode() {
    let lost = |chip: Chip, r1: u8, spacing: Time| {
        let lost_from = |start: Time| {
            let mut vdp = set_up(chip, 0, r1);
            vdp.write_data(0, start);
            vdp.write_data(0, start + spacing);
            vdp.lost_accesses()
        };
        (line(10)..line(11)).map(lost_from).sum::<u64>()
    };
    let cases = [
        ("graphics", 0xC0, 26, 25),
        ("multicolour", 0xC8, 25, 24),
        ("text", 0xD0, 9, 7),
        ("blank", 0x80, 7, 5),
    ];
    for (mode, r1, safe, too_fast) in cases {
        assert_eq!(lost(Chip::Tms99xxA, r1, safe), 0, "{mode}");
        assert_ne!(lost(Chip::Tms99xxA, r1, too_fast), 0, "{mode}");
    }
    let [graphics, multicolour] = [0xC0, 0xC8].map(|r1| lost(Chip::Tms91xx, r1, 12));
    assert_eq!(multicolour, graphics, "as VATT found on a Casio PV-7");
}

#[test]
fn an_overtaken_write_vanishes_and_the_address_moves_once() {
    let mut vdp = set_up(Chip::Tms99xxA, 0, DISPLAY_ON);
    set_write_address(&mut vdp, 0x100, 0);
    vdp.write_data(1, line(10) + 40);
    vdp.write_data(2, line(10) + 52);
    vdp.write_data(3, line(10) + 100);
    vdp.run_until(FRAME);
    assert_eq!(vdp.vram()[0x100..0x103], [2, 3, 0]);
}
