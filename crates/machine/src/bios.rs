//! The ROM in slot 0.

use std::sync::Arc;

use msx1_slots::Device;

use crate::Standard;

const MAIN_SIZE: usize = 0x8000;
const LOGO_SIZE: usize = 0x4000;

static BUILTIN_NTSC: &[u8; MAIN_SIZE] = include_bytes!("../../../roms/bios/bios-ntsc.rom");
static BUILTIN_PAL: &[u8; MAIN_SIZE] = include_bytes!("../../../roms/bios/bios-pal.rom");

/// A 32 KB BIOS, and the 16 KB logo ROM after it if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bios {
    image: Arc<[u8]>,
    pub(crate) is_builtin: bool,
}

/// Why some bytes are no BIOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BiosError {
    /// The main ROM has this size.
    #[error("a BIOS must be 32,768 bytes, and this is {0}")]
    Size(usize),
    /// The logo ROM has this size.
    #[error("a logo ROM must be 16,384 bytes, and this is {0}")]
    LogoSize(usize),
    /// It starts with a cartridge header.
    #[error("this is a cartridge, not a BIOS: it starts with \"AB\"")]
    Cartridge,
}

impl Bios {
    /// Our own BIOS, with the frame rate of `standard` in its ID byte.
    pub fn builtin(standard: Standard) -> Self {
        let image = match standard {
            Standard::Ntsc => BUILTIN_NTSC,
            Standard::Pal => BUILTIN_PAL,
        };
        Self { image: Arc::from(&image[..]), is_builtin: true }
    }

    /// Another BIOS. C-BIOS has a `logo`; the dump of a real machine has none.
    pub fn new(mut main: Vec<u8>, logo: Option<Vec<u8>>) -> Result<Self, BiosError> {
        if main.starts_with(b"AB") {
            return Err(BiosError::Cartridge);
        }
        if main.len() != MAIN_SIZE {
            return Err(BiosError::Size(main.len()));
        }
        match logo {
            Some(logo) if logo.len() != LOGO_SIZE => return Err(BiosError::LogoSize(logo.len())),
            logo => main.extend(logo.unwrap_or_default()),
        }
        let is_builtin = main == BUILTIN_NTSC || main == BUILTIN_PAL;
        Ok(Self { image: main.into(), is_builtin })
    }

    /// The bytes from address 0.
    pub fn image(&self) -> &[u8] {
        &self.image
    }

    pub(crate) fn device(&self) -> Device {
        Device::Rom { image: self.image.clone(), base: 0 }
    }
}
