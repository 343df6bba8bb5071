//! What a program has done to the files of a made-up disk. The host's files may change between two
//! runs, so whole files are kept and not sectors.
//!
//! The file is `MSX1FILE`, the version in four little-endian bytes, and a MessagePack list of changes.
//! It does not keep sectors outside files.

use msx1_machine::fdc::Disk;
use msx1_media::disk::{DiskFile, DiskImage, files_on};
use serde::{Deserialize, Serialize};

use crate::error::{About, Error, Result};
use crate::storage::image_key;

const MAGIC: &[u8; 8] = b"MSX1FILE";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Change {
    #[serde(rename = "name")]
    name: String,
    /// The hash of the file that the disk was made with, if it had one of this name.
    #[serde(rename = "was")]
    was: Option<String>,
    /// `None` if it was deleted.
    #[serde(rename = "contents", with = "serde_bytes")]
    contents: Option<Vec<u8>>,
}

fn contents_of<'a>(files: &'a [DiskFile], name: &str) -> Option<&'a [u8]> {
    files.iter().find(|file| file.name == name).map(|file| &*file.bytes)
}

/// The file that holds a disk's changes. It fails while the disk's FAT is half written.
pub fn of(disk: &Disk) -> Result<Vec<u8>> {
    let (before, now) = (
        files_on(disk.original()).map_err(Error::new)?,
        files_on(&disk.image()).map_err(Error::new)?,
    );
    let deleted = before.iter().filter(|file| contents_of(&now, &file.name).is_none());
    let changes: Vec<_> = (now.iter().chain(deleted))
        .map(|file| (&file.name, contents_of(&before, &file.name), contents_of(&now, &file.name)))
        .filter(|(_, was, contents)| was != contents)
        .map(|(name, was, contents)| Change {
            name: name.clone(),
            was: was.map(image_key),
            contents: contents.map(Vec::from),
        })
        .collect();
    let message = rmp_serde::to_vec_named(&changes).expect("plain data can be serialised");
    Ok([&MAGIC[..], &VERSION.to_le_bytes(), &message].concat())
}

/// The disk with the changes made again, and the names of the files for which they are not, because
/// the host's file has changed since.
pub fn apply(file: &[u8], disk: &Disk) -> Result<(Disk, Vec<String>)> {
    let (mut files, mut outdated) = (files_on(disk.original()).map_err(Error::new)?, Vec::new());
    for Change { name, was, contents } in read(file)? {
        let on_host = contents_of(&files, &name);
        if on_host.map(image_key) != was {
            outdated.extend((on_host != contents.as_deref()).then_some(name));
            continue;
        }
        files.retain(|file| file.name != name);
        files.extend(contents.map(|bytes| DiskFile::new(name, bytes)));
    }
    let image = DiskImage::from_files(&files).map_err(Error::new)?;
    Ok((disk.with_contents(image.bytes()).map_err(Error::new)?, outdated))
}

fn read(file: &[u8]) -> Result<Vec<Change>> {
    let rest = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
    let (version, message) = rest.ok_or(Error::new("these are not the saved files of a folder"))?;
    if u32::from_le_bytes(*version) > VERSION {
        return Err(Error::new("these files were saved by a newer msx1"));
    }
    let mut decoder = rmp_serde::Deserializer::from_read_ref(message);
    decoder.set_max_depth(8);
    Vec::deserialize(&mut decoder).about("the saved files are damaged")
}
