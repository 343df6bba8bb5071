//! Makes eight pixels at a time, a byte to each.

/// For each pattern, eight bytes that are all ones where it has a pixel.
static PIXEL_MASKS: [u64; 256] = {
    let mut masks = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (pattern, pixel) = (index / 8, index % 8);
        if pattern & 0x80 >> pixel != 0 {
            masks[pattern] |= 0xFF << (8 * pixel);
        }
        index += 1;
    }
    masks
};

#[inline(always)]
fn eight_of(colour: u8) -> u64 {
    u64::from_le_bytes([colour; 8])
}

/// Makes the eight pixels of `pattern`. `contrast` is the foreground XOR the background.
#[inline(always)]
fn blend(pattern: u8, contrast: u64, background: u64) -> [u8; 8] {
    (contrast & PIXEL_MASKS[usize::from(pattern)] ^ background).to_le_bytes()
}

/// Puts a sprite's pattern over other pixels.
#[inline(always)]
pub(super) fn overlay(pattern: u8, colour: u8, behind: [u8; 8]) -> [u8; 8] {
    let behind = u64::from_le_bytes(behind);
    blend(pattern, eight_of(colour) ^ behind, behind)
}

/// For each byte of two colours, what [`blend`] needs, with the backdrop for colour 0.
#[derive(Clone, Debug)]
pub(crate) struct Palette {
    backdrop: u8,
    contrasts: [u64; 256],
    backgrounds: [u64; 256],
}

impl Palette {
    pub fn new() -> Self {
        let mut palette = Self { backdrop: 0, contrasts: [0; _], backgrounds: [0; _] };
        palette.mix(0..=255);
        palette
    }

    #[inline]
    pub fn set_backdrop(&mut self, backdrop: u8) {
        if backdrop != self.backdrop {
            self.backdrop = backdrop;
            self.mix((0..16).flat_map(|colour| [colour, colour << 4]));
        }
    }

    #[cold]
    fn mix(&mut self, pairs: impl Iterator<Item = u8>) {
        for pair in pairs {
            let [foreground, background] = [pair >> 4, pair & 0x0F]
                .map(|colour| eight_of(if colour == 0 { self.backdrop } else { colour }));
            self.contrasts[usize::from(pair)] = foreground ^ background;
            self.backgrounds[usize::from(pair)] = background;
        }
    }

    #[inline(always)]
    pub fn tile(&self, pattern: u8, colours: u8) -> [u8; 8] {
        blend(pattern, self.contrasts[usize::from(colours)], self.backgrounds[usize::from(colours)])
    }
}
