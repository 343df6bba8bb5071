//! The player's storage, in memory. The page copies what changes to the browser's database.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use msx1_player::storage::{Fill, MemoryStorage, Storage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

#[derive(Default)]
struct Journal {
    /// When each file was written, in milliseconds since 1970.
    written: BTreeMap<PathBuf, f64>,
    /// The files that have been written or removed since the page last asked.
    changed: BTreeSet<PathBuf>,
}

#[derive(Default)]
pub struct JournalledStorage {
    files: MemoryStorage,
    journal: Mutex<Journal>,
}

impl JournalledStorage {
    fn journal(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes a file or, with no contents, removes it.
    pub fn set(&self, path: &Path, contents: Option<&[u8]>) {
        match contents {
            Some(bytes) => self.write(path, &mut |file| file.write_all(bytes)),
            None => self.remove(path),
        }
        .expect("memory takes any write");
    }
}

impl Storage for JournalledStorage {
    fn data_folder(&self) -> io::Result<PathBuf> {
        self.files.data_folder()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files.read(path)
    }

    fn write(&self, path: &Path, fill: Fill) -> io::Result<()> {
        self.files.write(path, fill)?;
        let mut journal = self.journal();
        journal.written.insert(path.into(), now());
        journal.changed.insert(path.into());
        Ok(())
    }

    fn create_new(&self, path: &Path) -> io::Result<()> {
        self.files.create_new(path)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut journal = self.journal();
        journal.written.remove(path);
        journal.changed.insert(path.into());
        self.files.remove(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }

    fn age(&self, path: &Path) -> Option<Duration> {
        Some(Duration::from_millis((now() - self.journal().written.get(path)?) as u64))
    }
}

/// All the page's files.
#[wasm_bindgen]
#[derive(Default)]
pub struct Store(pub(crate) Arc<JournalledStorage>);

#[wasm_bindgen]
impl Store {
    /// A store with no files.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a file, or its removal, that the database has already.
    pub fn restore(&self, path: &str, contents: Option<Vec<u8>>, written: f64) {
        self.0.set(path.as_ref(), contents.as_deref());
        let mut journal = self.0.journal();
        journal.changed.remove(Path::new(path));
        journal.written.entry(path.into()).and_modify(|time| *time = written);
    }

    /// The contents of a file.
    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.0.read(path.as_ref()).ok()
    }

    /// When a file was written, in milliseconds since 1970.
    pub fn written(&self, path: &str) -> Option<f64> {
        self.0.journal().written.get(Path::new(path)).copied()
    }

    /// Removes a file.
    pub fn remove(&self, path: &str) {
        self.0.set(path.as_ref(), None);
    }

    /// The path of every file.
    pub fn paths(&self) -> Vec<String> {
        self.0.files.paths().iter().map(|path| path.display().to_string()).collect()
    }

    /// The paths of the files that have been written or removed since the last call.
    #[wasm_bindgen(js_name = takeChanged)]
    pub fn take_changed(&self) -> Vec<String> {
        let changed = mem::take(&mut self.0.journal().changed);
        changed.iter().map(|path| path.display().to_string()).collect()
    }
}
