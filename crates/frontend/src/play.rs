//! Playing in a window.
//!
//! A [`Station`] and a [`Pacer`] only borrow the machine, so any loop that owns one can use them.

mod controls;
mod options;
mod pacer;
mod player;
mod screen;
mod speaker;
mod station;
mod timeline;
mod window;

use std::io::{self, Write};

use anyhow::{Result, anyhow};

use crate::capture::Captures;
use crate::machine_options::{MachineOptions, Personal};
use crate::{ctrl_c, input, output};
pub use options::{GameOptions, PlayOptions};
pub use pacer::Pacer;
use player::Player;
pub use station::Station;
use timeline::Timeline;

/// Plays until the user quits.
pub fn play(hardware: &MachineOptions, window: &PlayOptions, game: &GameOptions) -> Result<()> {
    check_outputs(hardware, game)?;
    // A replay is not the player's own game, so it leaves their saves alone.
    let is_own_game = game.replay.is_none();
    let personal = if is_own_game { Personal::ChoicesAndSaves } else { Personal::Choices };
    let (mut machine, batteries) = hardware.start(personal, None)?;
    let name = hardware.name();
    let settings = window.settings(&machine, &name)?;
    let replay = game.replay.as_ref().map(|path| input::load_replay(&mut machine, path));
    let replay = replay.transpose()?;
    let resumes =
        game.resume.unwrap_or(settings.resume && is_own_game && hardware.state().is_none());
    let run_ahead = game.run_ahead.unwrap_or(settings.run_ahead);

    let mut station = Station::open(&machine, &name, settings).map_err(|error| {
        anyhow!(
            "{error}; playing needs a display. \
             To run a cartridge without one, use `msx1 run ROM --frames N`"
        )
    })?;
    writeln!(io::stdout(), "{}", station.welcome()).ok();
    ctrl_c::catch()?;

    let mut timeline = Timeline::new(machine, replay)?;
    let captures = Captures::new(&game.captures, ".".as_ref(), &name, timeline.outputs())?;
    let mut player = Player::new(timeline, station, batteries, captures);
    player.run_ahead = run_ahead;
    player.quits_after_replay = game.quit_after_replay;
    player.last_replay.clone_from(&game.replay);
    if resumes {
        player.resume();
    }
    if let Some(path) = &game.record {
        player.record_to(path.clone());
    }
    let played = player.play();
    player.finish(game.save_state.as_deref(), is_own_game).and(played)
}

/// Finds out before the game, not after it, that a named file cannot be written.
fn check_outputs(hardware: &MachineOptions, game: &GameOptions) -> Result<()> {
    let captures = game.captures.files().map(|(_, path)| path);
    let battery = hardware.battery();
    let results: Vec<_> =
        captures.chain(game.record.as_deref()).chain(battery.as_deref()).collect();
    let outputs = [&results, game.save_state.as_deref().as_slice()].concat();
    let mut inputs = hardware.files();
    inputs.extend(game.replay.clone());
    output::check(&outputs, &inputs)?;
    output::check(&results, hardware.state().as_slice())
}
