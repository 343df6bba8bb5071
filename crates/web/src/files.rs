//! Starting and opening games, and the saves that go out and come in.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use msx1_media::{FileKind, Image};
use msx1_player::settings::Preferences;
use msx1_player::setup::Setup;
use msx1_player::storage::Storage;
use msx1_player::{GameSource, Games, Player, StoredLibrary};
use wasm_bindgen::prelude::*;

use crate::dropped::DroppedFiles;
use crate::emulator::Emulator;
use crate::store::Store;

// `page/paths.ts` has these too.
const GAMES: &str = "games";
const OWN_GAME: &str = "page";
const CAPTURES: &str = "captures";
const SETTINGS: &str = "config.toml";

/// A file in which the game keeps something, or would.
#[wasm_bindgen(getter_with_clone)]
pub struct SavedFile {
    /// What it is.
    pub label: String,
    /// Where it is in the store.
    pub path: String,
}

fn about(name: &str, cause: impl Display) -> JsError {
    JsError::new(&format!("{name}: {cause}"))
}

#[wasm_bindgen]
impl Emulator {
    /// Starts the page's own game, or else Tumble, from where it was last left.
    #[wasm_bindgen(constructor)]
    pub fn new(store: &Store, own_game: Option<DroppedFiles>) -> Result<Self, JsError> {
        let storage = store.0.clone();
        let read = Preferences::from_bytes(storage.read(SETTINGS.as_ref()).unwrap_or_default());
        let preferences =
            read.clone().unwrap_or_default().kept_in(storage.clone(), SETTINGS.into());
        let library = Arc::new(StoredLibrary { storage: storage.clone(), folder: GAMES.into() });
        let start = |source| {
            let games = Games::open(library, storage.clone(), source, Setup::empty())?;
            Player::start(games, preferences)
        };
        let mut player = match own_game {
            Some(files) => {
                files.start(&storage, OWN_GAME.as_ref(), |it| start(GameSource::File(it)))
            }
            None => start(GameSource::Tumble).map_err(JsError::from),
        }?;
        player.owns_window = false;
        player.set_capture_folder(CAPTURES.into());
        player.resume();
        if let Err(error) = read {
            player.interface().tell(format!("the settings are ignored: {error}"));
        }
        Ok(Self::with(player, storage))
    }

    /// Starts a game, or takes a state, a replay or a battery save. After an error nothing has changed.
    pub fn open(&mut self, files: DroppedFiles) -> Result<(), JsError> {
        if let [file] = &files.0[..]
            && let Some(taken) = self.take_for_this_game(file)
        {
            return taken.map_err(|error| about(file.name(), error));
        }
        let open = |path| self.player.open(GameSource::File(path));
        files.start(&self.storage, GAMES.as_ref(), open)
    }

    /// `None` if the file is of no such kind.
    fn take_for_this_game(&mut self, file: &Image) -> Option<Result<(), String>> {
        let extension = Path::new(file.name()).extension().unwrap_or_default().to_ascii_lowercase();
        let taken = match (file.kind(), extension.to_str()?) {
            (FileKind::State, _) => self.player.load_state(file.bytes.clone()),
            (FileKind::Replay, _) => self.player.play_replay(&file.bytes),
            (_, extension @ ("sav" | "srm" | "tape" | "files")) => {
                let wanted = if extension == "srm" { "sav" } else { extension };
                let mut paths = self.player.saved_files().into_iter().map(|saved| saved.path);
                match paths.find(|path| path.extension().is_some_and(|it| it == wanted)) {
                    Some(path) => self.player.replace_saved_file(&path, &file.bytes),
                    None => {
                        return Some(Err("this game has no such save; open its game first".into()));
                    }
                }
            }
            _ => return None,
        };
        Some(taken.map_err(|error| error.to_string()))
    }

    /// The battery saves and the slots of the game in play.
    #[wasm_bindgen(js_name = savedFiles)]
    pub fn saved_files(&self) -> Vec<SavedFile> {
        let files = self.player.saved_files().into_iter();
        files.map(|it| SavedFile { path: it.path.display().to_string(), label: it.label }).collect()
    }

    /// Puts the file of this `name` in the place of one of those, if it fits.
    #[wasm_bindgen(js_name = replaceSavedFile)]
    pub fn replace_saved_file(
        &mut self,
        path: &str,
        name: &str,
        file: &[u8],
    ) -> Result<(), JsError> {
        self.player.replace_saved_file(path.as_ref(), file).map_err(|error| about(name, error))
    }

    /// Writes all that would be lost if the page were closed now.
    #[wasm_bindgen(js_name = saveAll)]
    pub fn save_all(&mut self) -> Result<(), JsError> {
        Ok(self.player.save_all()?)
    }

    /// Whether a replay's file is still growing.
    #[wasm_bindgen(js_name = isRecordingReplay)]
    pub fn is_recording_replay(&self) -> bool {
        self.player.is_recording_replay()
    }
}
