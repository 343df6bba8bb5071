//! Picture tests: a cartridge shows scenes, and each is compared by colour index with a picture
//! that was captured from openMSX or drawn from a published rule.

mod image;
mod screenshots;

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use msx1_machine::slots::Cartridge;
use msx1_machine::vdp::Chip;
use msx1_machine::{Machine, Standard};

use crate::Selection;

pub(crate) use image::Image;
pub use screenshots::Screenshot;

/// The cartridge that shows the scenes.
pub const ROM: &[u8] = include_bytes!("../pictures/pictures.rom");

const SCENES: &str = include_str!("../pictures/scenes.tsv");
static EXPECTED: Dir = include_dir!("$CARGO_MANIFEST_DIR/pictures/expected");

/// Where the cartridge says which scene it shows: a signature, a version, its number and name.
const SCENE_MARKER: u16 = 0xE000;
const SIGNATURE: &[u8] = b"MSX1PICS\x01";
/// Frames to wait for a scene: enough for a BIOS's logo, the rest of a scene and the next title.
const FRAME_LIMIT: u32 = 1000;

/// One of the cartridge's pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// Its name, as the cartridge shows it.
    pub name: &'static str,
    /// The behaviour under test.
    pub shows: &'static str,
    /// The evidence for that behaviour.
    pub source: &'static str,
    captured: bool,
}

/// How a scene came out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The scene.
    pub scene: Scene,
    /// The standard that it was shown in.
    pub standard: Standard,
    /// The chip that showed it.
    pub chip: Chip,
    /// What that chip should show.
    pub(crate) expected: Image,
    /// What it showed, or nothing if the cartridge never came to the scene.
    pub(crate) actual: Option<Image>,
}

/// Every scene, in the order shown.
pub fn scenes() -> impl Iterator<Item = Scene> {
    SCENES.lines().skip(1).map(|line| {
        let mut fields = line.split('\t');
        let [name, picture, shows, source] =
            std::array::from_fn(|_| fields.next().expect("scenes.tsv has four columns"));
        Scene { name, shows, source, captured: picture == "captured" }
    })
}

/// Judges every scene on each selected machine: by default, each chip at 60 and at 50 Hz.
pub fn run(selection: &Selection) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for standard in selection.standards() {
        for chip in selection.vdps(true) {
            let mut config = selection.config(standard);
            config.vdp = chip;
            config.cartridges[0] = Some(Cartridge::new(ROM.to_vec(), None).expect("a plain image"));
            let mut machine = Machine::new(config).expect("the default slots do not clash");
            outcomes.extend(scenes().zip(1..).map(|(scene, number)| Outcome {
                scene,
                standard,
                chip,
                expected: scene.expected(chip),
                actual: capture(&mut machine, number, scene.name),
            }));
        }
    }
    outcomes
}

/// Judges another emulator's screenshots of some scenes, as those of the first selected machine.
pub fn judge(screenshots: &[(Scene, Screenshot)], selection: &Selection) -> Vec<Outcome> {
    let (standard, chip) = (selection.standards()[0], selection.vdps(false)[0]);
    let expected: Vec<_> = screenshots.iter().map(|(scene, _)| scene.expected(chip)).collect();
    let pairs: Vec<_> = expected.iter().zip(screenshots.iter().map(|it| &it.1)).collect();
    let actual = screenshots::read(&pairs, chip.palette());
    let outcome = |(&(scene, _), (expected, actual))| Outcome {
        scene,
        standard,
        chip,
        expected,
        actual: Some(actual),
    };
    screenshots.iter().zip(expected.into_iter().zip(actual)).map(outcome).collect()
}

/// The list of scenes and the expected pictures, each with its path from the cartridge's folder.
pub fn files() -> impl Iterator<Item = (PathBuf, &'static [u8])> {
    let pictures =
        EXPECTED.files().map(|file| (Path::new("expected").join(file.path()), file.contents()));
    pictures.chain([("scenes.tsv".into(), SCENES.as_bytes())])
}

fn capture(machine: &mut Machine, number: u8, name: &str) -> Option<Image> {
    let marker = [SIGNATURE, &[number], name.as_bytes(), &[0]].concat();
    machine.set_drawing(false);
    (0..FRAME_LIMIT).find(|_| {
        machine.run_frame();
        marker.iter().zip(SCENE_MARKER..).all(|(&byte, address)| machine.peek(address) == byte)
    })?;
    machine.set_drawing(true);
    machine.run_frame();
    machine.run_frame();
    Some(Image::crop(machine.picture()))
}

impl Scene {
    /// The picture that `chip` should show.
    pub(crate) fn expected(&self, chip: Chip) -> Image {
        let usual = || EXPECTED.get_file(format!("{}.png", self.name));
        let file = self.own_picture(chip).or_else(usual).expect("every scene has a picture");
        Image::decode(file.contents())
    }

    fn own_picture(&self, chip: Chip) -> Option<&'static include_dir::File<'static>> {
        let suffix = match chip {
            Chip::Tms91xx => "tms91xx",
            Chip::T6950 => "t6950",
            _ => return None,
        };
        EXPECTED.get_file(format!("{}.{suffix}.png", self.name))
    }
}

impl Outcome {
    /// A short description of the machine, such as `pal t6950`.
    pub fn machine(&self) -> String {
        format!("{} {}", self.standard, self.chip)
    }

    /// Whether the scene was shown, with every known pixel right.
    pub fn passed(&self) -> bool {
        self.failure().is_none()
    }

    /// What went wrong, in a line.
    pub fn failure(&self) -> Option<String> {
        match &self.actual {
            Some(actual) => self.expected.mismatch(actual),
            None => Some("the cartridge never showed this scene".into()),
        }
    }

    /// Where the expected picture comes from.
    pub(crate) fn citation(&self) -> String {
        let captured = self.scene.captured && self.scene.own_picture(self.chip).is_none();
        let made = if captured { "captured, so agrees with openMSX" } else { "drawn by rule" };
        format!("{}; {made}", self.scene.source)
    }
}
