//! From an image and the choices about it to a cartridge.

use std::fmt;
use std::str::FromStr;

use msx1_machine::slots::{Cartridge, CartridgeError, Mapper, Reason, SharedImage, UnknownMapper};
use msx1_machine::{Bios, RamFill};
use msx1_media::{FileKind, Image};

use super::detect::Detection;
use super::remembered::Remembered;
use super::{KnownCartridge, Trial};
use crate::Error;
use crate::storage::Storage;

/// What the user has said about one cartridge.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct CartridgeChoices {
    /// Without one, a remembered mapper, a tag in the file's name or detection decides.
    pub mapper: Option<MapperChoice>,
    /// Without one, what is remembered decides.
    pub ram_fill: Option<RamFill>,
    /// Whether to keep the choices that are made here for this cartridge from now on.
    pub remember: bool,
    /// The known cartridge that patches were applied to. The image probably still has its board.
    pub patched_from: Option<KnownCartridge>,
}

/// A mapper, or `auto`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapperChoice {
    /// Sets a remembered mapper aside.
    Auto,
    /// This one.
    Named(Mapper),
}

/// A cartridge, and what was learnt in loading it.
#[derive(Clone)]
#[non_exhaustive]
pub struct LoadedCartridge {
    /// The cartridge.
    pub cartridge: Cartridge,
    /// The names of its file and of what was unpacked from that. The bundled one has none.
    pub names: Vec<String>,
    /// What RAM is to hold at power-on, if that was chosen or remembered.
    pub ram_fill: Option<RamFill>,
    /// How many bytes stood before the ROM in its file.
    pub dump_header: Option<usize>,
    /// The runs with several mappers, if any were needed. The first is with the chosen one.
    pub trials: Vec<Trial>,
    notices: Vec<Notice>,
}

/// Something that may keep a cartridge, a tape or a disk from working.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// There was little evidence for this mapper.
    GuessedMapper(Mapper),
    /// It seems to be for an MSX2, for this reason.
    ForMsx2(String),
    /// It needs BASIC, and the BIOS has none.
    NeedsBasic,
    /// A choice that was remembered for it cannot be read, and is ignored.
    UnreadableChoice(Error),
    /// It is known to have a board that is not emulated, which MAME calls this.
    MissingBoard(&'static str),
    /// This is wrong with a disk.
    Damaged(String),
    /// This file is not on the disk that was made, for the reason that follows its name.
    LeftOut(String),
    /// A listing has these characters, which the MSX lacks.
    MissingCharacters(Vec<char>),
}

/// Why an image cannot be made a cartridge. The message leaves naming the file to the caller.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It is a file of another kind.
    #[error("this is {0}, not a cartridge")]
    OtherKind(FileKind),
    /// It does not suit the mapper that was asked for, or any.
    #[error(transparent)]
    Unusable(CartridgeError),
    /// It does not suit the mapper that was remembered, or that a tag in its name gave.
    #[error(transparent)]
    UnsuitedMapper(CartridgeError),
    /// The choices could not be remembered.
    #[error(transparent)]
    NotRemembered(Error),
}

impl FromStr for MapperChoice {
    type Err = UnknownMapper;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_auto = name.trim().eq_ignore_ascii_case("auto");
        Ok(if is_auto { Self::Auto } else { Self::Named(name.parse()?) })
    }
}

impl CartridgeChoices {
    fn named_mapper(&self) -> Option<Mapper> {
        if let Some(MapperChoice::Named(mapper)) = self.mapper { Some(mapper) } else { None }
    }
}

impl LoadedCartridge {
    /// The cartridge that comes with the program.
    pub fn bundled(choices: &CartridgeChoices) -> Result<Self, LoadError> {
        let cartridge = Cartridge::new(msx1_roms::TUMBLE.to_vec(), choices.named_mapper());
        let cartridge = cartridge.map_err(LoadError::Unusable)?;
        Ok(Self {
            cartridge,
            names: Vec::new(),
            ram_fill: choices.ram_fill,
            dump_header: None,
            trials: Vec::new(),
            notices: Vec::new(),
        })
    }

    /// Makes a cartridge of an image that is unpacked and patched. Choices are only recalled and
    /// remembered if there is `storage`.
    pub fn new(
        mut image: Image,
        choices: &CartridgeChoices,
        storage: Option<&dyn Storage>,
    ) -> Result<Self, LoadError> {
        let asked = choices.named_mapper();
        match image.kind() {
            FileKind::Cartridge | FileKind::Unknown | FileKind::Text => {}
            FileKind::Bios if asked.is_some() => {}
            other => return Err(LoadError::OtherKind(other)),
        }
        let dump_header = image.strip_dump_header();
        let mut notices = Vec::new();
        let remembered = storage.map(|storage| Remembered::new(storage, &image));
        let recalled = remembered.as_ref().filter(|_| choices.mapper.is_none());
        let recalled = recalled.and_then(|it| it.recall(&mut notices));
        let ram_fill = choices.ram_fill.or_else(|| remembered.as_ref()?.recall(&mut notices));

        let tag = || image.names.iter().rev().find_map(|name| Mapper::from_file_name(name));
        let chosen = (asked.map(|mapper| (mapper, Reason::Requested)))
            .or_else(|| Some((recalled?, Reason::Remembered)))
            .or_else(|| Some((tag()?, Reason::FileName)));
        let known = KnownCartridge::of(&image.bytes);
        let is_named_for_msx2 = image.is_named_for_msx2();
        let Image { names, bytes, .. } = image;
        let bytes = SharedImage::new(bytes);
        let detection = match chosen {
            Some((mapper, reason)) => {
                Cartridge::with_shared(bytes, mapper, reason).map(Detection::of_chosen)
            }
            None => (known.and_then(|known| Detection::of_known(&bytes, known)))
                .or_else(|| Detection::of_patched(&bytes, choices.patched_from?))
                .map_or_else(|| Detection::of_image(&bytes), Ok),
        };
        let is_indirect = chosen.is_some() && asked.is_none();
        let Detection { cartridge, trials, msx2_sign } = detection.map_err(if is_indirect {
            LoadError::UnsuitedMapper
        } else {
            LoadError::Unusable
        })?;
        if let Some(remembered) = remembered.filter(|_| choices.remember) {
            remembered.keep(choices).map_err(LoadError::NotRemembered)?;
        }
        notices.extend(cartridge.is_guess().then(|| Notice::GuessedMapper(cartridge.mapper())));
        let msx2_sign = match known.or(choices.patched_from) {
            Some(listed) if listed.is_for_msx2 => Some("it is in the list of MSX2 cartridges"),
            _ if is_named_for_msx2 && known.is_none() => Some("its name says so"),
            _ => msx2_sign,
        };
        notices.extend(msx2_sign.map(|sign| Notice::ForMsx2(sign.into())));
        notices.extend(known.and_then(KnownCartridge::missing_board).map(Notice::MissingBoard));
        Ok(Self { cartridge, names, ram_fill, dump_header, trials, notices })
    }

    /// Loads its image again, on another board.
    pub fn with_mapper(&self, mapper: Mapper) -> Result<Self, LoadError> {
        let mapper = Some(MapperChoice::Named(mapper));
        Self::new(self.image(), &CartridgeChoices { mapper, ..CartridgeChoices::default() }, None)
    }

    /// An image from which it can be loaded again, with other choices.
    pub(crate) fn image(&self) -> Image {
        let mut image = Image::new("", self.cartridge.image().into());
        image.names.clone_from(&self.names);
        image
    }

    /// What may keep it from working with this BIOS.
    pub fn notices(&self, bios: &Bios) -> Vec<Notice> {
        let lacks_basic = self.cartridge.needs_basic() && !bios.has_basic();
        self.notices.iter().cloned().chain(lacks_basic.then_some(Notice::NeedsBasic)).collect()
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GuessedMapper(mapper) => write!(f, "the mapper {mapper} is a guess"),
            Self::ForMsx2(sign) => {
                write!(f, "this is probably for an MSX2 ({sign}), and may not work on an MSX1")
            }
            Self::NeedsBasic => f.write_str("this cartridge needs BASIC, which this BIOS lacks"),
            Self::UnreadableChoice(error) => write!(f, "{error}; it is ignored"),
            Self::MissingBoard(name) => {
                write!(f, "its board ({name}) is not emulated, so it may not work")
            }
            Self::Damaged(fault) => write!(f, "{fault}, so it may not work"),
            Self::LeftOut(file) => write!(f, "left off the disk: {file}"),
            Self::MissingCharacters(characters) => {
                let first = String::from_iter(characters.iter().take(20));
                write!(f, "the MSX lacks the characters {first:?}, so each has become a ?")
            }
        }
    }
}
