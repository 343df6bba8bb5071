//! The printer's routines. msx1 has no printer, so a hook says that one is ready.

use crate::{Cases, code::*, names::*, registers::Registers, rig::*, tests};

pub const ON_BUILTIN: Cases =
    tests![text_is_formatted_as_the_work_area_says, a_character_that_is_given_up_ends_the_line];

/// Gives each byte of `text` to `entry`, and returns what reached the printer's data port.
fn printed(rig: &mut Rig, entry: u16, text: &str) -> String {
    let mut sent = String::new();
    for byte in text.bytes() {
        let end = rig.start(&call(entry), Registers::MARKED.with(&format!("A={byte:X}")), false);
        rig.run_until(|machine| {
            let pc = machine.cpu().pc;
            if [machine.peek(pc), machine.peek(pc + 1)] == [0xD3, 0x91] {
                sent.push(char::from(machine.cpu().a));
            }
            pc == end
        });
    }
    sent
}

fn text_is_formatted_as_the_work_area_says(firmware: Firmware) {
    const TEXT: &str = "ab\t\x01\x41c\r\nd";
    // The flags are PRTFLG, NTMSXP and RAWPRT.
    for (entry, flags, expected, column) in [
        (LPTOUT, [0, 1, 0], TEXT, 0),
        (OUTDLP, [0, 0, 1], "ab      \x01\x41c\r\nd", 1),
        (OUTDLP, [0, 1, 0], "ab       c\r\nd", 1),
        (OUTDO, [1, 1, 0], "ab       c\r\nd", 1),
        (OUTDO, [1, 1, 1], TEXT, 0),
        (OUTDO, [0, 0, 0], "", 0),
    ] {
        let mut rig = firmware.boot();
        rig.hook(H_LPTS, &[0xF1, 0xF6, 0xFF]); // pop af; or 0xFF
        rig.poke(PRTFLG, &flags);
        assert_eq!(printed(&mut rig, entry, TEXT), expected, "{entry:04X} with {flags:?}");
        assert_eq!(rig.byte(LPTPOS), column);
    }
}

fn a_character_that_is_given_up_ends_the_line(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.poke(LPTPOS, &[5]);
    rig.press("ctrl stop");
    assert_eq!(printed(&mut rig, LPTOUT, "a"), "\r");
    assert_eq!(rig.byte(LPTPOS), 0);
}
