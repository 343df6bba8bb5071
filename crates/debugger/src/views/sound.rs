//! The PSG's registers, as pitches and times.

use msx1_machine::Machine;

use super::{hex, lines, on_off};
use crate::psg::{self, Channel, Registers};

/// The three channels, noise, the envelope and the two ports.
pub fn psg(machine: &Machine) -> String {
    let registers = machine.psg_registers();
    let decoded = Registers(registers);

    let mut view = vec![
        format!("R0-R15    {}  {}", hex(&registers[..8]), hex(&registers[8..])),
        "channel   period    frequency  note      tone  noise  volume".into(),
    ];
    for (index, name) in psg::CHANNELS.into_iter().enumerate() {
        let Channel { period, has_tone, has_noise, volume } = decoded.channel(index);
        let volume = volume.map_or("envelope".into(), |level| level.to_string());
        let (tone, noise, pitch) = (on_off(has_tone), on_off(has_noise), psg::hertz(period));
        view.push(format!(
            "{name:<10}{period:#05x}   {pitch:>8.1} Hz  {:<9} {tone:<5} {noise:<6} {volume}",
            note(pitch)
        ));
    }
    let (noise, envelope) = (decoded.noise_period(), decoded.envelope_period());
    let [.., port_a, port_b] = registers;
    let held: Vec<_> = (["up", "down", "left", "right", "A", "B"].into_iter().enumerate())
        .filter_map(|(bit, name)| (port_a >> bit & 1 == 0).then_some(name))
        .collect();
    let direction =
        |bit: u8| if registers[psg::MIXER] >> bit & 1 == 0 { "input" } else { "output" };
    view.extend([
        format!("noise     {noise:#04x}    {:>8.1} Hz", psg::hertz(noise)),
        format!(
            "envelope  {envelope:#06x}  {:>8.1} ms a ramp, shape {}: {}",
            decoded.ramp_milliseconds(),
            decoded.envelope_shape(),
            decoded.envelope_in_words()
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
