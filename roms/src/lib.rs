//! The ROM images and symbol files that are built into msx1.
//!
//! ```
//! // Every MSX cartridge begins with these two letters.
//! assert!(msx1_roms::TUMBLE.starts_with(b"AB"));
//! ```

#![no_std]

/// The size of a BIOS image in bytes.
pub const BIOS_SIZE: usize = 0x8000;

/// The built-in BIOS for a 60 Hz machine.
pub static BIOS_NTSC: &[u8; BIOS_SIZE] = include_bytes!("../bios/bios-ntsc.rom");
/// The built-in BIOS for a 50 Hz machine.
pub static BIOS_PAL: &[u8; BIOS_SIZE] = include_bytes!("../bios/bios-pal.rom");

/// The BIOS of release 0.1.0 for a 60 Hz machine. It never changes.
pub static BUILTIN_1_NTSC: &[u8; BIOS_SIZE] = include_bytes!("../bios/builtin-1-ntsc.rom");
/// The BIOS of release 0.1.0 for a 50 Hz machine. It never changes.
pub static BUILTIN_1_PAL: &[u8; BIOS_SIZE] = include_bytes!("../bios/builtin-1-pal.rom");

/// The built-in disk ROM, for a WD2793 with the Philips/Sony wiring.
pub static DISK: &[u8; 0x4000] = include_bytes!("../disk/disk.rom");

/// The names of the BIOS's entry points, as assembler `equ` lines.
pub static BIOS_SYMBOLS: &str = include_str!("../include/bios.inc");
/// The names of BASIC's entry points, as assembler `equ` lines.
pub static BASIC_SYMBOLS: &str = include_str!("../include/basic.inc");
/// The names of the BIOS's variables and hooks, as assembler `equ` lines.
pub static WORK_AREA_SYMBOLS: &str = include_str!("../include/workarea.inc");

/// Tumble, the bundled cartridge.
pub static TUMBLE: &[u8] = include_bytes!("../tumble/tumble.rom");
/// The symbol file of [`TUMBLE`].
pub static TUMBLE_SYMBOLS: &str = include_str!("../tumble/tumble.sym");

/// Our names for the variables of Konami's Q\*bert. The game itself is not included.
pub static QBERT_SYMBOLS: &str = include_str!("../qbert/qbert.sym");

/// The eight rows of a character in the built-in BIOS's font, with the leftmost dot in the highest bit.
pub fn glyph(code: u8) -> &'static [u8] {
    /// The address of the BIOS's pointer to its font.
    const CGTABL: usize = 4;
    let font = usize::from(u16::from_le_bytes([BIOS_NTSC[CGTABL], BIOS_NTSC[CGTABL + 1]]));
    &BIOS_NTSC[font + 8 * usize::from(code)..][..8]
}
