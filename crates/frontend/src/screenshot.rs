//! The picture as a PNG file.

use std::path::Path;

use anyhow::Result;
use msx1_machine::Machine;

use crate::output;

/// Saves the last frame with its border, one pixel for each of the VDP's.
pub fn save(machine: &Machine, path: &Path) -> Result<()> {
    output::write(path, &msx1_debugger::pictures::screenshot(machine))
}
