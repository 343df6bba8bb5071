//! Another emulator's screenshots as pictures of colour indices. Neither its borders, nor its scale,
//! nor its palette is known. Each is worked out once for all the screenshots of a size, so a fault in
//! one scene is not taken for another placement or palette.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use msx1_machine::vdp::Picture;

use super::Image;
use super::image::{LEFT, TOP};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// A picture from another emulator, at a whole scale and with no filter.
#[derive(Clone, Debug)]
pub struct Screenshot {
    size: (usize, usize),
    pixels: Vec<Rgb>,
}

/// The largest picture that is looked for, with its border, in pixels of the machine's.
const LARGEST: (usize, usize) = (384, 320);
/// About how many edges of each scene are used to find the active area.
const EDGES_SAMPLED: usize = 100;
/// How far in RGB a colour may be from the chip's. The V9938's default palette is within it.
const TOLERANCE: u32 = 110;

/// Where the active area is in a screenshot, in pixels of the machine's.
#[derive(Clone, Copy)]
struct Placement {
    scale: (usize, usize),
    origin: (usize, usize),
}

impl Screenshot {
    /// `None` if it is smaller than the active area, or `pixels` are not `size` in all.
    pub fn new(size: (usize, usize), pixels: Vec<Rgb>) -> Option<Self> {
        let fits = size.0 >= Picture::ACTIVE_SIZE.0 && size.1 >= Picture::ACTIVE_SIZE.1;
        (fits && size.0.checked_mul(size.1) == Some(pixels.len())).then_some(Self { size, pixels })
    }

    /// The colour of the pixel with this index in an [`Image`], if the screenshot reaches so far.
    fn at(&self, Placement { scale, origin }: Placement, index: usize) -> Option<Rgb> {
        let x = (index % Image::WIDTH + origin.0).checked_sub(LEFT)? * scale.0 + scale.0 / 2;
        let y = (index / Image::WIDTH + origin.1).checked_sub(TOP)? * scale.1 + scale.1 / 2;
        (x < self.size.0 && y < self.size.1).then(|| self.pixels[y * self.size.0 + x])
    }
}

/// Each screenshot as an image, given the one that it should equal. What it leaves out of the border
/// is taken to be right.
pub(super) fn read(pairs: &[(&Image, &Screenshot)], palette: &[Rgb; 16]) -> Vec<Image> {
    let sizes: BTreeSet<_> = pairs.iter().map(|pair| pair.1.size).collect();
    let placements: BTreeMap<_, _> =
        sizes.into_iter().map(|size| (size, place(size, pairs))).collect();
    let seen = pairs.iter().map(|&(expected, shot)| {
        let colours =
            (0..expected.pixels().len()).map(|index| shot.at(placements[&shot.size], index));
        expected.pixels().iter().copied().zip(colours).collect::<Vec<_>>()
    });
    let seen: Vec<_> = seen.collect();
    let indices = learn_palette(&seen, palette);
    let index = |&(wanted, colour): &(u8, Option<Rgb>)| {
        colour.map_or(wanted, |colour| indices.get(&colour).copied().unwrap_or(Image::ANY))
    };
    seen.iter().map(|pixels| Image::from_pixels(pixels.iter().map(index).collect())).collect()
}

/// The placement under which most edges of the expected pictures are edges, and the most central such.
fn place(size: (usize, usize), pairs: &[(&Image, &Screenshot)]) -> Placement {
    let of_size = pairs.iter().filter(|pair| pair.1.size == size);
    let edges: Vec<_> = of_size.map(|&(expected, shot)| (edges(expected), shot)).collect();
    let score = |placement: Placement| -> usize {
        let count = |(edges, shot): &(Vec<[usize; 2]>, &Screenshot)| {
            edges
                .iter()
                .filter(|[one, other]| shot.at(placement, *one) != shot.at(placement, *other))
                .count()
        };
        edges.iter().map(count).sum()
    };
    // Each way: the scale, the origin, and how far that is from the middle.
    let choices = |length: usize, active: usize, largest: usize| {
        let scales = length.div_ceil(largest).min(length / active)..=length / active;
        scales.flat_map(move |scale| {
            let spare = length / scale - active;
            (0..=spare.min(largest - active))
                .map(move |origin| (scale, origin, origin.abs_diff(spare / 2)))
        })
    };
    let placements = choices(size.0, Picture::ACTIVE_SIZE.0, LARGEST.0).flat_map(|across| {
        choices(size.1, Picture::ACTIVE_SIZE.1, LARGEST.1).map(move |down| {
            (Placement { scale: (across.0, down.0), origin: (across.1, down.1) }, across.2 + down.2)
        })
    });
    let best =
        placements.max_by_key(|&(placement, off_centre)| (score(placement), Reverse(off_centre)));
    best.expect("a screenshot holds the active area").0
}

/// Some pairs of neighbours in the active area that should differ in colour.
fn edges(expected: &Image) -> Vec<[usize; 2]> {
    let (pixels, (width, height)) = (expected.pixels(), Picture::ACTIVE_SIZE);
    let indices = (TOP..TOP + height - 1)
        .flat_map(|y| (LEFT..LEFT + width - 1).map(move |x| y * Image::WIDTH + x));
    let pairs = indices.flat_map(|index| [[index, index + 1], [index, index + Image::WIDTH]]);
    let is_edge = |pair: &[usize; 2]| {
        let [one, other] = pair.map(|index| pixels[index]);
        one != other && one.max(other) != Image::ANY
    };
    let all: Vec<_> = pairs.filter(is_edge).collect();
    all.iter().copied().step_by((all.len() / EDGES_SAMPLED) | 1).collect()
}

/// Gives each index the colour that stands for it most, of those that are near enough the chip's.
/// Each scene has one vote for each index that it should show.
fn learn_palette(scenes: &[Vec<(u8, Option<Rgb>)>], palette: &[Rgb; 16]) -> BTreeMap<Rgb, u8> {
    let distance = |one: Rgb, other: Rgb| {
        (0..3).map(|it| u32::from(one[it].abs_diff(other[it])).pow(2)).sum::<u32>()
    };
    let mut votes = BTreeMap::<(u8, Rgb), u32>::new();
    for pixels in scenes {
        let mut counts = BTreeMap::<u8, BTreeMap<Rgb, u32>>::new();
        for &(index, colour) in pixels.iter().filter(|pixel| pixel.0 != Image::ANY) {
            if let Some(colour) = colour {
                *counts.entry(index).or_default().entry(colour).or_default() += 1;
            }
        }
        for (index, colours) in counts {
            if let Some((commonest, _)) = colours.into_iter().max_by_key(|colour| colour.1) {
                *votes.entry((index, commonest)).or_default() += 1;
            }
        }
    }
    let mut votes: Vec<_> = votes.into_iter().collect();
    votes.sort_by_key(|&((index, colour), count)| {
        (Reverse(count), distance(colour, palette[usize::from(index)]))
    });
    let mut indices = BTreeMap::new();
    for ((index, colour), _) in votes {
        let is_near = distance(colour, palette[usize::from(index)]) <= TOLERANCE.pow(2);
        if is_near && !indices.values().any(|&taken| taken == index) {
            indices.entry(colour).or_insert(index);
        }
    }
    indices
}
