//! The screen editor, as The MSX Red Book describes PINLIN and INLIN.

use crate::{Cases, code::*, names::*, registers::Registers, rig::*, tests, text::rows};

pub const ON_BUILTIN: Cases = tests![
    keys_edit_the_line,
    rows_below_make_room_for_an_insertion,
    insertion_in_the_last_row_scrolls,
    return_reads_any_line_of_the_screen,
    prompt_is_left_out_unless_auto_is_on,
    line_is_cut_at_254_characters,
    zeros_on_the_screen_are_left_out,
    steady_cursor_leaves_no_trace,
    break_is_reported_unless_the_program_ignores_it,
];

const UP: &str = "\x1E";
const LEFT: &str = "\x1D";
const INSERT: &str = "\x12";

/// A clear screen 0 of `width` columns.
fn screen(firmware: Firmware, width: u8) -> Rig {
    let mut rig = firmware.boot();
    rig.call(INITXT, "");
    rig.poke(LINLEN, &[width]);
    rig
}

/// Calls a line input entry, and puts a key in the buffer each time that it asks for one.
fn input(rig: &mut Rig, entry: u16, keys: &str) -> (Registers, String) {
    let end = rig.start(&call(entry), Registers::MARKED, true);
    for key in keys.bytes() {
        rig.run_to(H_CHGE);
        rig.poke(KEYBUF, &[key]);
        rig.poke(PUTPNT, &[(KEYBUF + 1).to_le_bytes(), KEYBUF.to_le_bytes()].concat());
    }
    let registers = rig.finish(end);
    let text = rig.bytes(BUF, 258).into_iter().take_while(|&byte| byte != 0).map(char::from);
    (registers, text.collect())
}

fn line(rig: &mut Rig, keys: &str) -> String {
    input(rig, PINLIN, &format!("{keys}\r")).1
}

fn keys_edit_the_line(firmware: Firmware) {
    for (name, keys, expected) in [
        ("trailing spaces go", " a b  ", " a b"),
        ("typing overwrites", "abc\x1D\x1DX", "aXc"),
        ("insert", "abc\x1D\x1D\x12XY", "aXYbc"),
        ("insert twice", "abc\x1D\x1D\x12X\x12Y", "aXYc"),
        ("a cursor key ends insert", "abc\x0B\x12X\x1CY", "XaYc"),
        ("SELECT ends insert", "abc\x0B\x12X\x18Y", "XYbc"),
        ("ESC does nothing", "abc\x0B\x12X\x1BA", "XAabc"),
        ("BS and DEL keep insert", "abc\x0B\x12XY\x08\x7FZ", "XZbc"),
        ("TAB overwrites", "abcdefghi\x0B\x1C\tX", "a       X"),
        ("TAB inserts", "abc\x0B\x1C\x12\tX", "a       Xbc"),
        ("BS at the start acts as DEL", "abc\x0B\x08", "bc"),
        ("BS over a row's end", "0123456789ab\x1D\x1D\x08", "012345678ab"),
        ("DEL pulls up the next row", "0123456789ab\x0B\x7F", "123456789ab"),
        ("CTRL-E", "0123456789ab\x0B\x1C\x05", "0"),
        ("CTRL-U", "0123456789ab\x15X", "X"),
        ("CTRL-N", "0123456789ab\x0B\x0EX", "0123456789abX"),
        ("CTRL-F stops after a sign", "ab=c1+ d\x0B\x06X\x06Y", "ab=X1+ Y"),
        ("CTRL-B", "ab=c1+ d\x02\x02X\x02\x02Y", "Yb=X1+ d"),
        ("CTRL-F and CTRL-B leave the line", "a\x1F\x1Fb\x0B\x06\x02", "a"),
        ("CLS", "abc\x0CX", "X"),
        ("graphic character", "ab\x1D\x12\x01\x41", "a\x01\x41b"),
    ] {
        assert_eq!(line(&mut screen(firmware, 10), keys), expected, "{name}");
    }
}

fn rows_below_make_room_for_an_insertion(firmware: Firmware) {
    let mut rig = screen(firmware, 10);
    rig.print("012345678\r\nbelow\x0B");
    assert_eq!(line(&mut rig, &format!("{INSERT}ab")), "ab012345678");
    assert_eq!(rows(&rig), ["ab01234567", "8", "below"]);
    assert_eq!(rig.bytes(CSRY, 2), [3, 1]);
    assert_eq!([rig.byte(INSFLG), rig.byte(CSTYLE)], [0, 0]);
}

fn insertion_in_the_last_row_scrolls(firmware: Firmware) {
    let mut rig = screen(firmware, 10);
    rig.call(POSIT, "H=1 L=18");
    let keys = format!("234567{}{INSERT}abc", LEFT.repeat(6));
    assert_eq!(input(&mut rig, QINLIN, &format!("{keys}\r")).1, "abc234567");
    assert_eq!(rows(&rig)[21..], ["? abc23456", "7"]);
}

fn return_reads_any_line_of_the_screen(firmware: Firmware) {
    let mut rig = screen(firmware, 10);
    rig.print("one\r\n0123456789ab\r\n");
    assert_eq!(line(&mut rig, &UP.repeat(2)), "0123456789ab");
    assert_eq!(rig.bytes(CSRY, 2), [4, 1]);
    assert_eq!(line(&mut rig, UP), "0123456789ab");
    assert_eq!(line(&mut rig, "\x0B"), "one");
}

fn prompt_is_left_out_unless_auto_is_on(firmware: Firmware) {
    for (entry, auto, expected) in [(PINLIN, 0, "XYZq"), (INLIN, 0, "q"), (INLIN, 1, "XYZq")] {
        let mut rig = screen(firmware, 10);
        rig.poke(AUTFLG, &[auto]);
        rig.print("XYZ");
        assert_eq!(input(&mut rig, entry, "q\r").1, expected);
    }
    let mut rig = screen(firmware, 10);
    assert_eq!(input(&mut rig, QINLIN, "0123456789\x15b\r").1, "b");
    assert_eq!(rows(&rig), ["? b"]);
}

fn line_is_cut_at_254_characters(firmware: Firmware) {
    assert_eq!(line(&mut screen(firmware, 40), &"x".repeat(300)), "x".repeat(254));
}

fn zeros_on_the_screen_are_left_out(firmware: Firmware) {
    let mut rig = screen(firmware, 40);
    rig.load_vram(0, b"a\0b");
    assert_eq!(line(&mut rig, ""), "ab");
}

fn steady_cursor_leaves_no_trace(firmware: Firmware) {
    let mut rig = screen(firmware, 10);
    rig.print("\x1By5");
    assert_eq!(line(&mut rig, &format!("abc{LEFT}{INSERT}X\x08Y")), "abYc");
    assert_eq!(rows(&rig), ["abYc", "\u{FF}"]);
}

fn break_is_reported_unless_the_program_ignores_it(firmware: Firmware) {
    for (address, bytes, carry) in [
        (BASROM, &[0][..], "CY=1"),
        (BASROM, &[1], "CY=0"),
        (TRPTBL + 30, &[1, 0x01, 0x80], "CY=0"),
    ] {
        let mut rig = screen(firmware, 10);
        rig.poke(CURLIN, &[10, 0]);
        rig.poke(address, bytes);
        rig.call(WRTPSG, "A=8 E=F");
        let (registers, text) = input(&mut rig, INLIN, "abc\x03");
        registers.assert(carry);
        assert_eq!((text.as_str(), rig.machine.psg_registers()[8]), ("", 0));
    }
}
