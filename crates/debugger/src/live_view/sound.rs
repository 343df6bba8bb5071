//! The view of the sound chips' channels.

use msx1_machine::{CLOCK_HZ, Machine};

use super::canvas::{Canvas, GREEN, GREY, ORIGIN, Rect, SHADE, Target, WHITE};
use crate::font::CELL;
use crate::psg::{self, Channel, Registers};
use crate::scc::{self, Offset, Scc};
use crate::views::{hex_and_decimal, note};

/// The column of characters at which each thing starts.
const PITCH: usize = 3;
const VOLUME: usize = 24;
const SETTINGS: usize = 40;

const ROW_HEIGHT: usize = 13;
/// Tall enough for a wave.
const SCC_ROW_HEIGHT: usize = 23;

fn left_of(column: usize) -> usize {
    ORIGIN.0 + CELL.0 * column
}

fn pitch(hertz: f64) -> String {
    format!("{hertz:8.1} Hz {}", note(hertz))
}

fn volume_bar(canvas: &mut Canvas, top: usize, level: u8, is_heard: bool) -> Rect {
    const STEP: usize = 5;
    let (rect, colour) =
        ((left_of(VOLUME), top, 15 * STEP, CELL.1), if is_heard { GREEN } else { GREY });
    canvas.paint(rect, |x, _| {
        (x % STEP < STEP - 1).then_some(if x / STEP < level.into() { colour } else { SHADE })
    });
    rect
}

/// Returns its title.
pub fn channels(canvas: &mut Canvas, machine: &Machine) -> String {
    let registers = Registers(machine.psg_registers());
    for index in 0..psg::CHANNELS.len() {
        psg_channel(canvas, registers, index);
    }
    noise_and_envelope(canvas, registers);
    let Some(scc) = Scc::of(machine) else { return "PSG".into() };
    for channel in 0..scc::CHANNELS {
        scc_channel(canvas, &scc, channel);
    }
    "PSG and SCC".into()
}

fn psg_row_top(row: usize) -> usize {
    ORIGIN.1 + 2 + ROW_HEIGHT * row
}

/// The target for one register, or for two of which the right button takes the second.
fn psg_target(what: &str, registers: Registers, numbers: &[usize]) -> Target {
    let value =
        |&number: &usize| format!("R{number} {}", hex_and_decimal(registers.0[number].into()));
    let values = Vec::from_iter(numbers.iter().map(value)).join(", (right) ");
    Target {
        description: format!("{what}\n{values}"),
        bytes: numbers.iter().map(|it| format!("psg {it}")).collect(),
    }
}

fn psg_channel(canvas: &mut Canvas, registers: Registers, index: usize) {
    let Channel { period, has_tone, has_noise, volume } = registers.channel(index);
    let (name, top) = (psg::CHANNELS[index], psg_row_top(index));
    let target = |what: &str, numbers: &[usize]| {
        psg_target(&format!("{what} channel {name}"), registers, numbers)
    };
    canvas.text((ORIGIN.0, top), name, GREY);

    let colour = if has_tone && volume != Some(0) { WHITE } else { GREY };
    let rect = canvas.text((left_of(PITCH), top), &pitch(psg::hertz(period)), colour);
    canvas.offer(rect, |_, _| target("the period of", &[2 * index, 2 * index + 1]));
    let rect = volume_bar(canvas, top, volume.unwrap_or(15), has_tone || has_noise);
    canvas.offer(rect, |_, _| target("the volume of", &[psg::VOLUME + index]));
    let switches = [
        ("tone", has_tone, 0, psg::MIXER),
        ("noise", has_noise, 5, psg::MIXER),
        ("env", volume.is_none(), 11, psg::VOLUME + index),
    ];
    for (switch, is_on, column, register) in switches {
        let colour = if is_on { WHITE } else { SHADE };
        let rect = canvas.text((left_of(SETTINGS + column - 1), top), switch, colour);
        canvas.offer(rect, |_, _| target(&format!("{switch} on"), &[register]));
    }
}

fn noise_and_envelope(canvas: &mut Canvas, registers: Registers) {
    let mut show = |column, row, text: &str, what, numbers: &[usize]| {
        let rect = canvas.text((left_of(column), psg_row_top(row)), text, WHITE);
        canvas.offer(rect, |_, _| psg_target(what, registers, numbers));
    };
    let noise = format!("noise {:9.1} Hz", psg::hertz(registers.noise_period()));
    show(0, 3, &noise, "the period of the noise", &[psg::NOISE_PERIOD]);
    let ramp = format!("envelope {:6.1} ms", registers.ramp_milliseconds());
    let period = [psg::ENVELOPE_PERIOD, psg::ENVELOPE_PERIOD + 1];
    show(0, 4, &ramp, "the period of the envelope", &period);
    let shape = registers.envelope_in_words();
    show(VOLUME, 4, shape, "the shape of the envelope", &[psg::ENVELOPE_SHAPE]);
}

fn scc_channel(canvas: &mut Canvas, scc: &Scc, channel: u8) {
    const WAVE_HEIGHT: usize = SCC_ROW_HEIGHT - 3;
    let target = |what: &str, offset: Offset| {
        let (address, value) = (offset.addresses()[usize::from(scc.is_plus)], scc.get(offset));
        let description = format!(
            "{what} of SCC channel {}\n{} at {address:#06x}",
            channel + 1,
            hex_and_decimal(value.into())
        );
        Target { description, bytes: vec![format!("scc {address:#06x}")] }
    };
    let wave_top = ORIGIN.1 + 6 * ROW_HEIGHT + 8 + SCC_ROW_HEIGHT * usize::from(channel);
    let (top, volume) = (wave_top + (WAVE_HEIGHT - CELL.1) / 2, scc.get(Offset::volume(channel)));
    let is_on = scc.get(Offset::ENABLE) >> channel & 1 != 0;
    let colour = if is_on && volume > 0 { WHITE } else { GREY };

    let rect =
        canvas.text((ORIGIN.0, top), &(channel + 1).to_string(), if is_on { WHITE } else { GREY });
    canvas.offer(rect, |_, _| target("the switch", Offset::ENABLE));
    let hertz = CLOCK_HZ as f64 / 32.0 / (f64::from(scc.period(channel)) + 1.0);
    let rect = canvas.text((left_of(PITCH), top), &pitch(hertz), colour);
    canvas.offer(rect, |_, _| target("the period", Offset::period(channel)));
    let rect = volume_bar(canvas, top, volume, is_on);
    canvas.offer(rect, |_, _| target("the volume", Offset::volume(channel)));

    let (rect, sample) = ((left_of(SETTINGS), wave_top, 64, WAVE_HEIGHT), |x: usize| {
        Offset::sample(channel, x as u8 / 2)
    });
    canvas.fill(rect, SHADE);
    canvas.paint(rect, |x, y| {
        let row = (127 - isize::from(scc.get(sample(x)).cast_signed())).cast_unsigned()
            * WAVE_HEIGHT
            / 256;
        let middle = WAVE_HEIGHT / 2;
        (row.min(middle)..=row.max(middle)).contains(&y).then_some(if is_on { GREEN } else { GREY })
    });
    canvas.offer(rect, |x, _| target(&format!("sample {}", x / 2), sample(x)));
}
