//! Typing fast, on several layouts, into a program that takes characters from the BIOS.

use msx1_machine::Standard;

use super::keystroke::us_key;
use super::*;
use crate::testing::machine_with;

const TEXT: &str = "Print \"Hello,  World\" aaaa AAAA ----2222 (a'b)&c/d:ll=mm;zZyY";

/// What each key of the digit row and some others types, without and with Shift.
type HostLayout = &'static [(Key, &'static str)];

#[rustfmt::skip]
const US: HostLayout = &[
    (Key::Key2, "2@"), (Key::Key7, "7&"), (Key::Key9, "9("), (Key::Key0, "0)"), (Key::Minus, "-_"),
    (Key::Equal, "=+"), (Key::Semicolon, ";:"), (Key::Apostrophe, "'\""), (Key::Comma, ",<"), (Key::Slash, "/?"),
];
#[rustfmt::skip]
const GERMAN: HostLayout = &[
    (Key::Key2, "2\""), (Key::Key6, "6&"), (Key::Key7, "7/"), (Key::Key8, "8("), (Key::Key9, "9)"), (Key::Key0, "0="),
    (Key::Y, "zZ"), (Key::Z, "yY"), (Key::Backslash, "#'"), (Key::Comma, ",;"), (Key::Period, ".:"), (Key::Slash, "-_"),
];
#[rustfmt::skip]
const FRENCH: HostLayout = &[
    (Key::Key1, "&1"), (Key::Key2, "é2"), (Key::Key3, "\"3"), (Key::Key4, "'4"), (Key::Key5, "(5"), (Key::Key6, "-6"),
    (Key::Minus, ")°"), (Key::Equal, "=+"), (Key::Q, "aA"), (Key::W, "zZ"), (Key::Z, "wW"), (Key::Semicolon, "mM"),
    (Key::M, ",?"), (Key::Comma, ";."), (Key::Period, ":/"),
];

/// The events of pressing a character's keys, and of releasing them.
fn events(layout: HostLayout, character: char) -> [Vec<KeyEvent>; 2] {
    let listed = layout.iter().find(|(_, legends)| legends.contains(character));
    let (place, label) = match listed {
        Some((place, legends)) => (*place, legends.chars().next().unwrap()),
        None => (us_key(character).unwrap_or(Key::Space), character.to_ascii_lowercase()),
    };
    let stroke =
        KeyEvent::Stroke(Keystroke { place, label: Some(label), character: Some(character) });
    match label == character {
        true => [vec![stroke], vec![KeyEvent::Up(place)]],
        false => [
            vec![KeyEvent::Down(Key::LeftShift), stroke],
            vec![KeyEvent::Up(place), KeyEvent::Up(Key::LeftShift)],
        ],
    }
}

/// Stores each character from CHGET at 0xC000 and up.
fn typist(standard: Standard) -> Machine {
    let code = [0x21, 0x00, 0xC0, 0xCD, 0x9F, 0x00, 0x77, 0x23, 0x18, 0xF9];
    let mut machine = machine_with(&code, standard);
    machine.run_until(30 * standard.frame_length());
    machine
}

#[test]
fn no_character_is_lost_or_swapped_at_twenty_a_second_however_the_host_stalls() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let layout = random.choice([US, GERMAN, FRENCH]).unwrap();
        let mut machine = typist(random.choice([Standard::Ntsc, Standard::Pal]).unwrap());
        let mut controls = Controls::new(&machine, &Settings::default());
        let frame_ms = machine.config().standard.frame_length() * 1000 / CLOCK_HZ;
        let (period_ms, longest_stall) = (random.u64(50..90), random.u64(1..12));
        let mut script: Vec<(u64, KeyEvent)> = Vec::new();
        for (index, character) in (0..).zip(TEXT.chars()) {
            let [down, up] = events(layout, character);
            let (start, held) = (index * period_ms, random.u64(1..period_ms));
            script.extend(down.into_iter().map(|event| (start, event)));
            script.extend(up.into_iter().map(|event| (start + held, event)));
        }
        let mut now = 0;
        while now < 20_000 {
            let due: Vec<_> =
                script.extract_if(.., |(at, _)| *at <= now).map(|(_, event)| event).collect();
            controls.handle(&due, &[], Some(&machine));
            for _ in 0..random.u64(1..=longest_stall) {
                controls.next_frame().into_iter().for_each(|action| machine.apply(action));
                machine.run_frame();
                controls.watch(&machine);
                now += frame_ms;
            }
        }
        let typed: String =
            (0xC000..).take(TEXT.len()).map(|at| char::from(machine.peek(at))).collect();
        assert_eq!(typed, TEXT, "seed {seed}");
    }
}

#[test]
fn no_character_is_lost_when_the_machine_falls_far_behind() {
    let (mut machine, text) = (typist(Standard::Pal), TEXT.repeat(4));
    let mut controls = Controls::new(&machine, &Settings::default());
    let mut events: Vec<_> = text.chars().flat_map(|it| events(GERMAN, it)).flatten().collect();
    // The key for these has no place on a US keyboard.
    events.extend("<>|".chars().map(KeyEvent::Char));
    let text = text + "<>|";
    controls.handle(&events, &[], Some(&machine));
    for _ in 0..2000 {
        controls.next_frame().into_iter().for_each(|action| machine.apply(action));
        machine.run_frame();
        controls.watch(&machine);
    }
    let typed: String =
        (0xC000..).take(text.len()).map(|at| char::from(machine.peek(at))).collect();
    assert_eq!(typed, text);
}
