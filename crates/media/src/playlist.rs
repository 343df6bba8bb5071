//! .m3u files, which list the disks or tapes of one title.

use crate::names::extension;
use crate::{MAX_SET_SIZE, text};

/// A longer playlist is refused.
pub const MAX_SIZE: usize = 64 << 10;

/// One tape or disk of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// With `/` between folders. Unless it is absolute, it starts from the playlist's folder.
    pub path: String,
    /// What to call it, from `path|label` or from an `#EXTINF` or `#LABEL` line before it.
    pub label: Option<String>,
}

/// Why a playlist cannot be used. The message leaves naming the file to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaylistError {
    /// It has only comments and blank lines.
    #[error("the playlist names no file")]
    Empty,
    /// It is past [`MAX_SIZE`] or [`MAX_SET_SIZE`].
    #[error("a playlist may name up to {MAX_SET_SIZE} files, in up to {} KB", MAX_SIZE >> 10)]
    TooLong,
    /// This line, from 1, is blank before its `|` or has control characters.
    #[error("line {0} of the playlist is not the name of a file")]
    NotAPath(usize),
}

/// Reads a playlist in UTF-8, UTF-16 or Windows's Western code, with any line endings.
pub fn parse(file: &[u8]) -> Result<Vec<Entry>, PlaylistError> {
    if file.len() > MAX_SIZE {
        return Err(PlaylistError::TooLong);
    }
    let mut text = text::decode(file);
    if text.contains(char::REPLACEMENT_CHARACTER) {
        text = text::decode(crate::encodings::decode(encoding_rs::WINDOWS_1252, file).as_bytes());
    }
    let (mut entries, mut next_label) = (Vec::new(), None);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if let Some(comment) = line.strip_prefix('#') {
            let title = comment.strip_prefix("EXTINF:").and_then(|it| Some(it.split_once(',')?.1));
            next_label = title.or(comment.strip_prefix("LABEL:")).or(next_label);
        } else if !line.is_empty() {
            let (path, label) = line.split_once('|').unzip();
            let label = label.or(next_label).map(str::trim).filter(|label| !label.is_empty());
            let path = plain_path(path.unwrap_or(line)).ok_or(PlaylistError::NotAPath(number))?;
            entries.push(Entry { path, label: label.map(|it| it.replace(char::is_control, " ")) });
            next_label = None;
        }
    }
    match entries.len() {
        0 => Err(PlaylistError::Empty),
        1..=MAX_SET_SIZE => Ok(entries),
        _ => Err(PlaylistError::TooLong),
    }
}

/// Whether a file is a playlist by its contents: it says so, or names only tapes and disks.
pub(crate) fn is_playlist(file: &[u8]) -> bool {
    let is_medium = |entry: &Entry| {
        matches!(&*extension(&entry.path), "dsk" | "di1" | "di2" | "dmk" | "cas" | "tsx" | "wav")
    };
    text::decode(file).trim_start().starts_with("#EXTM3U")
        || parse(file).is_ok_and(|entries| entries.iter().all(is_medium))
}

fn plain_path(written: &str) -> Option<String> {
    // Windows's "Copy as path" adds the quotes, and media players write addresses.
    let path = written.trim().trim_matches('"').replace('\\', "/");
    let path = path.strip_prefix("file://").map(path_of_address).unwrap_or(path);
    (!path.is_empty() && !path.contains(char::is_control)).then_some(path)
}

fn path_of_address(address: &str) -> String {
    let has_drive = matches!(address.as_bytes(), [b'/', _, b':', ..]);
    let mut pieces = address[usize::from(has_drive)..].split('%');
    let mut path = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).and_then(|digits| hex::decode(digits).ok()) {
            Some(byte) => path.extend(byte.into_iter().chain(piece[2..].bytes())),
            None => path.extend("%".bytes().chain(piece.bytes())),
        }
    }
    String::from_utf8_lossy(&path).into()
}
