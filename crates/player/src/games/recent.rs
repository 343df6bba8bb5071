//! The games that were last played and the files that were last inserted.
//!
//! The file is `MSX1LAST`, the version in four little-endian bytes, and [`Recent`] as a gzipped
//! MessagePack map. A damaged one is started anew.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use crate::error::{About, Error, Result};
use crate::library::GameSource;
use crate::storage::Storage;

const MAGIC: &[u8; 8] = b"MSX1LAST";
const VERSION: u32 = 1;

const MOST_GAMES: usize = 10;
const MOST_INSERTED: usize = 500;
const LARGEST_UNPACKED: u64 = 8 << 20;

/// Each list has the latest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Recent {
    #[serde(rename = "games")]
    pub games: Vec<RecentGame>,
    #[serde(rename = "inserted")]
    inserted: Vec<Inserted>,
}

#[derive(Serialize, Deserialize)]
pub struct RecentGame {
    #[serde(rename = "source")]
    source: StoredSource,
    /// The colour indices of the 256x192 pixels that it last showed.
    #[serde(rename = "picture", with = "serde_bytes")]
    pub picture: Vec<u8>,
}

#[derive(PartialEq, Serialize, Deserialize)]
enum StoredSource {
    #[serde(rename = "tumble")]
    Tumble,
    #[serde(rename = "basic")]
    Basic,
    #[serde(rename = "file", with = "serde_bytes")]
    File(Vec<u8>),
}

/// Where an image was found, for the states that were saved with it.
#[derive(Serialize, Deserialize)]
struct Inserted {
    #[serde(rename = "sha1")]
    hash: String,
    #[serde(rename = "path", with = "serde_bytes")]
    path: Vec<u8>,
}

fn bytes_of(path: &Path) -> Vec<u8> {
    path.as_os_str().as_encoded_bytes().into()
}

/// On Unix a name may be any bytes.
fn path_of(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    let name: OsString = std::os::unix::ffi::OsStringExt::from_vec(bytes.into());
    #[cfg(not(unix))]
    let name: OsString = String::from_utf8_lossy(bytes).into_owned().into();
    name.into()
}

impl RecentGame {
    pub fn source(&self) -> GameSource {
        match &self.source {
            StoredSource::Tumble => GameSource::Tumble,
            StoredSource::Basic => GameSource::Basic,
            StoredSource::File(path) => GameSource::File(path_of(path)),
        }
    }
}

impl Recent {
    /// A file that cannot be read counts as empty.
    pub fn read(storage: &dyn Storage) -> Self {
        Self::try_to_read(storage).unwrap_or_default()
    }

    /// One that is missing or damaged counts as empty, and so may be replaced.
    fn try_to_read(storage: &dyn Storage) -> Result<Self> {
        let path = Self::path(storage)?;
        let file = storage.read_if_there(&path).about(path.display())?.unwrap_or_default();
        let parts = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
        let Some((&version, packed)) = parts else { return Ok(Self::default()) };
        if u32::from_le_bytes(version) > VERSION {
            return Err(Error::new("it is from a newer msx1")).about(path.display());
        }
        let mut message = Vec::new();
        let unpacked = GzDecoder::new(packed).take(LARGEST_UNPACKED).read_to_end(&mut message);
        Ok(unpacked.ok().and_then(|_| rmp_serde::from_slice(&message).ok()).unwrap_or_default())
    }

    /// Changes the file as it is now, since another msx1 may have written it.
    pub fn update(storage: &dyn Storage, change: impl FnOnce(&mut Self)) -> Result {
        let mut recent = Self::try_to_read(storage)?;
        change(&mut recent);
        recent.games.truncate(MOST_GAMES);
        recent.inserted.truncate(MOST_INSERTED);
        let header = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        let mut packer = GzEncoder::new(header, Compression::fast());
        packer.write_all(&rmp_serde::to_vec_named(&recent).map_err(Error::new)?)?;
        storage.save(&Self::path(storage)?, &packer.finish()?)
    }

    fn path(storage: &dyn Storage) -> Result<PathBuf> {
        Ok(storage.data_folder()?.join("recent.list"))
    }

    pub fn add_game(&mut self, source: &GameSource, picture: Vec<u8>) {
        self.forget_game(source);
        let source = match source {
            GameSource::Tumble => StoredSource::Tumble,
            GameSource::Basic => StoredSource::Basic,
            GameSource::File(path) => StoredSource::File(bytes_of(path)),
        };
        self.games.insert(0, RecentGame { source, picture });
    }

    pub fn forget_game(&mut self, source: &GameSource) {
        self.games.retain(|game| game.source() != *source);
    }

    pub fn add_inserted(&mut self, hash: String, path: &Path) {
        self.inserted.retain(|other| other.hash != hash);
        self.inserted.insert(0, Inserted { hash, path: bytes_of(path) });
    }

    pub fn path_of(&self, hash: &str) -> Option<PathBuf> {
        self.inserted.iter().find(|it| it.hash == hash).map(|it| path_of(&it.path))
    }
}
