//! The page for the controls.

mod jobs;
mod keys;
mod pads;

use super::choices::{defaults, one_of, scope, slider};
use crate::menu::{Art, Page, Row};
use crate::screen::Diagram;
use crate::settings::{JoystickKeys, Setting};
use crate::{Choice, Player};

const NAMES_IN_FILE: &[&str] =
    &["joystick_keys", "autofire", "dead_zone", "run_ahead", "keys", "pad", "pad1", "pad2"];

pub fn controls(player: &Player) -> Page {
    let settings = &player.interface.settings;
    let keys = |index| {
        Row::page(format!("Keys of player {}", index + 1), move |it| keys::joystick(it, index))
    };
    let pad = |index| Row::page(format!("Gamepad {}", index + 1), move |it| pads::pad(it, index));
    let rows = vec![
        joystick_keys(player),
        keys(0).note("The keys that work joystick 1."),
        keys(1).note("The keys that work joystick 2."),
        Row::page("Hotkeys", keys::hotkeys).note("The keys that rewind, save, record and so on."),
        pad(0).note("What the first pad's buttons do."),
        pad(1).note("What the second pad's buttons do."),
        slider("Dead zone", settings.dead_zone, (5..=90, 5), Setting::DeadZone)
            .value(format!("{}%", settings.dead_zone))
            .note("The part of a stick's travel that does nothing."),
        slider("Autofire", settings.autofire, (1..=25, 1), Setting::Autofire)
            .note("How many times a second an autofire key or button fires."),
        slider("Run-ahead", settings.run_ahead, (0..=4, 1), Setting::RunAhead)
            .note("Frames of the game's own lag to hide. Too many make it jump."),
        scope(player),
        defaults(player, NAMES_IN_FILE),
    ];
    Page::new("Controls", rows).art(diagrams(player, &[0, 1]))
}

/// A hotkey may have changed them since they were chosen.
fn joystick_keys(player: &Player) -> Row {
    let controls = &player.interface.controls;
    let (present, suited) = (controls.joystick_keys(), controls.suited_keys());
    let is_automatic = player.interface.settings.joystick_keys.is_none() && present == suited;
    let named = JoystickKeys::ALL.iter().map(|&it| (Some(it), it.name().into()));
    let options = [(None, "auto".into())].into_iter().chain(named).collect();
    let note = match present {
        _ if is_automatic => {
            &format!("Whichever keys suit the game, which here is {}.", present.name())
        }
        JoystickKeys::Shared => "The cursor keys and Space are MSX keys and joystick 1 at once.",
        JoystickKeys::Apart => {
            "For games in which the keyboard and joystick 1 are different players."
        }
        JoystickKeys::Pair => "Two joysticks, on a keyboard with no keypad.",
        JoystickKeys::Off => "No joysticks: every key is an MSX key.",
        JoystickKeys::Diagonal => "One key is one diagonal hop, for Tumble and Q*bert.",
    };
    one_of("Joystick keys", Some(present).filter(|_| !is_automatic), options, Setting::JoystickKeys)
        .note(note)
}

/// These players' diagrams, one above the other, if the diagonal keys are on.
pub fn diagrams(player: &Player, players: &[usize]) -> Option<Art> {
    const GAP: i32 = 10;
    let diagram = |&index: &usize| player.interface.controls.diagram(index).cloned();
    let diagrams: Vec<_> = players.iter().map(diagram).collect::<Option<_>>()?;
    let (width, height) = Diagram::SIZE;
    Some(Art::new((width, (height + GAP) * diagrams.len() as i32 - GAP), move |canvas| {
        for (row, diagram) in (0..).zip(&diagrams) {
            canvas.at((0, row * (height + GAP)), |canvas| diagram.draw(canvas));
        }
    }))
}
