//! The pages on which a pad's buttons are given their jobs.

use msx1_machine::Switch;

use super::jobs::{self, Job};
use crate::menu::{Page, Pressed, Row};
use crate::settings::{Binding, PadButton};
use crate::{Choice, Player, Result};

pub fn pad(player: &Player, index: usize) -> Page {
    let mut rows = rows(player, index, jobs::of_joystick(index, false));
    let others = [
        Row::page("MSX keys", move |player| msx_keys(player, index))
            .note("For games that want Space, Return, F1 or any other key."),
        Row::page("Hotkeys", move |player| page(player, index, "Hotkeys", jobs::of_hotkeys()))
            .note("The buttons that open this menu, rewind, save and so on."),
    ];
    // The diagonals matter least, and come last.
    rows.splice(rows.len() - 4..rows.len() - 4, others);
    Page::new(format!("Gamepad {}", index + 1), rows)
}

/// Those that games most often ask for come first.
fn msx_keys(player: &Player, index: usize) -> Page {
    const USUAL: [&str; 8] = ["space", "return", "f1", "f2", "f3", "f4", "f5", "esc"];
    let mut keys: Vec<_> = Switch::all().filter(Switch::is_key).collect();
    keys.sort_by_cached_key(|key| {
        let name = key.to_string();
        (USUAL.iter().position(|it| *it == name).unwrap_or(USUAL.len()), name.len() > 1, name)
    });
    let job = |key: Switch| (key.to_string().to_uppercase(), Binding::Switches(vec![key]));
    page(player, index, "MSX keys", keys.into_iter().map(job).collect())
}

fn page(player: &Player, index: usize, title: &str, jobs: Vec<Job>) -> Page {
    Page::new(title, rows(player, index, jobs)).subtitle(format!("gamepad {}", index + 1))
}

fn rows(player: &Player, index: usize, jobs: Vec<Job>) -> Vec<Row> {
    let row = |(label, job): Job| {
        let buttons = button_names(player, index, &job);
        let (question, cleared) = (format!("Press the button for {label}"), job.clone());
        Row::capture(label, question, move |player, pressed| bind(player, index, &job, pressed))
            .value(jobs::list(&buttons))
            .on_remove("clear", move |player| player.bind_button(index, &cleared, None).map(drop))
    };
    jobs.into_iter().map(row).collect()
}

fn button_names(player: &Player, index: usize, job: &Binding) -> Vec<String> {
    player.interface.controls.button_jobs(index).inputs_for(job).into_iter().map(name).collect()
}

fn name(button: PadButton) -> String {
    let name =
        button.name().replace('-', " ").replace("dpad", "d-pad").replace("button", "button ");
    // The menu's hints have an Xbox pad's letters.
    let letter = match button {
        PadButton::South => " (A)",
        PadButton::East => " (B)",
        PadButton::West => " (X)",
        PadButton::North => " (Y)",
        _ => "",
    };
    name[..1].to_uppercase() + &name[1..] + letter
}

/// Either pad may name the button, so one person can set up both. A key cancels.
fn bind(player: &mut Player, index: usize, job: &Binding, pressed: Pressed) -> Result {
    let Pressed::Button { button, .. } = pressed else { return Ok(()) };
    if let Some(displaced) = player.bind_button(index, job, Some(button))? {
        let others = button_names(player, index, &displaced);
        jobs::report_conflict(player, &name(button), &displaced, &others);
    }
    Ok(())
}
