//! Chooses a mapper from the image alone. The first of these that applies decides:
//!
//! 1. One of the [`SIGNATURES`], at offset 0x10 or 0x4010.
//! 2. Size and header: up to 48 KB, or 64 KB with the header only at 0x4000 or 0x8000, has no banks.
//! 3. A vote: each `LD (nn),A` that names a bank register counts for Konami, Konami SCC, ASCII8 or
//!    ASCII16.
//!
//! The vote is clear if the winner has three stores or more and, against each rival, over twice as many
//! of those that tell the two apart. ASCII16 beats ASCII8 when nothing stores to 0x6800 or 0x7800.
//!
//! Of a repeated image, one copy is examined. Padding after an image without banks is dropped, unless
//! the vote is clear. A caller that can run the program may overrule 2 and 3 by trials.

use std::{cmp::Reverse, fmt};

use super::{CartridgeError, Header, size};
use crate::{Mapper, PAGE};

/// Why a cartridge has its mapper. It prints as a phrase that can follow "because".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The caller named the mapper.
    Requested,
    /// A tag in the file's name gave the mapper.
    FileName,
    /// The mapper was chosen for this image before.
    Remembered,
    /// The image carries this signature after its header.
    Signature(&'static str),
    /// The image has 48 KB or less.
    Small,
    /// The image has up to 64 KB, with its header at the place for 0x4000.
    FillsSlot,
    /// The image is one of 64 KB or less, repeated or padded.
    Overdump,
    /// The image looks like one of 64 KB or less with padding, but a few stores hint at banks.
    DoubtfulOverdump,
    /// The image is a BASIC program, which a mirror at 0x4000 would break.
    BasicProgram,
    /// The code stores to this mapper's registers clearly more than to any other's.
    Stores {
        /// How many `LD (nn),A` instructions name one of its registers.
        count: usize,
    },
    /// Few stores in the code name this mapper's registers, or nearly as many name another's.
    WeakStores {
        /// How many `LD (nn),A` instructions name one of its registers.
        count: usize,
    },
    /// The image must have banks, but nothing tells which kind.
    NoEvidence,
    /// A list of known cartridges has the image.
    Known,
    /// The image is a patched copy of a known cartridge, and its code fits that board.
    KnownOriginal,
    /// The program ran clearly better with this mapper than with any other.
    Trial,
    /// The program was run with several mappers, and none was clearly the best.
    CloseTrial,
}

impl Reason {
    pub(super) fn is_by_size(self) -> bool {
        matches!(self, Self::Small | Self::Overdump | Self::DoubtfulOverdump)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Requested => write!(f, "it was asked for"),
            Self::FileName => write!(f, "the file's name has its tag"),
            Self::Remembered => write!(f, "it was remembered for this cartridge"),
            Self::Overdump => write!(f, "the image is one without banks, repeated or padded"),
            Self::DoubtfulOverdump => {
                write!(f, "the image is mostly padding, and few stores in its code hint at banks")
            }
            Self::Signature(text) => write!(f, "the image carries the signature {text}"),
            Self::Small => write!(f, "an image of 48 KB or less needs no banks"),
            Self::FillsSlot => write!(f, "the image fits in 64 KB and has a header for 0x4000"),
            Self::BasicProgram => write!(f, "the image is a BASIC program"),
            Self::WeakStores { count: 1 } => {
                write!(f, "1 store in the code hits its bank registers")
            }
            Self::Stores { count } | Self::WeakStores { count } => {
                write!(f, "{count} stores in the code hit its bank registers")
            }
            Self::NoEvidence => {
                write!(f, "the image needs banks, but its code does not show which")
            }
            Self::Known => write!(f, "the image is in the list of known cartridges"),
            Self::KnownOriginal => write!(f, "the image that was patched is known to have it"),
            Self::Trial => write!(f, "the program ran best with it"),
            Self::CloseTrial => {
                write!(f, "it is the likeliest after trial runs that were not clear")
            }
        }
    }
}

/// What a signature says about the image.
#[derive(Clone, Copy)]
enum Signed {
    Banked(Mapper),
    FromPage(usize),
}

/// MSXgl's "ROM type signature" convention.
const SIGNATURES: &[(&str, Signed)] = &[
    ("ROM_ASC8", Signed::Banked(Mapper::Ascii8)),
    ("ROM_AS16", Signed::Banked(Mapper::Ascii16)),
    ("ROM_KON4", Signed::Banked(Mapper::Konami)),
    ("ROM_KON5", Signed::Banked(Mapper::KonamiScc)),
    ("ROM_NEO8", Signed::Banked(Mapper::Neo8)),
    ("ROM_NE16", Signed::Banked(Mapper::Neo16)),
    ("ASCII16X", Signed::Banked(Mapper::Ascii16X)),
    ("ROM_16P0", Signed::FromPage(0)),
    ("ROM_16P1", Signed::FromPage(1)),
    ("ROM_16P2", Signed::FromPage(2)),
    ("ROM_16P3", Signed::FromPage(3)),
    ("ROM_32P0", Signed::FromPage(0)),
    ("ROM_32P1", Signed::FromPage(1)),
    ("ROM_32P2", Signed::FromPage(2)),
    ("ROM_48P0", Signed::FromPage(0)),
    ("ROM_48P1", Signed::FromPage(1)),
    ("ROM_64P0", Signed::FromPage(0)),
];

/// A mapper and the reason for it.
pub(super) struct Choice {
    pub mapper: Mapper,
    pub reason: Reason,
    /// Where the image starts, if its signature says.
    pub first_page: Option<usize>,
}

impl Choice {
    pub fn new(mapper: Mapper, reason: Reason) -> Self {
        Self { mapper, reason, first_page: None }
    }
}

pub(super) fn detect(image: &[u8]) -> Result<Choice, CartridgeError> {
    if let Some((text, meaning)) = signature(image) {
        let reason = Reason::Signature(text);
        return Ok(match meaning {
            Signed::Banked(mapper) => Choice::new(mapper, reason),
            Signed::FromPage(page) => {
                Choice { mapper: Mapper::Mirrored, reason, first_page: Some(page) }
            }
        });
    }
    let image = size::without_trailer(image);
    let overdump = Choice::new(Mapper::Mirrored, Reason::Overdump);
    if let Some(size) = size::repeated_size(image).filter(|_| image.len() > 3 * PAGE) {
        let clean = by_header_and_code(&image[..size])?;
        return Ok(if clean.mapper.has_banks() { clean } else { overdump });
    }
    let choice = by_header_and_code(size::without_repeats(image));
    let is_plain = |size| by_header_and_code(&image[..size]).is_ok_and(|it| !it.mapper.has_banks());
    if !size::padded_size(image).is_some_and(is_plain) {
        return choice;
    }
    // A program with banks may be mostly padding too, but then its code shows it.
    match choice.as_ref().map(|choice| choice.reason) {
        Ok(Reason::NoEvidence) | Err(_) => Ok(overdump),
        Ok(Reason::WeakStores { .. }) => {
            Ok(Choice::new(Mapper::Mirrored, Reason::DoubtfulOverdump))
        }
        Ok(_) => choice,
    }
}

fn by_header_and_code(image: &[u8]) -> Result<Choice, CartridgeError> {
    // Some small games store to bank addresses only to spoil copies in RAM, so these are not scanned.
    if image.len() <= 3 * PAGE {
        return Ok(Choice::new(Mapper::Mirrored, Reason::Small));
    }

    let [at_0, at_4000, at_8000] = [0, PAGE, 2 * PAGE].map(|at| Header::parse(image, at).is_some());
    let could_be_plain = image.len() <= 4 * PAGE && (at_4000 || at_8000);
    let plain = Choice::new(Mapper::Mirrored, Reason::FillsSlot);
    if could_be_plain && !at_0 {
        return Ok(plain);
    }
    if !at_0 && !at_4000 {
        return Err(CartridgeError::NoHeader);
    }
    let banked = scan(image, at_0)?;
    Ok(if could_be_plain && banked.reason == Reason::NoEvidence { plain } else { banked })
}

fn signature(image: &[u8]) -> Option<(&'static str, Signed)> {
    [0x0010, 0x4010].into_iter().find_map(|offset| {
        let found = image.get(offset..offset + 8)?;
        SIGNATURES.iter().copied().find(|(text, _)| text.as_bytes() == found)
    })
}

/// The addresses by which programs customarily reach each mapper's registers.
fn customary_addresses(mapper: Mapper) -> &'static [u16] {
    match mapper {
        Mapper::Konami => &[0x4000, 0x6000, 0x8000, 0xA000],
        Mapper::KonamiScc => &[0x5000, 0x7000, 0x9000, 0xB000],
        Mapper::Ascii8 => &[0x6000, 0x6800, 0x7000, 0x7800],
        Mapper::Ascii16 => &[0x6000, 0x7000, 0x77FF],
        _ => &[],
    }
}

/// Picks the mapper that the most `LD (nn),A` instructions support.
fn scan(image: &[u8], header_in_bank_0: bool) -> Result<Choice, CartridgeError> {
    const LD_NN_A: u8 = 0x32;
    const ENOUGH_STORES: usize = 3;
    const KONAMI_LIMIT: usize = 256 * 1024;

    // In the order that settles a tie. ASCII boards start with bank 0 in every window.
    let candidates: &[Mapper] = if header_in_bank_0 {
        &[Mapper::Ascii16, Mapper::Ascii8, Mapper::KonamiScc, Mapper::Konami]
    } else {
        &[Mapper::KonamiScc, Mapper::Konami]
    };
    let size = image.len();
    let too_large = CartridgeError::TooLargeForMapper { mapper: candidates[0], size };
    if size > candidates[0].capacity() {
        return Err(too_large);
    }

    let targets: Vec<u16> = image
        .windows(3)
        .filter(|code| code[0] == LD_NN_A)
        .map(|code| u16::from_le_bytes([code[1], code[2]]))
        .collect();
    let stores_to = |addresses: &[u16]| targets.iter().filter(|to| addresses.contains(to)).count();
    let weight = |mapper: Mapper, count: usize| match mapper {
        // ASCII8 shares ASCII16's addresses, and one hit on the others may be chance bytes in data.
        Mapper::Ascii8 if stores_to(&[0x6800, 0x7800]) == 1 => 2 * (count - 1),
        // Konami made no larger board without the SCC.
        Mapper::Konami if size > KONAMI_LIMIT => count,
        _ => 2 * count,
    };
    let (mapper, count) = candidates
        .iter()
        .filter(|mapper| size <= mapper.capacity())
        .map(|&mapper| (mapper, stores_to(customary_addresses(mapper))))
        .min_by_key(|&(mapper, count)| (Reverse(weight(mapper, count)), count == 0))
        .ok_or(too_large)?;

    let only_for = |one: Mapper, other: Mapper| {
        let (ours, theirs) = (customary_addresses(one), customary_addresses(other));
        targets.iter().filter(|to| ours.contains(to) && !theirs.contains(to)).count()
    };
    let beats = |&rival: &Mapper| match (only_for(mapper, rival), only_for(rival, mapper)) {
        // ASCII16 has no address of its own: what shows it is that ASCII8's others go unused.
        (_, 0) if (mapper, rival) == (Mapper::Ascii16, Mapper::Ascii8) => true,
        (ours, theirs) => rival == mapper || ours > 2 * theirs,
    };
    let reason = match count {
        0 => Reason::NoEvidence,
        ENOUGH_STORES.. if candidates.iter().all(beats) => Reason::Stores { count },
        _ => Reason::WeakStores { count },
    };
    Ok(Choice::new(mapper, reason))
}
