//! The first page, and the lists that only lead on.

use super::{cheats, controls, machine, media, open, picture, recordings, rewind, slots, sound};
use crate::Player;
use crate::menu::art::thumbnail::{SMALL, thumbnail_of};
use crate::menu::{Icon, Next, Page, Row};
use crate::settings::Hotkey;

pub fn main(player: &Player) -> Page {
    let go_on = |player: &mut Player| {
        player.is_paused = false;
        Ok(Next::Close)
    };
    let mut rows = vec![
        Row::action("Continue", go_on).icon(Icon::Play).keys(Hotkey::Menu),
        Row::page("Open", open::page)
            .icon(Icon::Folder)
            .note("Another cartridge, tape or disk. Your place in this game is kept.")
            .disabled_if(player.games().is_err(), "This program cannot open files."),
        Row::page("Save", slots::save)
            .icon(Icon::Save)
            .keys(Hotkey::SaveSlot)
            .note("Keeps this very moment in one of nine slots."),
        Row::page("Load", slots::load)
            .icon(Icon::Load)
            .keys(Hotkey::LoadSlot)
            .note("Goes back to a moment that you have saved."),
        Row::page("Rewind", |player| rewind::page(player, 0))
            .icon(Icon::Rewind)
            .keys(Hotkey::Rewind)
            .note("Goes back to any moment of the last five minutes.")
            .disabled_if(rewind::reach(player) == 0, "There is nothing to go back to yet."),
        Row::page("Tape and disks", media::page)
            .icon(Icon::Tape)
            .note("Change, wind, swap or export them."),
        Row::page("Recordings", recordings::page)
            .icon(Icon::Record)
            .value(player.recordings())
            .note("Screenshots, moving pictures, sound, music and replays."),
        Row::page("Cheats", cheats::cheats)
            .icon(Icon::Cheats)
            .value(cheats::count(player))
            .note("Finds the lives, the time or the energy, and holds them."),
        Row::page("Settings", settings)
            .icon(Icon::Settings)
            .note("The picture, the sound, the controls and the machine."),
        Row::hotkey("Full screen", Hotkey::FullScreen, Next::Stay).icon(Icon::FullScreen),
        Row::hotkey("Paste", Hotkey::Paste, Next::Close)
            .icon(Icon::Paste)
            .note("Types the clipboard's text, such as a BASIC listing."),
        Row::hotkey("Copy the text", Hotkey::Copy, Next::Close)
            .icon(Icon::Copy)
            .note("Puts the text on the screen on the clipboard."),
        Row::page("Hotkeys", hotkeys).icon(Icon::Keys).keys(Hotkey::Help),
        Row::hotkey("Reset", Hotkey::Reset, Next::Close)
            .icon(Icon::Reset)
            .note("Pushes the reset button. Rewinding takes that back."),
        Row::hotkey("Quit", Hotkey::Quit, Next::Close)
            .icon(Icon::Quit)
            .note("Your place in the game is kept."),
    ];
    rows.retain(|row| player.owns_window || row.hotkey != Some(Hotkey::Quit));
    let screen = || thumbnail_of(player.timeline.shown(), SMALL);
    Page::new("msx1", rows)
        .subtitle(&player.interface.name)
        .art(controls::diagrams(player, &[0, 1]).unwrap_or_else(screen))
}

fn settings(_: &Player) -> Page {
    let rows = vec![
        Row::page("Picture", picture::picture)
            .icon(Icon::Picture)
            .note("Its look, its border and its size."),
        Row::page("Sound", sound::sound).icon(Icon::Sound).note("The volume."),
        Row::page("Controls", controls::controls)
            .icon(Icon::Controls)
            .note("What each key and each button of a pad does."),
        Row::page("Machine", machine::page)
            .icon(Icon::Machine)
            .note("50 or 60 Hz, the mapper, RAM, the second slot and loading."),
    ];
    Page::new("Settings", rows)
}

fn hotkeys(player: &Player) -> Page {
    let row = |(keys, meaning): (String, String)| Row::plain(meaning).value(keys);
    let rows = player.interface.controls.bindings().help().into_iter().map(row);
    Page::new("Hotkeys", rows.collect())
}
