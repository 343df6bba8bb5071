//! Playing in a window: the desktop's side of the player.

mod clipboard;
mod desktop;
mod library;
mod options;
mod pads;
mod sound_card;
mod window;

use std::io::{self, IsTerminal};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use msx1_player::settings::{GameNames, Setting};
use msx1_player::{Games, Interface, Player};

use crate::machine_options::{MachineOptions, UserData};
use crate::storage::FileStorage;
use crate::{clock, input, message, output, signals};
pub use desktop::Desktop;
use library::HostLibrary;
pub use options::{GameOptions, WindowOptions, read_preferences};
pub use window::Window;
#[cfg(target_os = "linux")]
pub use window::x11::{forget_input_method, prefer_x11};

/// Plays until the user quits. With a `folder`, it starts in the menu, there.
pub fn play(
    hardware: &MachineOptions,
    window: &WindowOptions,
    game: &GameOptions,
    folder: Option<&Path>,
) -> Result<()> {
    let readable = |path: &Path| path.read_dir().and_then(|_| path.canonicalize());
    let folder =
        folder.map(|it| readable(it).with_context(|| it.display().to_string())).transpose()?;
    let results: Vec<_> =
        (game.captures.paths().chain(game.exports.paths())).chain(game.record.as_deref()).collect();
    hardware.check_outputs(&results, game.save_state.as_deref(), game.replay.as_slice())?;
    // A replay is not the player's own game, so it leaves their saves alone.
    let is_own_game = game.replay.is_none();
    let user_data = if is_own_game { UserData::ChoicesAndSaves } else { UserData::Choices };
    let (setup, library) =
        (hardware.setup(user_data)?, HostLibrary { battery: hardware.battery() });
    let (source, name, mut messages) = (hardware.source(), hardware.name(), Vec::new());
    let mut games = Games::new(Arc::new(library), Arc::new(FileStorage), source, name, setup);
    let mut preferences = window.preferences()?;
    let (mut machine, mut session) =
        hardware.start_from(games.first_setup(&preferences, &mut messages), None)?;
    preferences.overrides.extend(game.run_ahead.map(Setting::RunAhead));
    let settings = preferences.settings(&GameNames::of(&machine, &session));
    let resumes =
        game.resume.unwrap_or(settings.resume && is_own_game && hardware.state().is_none());
    let replay = game.replay.as_ref().map(|path| input::load_replay(&mut machine, path));
    let replay = replay.transpose()?;
    output::check(game.record.as_deref().as_slice(), &[])?;
    game.save_state.iter().try_for_each(|path| output::check_update(path, output::STATE))?;
    let exports = game.exports.check(&machine, hardware)?;
    if let Some(folder) = &game.capture_folder {
        session.folder = prepare_capture_folder(folder)?;
    }
    game.captures.start(&mut session, &machine, None)?;

    signals::catch()?;
    let mut interface = Interface::new(&machine, &session.name, settings);
    let mut desktop = Desktop::open(interface.window_size(&machine)).map_err(|error| {
        anyhow!(
            "{error}; playing needs a display. \
             To run a cartridge without one, use `msx1 run ROM --frames N`"
        )
    })?;
    interface.current_folder = env::current_dir().ok();
    let welcome = interface.welcome();
    if io::stderr().is_terminal() {
        message::relay(&(welcome + "\n"));
    }

    let mut player = Player::new(machine, session, interface, replay);
    (player.preferences, player.games) = (preferences, Some(games));
    messages.into_iter().for_each(|message| player.interface().tell(message));
    player.quits_after_replay = game.quit_after_replay;
    player.last_replay.clone_from(&game.replay);
    if resumes {
        player.resume();
    }
    if let Some(path) = &game.record {
        player.record_to(path.clone());
    }
    if let Some(Err(error)) = folder.map(|folder| player.browse(&folder)) {
        player.interface().tell(error.to_string());
    }
    let played = take_turns(&mut player, &mut desktop);
    let finished = player.finish(game.save_state.as_deref(), is_own_game);
    desktop::pass_on_messages(player.interface());
    let exported = exports.write(player.first_machine());
    finished?;
    exported.and(played)
}

/// A folder that cannot be made does not keep anyone from playing: a capture will say why it fails.
fn prepare_capture_folder(folder: &Path) -> Result<PathBuf> {
    if let Err(error) = fs::create_dir_all(folder) {
        message::tell(format_args!("--captures: cannot create {}: {error}", folder.display()));
    }
    Ok(path::absolute(folder)?)
}

fn take_turns(player: &mut Player, desktop: &mut Desktop) -> Result<()> {
    while desktop.is_open()
        && !signals::take_ctrl_c()
        && !signals::is_told_to_end()
        && !player.is_over()
    {
        clock::sleep_until(player.interface().next_frame_time());
        let input = desktop.poll(player.interface());
        player.turn(clock::now(), &input);
        desktop.report(player.interface());
        desktop.show(|pixels, size| player.draw(pixels, size))?;
    }
    Ok(())
}
