//! The picture as a PNG file.

use std::path::Path;

use anyhow::Result;
use msx1_machine::Machine;

use crate::output;

/// Saves the last frame with its border, one pixel for each of the VDP's.
pub fn save(machine: &Machine, path: &Path) -> Result<()> {
    let picture = machine.picture();
    let palette = machine.vdp().chip().palette();
    let rgb: Vec<u8> =
        picture.pixels().iter().flat_map(|&colour| palette[usize::from(colour)]).collect();

    let mut file = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut file, picture.width().try_into()?, picture.height().try_into()?);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    output::write(path, &file)
}
