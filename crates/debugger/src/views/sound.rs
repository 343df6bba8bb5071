//! The PSG's registers, as pitches and times.

use msx1_machine::{CLOCK_HZ, Machine};

use super::{hex, lines, on_off};

/// The rate of tone and noise at a period of 1: the PSG's clock, half the CPU's, over 16.
const TOP_HZ: f64 = CLOCK_HZ as f64 / 32.0;

/// A period of 0 counts as 1.
pub fn psg_hertz(period: u16) -> f64 {
    TOP_HZ / f64::from(period.max(1))
}

/// The three channels, noise, the envelope and the two ports.
pub fn psg(machine: &Machine) -> String {
    let registers = machine.psg_registers();
    let word = |low: usize| u16::from_le_bytes([registers[low], registers[low + 1]]);
    let is_mixed = |bit: usize| on_off(registers[7] >> bit & 1 == 0);

    let mut view = vec![
        format!("R0-R15    {}  {}", hex(&registers[..8]), hex(&registers[8..])),
        "channel   period    frequency  note      tone  noise  volume".into(),
    ];
    for (channel, name) in ['A', 'B', 'C'].into_iter().enumerate() {
        let period = word(2 * channel) & 0x0FFF;
        let volume = match registers[8 + channel] & 0x1F {
            level @ ..16 => level.to_string(),
            _ => "envelope".into(),
        };
        let (tone, noise, pitch) = (is_mixed(channel), is_mixed(3 + channel), psg_hertz(period));
        view.push(format!(
            "{name:<10}{period:#05x}   {pitch:>8.1} Hz  {:<9} {tone:<5} {noise:<6} {volume}",
            note(pitch)
        ));
    }
    let (noise, envelope, shape) = (registers[6] & 0x1F, word(11), registers[13] & 0x0F);
    let [.., port_a, port_b] = registers;
    let held: Vec<_> = (["up", "down", "left", "right", "A", "B"].into_iter().enumerate())
        .filter_map(|(bit, name)| (port_a >> bit & 1 == 0).then_some(name))
        .collect();
    let direction = |bit: u8| if registers[7] >> bit & 1 == 0 { "input" } else { "output" };
    view.extend([
        format!("noise     {noise:#04x}    {:>8.1} Hz", psg_hertz(noise.into())),
        format!(
            "envelope  {envelope:#06x}  {:>8.1} ms a ramp, shape {shape}: {}",
            16_000.0 / psg_hertz(envelope),
            envelope_shape(shape)
        ),
        format!(
            "port A    {port_a:#04x} {}, held: {}",
            direction(6),
            if held.is_empty() { "nothing".into() } else { held.join(" ") }
        ),
        format!(
            "port B    {port_b:#04x} {}, selects joystick {}, kana lamp {}",
            direction(7),
            1 + (port_b >> 6 & 1),
            on_off(port_b & 0x80 == 0)
        ),
    ]);
    lines(view)
}

/// The nearest note of the tempered scale and the cents from it, within the range of hearing.
pub fn note(hertz: f64) -> String {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    const A4: f64 = 57.0;
    if hertz > 20_000.0 {
        return "-".into();
    }
    let semitones = A4 + 12.0 * (hertz / 440.0).log2();
    let nearest = semitones.round() as usize;
    let cents = (100.0 * (semitones - semitones.round())).round() as i32;
    format!("{}{} {cents:+}c", NAMES[nearest % 12], nearest / 12)
}

pub fn envelope_shape(shape: u8) -> &'static str {
    match shape {
        0..=3 | 9 => "falls, then silent",
        4..=7 | 15 => "rises, then silent",
        8 => "falls again and again",
        10 => "falls and rises in turn",
        11 => "falls, then full",
        12 => "rises again and again",
        13 => "rises, then full",
        _ => "rises and falls in turn",
    }
}
