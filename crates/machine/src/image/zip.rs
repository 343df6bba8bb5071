//! Finding the one file that is meant in a zip archive.

use std::io::{Cursor, Read};

use msx1_slots::MAX_IMAGE_SIZE;
use zip::ZipArchive;
use zip::result::ZipError;

use super::{ImageError, Kind, MAX_ENTRIES, base_name, damaged, extension, has_header};
use crate::{bios, patch};

const FIRST_FILE: &[u8] = b"PK\x03\x04";
const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
const DIRECTORY_END: &[u8] = b"PK\x05\x06";

/// Each archive that is stored inside has an end of its own, at which the reader may try its luck.
const MAX_DIRECTORY_ENDS: usize = 32;

/// Enough of a file to see a header in its second page.
const HEAD: u64 = 0x4010;

const DOCUMENTS: &[&str] = &[
    "bmp", "db", "diz", "doc", "docx", "gif", "htm", "html", "ini", "jpeg", "jpg", "json", "md",
    "nfo", "pdf", "png", "rtf", "txt", "url", "webp", "xml",
];

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

struct Member {
    index: usize,
    name: String,
    size: u64,
}

/// How much a file looks like what is sought, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Document,
    Unknown,
    /// A disk or tape, which is worth explaining, or another archive.
    Related,
    /// By its extension or its first bytes.
    Right,
}

pub fn is_zip(file: &[u8]) -> bool {
    file.starts_with(FIRST_FILE) || file.starts_with(DIRECTORY_END)
}

/// Returns the path in the archive and the contents.
pub fn unpack(
    file: &[u8],
    kind: Kind,
    pick: Option<&str>,
) -> Result<(String, Vec<u8>), ImageError> {
    // The reader keeps the whole directory in memory, so its size is checked first.
    let count = |mark: &[u8]| file.windows(4).filter(|window| *window == mark).count();
    if count(DIRECTORY_ENTRY) > MAX_ENTRIES || count(DIRECTORY_END) > MAX_DIRECTORY_ENDS {
        return Err(ImageError::Crowded);
    }
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(refusal)?;
    let members = members(&archive)?;
    let likeliest = likeliest(&mut archive, &members, kind);
    let names = |members: &[&Member]| members.iter().map(|member| member.name.clone()).collect();
    let chosen = match pick {
        Some(pick) => picked(pick, &members, &likeliest),
        None => likeliest.clone(),
    };
    match chosen[..] {
        [member] => Ok((member.name.clone(), read(&mut archive, member)?)),
        _ if likeliest.is_empty() => Err(ImageError::Nothing),
        [] => Err(ImageError::NoSuchFile(names(&likeliest))),
        _ => Err(ImageError::Several(names(&likeliest))),
    }
}

fn refusal(error: ZipError) -> ImageError {
    match error {
        ZipError::UnsupportedArchive(_)
        | ZipError::InvalidPassword
        | ZipError::CompressionMethodNotSupported(_) => ImageError::Unsupported(error.to_string()),
        _ => damaged(error),
    }
}

/// The files, in order of their names, less the empty ones and those that macOS adds.
fn members(archive: &Archive) -> Result<Vec<Member>, ImageError> {
    let mut members = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(refusal)?;
        // Many programs write UTF-8 without saying so.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.into(),
            Err(_) => entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw())),
        };
        let name = name.replace('\\', "/");
        let is_debris = name.split('/').any(|part| part == "__MACOSX")
            || base_name(&name).starts_with("._")
            || base_name(&name) == ".DS_Store";
        if entry.is_file() && entry.size() > 0 && !is_debris {
            members.push(Member { index, name, size: entry.size() });
        }
    }
    members.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(members)
}

fn likeliest<'a>(archive: &mut Archive, members: &'a [Member], kind: Kind) -> Vec<&'a Member> {
    let ranks: Vec<_> = members.iter().map(|member| likeness(archive, member, kind)).collect();
    let best = ranks.iter().copied().max().filter(|&best| best > Likeness::Document);
    members.iter().zip(ranks).filter(|&(_, rank)| Some(rank) == best).map(|(it, _)| it).collect()
}

fn likeness(archive: &mut Archive, member: &Member, kind: Kind) -> Likeness {
    let extension = extension(&member.name);
    let mut head = Vec::new();
    if let Ok(file) = archive.by_index(member.index) {
        // Damage is reported if the file is chosen.
        let _ = file.take(HEAD).read_to_end(&mut head);
    }
    let is_rom = matches!(&*extension, "rom" | "mx1" | "mx2" | "ri");
    let is_bios = member.size == bios::MAIN_SIZE as u64 && bios::is_bios(&head);
    let is_right = match kind {
        Kind::Cartridge => has_header(&head) && !is_bios,
        Kind::Bios => is_bios,
        Kind::Patch => patch::is_patch(&head),
    };
    let is_text = !head.is_empty() && head.iter().all(|&byte| byte >= b'\t' && byte != 0xFF);
    match &*extension {
        other if DOCUMENTS.contains(&other) => Likeness::Document,
        "dsk" | "cas" | "wav" | "tsx" | "gz" | "zip" => Likeness::Related,
        _ if is_right || is_rom && kind == Kind::Cartridge && !is_bios => Likeness::Right,
        _ if is_rom => Likeness::Related,
        _ if is_text => Likeness::Document,
        _ => Likeness::Unknown,
    }
}

/// The files that fit `pick` in the strictest way that any does.
fn picked<'a>(pick: &str, members: &'a [Member], likeliest: &[&'a Member]) -> Vec<&'a Member> {
    let pick = pick.replace('\\', "/");
    let lower = pick.to_lowercase();
    let named = |fits: &dyn Fn(&str) -> bool| members.iter().filter(|it| fits(&it.name)).collect();
    let numbered = pick.parse::<usize>().ok().and_then(|n| likeliest.get(n.checked_sub(1)?));
    let ways: [Vec<&Member>; 5] = [
        named(&|name| name == pick),
        named(&|name| name.to_lowercase() == lower),
        named(&|name| base_name(name).to_lowercase() == lower),
        numbered.copied().into_iter().collect(),
        likeliest.iter().copied().filter(|it| it.name.to_lowercase().contains(&lower)).collect(),
    ];
    ways.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

fn read(archive: &mut Archive, member: &Member) -> Result<Vec<u8>, ImageError> {
    if member.size > MAX_IMAGE_SIZE as u64 {
        return Err(ImageError::TooLarge);
    }
    let file = archive.by_index(member.index).map_err(refusal)?;
    let mut bytes = Vec::with_capacity(member.size as usize + 1);
    file.take(member.size + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() as u64 != member.size {
        return Err(damaged("a file has another size than its directory gives"));
    }
    Ok(bytes)
}
