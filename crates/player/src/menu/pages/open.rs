//! The recent games, and the ways to the others.

use std::path::{Path, PathBuf};

use super::browser::{self, Purpose};
use super::file_names::{icon_of, last_part, legible};
use crate::games::{Recent, RecentGame};
use crate::menu::art::thumbnail::{SMALL, thumbnail};
use crate::menu::{Icon, Next, Page, Row};
use crate::{GameSource, Player};

pub fn page(player: &Player) -> Page {
    let recent = Recent::read(&*player.session.storage).games;
    let row = |source: GameSource| game_row(player, source, &recent);
    let is_file = |source: &GameSource| matches!(source, GameSource::File(_));
    let mut rows = Vec::from_iter(recent.iter().map(RecentGame::source).filter(is_file).map(row));
    if !rows.is_empty() {
        rows.insert(0, Row::heading("Recent"));
    }
    rows.push(Row::heading("Folders"));
    rows.extend(folders(player).into_iter().map(|folder| {
        let (label, note) = (last_part(&folder), legible(folder.as_os_str()));
        browser::link(label, folder, Purpose::Play).note(note)
    }));
    rows.extend([Row::heading("Built in"), row(GameSource::Tumble), row(GameSource::Basic)]);
    Page::new("Open", rows)
}

/// Where to browse from: beside this game, or else the last one, and then the host's places.
pub fn folders(player: &Player) -> Vec<PathBuf> {
    let Ok(games) = player.games() else { return Vec::new() };
    let recent = Recent::read(&*player.session.storage).games;
    let sources =
        [games.current.source.clone()].into_iter().chain(recent.iter().map(RecentGame::source));
    let folder_of = |source| match source {
        // It may be inside an archive.
        GameSource::File(path) => {
            path.ancestors().skip(1).find(|it| games.library.list(it).is_ok()).map(Path::to_owned)
        }
        _ => None,
    };
    let mut folders = Vec::from_iter(sources.filter_map(folder_of).take(1));
    let others = games.folder.clone().into_iter().chain(games.library.places());
    others.for_each(|place| folders.extend((!folders.contains(&place)).then_some(place)));
    folders
}

fn game_row(player: &Player, source: GameSource, recent: &[RecentGame]) -> Row {
    let picture = recent.iter().find(|it| it.source() == source).map(|it| it.picture.clone());
    let chip = player.machine().vdp().chip();
    let art = picture.map(|picture| thumbnail(picture, chip, SMALL, "where you left it".into()));
    let (label, icon, note) = match &source {
        GameSource::Tumble => {
            ("Tumble".into(), Icon::Rabbit, "The cartridge that comes with msx1.".into())
        }
        GameSource::Basic => {
            ("BASIC".into(), Icon::Keys, "The computer with nothing inserted.".into())
        }
        GameSource::File(path) => {
            let name = last_part(path);
            let icon = icon_of(&name).unwrap_or(Icon::File);
            (name, icon, legible(path.parent().unwrap_or(path).as_os_str()))
        }
    };
    let (opened, is_file) = (source.clone(), matches!(source, GameSource::File(_)));
    let row = Row::action(label, move |player| player.open(opened.clone()).map(|()| Next::Close));
    let row = row.icon(icon).note(note).art(art);
    let forget = move |player: &mut Player| {
        Recent::update(&*player.session.storage, |recent| recent.forget_game(&source))
    };
    if is_file { row.on_remove("forget", forget) } else { row }
}
