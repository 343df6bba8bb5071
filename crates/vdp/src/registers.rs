//! The eight write-only registers, and what they mean.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The bits that exist in each register.
const IMPLEMENTED: [u8; 8] = [0x03, 0xFB, 0x0F, 0xFF, 0x07, 0x7F, 0x07, 0xFF];

/// What the mode bits M1, M2 and M3 select. The data manual has only the first four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Screen 1.
    #[serde(rename = "Graphics1")]
    Graphics1,
    /// Screen 2: M3.
    #[serde(rename = "Graphics2")]
    Graphics2,
    /// Screen 3: M2.
    #[serde(rename = "Multicolour")]
    Multicolour,
    /// Screen 0: M1.
    #[serde(rename = "Text")]
    Text,
    /// M2 and M3: multicolour with a pattern table for each third of the screen.
    #[serde(rename = "MulticolourInThirds")]
    MulticolourInThirds,
    /// M1 and M3: text with a pattern table for each third of the screen.
    #[serde(rename = "TextInThirds")]
    TextInThirds,
    /// M1 and M2: forty vertical bars, whatever is in VRAM.
    #[serde(rename = "Bars")]
    Bars,
}

impl Mode {
    /// Whether M1 is set: forty columns of six pixels, and no sprites.
    #[inline]
    pub fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::TextInThirds | Self::Bars)
    }

    /// Whether a pattern byte holds two colours.
    #[inline]
    pub fn is_multicolour(self) -> bool {
        matches!(self, Self::Multicolour | Self::MulticolourInThirds)
    }

    /// Whether each third of the screen has its own patterns.
    #[inline]
    pub fn has_thirds(self) -> bool {
        matches!(self, Self::Graphics2 | Self::MulticolourInThirds | Self::TextInThirds)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Graphics1 => "Graphics I",
            Self::Graphics2 => "Graphics II",
            Self::Multicolour => "multicolour",
            Self::Text => "text",
            Self::MulticolourInThirds => "multicolour in thirds",
            Self::TextInThirds => "text in thirds",
            Self::Bars => "bars",
        })
    }
}

/// R0 to R7.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Registers(pub [u8; 8]);

impl Registers {
    pub(crate) fn set(&mut self, number: usize, value: u8) {
        self.0[number] = value & IMPLEMENTED[number];
    }

    #[inline]
    fn field(self, number: usize) -> usize {
        usize::from(self.0[number] & IMPLEMENTED[number])
    }

    /// The display mode.
    #[inline]
    pub fn mode(self) -> Mode {
        use Mode::*;
        const BY_M1_M2_M3: [Mode; 8] = [
            Graphics1,
            Graphics2,
            Multicolour,
            MulticolourInThirds,
            Text,
            TextInThirds,
            Bars,
            Bars,
        ];
        BY_M1_M2_M3[usize::from(self.0[1] >> 2 & 6 | self.0[0] >> 1 & 1)]
    }

    /// The mode, unless the display is blanked.
    #[inline]
    pub fn display(self) -> Option<Mode> {
        (self.0[1] & 0x40 != 0).then(|| self.mode())
    }

    /// Whether VRAM is addressed as 16K chips, and not as 4K ones.
    pub fn is_16k(self) -> bool {
        self.0[1] & 0x80 != 0
    }

    /// Whether the frame flag pulls /INT low.
    #[inline]
    pub fn interrupt_enabled(self) -> bool {
        self.0[1] & 0x20 != 0
    }

    /// Whether sprites are 16 x 16, and not 8 x 8.
    #[inline]
    pub fn large_sprites(self) -> bool {
        self.0[1] & 0x02 != 0
    }

    /// Whether each sprite pixel covers 2 x 2.
    #[inline]
    pub fn magnified_sprites(self) -> bool {
        self.0[1] & 0x01 != 0
    }

    /// The height of a sprite on the screen, which is also its width.
    #[inline]
    pub fn sprite_height(self) -> u8 {
        8 << (u8::from(self.large_sprites()) + u8::from(self.magnified_sprites()))
    }

    /// The address of the name table.
    #[inline]
    pub fn name_table(self) -> usize {
        self.field(2) << 10
    }

    /// The address of the colour table. In Graphics II all but its top bit are a mask.
    #[inline]
    pub fn colour_table(self) -> usize {
        self.field(3) << 6
    }

    /// The address of the colours that eight names share in Graphics I.
    #[inline]
    pub(crate) fn colour_group(self, name: u8) -> usize {
        self.colour_table() + usize::from(name / 8)
    }

    /// The address of the pattern table. With M3 set all but its top bit are a mask.
    #[inline]
    pub fn pattern_table(self) -> usize {
        self.field(4) << 11
    }

    /// The address of the sprite attribute table.
    #[inline]
    pub fn sprite_attribute_table(self) -> usize {
        self.field(5) << 7
    }

    /// The address of the sprite pattern table.
    #[inline]
    pub fn sprite_pattern_table(self) -> usize {
        self.field(6) << 11
    }

    /// The address of a sprite's pattern. The right half of a large one is 16 bytes further on.
    #[inline]
    pub fn sprite_pattern(self, name: u8) -> usize {
        self.sprite_pattern_table() + self.sprite_pattern_offset(name)
    }

    /// Where a sprite's pattern is in the table. A large sprite ignores its name's low two bits.
    #[inline(always)]
    pub(crate) fn sprite_pattern_offset(self, name: u8) -> usize {
        8 * usize::from(name & if self.large_sprites() { !3 } else { !0 })
    }

    /// The colour of the border and of transparent pixels. Behind a transparent backdrop is black.
    #[inline]
    pub fn backdrop(self) -> u8 {
        (self.0[7] & 0x0F).max(1)
    }
}
