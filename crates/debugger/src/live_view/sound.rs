//! The view of the sound chips' channels.

use msx1_machine::{CLOCK_HZ, Machine};

use super::canvas::{CELL, Canvas, GREEN, GREY, ORIGIN, Rect, SHADE, Target, WHITE};
use crate::scc::{self, Offset, Scc};
use crate::views::{envelope_shape, hex_and_decimal, note, psg_hertz};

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
    psg(canvas, machine.psg_registers());
    let Some(scc) = Scc::of(machine) else { return "PSG".into() };
    for channel in 0..scc::CHANNELS {
        scc_channel(canvas, &scc, channel);
    }
    "PSG and SCC".into()
}

fn psg(canvas: &mut Canvas, registers: [u8; 16]) {
    let word = |low: usize| u16::from_le_bytes([registers[low], registers[low + 1]]);
    let offer = |canvas: &mut Canvas, rect, what: &str, numbers: &[usize]| {
        canvas.offer(rect, |_, _| {
            let value = |&number: &usize| {
                format!("R{number} {}", hex_and_decimal(registers[number].into()))
            };
            let values = Vec::from_iter(numbers.iter().map(value)).join(", (right) ");
            Target {
                description: format!("{what}\n{values}"),
                bytes: numbers.iter().map(|it| format!("psg {it}")).collect(),
            }
        });
    };
    let top = |row: usize| ORIGIN.1 + 2 + ROW_HEIGHT * row;
    for (channel, name) in ["A", "B", "C"].into_iter().enumerate() {
        let (top, volume) = (top(channel), registers[8 + channel]);
        let [has_tone, has_noise] = [channel, 3 + channel].map(|bit| registers[7] >> bit & 1 == 0);
        let has_envelope = volume & 0x10 != 0;
        let shade = |is_on| if is_on { WHITE } else { SHADE };
        canvas.text((ORIGIN.0, top), name, GREY);
        let hertz = pitch(psg_hertz(word(2 * channel) & 0x0FFF));
        let rect = canvas.text(
            (left_of(PITCH), top),
            &hertz,
            if has_tone && volume & 0x1F != 0 { WHITE } else { GREY },
        );
        offer(
            canvas,
            rect,
            &format!("the period of channel {name}"),
            &[2 * channel, 2 * channel + 1],
        );
        let rect = volume_bar(
            canvas,
            top,
            if has_envelope { 15 } else { volume & 0x0F },
            has_tone || has_noise,
        );
        offer(canvas, rect, &format!("the volume of channel {name}"), &[8 + channel]);
        let switches = [
            ("tone", has_tone, 0, 7),
            ("noise", has_noise, 5, 7),
            ("env", has_envelope, 11, 8 + channel),
        ];
        for (switch, is_on, column, register) in switches {
            let rect = canvas.text((left_of(SETTINGS + column - 1), top), switch, shade(is_on));
            offer(canvas, rect, &format!("{switch} on channel {name}"), &[register]);
        }
    }
    let noise = format!("noise {:9.1} Hz", psg_hertz((registers[6] & 0x1F).into()));
    let rect = canvas.text((ORIGIN.0, top(3)), &noise, WHITE);
    offer(canvas, rect, "the period of the noise", &[6]);
    let rect = canvas.text(
        (ORIGIN.0, top(4)),
        &format!("envelope {:6.1} ms", 16_000.0 / psg_hertz(word(11))),
        WHITE,
    );
    offer(canvas, rect, "the period of the envelope", &[11, 12]);
    let rect = canvas.text((left_of(VOLUME), top(4)), envelope_shape(registers[13] & 0x0F), WHITE);
    offer(canvas, rect, "the shape of the envelope", &[13]);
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
