//! Text output in screens 0 and 1. The control and escape codes are those of The MSX Red Book.

use crate::{Cases, code::*, names::*, rig::*, tests};

pub const ON_BUILTIN: Cases = tests![
    long_lines_wrap_at_linlen,
    last_row_scrolls,
    posit_moves_the_cursor,
    posit_stays_on_the_screen_and_above_the_keys,
    only_screen_0_has_its_ink_in_register_7,
    cls_sets_the_border_of_a_graphics_screen,
    cls_clears_only_with_z_set,
    chput_and_outdo_pass_through_their_hooks,
    cnvchr_decodes_the_graphic_prefix,
];

/// Text printed on a clear screen, the rows that result, and the cursor's column and row.
pub struct Print(&'static str, &'static str, &'static [&'static str], [u8; 2]);

pub const PRINTS: &[Print] = &[
    Print("plain", "Hello", &["Hello"], [6, 1]),
    Print("carriage_return", "abc\rX", &["Xbc"], [2, 1]),
    Print("line_feed", "ab\nc", &["ab", "  c"], [4, 2]),
    Print("backspace", "abc\x08\x08X", &["aXc"], [3, 1]),
    Print("tab", "a\tb\tc", &["a       b       c"], [18, 1]),
    Print("home", "ab\r\ncd\x0BX", &["Xb", "cd"], [2, 1]),
    Print("form_feed", "ab\r\ncd\x0CX", &["X"], [2, 1]),
    Print("bell_and_unused_codes", "a\x07\x00\x02\x10b", &["ab"], [3, 1]),
    Print("delete", "abc\x7F", &["ab"], [3, 1]),
    Print("delete_at_the_top_left", "a\x0B\x7F", &["a"], [1, 1]),
    Print("cursor_codes", "\x1F\x1F\x1C\x1Ca\x1E\x1D\x1Db", &["", " b", "  a"], [3, 2]),
    Print("cursor_stops_at_the_top_left", "\x1E\x1D\x08a", &["a"], [2, 1]),
    Print("graphic_prefix", "\x01\x41\x01\x5FA", &["\x01\x1FA"], [4, 1]),
    Print(
        "escape_cursor",
        "\x1BB\x1BB\x1BC\x1BCa\x1BA\x1BD\x1BDb\x1BHc",
        &["c", " b", "  a"],
        [2, 1],
    ),
    Print("escape_locate", "\x1BY\x22\x24a", &["", "", "    a"], [6, 3]),
    Print("escape_clear_e", "ab\r\ncd\x1BE", &[], [1, 1]),
    Print("escape_clear_j", "ab\r\ncd\x1Bj", &[], [1, 1]),
    Print("escape_erase_to_end_of_line", "abc\r\ndef\x1BY\x20\x21\x1BK", &["a", "def"], [2, 1]),
    Print(
        "escape_erase_to_end_of_screen",
        "abc\r\ndef\r\nghi\x1BY\x21\x21\x1BJ",
        &["abc", "d"],
        [2, 2],
    ),
    Print("escape_erase_line", "abc\r\ndef\r\x1Bl", &["abc"], [1, 2]),
    Print("escape_insert_line", "a\r\nb\r\nc\x1BY\x21\x20\x1BL", &["a", "", "b", "c"], [1, 2]),
    Print("escape_delete_line", "a\r\nb\r\nc\x1BY\x21\x20\x1BM", &["a", "c"], [1, 2]),
    Print("escape_cursor_style", "a\x1By4\x1Bx4\x1By5\x1Bx5b", &["ab"], [3, 1]),
    Print("escape_unknown", "a\x1B?b", &["ab"], [3, 1]),
];

impl Print {
    pub fn name(&self) -> String {
        format!("text::{}", self.0)
    }

    pub fn check(&self, firmware: Firmware) {
        let Self(_, text, expected_rows, expected_cursor) = self;
        in_both_text_modes(firmware, |rig| {
            rig.print(text);
            assert_eq!(rows(rig), *expected_rows);
            assert_eq!(cursor(rig), *expected_cursor);
        });
    }
}

fn in_both_text_modes(firmware: Firmware, check: impl Fn(&mut Rig)) {
    for mode in [INITXT, INIT32] {
        let mut rig = firmware.boot();
        rig.call(mode, "");
        check(&mut rig);
    }
}

/// The screen without the margin that centres LINLEN columns, and without trailing blanks.
pub fn rows(rig: &Rig) -> Vec<String> {
    let screen = rig.screen();
    let margin =
        " ".repeat((screen[0].chars().count() - usize::from(rig.byte(LINLEN))).div_ceil(2));
    let mut rows: Vec<String> = screen
        .iter()
        .map(|row| row.strip_prefix(&margin).expect(row).trim_end_matches(' ').into())
        .collect();
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    rows
}

fn cursor(rig: &Rig) -> [u8; 2] {
    [rig.byte(CSRX), rig.byte(CSRY)]
}

fn long_lines_wrap_at_linlen(firmware: Firmware) {
    in_both_text_modes(firmware, |rig| {
        let full_width = rig.screen()[0].len() as u8;
        for width in [rig.byte(LINLEN), 20, full_width] {
            rig.poke(LINLEN, &[width]);
            let line = "x".repeat(width.into());
            rig.print(&format!("\x0C{line}yz"));
            assert_eq!(rows(rig), [&line, "yz"]);
        }
    });
}

fn last_row_scrolls(firmware: Firmware) {
    in_both_text_modes(firmware, |rig| {
        rig.call(ERAFNK, "");
        let lines: Vec<_> = (1..=30).map(|number| format!("line {number}")).collect();
        rig.print(&lines.join("\r\n"));
        assert_eq!(rows(rig), lines[6..]);
        assert_eq!(cursor(rig), [8, 24]);
    });
}

fn posit_moves_the_cursor(firmware: Firmware) {
    in_both_text_modes(firmware, |rig| {
        rig.call(POSIT, "H=4 L=2");
        rig.print("a");
        assert_eq!(rows(rig), ["", "   a"]);
    });
}

fn posit_stays_on_the_screen_and_above_the_keys(firmware: Firmware) {
    in_both_text_modes(firmware, |rig| {
        for (keys, last_row) in [(ERAFNK, 24), (DSPFNK, 23)] {
            rig.call(keys, "");
            rig.call(POSIT, "H=50 L=19");
            assert_eq!(cursor(rig), [rig.byte(LINLEN), last_row]);
        }
    });
}

fn only_screen_0_has_its_ink_in_register_7(firmware: Firmware) {
    for (mode, register) in [(INITXT, 0xA1), (INIT32, 0x09), (INIGRP, 0x09), (INIMLT, 0x09)] {
        let mut rig = firmware.boot();
        rig.call(mode, "");
        rig.poke(FORCLR, &[10, 1, 9]);
        rig.call(CHGCLR, "");
        assert_eq!(rig.vdp_registers()[7], register);
    }
}

fn cls_sets_the_border_of_a_graphics_screen(firmware: Firmware) {
    for (mode, border) in [(INIT32, 4), (INIGRP, 9), (INIMLT, 9)] {
        let mut rig = firmware.boot();
        rig.call(mode, "");
        rig.poke(BDRCLR, &[9]);
        rig.call(CLS, "Z=1");
        assert_eq!(rig.vdp_registers()[7], border);
    }
}

fn cls_clears_only_with_z_set(firmware: Firmware) {
    in_both_text_modes(firmware, |rig| {
        rig.print("\nkept");
        rig.call(CLS, "Z=0");
        assert_eq!(rows(rig), ["", "kept"]);
        rig.call(CLS, "Z=1");
        assert_eq!(rows(rig), [""; 0]);
        assert_eq!(cursor(rig), [1, 1]);
    });
}

fn chput_and_outdo_pass_through_their_hooks(firmware: Firmware) {
    for (entry, hook) in [(CHPUT, H_CHPU), (OUTDO, H_OUTD), (OUTDO, H_CHPU)] {
        in_both_text_modes(firmware, |rig| {
            rig.hook(hook, &store_a(RESULT));
            rig.call(entry, "A=5A");
            assert_eq!(rig.byte(RESULT), b'Z');
            assert_eq!(rows(rig), ["Z"]);
        });
    }
}

fn cnvchr_decodes_the_graphic_prefix(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.call(CNVCHR, "A=01").assert("CY=0");
    rig.call(CNVCHR, "A=43").assert("A=03 CY=1 Z=0");
    rig.call(CNVCHR, "A=43").assert("A=43 CY=1 Z=1");
}
