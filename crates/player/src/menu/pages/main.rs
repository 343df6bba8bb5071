//! The first page, and the lists that only lead on.

use super::{cheats, controls, picture, sound};
use crate::Player;
use crate::menu::{Icon, Next, Page, Row};
use crate::settings::Hotkey;

pub fn main(player: &Player) -> Page {
    let go_on = |player: &mut Player| {
        player.is_paused = false;
        Ok(Next::Close)
    };
    let rows = vec![
        Row::action("Continue", go_on).icon(Icon::Play).keys(Hotkey::Menu),
        Row::page("Cheats", cheats::cheats)
            .icon(Icon::Cheats)
            .value(cheats::count(player))
            .note("Finds the lives, the time or the energy, and holds them."),
        Row::page("Settings", settings)
            .icon(Icon::Settings)
            .note("The picture, the sound, the controls and the machine."),
        Row::page("Hotkeys", hotkeys).icon(Icon::Keys).keys(Hotkey::Help),
        Row::hotkey("Reset", Hotkey::Reset, Next::Close)
            .icon(Icon::Reset)
            .note("Pushes the reset button. Rewinding takes that back."),
        Row::hotkey("Quit", Hotkey::Quit, Next::Close)
            .icon(Icon::Quit)
            .note("Your place in the game is kept."),
    ];
    Page::new("msx1", rows)
        .subtitle(&player.interface.name)
        .art(controls::diagrams(player, &[0, 1]))
}

fn settings(_: &Player) -> Page {
    let rows = vec![
        Row::page("Picture", picture::picture).icon(Icon::Picture),
        Row::page("Sound", sound::sound).icon(Icon::Sound),
        Row::page("Controls", controls::controls).icon(Icon::Controls),
    ];
    Page::new("Settings", rows)
}

fn hotkeys(player: &Player) -> Page {
    let row = |(keys, meaning): (String, String)| Row::action(meaning, |_| Ok(())).value(keys);
    let rows = player.interface.controls.bindings().help().into_iter().map(row);
    Page::new("Hotkeys", rows.map(|row| Row { accept: None, ..row }).collect())
}
