//! The page for the sound.

use super::choices::{defaults, scope, slider, toggle};
use crate::Player;
use crate::menu::Page;
use crate::settings::Setting;

pub fn sound(player: &Player) -> Page {
    let settings = &player.interface.settings;
    let rows = vec![
        slider("Volume", settings.volume, (0..=100, 5), Setting::Volume)
            .value(format!("{}%", settings.volume))
            .note("Recordings always have the full volume."),
        toggle("Mute", settings.mute, Setting::Mute)
            .note("Silences the game, and keeps the volume."),
        scope(player),
        defaults(player, &["volume", "mute"]),
    ];
    Page::new("Sound", rows)
}
