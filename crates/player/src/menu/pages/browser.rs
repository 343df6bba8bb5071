//! Browsing folders and archives for a file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use msx1_machine::Drive;

use super::file_names::{icon_of, last_part, legible, sort_key};
use super::machine;
use crate::Player;
use crate::error::{About, Error, Result};
use crate::library::{FolderEntry, GameSource, Opened};
use crate::menu::page::Builder;
use crate::menu::row::RowKind;
use crate::menu::{Icon, Next, Page, Row};
use crate::setup::Medium;

/// What the file is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Tape,
    Disk(Drive),
    Slot2,
}

impl Purpose {
    fn title(self) -> &'static str {
        match self {
            Self::Play => "Open",
            Self::Tape => "Tape",
            Self::Disk(_) => "Disk",
            Self::Slot2 => "Slot 2",
        }
    }

    fn suits(self, icon: Icon) -> bool {
        matches!(
            (self, icon),
            (Self::Play, _)
                | (_, Icon::Archive | Icon::Folder)
                | (Self::Tape, Icon::Tape)
                | (Self::Disk(_), Icon::Disk | Icon::Program)
                | (Self::Slot2, Icon::Cartridge)
        )
    }
}

/// A folder as it was when it was entered.
struct Listing {
    folder: PathBuf,
    purpose: Purpose,
    /// Folders first.
    entries: Vec<Entry>,
    /// Whether the page before is that of the folder above.
    is_below: bool,
}

struct Entry {
    name: OsString,
    label: String,
    icon: Icon,
    /// Whether it is shown without being asked for.
    is_likely: bool,
    refusal: Option<String>,
}

impl Entry {
    fn new(entry: FolderEntry, purpose: Purpose) -> Self {
        let (name, icon, refusal) = match entry {
            FolderEntry::Folder(name) => (name, Some(Icon::Folder), None),
            FolderEntry::File(name) => (name, None, None),
            FolderEntry::Unusable(name, reason) => (name, None, Some(reason)),
        };
        let label = legible(&name);
        let icon = icon.or_else(|| icon_of(&label));
        let is_likely = icon.is_some_and(|it| purpose.suits(it)) && !label.starts_with('.');
        Self { name, label, icon: icon.unwrap_or(Icon::File), is_likely, refusal }
    }
}

/// A row that leads to a folder.
pub fn link(label: impl Into<String>, folder: PathBuf, purpose: Purpose) -> Row {
    let enter = move |player: &mut Player| page_of(player, &folder, purpose).map(Next::Open);
    Row { kind: RowKind::Link, ..Row::action(label, enter) }.icon(Icon::Folder)
}

pub fn page_of(player: &Player, folder: &Path, purpose: Purpose) -> Result<Builder> {
    Ok(Listing::read(player, folder, purpose, false)?.builder(false, None))
}

impl Listing {
    fn read(player: &Player, folder: &Path, purpose: Purpose, is_below: bool) -> Result<Arc<Self>> {
        let listed = player.games()?.library.list(folder).about(legible(folder.as_os_str()))?;
        let mut entries = Vec::from_iter(listed.into_iter().map(|it| Entry::new(it, purpose)));
        entries.sort_by_cached_key(|it| {
            (it.icon != Icon::Folder, sort_key(&it.label), it.name.clone())
        });
        Ok(Arc::new(Self { folder: folder.into(), purpose, entries, is_below }))
    }

    /// The cursor starts on the entry that is named `wanted`, or else on the first.
    fn builder(self: Arc<Self>, shows_all: bool, wanted: Option<OsString>) -> Builder {
        Arc::new(move |_| self.page(shows_all, wanted.as_ref()))
    }

    fn page(self: &Arc<Self>, shows_all: bool, wanted: Option<&OsString>) -> Page {
        let mut rows = Vec::from_iter(self.parent_row());
        let mut first_row = rows.len();
        let shown = self.entries.iter().enumerate().filter(|(_, it)| shows_all || it.is_likely);
        for (index, entry) in shown {
            if Some(&entry.name) == wanted {
                first_row = rows.len();
            }
            rows.push(self.row(index));
        }
        let hidden = self.entries.iter().filter(|it| !shows_all && !it.is_likely).count();
        if hidden == self.entries.len() {
            rows.push(Row::info("Nothing for an MSX is here."));
        }
        if let Purpose::Disk(_) = self.purpose {
            let (folder, purpose) = (self.folder.clone(), self.purpose);
            let row =
                Row::action("Make a disk of this folder", move |it| choose(it, &folder, purpose));
            rows.push(row.icon(Icon::Disk));
        }
        if hidden > 0 {
            let listing = self.clone();
            let show = move |_: &mut Player| Ok(Next::Replace(listing.clone().builder(true, None)));
            let row = Row::action("Show the other files", show).value(hidden.to_string());
            rows.push(
                row.icon(Icon::File).note("A file is told by its contents, whatever it is called."),
            );
        }
        let title = self.purpose.title();
        Page::new(title, rows).subtitle(legible(self.folder.as_os_str())).start_at(first_row)
    }

    fn parent_row(self: &Arc<Self>) -> Option<Row> {
        let (listing, parent) = (self.clone(), self.folder.parent()?.to_owned());
        let note = legible(parent.as_os_str());
        let go_up = move |player: &mut Player| {
            if listing.is_below {
                return Ok(Next::Back);
            }
            let (above, name) =
                (Self::read(player, &parent, listing.purpose, false)?, listing.folder.file_name());
            Ok(Next::Replace(above.builder(false, name.map(Into::into))))
        };
        Some(Row::action("..", go_up).icon(Icon::Parent).note(note))
    }

    fn row(self: &Arc<Self>, index: usize) -> Row {
        let (listing, entry) = (self.clone(), &self.entries[index]);
        let open = move |player: &mut Player| {
            let (entry, purpose) = (&listing.entries[index], listing.purpose);
            let path = listing.folder.join(&entry.name);
            match entry.icon {
                Icon::Folder => {
                    Ok(Next::Open(Self::read(player, &path, purpose, true)?.builder(false, None)))
                }
                _ => choose(player, &path, purpose),
            }
        };
        let row = Row::action(&entry.label, open).icon(entry.icon);
        row.disabled_if(entry.refusal.is_some(), entry.refusal.clone().unwrap_or_default())
    }
}

/// Uses a file, or lists the titles in it.
pub fn choose(player: &mut Player, path: &Path, purpose: Purpose) -> Result<Next> {
    match player.games()?.read(path)? {
        Opened::Several(names) => {
            let archive: Arc<Path> = path.into();
            Ok(Next::open(move |_| archive_page(&archive, &names, purpose)))
        }
        opened => use_file(player, path, opened, purpose),
    }
}

fn archive_page(archive: &Arc<Path>, names: &[String], purpose: Purpose) -> Page {
    let row = |name: &String| {
        let (archive, pick) = (archive.clone(), name.trim_start_matches('/').to_owned());
        let open = move |player: &mut Player| {
            let path = archive.join(&pick);
            use_file(player, &path, player.games()?.read(&path)?, purpose)
        };
        Row::action(name, open).icon(icon_of(name).unwrap_or(Icon::File))
    };
    let mut rows = Vec::from_iter(names.iter().map(row));
    rows.sort_by_cached_key(|row| sort_key(&row.label));
    rows.insert(0, Row::action("..", |_| Ok(Next::Back)).icon(Icon::Parent));
    Page::new(purpose.title(), rows).subtitle(last_part(archive)).start_at(1)
}

fn use_file(player: &mut Player, path: &Path, opened: Opened, purpose: Purpose) -> Result<Next> {
    let (games, is_tape) = (player.games()?, |it: &Medium| matches!(it, Medium::Tape(_)));
    match (purpose, opened) {
        (Purpose::Play, opened) => {
            player.switch_to(games.game(GameSource::File(path.into()), Some(opened))?)?;
        }
        (Purpose::Slot2, opened) => {
            let loaded = games.cartridge(path, opened)?;
            machine::put_in_slot2(player, path, &loaded)?;
        }
        (Purpose::Tape, Opened::Media(set)) if set.iter().all(is_tape) => {
            player.insert(set, Drive::A, Some(path))?;
        }
        (Purpose::Disk(drive), Opened::Media(set)) if !set.iter().any(is_tape) => {
            player.insert(set, drive, Some(path))?;
        }
        _ => {
            let wanted = purpose.title().to_lowercase();
            return Err(Error::new(format_args!("{}: this is not a {wanted}", last_part(path))));
        }
    }
    Ok(Next::Close)
}
