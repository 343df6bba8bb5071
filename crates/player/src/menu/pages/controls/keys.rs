//! The pages on which keys are given their jobs.

use super::diagrams;
use super::jobs::{self, Job};
use crate::menu::{Page, Pressed, Row};
use crate::settings::{Binding, Chord, JoystickKeys};
use crate::{Choice, Player, Result};

pub fn joystick(player: &Player, index: usize) -> Page {
    let choice = player.interface.controls.joystick_keys();
    let jobs = jobs::of_joystick(index, choice == JoystickKeys::Diagonal);
    let note = match (choice, index) {
        (JoystickKeys::Diagonal, 1) => "In Tumble and Q*bert, Ctrl is also this player's fire.",
        _ => "Choose a row, and press the key that you want for it.",
    };
    let rows = rows(player, jobs).into_iter().map(|row| row.note(note)).collect();
    Page::new(format!("Player {}", index + 1), rows)
        .subtitle(format!("the {} keys", choice.name()))
        .art(diagrams(player, &[index]))
}

pub fn hotkeys(player: &Player) -> Page {
    Page::new("Hotkeys", rows(player, jobs::of_hotkeys()))
}

fn rows(player: &Player, jobs: Vec<Job>) -> Vec<Row> {
    let row = |(label, job): Job| {
        let keys = player.interface.controls.key_names(&job);
        let (question, cleared) = (format!("Press the key for {label}"), job.clone());
        Row::capture(label, question, move |player, pressed| bind(player, &job, pressed))
            .value(jobs::list(&keys))
            .on_remove("clear", move |player| player.bind_key(&cleared, None).map(drop))
    };
    jobs.into_iter().map(row).collect()
}

/// A pad's button cancels, since whoever has only a pad has no Esc.
fn bind(player: &mut Player, job: &Binding, pressed: Pressed) -> Result {
    let Pressed::Key { key, modifiers } = pressed else { return Ok(()) };
    let chord = Chord::new(key, if job.is_of_joystick() { &[] } else { &modifiers });
    let name = player.interface.controls.labels().name(&chord);
    let has_modifiers = chord != key.into();
    match player.bind_key(job, Some(chord))? {
        Some(displaced) if displaced.is_of_joystick() || displaced.hotkey().is_some() => {
            let others = player.interface.controls.key_names(&displaced);
            jobs::report_conflict(player, &name, &displaced, &others);
        }
        Some(typed) if !has_modifiers => {
            player.interface.flash(format!("{name} is no longer {}", jobs::name(&typed)));
        }
        _ => {}
    }
    Ok(())
}
