//! The window's pixels: the machine's picture, scaled, with the overlay on top.

use msx1_machine::Machine;
use msx1_machine::vdp::Picture;

use super::overlay::Overlay;
use super::scaler::{self, Layout, Scaler, Size};
use crate::settings::Settings;

#[derive(Default)]
pub struct Screen {
    scaler: Option<Scaler>,
    overlay: Overlay,
    /// The scaler keeps its output clean, so the overlay goes on this copy.
    overlaid: Vec<u32>,
}

/// The top left corner and the size of the part of the picture that is shown.
fn shown_area(picture: &Picture, settings: &Settings) -> (Size, Size) {
    if settings.border {
        ((0, 0), (picture.width(), picture.height()))
    } else {
        (picture.active_origin(), Picture::ACTIVE_SIZE)
    }
}

/// The size at which the window opens.
pub fn first_size(machine: &Machine, settings: &Settings) -> Size {
    let (_, source) = shown_area(machine.picture(), settings);
    let pixel_aspect = machine.config().standard.pixel_aspect();
    scaler::enlarged(source, pixel_aspect, settings.integer_scaling, settings.scale.into())
}

impl Screen {
    /// Brings the pixels up to date, and says whether any changed.
    pub fn draw(
        &mut self,
        machine: &Machine,
        settings: &Settings,
        overlay: Overlay,
        window: Size,
    ) -> bool {
        let picture = machine.picture();
        let ((left, top), source) = shown_area(picture, settings);
        let layout = Layout {
            source,
            pixel_aspect: machine.config().standard.pixel_aspect(),
            window,
            palette: machine
                .vdp()
                .chip()
                .palette()
                .map(|[r, g, b]| u32::from_be_bytes([0, r, g, b])),
            look: settings.look,
            integer: settings.integer_scaling,
        };
        self.scaler.take_if(|scaler| *scaler.layout() != layout);
        let scaler = self.scaler.get_or_insert_with(|| Scaler::new(layout));
        let lines = picture.pixels().chunks(picture.width()).skip(top);
        let has_changed =
            scaler.draw(lines.map(|line| &line[left..][..source.0])) || overlay != self.overlay;
        self.overlay = overlay;
        if has_changed && !self.overlay.is_empty() {
            scaler.output().clone_into(&mut self.overlaid);
            self.overlay.draw(&mut self.overlaid, window);
        }
        has_changed
    }

    /// Row by row.
    pub fn pixels(&self) -> &[u32] {
        match &self.scaler {
            Some(scaler) if self.overlay.is_empty() => scaler.output(),
            _ => &self.overlaid,
        }
    }
}
