//! A picture of one frame that shows where the beam was at each port access.

use msx1_machine::ports::{
    PPI_A, PPI_B, PPI_CONTROL, PSG_READ, PSG_SELECT, PSG_WRITE, VDP_CONTROL, VDP_DATA,
};
use msx1_machine::vdp::{LINE_LENGTH, Picture};
use msx1_machine::{Direction, Machine, PortAccess};

use crate::font::{self, CELL};
use crate::pictures::encode;
use crate::views::ACTIVE_LEFT;

type Rgb = [u8; 3];

/// Pixel clocks in a line.
const DOTS: usize = 342;
const MARK_DOTS: usize = 3;

const ZOOM: usize = 2;
/// Room for the line numbers, and for the legend.
const LEFT: usize = 24;
const TOP: usize = 4;
const LEGEND_ROWS: usize = 3;
const ROW_HEIGHT: usize = 11;

const PAPER: Rgb = [40, 40, 44];
const BLANKING: Rgb = [0; 3];
const EDGE: Rgb = [96; 3];
const INK: Rgb = [224; 3];

const KINDS: [(&str, Rgb); 9] = [
    ("VRAM write", [255, 80, 64]),
    ("VRAM read", [255, 168, 0]),
    ("VDP command", [255, 255, 64]),
    ("VDP status", [255, 255, 255]),
    ("PSG write", [64, 255, 96]),
    ("PSG read", [0, 240, 240]),
    ("slot select", [255, 96, 255]),
    ("keyboard", [96, 144, 255]),
    ("other", [176, 176, 176]),
];

fn kind(access: &PortAccess) -> usize {
    match (access.port, access.direction) {
        (VDP_DATA, Direction::Write) => 0,
        (VDP_DATA, Direction::Read) => 1,
        (VDP_CONTROL, Direction::Write) => 2,
        (VDP_CONTROL, Direction::Read) => 3,
        (PSG_SELECT | PSG_WRITE, Direction::Write) => 4,
        (PSG_READ, Direction::Read) => 5,
        (PPI_A, _) => 6,
        (PPI_B..=PPI_CONTROL, _) => 7,
        _ => 8,
    }
}

/// A PNG of the last whole frame, dimmed, on the whole raster from vertical sync on, with a mark for
/// each of `accesses` that fell in it, and a legend.
///
/// The machine should have drawn that frame and have stopped at its end.
pub fn picture(machine: &Machine, accesses: &[PortAccess]) -> Vec<u8> {
    let standard = machine.config().standard;
    let (width, height) = (LEFT + DOTS + 4, TOP + standard.lines() + 8 + LEGEND_ROWS * ROW_HEIGHT);
    let mut canvas = Canvas { width, pixels: vec![PAPER; width * height] };
    canvas.raster(machine);

    let (frame, frame_length) = (machine.frame().saturating_sub(1), standard.frame_length());
    let mut counts = [0; KINDS.len()];
    for access in accesses.iter().filter(|access| access.time / frame_length == frame) {
        let x = standard.position(access.time).x;
        let row = (access.time % frame_length / LINE_LENGTH) as usize;
        canvas.fill((LEFT + x, TOP + row), (MARK_DOTS.min(DOTS - x), 1), KINDS[kind(access)].1);
        counts[kind(access)] += 1;
    }
    for (index, ((name, colour), count)) in KINDS.into_iter().zip(counts).enumerate() {
        let x = LEFT + index / LEGEND_ROWS * DOTS / 3;
        let y = TOP + standard.lines() + 6 + index % LEGEND_ROWS * ROW_HEIGHT;
        canvas.fill((x, y), (6, 7), colour);
        canvas.text((x + 9, y), &format!("{name} {count}"));
    }
    canvas.png()
}

struct Canvas {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Canvas {
    fn fill(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), colour: Rgb) {
        for row in self.pixels.chunks_mut(self.width).skip(y).take(height) {
            row.iter_mut().skip(x).take(width).for_each(|pixel| *pixel = colour);
        }
    }

    fn text(&mut self, (left, top): (usize, usize), text: &str) {
        for (index, code) in text.bytes().enumerate() {
            let cell = (0..CELL.1).flat_map(|y| (0..CELL.0).map(move |x| (x, y)));
            for (x, y) in cell.filter(|&(x, y)| font::is_set(code, x, y)) {
                self.fill((left + index * CELL.0 + x, top + y), (1, 1), INK);
            }
        }
    }

    /// The dimmed picture amid the blanking, a line round its active area, and the line numbers.
    fn raster(&mut self, machine: &Machine) {
        let (standard, picture) = (machine.config().standard, machine.picture());
        let palette = machine.vdp().chip().palette();
        let ((border, top_border), (width, height)) =
            (picture.active_origin(), Picture::ACTIVE_SIZE);
        let (left, top) = (LEFT + ACTIVE_LEFT, TOP + standard.lines() - standard.position(0).line);
        self.fill((LEFT, TOP), (DOTS, standard.lines()), BLANKING);
        for (at, &colour) in picture.pixels().iter().enumerate() {
            let (x, y) = (at % picture.width(), at / picture.width());
            let dimmed = palette[usize::from(colour)].map(|channel| 14 + channel / 4);
            self.fill((left - border + x, top - top_border + y), (1, 1), dimmed);
        }
        for (x, y) in [(left - 1, top - 1), (left + width, top - 1)] {
            self.fill((x, y), (1, height + 2), EDGE);
        }
        for y in [top - 1, top + height] {
            self.fill((left, y), (width, 1), EDGE);
        }
        for line in (0..=height).step_by(32) {
            self.text((2, top + line - 3), &format!("{line:>3}"));
            self.fill((LEFT - 3, top + line), (3, 1), INK);
        }
    }

    fn png(&self) -> Vec<u8> {
        let mut zoomed = Vec::new();
        for row in self.pixels.chunks(self.width).flat_map(|row| [row; ZOOM]) {
            zoomed.extend(row.iter().flat_map(|&pixel| [pixel; ZOOM]));
        }
        let width = ZOOM * self.width;
        encode((width, zoomed.len() / width), zoomed.as_flattened(), None)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use msx1_machine::{Config, Standard};

    use super::*;

    #[test]
    fn an_access_is_marked_where_the_beam_was_and_only_in_its_frame() {
        for standard in [Standard::Ntsc, Standard::Pal] {
            let mut machine = Machine::new(Config::new(standard)).unwrap();
            let length = standard.frame_length();
            machine.run_until(2 * length);
            // Three pixel clocks pass in two T-states.
            let times = [length - 1, length + 100 * 228 + 50, 2 * length - 1, 2 * length];
            let write =
                |time| PortAccess { time, direction: Direction::Write, port: 0x98, value: 0 };
            let file = picture(&machine, &times.map(write));

            let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
            let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
            let width = reader.next_frame(&mut bytes).unwrap().width as usize;
            let is_marked = |&(x, y): &(usize, usize)| {
                bytes[3 * ZOOM * ((TOP + y) * width + LEFT + x)..][..3] == KINDS[0].1
            };
            let dots = (0..standard.lines()).flat_map(|y| (0..DOTS + 2).map(move |x| (x, y)));
            let last = standard.lines() - 1;
            let expected = [(75, 100), (76, 100), (77, 100), (340, last), (341, last)];
            assert_eq!(dots.filter(is_marked).collect::<Vec<_>>(), expected);
        }
    }
}
