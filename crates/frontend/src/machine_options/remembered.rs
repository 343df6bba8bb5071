//! The mappers that the user has chosen for good: a small file for each cartridge.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use msx1_machine::slots::Mapper;
use msx1_machine::text;

use crate::{files, folders, message};

const FORMAT: &str = "msx1-mapper";
const VERSION: &str = "1";

fn file_of(image: &[u8]) -> Result<PathBuf> {
    Ok(folders::data_folder()?.join("mappers").join(folders::image_key(image) + ".txt"))
}

/// The choice for this image. A file that cannot be understood is reported and passed over.
pub fn recall(image: &[u8]) -> Option<Mapper> {
    let path = file_of(image).ok()?;
    let mapper = match files::read_raw(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return None,
        bytes => bytes.map_err(Into::into).and_then(|bytes| parse(&text::decode(&bytes))),
    };
    let remedy = "it is ignored, and `--mapper auto --remember` removes it";
    mapper
        .map_err(|error| message::tell(format_args!("{}: {error}; {remedy}", path.display())))
        .ok()
}

fn parse(text: &str) -> Result<Mapper> {
    let text = text.to_lowercase();
    let words: Vec<_> =
        text::statements(&text).flat_map(|(_, line)| line.split_whitespace()).take(4).collect();
    match words[..] {
        [FORMAT, VERSION, name] => Ok(name.parse()?),
        [FORMAT, version, ..] if version != VERSION => bail!("it is from a newer msx1"),
        _ => Err(anyhow!("this is no remembered mapper")),
    }
}

/// Keeps a choice, or forgets it. `name` only helps whoever looks into the file.
pub fn store(image: &[u8], name: &str, mapper: Option<Mapper>) -> Result<()> {
    let path = file_of(image)?;
    let Some(mapper) = mapper else {
        return match fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => other.with_context(|| format!("cannot remove {}", path.display())),
        };
    };
    path.parent().map_or(Ok(()), fs::create_dir_all).with_context(|| files::cannot_write(&path))?;
    let text = format!("{FORMAT} {VERSION}\n{mapper} # {}\n", message::printable(name));
    files::write_atomically(&path, text.as_bytes())
}
