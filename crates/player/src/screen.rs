//! The window's pixels: the machine's picture, scaled, with the overlay on top.

mod canvas;
pub mod colours;
mod diagram;
mod font;
mod overlay;
mod scaler;
mod television;

use std::ops::Range;

use msx1_machine::Machine;
use msx1_machine::vdp::Picture;

use crate::settings::Settings;
pub use canvas::{Canvas, Point, Rect, zoom_for};
pub use diagram::Diagram;
pub use font::without_accents;
pub use overlay::Overlay;
use scaler::{Scaler, ScreenLayout};

/// A width and a height in pixels.
pub type Size = (usize, usize);

/// A rectangle of the window.
#[derive(Clone, Debug)]
pub struct Area {
    /// From left to right.
    pub columns: Range<usize>,
    /// From top to bottom.
    pub rows: Range<usize>,
}

impl Area {
    /// Whole rows, unless there are none.
    fn across(width: usize, rows: Range<usize>) -> Option<Self> {
        (!rows.is_empty()).then_some(Self { columns: 0..width, rows })
    }
}

#[derive(Default)]
pub struct Screen {
    scaler: Option<Scaler>,
    overlay: Overlay,
    /// The rows that hold something other than the scaler's work.
    covered: Range<usize>,
}

/// The top left corner and the size of the part of the picture that is shown.
fn shown_area(picture: &Picture, settings: &Settings) -> (Size, Size) {
    if settings.border {
        ((0, 0), (picture.width(), picture.height()))
    } else {
        (picture.active_origin(), Picture::ACTIVE_SIZE)
    }
}

/// The size of the picture with a pixel for each of the machine's. A window of just that size gets
/// those pixels, for its host to stretch.
pub fn bare_size(machine: &Machine, settings: &Settings) -> Size {
    shown_area(machine.picture(), settings).1
}

/// The width of that picture over its height, as a television shows it.
pub fn shape(machine: &Machine, settings: &Settings) -> f64 {
    let (width, height) = bare_size(machine, settings);
    width as f64 * machine.config().standard.pixel_aspect() / height as f64
}

/// The size at which the window opens.
pub fn first_size(machine: &Machine, settings: &Settings) -> Size {
    let (_, source) = shown_area(machine.picture(), settings);
    let pixel_aspect = machine.config().standard.pixel_aspect();
    scaler::enlarged(source, pixel_aspect, settings.integer_scaling, settings.scale.into())
}

impl Screen {
    /// Brings `pixels` up to date from how it last left them, and returns where they changed.
    pub fn draw(
        &mut self,
        machine: &Machine,
        settings: &Settings,
        overlay: Overlay,
        pixels: &mut [u32],
        window: Size,
    ) -> Vec<Area> {
        let picture = machine.picture();
        let ((left, top), source) = shown_area(picture, settings);
        let pixel_aspect = machine.config().standard.pixel_aspect();
        let layout = ScreenLayout {
            source,
            pixel_aspect: if window == source { 1.0 } else { pixel_aspect },
            window,
            palette: colours::palette(machine.vdp().chip()),
            look: settings.look,
            integer: settings.integer_scaling,
        };
        self.scaler.take_if(|scaler| *scaler.layout() != layout);
        let scaler = self.scaler.get_or_insert_with(|| {
            self.covered = 0..window.1;
            Scaler::new(layout)
        });
        let lines = picture.pixels().chunks(picture.width()).skip(top);
        let has_changed = scaler.take(lines.map(|line| &line[left..][..source.0]));
        if !has_changed && overlay == self.overlay {
            return Vec::new();
        }
        let mut areas = scaler.paint(pixels, self.covered.clone());
        self.covered = overlay.draw(pixels, window);
        self.overlay = overlay;
        areas.extend(Area::across(window.0, self.covered.clone()));
        areas
    }
}

#[cfg(test)]
mod tests {
    use msx1_machine::slots::Cartridge;
    use msx1_machine::{Config, Standard};

    use super::*;
    use crate::settings::Look;
    use msx1_roms::TUMBLE;

    #[test]
    fn a_screen_that_is_kept_up_equals_one_drawn_afresh() {
        let mut config = Config::new(Standard::Ntsc);
        config.cartridges[0] = Cartridge::new(TUMBLE.into(), None).ok();
        let mut machine = Machine::new(config).unwrap();
        let mut random = fastrand::Rng::with_seed(0);
        let (mut screen, mut settings) = (Screen::default(), Settings::default());
        let (mut overlay, size) = (Overlay::default(), (500, 301));
        let (mut painted, mut shown) = (vec![0; size.0 * size.1], vec![0; size.0 * size.1]);
        for turn in 0..200 {
            (0..random.u8(..20)).for_each(|_| machine.run_frame());
            match random.u8(..12) {
                0 => overlay = Overlay::default(),
                1 => overlay.message = "word ".repeat(random.usize(..60)),
                2 => overlay.status = "paused".into(),
                3 => overlay.help = vec![("F1".into(), "help".into()); random.usize(..9)],
                4 => settings.border = !settings.border,
                5 => settings.look = random.choice([Look::Sharp, Look::Composite]).unwrap(),
                6 | 7 => overlay.diagram = random.bool().then(Diagram::default),
                _ => {}
            }
            for area in screen.draw(&machine, &settings, overlay.clone(), &mut painted, size) {
                for y in area.rows {
                    let span = y * size.0 + area.columns.start..y * size.0 + area.columns.end;
                    shown[span.clone()].copy_from_slice(&painted[span]);
                }
            }
            let mut fresh = vec![0; shown.len()];
            Screen::default().draw(&machine, &settings, overlay.clone(), &mut fresh, size);
            assert!(shown == fresh, "turn {turn}");
        }
    }
}
