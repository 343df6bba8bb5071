//! The keyboard and the joysticks.

use crate::{Cases, code::*, names::*, registers::Registers, rig::*, tests};

pub const ON_BOTH: Cases = tests![gtstck_numbers_directions_clockwise, chget_waits_for_a_key];

pub const ON_BUILTIN: Cases = tests![
    gtstck_returns_zero_in_d,
    shift_graph_p_is_0xd7,
    h_kyea_may_change_a_key_of_the_lower_rows,
    ctrl_stop_is_typed_behind_other_keys,
    gttrig_tells_the_five_buttons_apart,
    kilbuf_empties_the_buffer_without_a_false_repeat,
    keys_give_the_international_layout,
    caps_lock_toggles_capitals_and_the_lamp,
    held_key_repeats_after_a_delay,
    key_buffer_wraps_and_holds_39_characters,
    scan_fills_newkey_and_trgflg,
    gttrig_raises_the_trigger_pins_first,
    breakx_needs_both_keys,
    line_input_can_be_corrected,
    line_input_ends_on_ctrl_stop,
];

fn buffered(rig: &mut Rig) -> String {
    let mut text = String::new();
    while rig.call(CHSNS, "").get("Z") == 0 {
        text.push(char::from(rig.call(CHGET, "").get("A") as u8));
        assert!(text.len() <= 40, "endless input: {text:?}");
    }
    text
}

fn gtstck_numbers_directions_clockwise(firmware: Firmware) {
    let directions =
        ["", "up", "up right", "right", "down right", "down", "down left", "left", "up left"];
    let mut rig = firmware.boot();
    for (held, prefix) in ["", "joy1-", "joy2-"].into_iter().enumerate() {
        for (number, direction) in directions.into_iter().enumerate() {
            let switches: String =
                direction.split_whitespace().flat_map(|name| [prefix, name, " "]).collect();
            rig.press(&switches);
            for stick in 0..3 {
                let found = usize::from(rig.call(GTSTCK, &format!("A={stick}")).get("A"));
                assert_eq!(
                    found,
                    if stick == held { number } else { 0 },
                    "stick {stick} with {switches}"
                );
            }
            rig.release(&switches);
        }
    }
}

/// Games make the direction an index with `ld e,a`.
fn gtstck_returns_zero_in_d(firmware: Firmware) {
    for stick in ["A=0", "A=1"] {
        firmware.boot().call(GTSTCK, stick).assert("D=0");
    }
}

fn shift_graph_p_is_0xd7(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.tap("shift graph p");
    assert_eq!(buffered(&mut rig), "\u{D7}");
}

fn h_kyea_may_change_a_key_of_the_lower_rows(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.hook(H_KYEA, &[0x3C]); // inc a
    rig.tap("a return");
    assert_eq!(buffered(&mut rig), "a ");
}

fn ctrl_stop_is_typed_behind_other_keys(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.tap("a");
    rig.tap("ctrl stop");
    assert_eq!(buffered(&mut rig), "a\x03");
}

fn gttrig_tells_the_five_buttons_apart(firmware: Firmware) {
    let mut rig = firmware.boot();
    for (held, name) in ["space", "joy1-a", "joy2-a", "joy1-b", "joy2-b"].into_iter().enumerate() {
        rig.press(name);
        for button in 0..5 {
            rig.call(GTTRIG, &format!("A={button}")).assert(if button == held {
                "A=FF Z=0"
            } else {
                "A=0 Z=1"
            });
        }
        rig.release(name);
    }
}

fn chget_waits_for_a_key(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.hook(H_CHGE, &code![[0xE5], count(RESULT), [0xE1]]); // push hl ... pop hl
    let end = rig.start(&call(CHGET), Registers::MARKED, false);
    rig.run_frames(30);
    assert_ne!(rig.machine.cpu().pc, end);
    rig.press("q");
    rig.finish(end).assert("A=71");
    assert_eq!(rig.word(RESULT), 1, "calls of H.CHGE");
}

fn kilbuf_empties_the_buffer_without_a_false_repeat(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.press("x");
    rig.idle(7);
    rig.call(CHSNS, "").assert("Z=0");
    rig.call(KILBUF, "");
    rig.idle(7);
    assert_eq!(buffered(&mut rig), "");
}

fn keys_give_the_international_layout(firmware: Firmware) {
    let mut rig = firmware.boot();
    let keys = "0 1 2 3 4 5 6 7 8 9 minus equals backslash leftbracket rightbracket semicolon \
        quote backquote comma period slash a b c d e f g h i j k l m n o p q r s t u v w x y z";
    for (modifier, layout) in [
        ("", r"0123456789-=\[];'`,./abcdefghijklmnopqrstuvwxyz"),
        ("shift", r#")!@#$%^&*(_+|{}:"~<>?ABCDEFGHIJKLMNOPQRSTUVWXYZ"#),
    ] {
        rig.press(modifier);
        for (key, character) in keys.split_whitespace().zip(layout.chars()) {
            rig.tap(key);
            assert_eq!(buffered(&mut rig), character.to_string());
        }
        rig.release(modifier);
    }
    for (keys, text) in [
        ("space", " "),
        ("return", "\r"),
        ("esc", "\x1B"),
        ("tab", "\t"),
        ("backspace", "\x08"),
        ("select", "\x18"),
        ("home", "\x0B"),
        ("shift home", "\x0C"),
        ("insert", "\x12"),
        ("delete", "\x7F"),
        ("right", "\x1C"),
        ("left", "\x1D"),
        ("up", "\x1E"),
        ("down", "\x1F"),
        ("ctrl c", "\x03"),
        ("ctrl z", "\x1A"),
        ("kp0", "0"),
        ("kp9", "9"),
        ("shift", ""),
    ] {
        rig.tap(keys);
        assert_eq!(buffered(&mut rig), text, "{keys}");
    }
}

fn caps_lock_toggles_capitals_and_the_lamp(firmware: Firmware) {
    let mut rig = firmware.boot();
    for (lamp, text) in [(true, "M1"), (false, "m1")] {
        for key in ["caps", "m", "1"] {
            rig.tap(key);
        }
        assert_eq!(rig.machine.caps_lamp(), lamp);
        assert_eq!(buffered(&mut rig), text);
    }
}

fn held_key_repeats_after_a_delay(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.press("r");
    rig.idle(20);
    assert_eq!(buffered(&mut rig), "r");
    let mut repeats = String::new();
    for _ in 0..100 {
        rig.idle(1);
        repeats += &buffered(&mut rig);
    }
    assert!(repeats.starts_with("rrrrr"), "{repeats:?}");
}

fn key_buffer_wraps_and_holds_39_characters(firmware: Firmware) {
    let mut rig = firmware.boot();
    let keys: String = ('a'..='z').cycle().take(45).collect();
    for (typed, kept) in [(10, 10), (45, 39)] {
        for key in keys[..typed].chars() {
            rig.tap(&key.to_string());
        }
        assert_eq!(buffered(&mut rig), keys[..kept]);
    }
}

fn scan_fills_newkey_and_trgflg(firmware: Firmware) {
    let mut rig = firmware.boot();
    rig.press("space 1 joy1-a joy2-b");
    rig.idle(4);
    let mut rows = [0xFF; 11];
    (rows[0], rows[8]) = (0xFD, 0xFE);
    assert_eq!(rig.bytes(NEWKEY, 11), rows);
    // Bit 0 is SPACE, bits 4 and 5 the first joystick's buttons, bits 6 and 7 the second's.
    assert_eq!(rig.byte(TRGFLG), 0x60);
}

/// MJTT leaves them low, which holds the buttons down.
fn gttrig_raises_the_trigger_pins_first(firmware: Firmware) {
    let mut rig = firmware.boot();
    for button in 1..5 {
        rig.call(WRTPSG, "A=F E=80");
        rig.call(GTTRIG, &format!("A={button}")).assert("A=0");
    }
}

fn breakx_needs_both_keys(firmware: Firmware) {
    let mut rig = firmware.boot();
    for (keys, result) in [("ctrl", "CY=0"), ("stop", "CY=0"), ("ctrl stop", "CY=1")] {
        rig.press(keys);
        rig.call(BREAKX, "").assert(result);
        rig.release(keys);
    }
}

/// Calls a line input entry and types while it waits.
fn type_line(rig: &mut Rig, entry: u16, keys: &[&str]) -> Registers {
    let end = rig.start(&call(entry), Registers::MARKED, true);
    for key in keys {
        rig.run_frames(7);
        rig.press(key);
        rig.run_frames(7);
        rig.release(key);
    }
    rig.finish(end)
}

fn line_input_can_be_corrected(firmware: Firmware) {
    for (entry, echo) in [(PINLIN, "Msx"), (INLIN, "Msx"), (QINLIN, "? Msx")] {
        let mut rig = firmware.boot();
        rig.print("\x0C");
        let result = type_line(&mut rig, entry, &["shift m", "s", "z", "backspace", "x", "return"]);
        result.assert("CY=0");
        // As BASIC's parser wants it, HL is one short of the text.
        assert_eq!(rig.bytes(result.get("HL") + 1, 4), b"Msx\0");
        assert_eq!(rig.screen()[0].trim(), echo);
    }
}

fn line_input_ends_on_ctrl_stop(firmware: Firmware) {
    type_line(&mut firmware.boot(), INLIN, &["a", "ctrl stop"]).assert("CY=1");
}
