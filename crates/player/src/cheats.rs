//! A game's cheats: bytes of RAM that are held at a value, and the search for more.

mod file;
mod search;

use msx1_machine::FrozenByte;

use crate::Session;
use crate::error::{Error, Result};
use file::CheatFile;
pub use search::{Clue, Search};

/// In characters.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cheat {
    pub byte: FrozenByte,
    /// It may be empty.
    pub name: String,
    pub is_on: bool,
}

impl Cheat {
    /// A cheat that is on, with no name.
    pub fn new(byte: FrozenByte) -> Self {
        Self { byte, name: String::new(), is_on: true }
    }

    /// Its name, or else its address.
    pub fn title(&self) -> String {
        if self.name.is_empty() {
            format!("0x{:04X}", self.byte.address)
        } else {
            self.name.clone()
        }
    }

    /// Gives it a name, which is cut to fit on one short line.
    pub fn named(self, name: &str) -> Self {
        let words: Vec<_> = name.split(|it: char| it.is_whitespace() || it.is_control()).collect();
        let name = words.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
        let name: String = name.chars().take(LONGEST_NAME).collect();
        Self { name: name.trim_end().into(), ..self }
    }
}

/// What the player wants held. Like the keys that are down, it does not go back with the game.
pub struct Cheats {
    file: CheatFile,
    /// At most one for each address.
    list: Vec<Cheat>,
    pub search: Search,
}

impl Cheats {
    /// An empty list for the session's game.
    pub fn of(session: &Session) -> Self {
        let file = CheatFile::new(session.storage.clone(), session.key(), &session.name);
        Self { file, list: Vec::new(), search: Search::default() }
    }

    /// Takes those that are kept for the game.
    pub fn load(&mut self) -> Result {
        self.list = self.file.read()?;
        Ok(())
    }

    pub fn list(&self) -> &[Cheat] {
        &self.list
    }

    pub fn at(&self, address: u16) -> Option<&Cheat> {
        self.list.iter().find(|cheat| cheat.byte.address == address)
    }

    /// The bytes of those that are on.
    pub fn frozen(&self) -> Vec<FrozenByte> {
        let on = self.list.iter().filter(|cheat| cheat.is_on);
        on.map(|cheat| cheat.byte).take(FrozenByte::LIMIT).collect()
    }

    /// The cheat that holds `byte`, under the name that its address has.
    pub fn holding(&self, byte: FrozenByte) -> Cheat {
        let name = self.at(byte.address).map(|it| it.name.clone()).unwrap_or_default();
        Cheat { name, ..Cheat::new(byte) }
    }

    /// Adds a cheat, or replaces the one at its address, for this run.
    pub fn put(&mut self, cheat: Cheat) -> Result {
        let is_another = |it: &Cheat| it.byte.address != cheat.byte.address;
        let others_on = self.list.iter().filter(|it| it.is_on && is_another(it)).count();
        if cheat.is_on && others_on >= FrozenByte::LIMIT {
            let limit = FrozenByte::LIMIT;
            return Err(Error::new(format_args!("{limit} cheats are on; switch one off first")));
        }
        match self.list.iter_mut().find(|it| !is_another(it)) {
            Some(old) => *old = cheat,
            None => self.list.push(cheat),
        }
        Ok(())
    }

    /// Deletes the cheat at an address, for this run.
    pub fn remove(&mut self, address: u16) {
        self.list.retain(|cheat| cheat.byte.address != address);
    }

    /// Makes the game's file agree about one address.
    pub fn keep(&self, address: u16) -> Result {
        self.file.update(address, self.at(address))
    }
}
