//! Which keys type which characters.

use std::collections::BTreeMap;

use crate::character_set::CharacterSet;
use crate::slots::Cartridge;
use crate::work_area::{PUTPNT, SCAN_FRAMES};
use crate::{Action, Bios, Config, Machine, Switch};

/// The characters whose keys are in the same place on every MSX.
const COMMON_KEYS: [(char, Switch); 5] = [
    ('\x1B', Switch::ESC),
    ('\t', Switch::TAB),
    ('\x08', Switch::BACKSPACE),
    ('\n', Switch::RETURN),
    (' ', Switch::SPACE),
];

/// The ID byte whose low four bits name the BIOS's keyboard.
const KEYBOARD_ID: usize = 0x2C;
/// It stands before a character below 0x20, which has 0x40 added.
const GRAPHIC_PREFIX: u8 = 1;

/// Long enough for the BIOS to see a key.
pub(crate) const FRAMES_HELD: u64 = SCAN_FRAMES as u64 + 1;
/// Time for a program to act on a line, so that the key buffer does not overflow.
const FRAMES_AFTER_RETURN: u64 = 20;
const LONGEST_BOOT_FRAMES: u64 = 900;

/// A national keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// The US layout, but with a dead key for accents.
    International,
    /// JIS.
    Japanese,
    /// The international one, with £ for the dead key.
    Uk,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[Self::International, Self::Japanese, Self::Uk];

    /// What it is called on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::International => "international",
            Self::Japanese => "japanese",
            Self::Uk => "uk",
        }
    }

    /// The one that the BIOS's ID byte names, if it is one of these.
    pub fn of(bios: &Bios) -> Option<Self> {
        match bios.image()[KEYBOARD_ID] & 15 {
            0 => Some(Self::Japanese),
            1 => Some(Self::International),
            3 => Some(Self::Uk),
            _ => None,
        }
    }

    /// Matrix rows 0 to 5, without and with SHIFT. A space stands for no character.
    fn legends(self) -> [&'static str; 2] {
        const SHIFTED: &str = ")!@#$%^&*(_+|{}:\"~<>? ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        match self {
            Self::International => ["0123456789-=\\[];'`,./ abcdefghijklmnopqrstuvwxyz", SHIFTED],
            Self::Uk => ["0123456789-=\\[];'`,./£abcdefghijklmnopqrstuvwxyz", SHIFTED],
            // The yen sign has the code of the backslash.
            Self::Japanese => [
                "0123456789-^\\@[;:],./ abcdefghijklmnopqrstuvwxyz",
                " !\"#$%&'()=~|`{+*}<>?_ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            ],
        }
    }
}

/// A character that no key types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this keyboard has no key for {0:?}")]
pub struct Untypable(char);

/// The keys for each character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(BTreeMap<char, Vec<Switch>>);

fn symbol_keys() -> impl Iterator<Item = Switch> {
    Switch::all().take(48)
}

impl From<Layout> for Keymap {
    fn from(layout: Layout) -> Self {
        let mut keymap = Self::common();
        for (legends, modifiers) in layout.legends().into_iter().zip([&[][..], &[Switch::SHIFT]]) {
            legends.chars().zip(symbol_keys()).for_each(|(it, key)| keymap.add(it, modifiers, key));
        }
        keymap
    }
}

impl Keymap {
    fn common() -> Self {
        Self(COMMON_KEYS.map(|(character, key)| (character, vec![key])).into())
    }

    fn add(&mut self, character: char, modifiers: &[Switch], key: Switch) {
        self.0.entry(character).or_insert_with(|| [modifiers, &[key]].concat());
    }

    /// That of the machine's layout if it names one. Otherwise it is learnt from the BIOS, which
    /// takes some hundred frames of a spare machine, or failing that follows the BIOS's ID byte.
    pub fn of(config: &Config) -> Self {
        let named = || Layout::of(&config.bios).unwrap_or(Layout::International).into();
        config.keyboard.map(Self::from).or_else(|| Self::learn(config)).unwrap_or_else(named)
    }

    /// Presses each key and sees what the BIOS makes of it. It is `None` if that BIOS starts no
    /// cartridge or does not decode the letters.
    fn learn(config: &Config) -> Option<Self> {
        let mut machine = booted(config)?;
        (0..FRAMES_HELD).for_each(|_| machine.run_frame());
        let characters = CharacterSet::of(&config.bios);
        let is_japanese = characters == CharacterSet::Japanese;
        let (shift, code, graph) = (Switch::SHIFT, Switch::CODE, Switch::GRAPH);
        let shifts: [&[Switch]; 6] =
            [&[], &[shift], &[graph], &[shift, graph], &[code], &[shift, code]];
        let mut keymap = Self::common();
        // In Japan CODE is the kana lock.
        for modifiers in &shifts[..if is_japanese { 4 } else { 6 }] {
            for key in symbol_keys() {
                let code = match bytes_of(machine.clone(), modifiers, key)[..] {
                    [code @ (b'!'..=b'~' | 0x80..)] => code,
                    [GRAPHIC_PREFIX, code @ 0x40..0x60] => code - 0x40,
                    _ => continue,
                };
                keymap.add(characters.character(code), modifiers, key);
            }
        }
        ('a'..='z').all(|letter| keymap.0.contains_key(&letter)).then_some(keymap)
    }

    /// The modifiers that `character` needs, and then its key.
    pub fn keys(&self, character: char) -> Result<&[Switch], Untypable> {
        self.0.get(&character).map(Vec::as_slice).ok_or(Untypable(character))
    }

    /// The presses and releases that type `text`, each with its frame, counted from the first.
    pub fn actions(&self, text: &str) -> Result<Vec<(u64, Action)>, Untypable> {
        let (mut actions, mut frame) = (Vec::new(), 0);
        for character in text.chars() {
            for action in [Action::Press, Action::Release] {
                actions.extend(self.keys(character)?.iter().map(|&key| (frame, action(key))));
                frame += FRAMES_HELD;
            }
            frame += if character == '\n' { FRAMES_AFTER_RETURN } else { 0 };
        }
        Ok(actions)
    }
}

/// The frame by which the BIOS of `config` has started a cartridge and takes keys, if it ever does.
pub fn boot_frames(config: &Config) -> Option<u64> {
    booted(config).map(|machine| machine.frame())
}

/// A machine like that of `config`, with a cartridge that only waits, so that nothing empties the key buffer.
fn booted(config: &Config) -> Option<Machine> {
    const WAITING: std::ops::Range<u16> = 0x4010..0x4014;
    let mut image = vec![0; 0x4000];
    image[..4].copy_from_slice(b"AB\x10\x40");
    image[0x10..0x14].copy_from_slice(&[0xFB, 0x76, 0x18, 0xFD]); // ei; halt; jr back to halt
    let mut config = config.clone();
    config.cartridges = [Some(Cartridge::new(image, None).ok()?), None];
    (config.tapes, config.recordings, config.floppy) = (Vec::new(), None, None);
    let mut machine = Machine::new(config).ok()?;
    machine.set_drawing(false);
    while machine.frame() < LONGEST_BOOT_FRAMES {
        // Half a frame at a time, so as not to land in the interrupt handler every time.
        machine.run_until(machine.time() + machine.config().standard.frame_length() / 2);
        let is_started = WAITING.contains(&machine.cpu().pc) && machine.peek(WAITING.start) == 0xFB;
        // C-BIOS starts the cartridge two seconds before its first scan of the keyboard.
        if is_started && bytes_of(machine.clone(), &[], Switch::SPACE).len() == 1 {
            return Some(machine);
        }
    }
    None
}

/// The one or two bytes that a key adds to the BIOS's key buffer, if it does.
fn bytes_of(mut machine: Machine, modifiers: &[Switch], key: Switch) -> Vec<u8> {
    let end = |machine: &Machine| machine.slots().peek_word(PUTPNT);
    let before = end(&machine);
    modifiers.iter().chain([&key]).for_each(|&key| machine.apply(Action::Press(key)));
    (0..FRAMES_HELD).for_each(|_| machine.run_frame());
    let added = Some(before..end(&machine)).filter(|added| added.len() <= 2);
    added.into_iter().flatten().map(|at| machine.peek(at)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Standard;

    fn keys(keymap: &Keymap, character: char) -> String {
        format!("{:?}", keymap.keys(character).unwrap())
    }

    #[test]
    fn every_layout_has_all_of_ascii_in_its_own_places() {
        let cases = [
            (Layout::International, '@', "[shift, 2]"),
            (Layout::Japanese, '"', "[shift, 2]"),
            (Layout::Japanese, '@', "[leftbracket]"),
            (Layout::Japanese, '_', "[shift, dead]"),
            (Layout::Uk, '£', "[dead]"),
        ];
        for (layout, character, expected) in cases {
            let keymap = Keymap::from(layout);
            assert!((' '..='~').all(|character| keymap.keys(character).is_ok()), "{layout:?}");
            assert_eq!(keys(&keymap, character), expected);
        }
    }

    #[test]
    fn the_matrix_is_learnt_from_the_bios_and_not_from_its_id() {
        let mut config = Config::new(Standard::Ntsc);
        let (learnt, table) =
            (Keymap::learn(&config).unwrap(), Keymap::from(Layout::International));
        assert!((' '..='~').all(|character| learnt.keys(character) == table.keys(character)));
        assert_eq!(keys(&learnt, 'é'), "[code, u]");
        assert_eq!(keys(&learnt, '█'), "[graph, p]");
        assert_eq!(keys(&learnt, '♥'), "[shift, graph, quote]");

        let mut image = config.bios.image().to_vec();
        let row = image.windows(8).position(|bytes| bytes == b"stuvwxyz").unwrap();
        image.swap(row + 6, row + 7);
        config.bios = Bios::new(image, None).unwrap();
        assert_eq!(keys(&Keymap::learn(&config).unwrap(), 'z'), "[y]");

        config.bios = Bios::new(vec![0x76; 0x8000], None).unwrap();
        assert_eq!(Keymap::learn(&config), None);
    }
}
