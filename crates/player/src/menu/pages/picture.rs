//! The page for the picture. It leaves the game in view.

use super::choices::{defaults, one_of, scope, slider, toggle};
use crate::menu::Page;
use crate::settings::{Look, Setting};
use crate::{Choice, Player};

pub fn picture(player: &Player) -> Page {
    let settings = &player.interface.settings;
    let looks = Look::ALL.iter().map(|&look| (look, look.name().into())).collect();
    let rows = vec![
        one_of("Look", settings.look, looks, Setting::Look)
            .note(format!("{}.", settings.look.meaning().unwrap_or_default())),
        toggle("Border", settings.border, Setting::Border)
            .note("Without the border, the game is larger."),
        toggle("Whole pixels", settings.integer_scaling, Setting::IntegerScaling)
            .note("Enlarges the picture by whole numbers only."),
        toggle("Full screen", settings.fullscreen, Setting::Fullscreen),
        slider("Window size", settings.scale, (1..=8, 1), Setting::Scale)
            .value(format!("{}x", settings.scale))
            .note("For the next start. Drag the window's edge to change it now.")
            .disabled_if(!player.owns_window, "The picture fills the room that it is given."),
        scope(player),
        defaults(player, &["look", "border", "integer_scaling", "fullscreen", "scale"]),
    ];
    Page::new("Picture", rows).compact()
}
