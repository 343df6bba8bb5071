//! The settings file as a place to keep choices, for all games or for one.

use std::path::PathBuf;
use std::sync::Arc;

use msx1_machine::Machine;

use super::edit::Draft;
use super::{Setting, Settings, SettingsError, file, template};
use crate::Session;
use crate::error::{About, Error, Result};
use crate::storage::{Storage, image_key};
use crate::text_file::TextFile;

/// Which games a choice is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Every game that has not been given its own.
    #[default]
    AllGames,
    /// The one being played.
    ThisGame,
}

/// What the settings file may call a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameNames {
    name: String,
    /// A new section is named by it, and so follows the game whatever its file is called.
    pub(super) key: String,
    /// The SHA-1 of its cartridge, where that is not its key.
    cartridge: Option<String>,
}

impl GameNames {
    /// `name` is its file's without the extension, and `key` is as [`Session::key`].
    pub fn new(name: &str, key: &str) -> Self {
        Self { name: name.into(), key: key.into(), cartridge: None }
    }

    /// Those of a game that has been started.
    pub fn of(machine: &Machine, session: &Session) -> Self {
        let cartridge = machine.config().cartridges[0].as_ref().map(|it| image_key(it.image()));
        Self { cartridge, ..Self::new(&session.name, session.key()) }
    }

    pub(super) fn aliases(&self) -> Vec<&str> {
        [&self.name, &self.key].into_iter().chain(&self.cartridge).map(String::as_str).collect()
    }

    /// The comment that says whose a new section is.
    pub(super) fn remark(&self) -> String {
        format!("  # {}", self.name.replace(char::is_control, " "))
    }
}

/// The user's choices: those of the settings file, and over them those of the command line. By
/// default there is no file, and choices last as long as this does.
#[derive(Clone, Default)]
pub struct Preferences {
    file: Option<(Arc<dyn Storage>, PathBuf)>,
    /// The file as it was last read, with the changes that could not be written. It is valid.
    source: TextFile,
    /// Choices that hold for this run, until the same setting is chosen again.
    pub overrides: Vec<Setting>,
}

impl Preferences {
    /// Reads the contents of a settings file.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, SettingsError> {
        let source = TextFile(bytes);
        file::parse(&source, &[])?;
        Ok(Self { source, ..Self::default() })
    }

    /// Says in which file choices are kept. One that is not there is made for the first.
    pub fn kept_in(self, storage: Arc<dyn Storage>, path: PathBuf) -> Self {
        Self { file: Some((storage, path)), ..self }
    }

    /// What holds for a game.
    pub fn settings(&self, game: &GameNames) -> Settings {
        let mut settings = self.draft(game).settings();
        self.overrides.iter().for_each(|setting| settings.set(setting.clone()));
        settings
    }

    /// Which of the file's sections gives the game this kind of setting, whatever its value.
    pub fn scope_of(&self, game: &GameNames, setting: &Setting) -> Option<Scope> {
        let draft = self.draft(game);
        [Scope::ThisGame, Scope::AllGames].into_iter().find(|&it| draft.has(it, &[setting.name()]))
    }

    /// Makes a choice, and changes that one line of the file as it is now. A choice for all games
    /// takes the place of this game's own.
    ///
    /// After an error the file is as it was, and the choice holds for this run only.
    pub fn keep(&mut self, game: &GameNames, scope: Scope, setting: Setting) -> Result {
        self.overrides.retain(|it| it.name() != setting.name());
        self.edit(game, |draft| draft.set(scope, &[setting.name()], &setting.toml()))
    }

    /// Takes back the choices of the settings with these names in the file. It fails as
    /// [`keep`](Self::keep) does.
    pub(crate) fn forget(&mut self, game: &GameNames, scope: Scope, names: &[&str]) -> Result {
        self.overrides.retain(|it| !names.contains(&it.name()));
        self.edit(game, |draft| names.iter().for_each(|name| draft.remove(scope, &[name])))
    }

    /// Makes any change. It fails as [`keep`](Self::keep) does.
    pub(crate) fn edit(&mut self, game: &GameNames, change: impl Fn(&mut Draft)) -> Result {
        let changed = |source| {
            let mut draft = Draft { source, game };
            change(&mut draft);
            file::parse(&draft.source, &[])
                .map(|_| draft.source)
                .map_err(|it| Error::new(it.problem))
        };
        self.source = changed(self.source.clone())?;
        let Some((storage, path)) = &self.file else { return Ok(()) };
        // The user, or another msx1, may have changed it since.
        let old = storage.read_if_there(path).about(path.display())?;
        let old = Self::from_bytes(old.unwrap_or_else(|| template().into()));
        let old = old.about(path.display())?.source;
        let new = changed(old.clone()).about(path.display())?;
        if new != old {
            storage.save(path, &new.0)?;
        }
        self.source = new;
        Ok(())
    }

    fn draft<'a>(&self, game: &'a GameNames) -> Draft<'a> {
        Draft { source: self.source.clone(), game }
    }
}

#[cfg(test)]
mod tests;
