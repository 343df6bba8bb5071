//! The command-line options of the window, which are laid over the settings file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::builder::BoolishValueParser;
use clap::value_parser;
use msx1_machine::Machine;
use msx1_player::Session;
use msx1_player::settings::{GameNames, JoystickKeys, Look, Preferences, Setting, Settings};

use crate::capture_options::CaptureOptions;
use crate::choices::one_of;
use crate::export_options::ExportOptions;
use crate::storage::FileStorage;
use crate::{files, folders, output};

/// The options that matter wherever there is a window.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Window")]
pub struct WindowOptions {
    /// Size of the window at first, in screen lines per MSX line: 1 to 8 [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=8))]
    scale: Option<u8>,
    /// Start in full screen
    #[arg(long, value_name = "on|off", num_args = 0..=1, require_equals = true, default_missing_value = "on", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    fullscreen: Option<bool>,
    /// Make each MSX pixel a whole number of screen pixels
    #[arg(long, value_name = "on|off", num_args = 0..=1, require_equals = true, default_missing_value = "on", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    integer_scaling: Option<bool>,
    /// Whether to show the border round the picture [default: on]
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    border: Option<bool>,
    /// How the picture is drawn [default: sharp]
    #[arg(long, value_parser = one_of::<Look>(), ignore_case = true)]
    look: Option<Look>,
    /// Which keys stand in for the joysticks [default: diagonal for Q*bert and Tumble, or shared]
    #[arg(long, value_name = "KEYS", value_parser = one_of::<JoystickKeys>(), ignore_case = true)]
    joystick_keys: Option<JoystickKeys>,
    /// Loudness, from 0 to 100 [default: 100]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(..=100))]
    volume: Option<u8>,
    /// Start without sound, and leave the sound card alone
    #[arg(long)]
    mute: bool,
    /// Load tapes and disks flat out; off is real time, with the tape's sound [default: on]
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    fast_load: Option<bool>,
    /// The settings file, in place of the one that `msx1 config` describes
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

/// The options of `msx1 play` alone.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Playing")]
pub struct GameOptions {
    /// Go on from where this game was last left
    #[arg(long, value_name = "on|off", num_args = 0..=1, require_equals = true, default_missing_value = "on", value_parser = BoolishValueParser::new(), hide_possible_values = true, conflicts_with_all = ["load_state", "replay"])]
    pub resume: Option<bool>,
    /// Show the picture of N frames ahead, to hide the game's own input lag: 0 to 4 [default: 0]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=4))]
    pub run_ahead: Option<u8>,
    /// Record the input as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Play a replay; the controls are yours when it ends
    #[arg(long, value_name = "FILE", conflicts_with_all = ["load_state", "battery", "cheat"])]
    pub replay: Option<PathBuf>,
    /// Quit when the replay ends
    #[arg(long, requires = "replay")]
    pub quit_after_replay: bool,
    /// Save the whole machine on quitting, to go on from with --load-state
    #[arg(long, value_name = "FILE")]
    pub save_state: Option<PathBuf>,
    /// Where screenshots and the recordings made by hotkey or menu go [default: the current folder]
    #[arg(long = "captures", value_name = "FOLDER")]
    pub capture_folder: Option<PathBuf>,
    #[command(flatten)]
    pub captures: CaptureOptions,
    #[command(flatten)]
    pub exports: ExportOptions,
}

impl WindowOptions {
    /// The settings file, with these options laid over it.
    pub fn preferences(&self) -> Result<Preferences> {
        let mut preferences = match (&self.config, folders::config_file()) {
            (Some(path), _) => read_preferences(path)?,
            (None, Ok(path)) if path.exists() => read_preferences(&path)?,
            (None, Ok(path)) => Preferences::default().kept_in(Arc::new(FileStorage), path),
            (None, Err(_)) => Preferences::default(),
        };
        let options = [
            self.scale.map(Setting::Scale),
            self.fullscreen.map(Setting::Fullscreen),
            self.integer_scaling.map(Setting::IntegerScaling),
            self.border.map(Setting::Border),
            self.look.map(Setting::Look),
            self.joystick_keys.map(|keys| Setting::JoystickKeys(Some(keys))),
            self.volume.map(Setting::Volume),
            self.fast_load.map(Setting::FastLoad),
            self.mute.then_some(Setting::Mute(true)),
        ];
        preferences.overrides.extend(options.into_iter().flatten());
        Ok(preferences)
    }

    /// The settings for the machine's game.
    pub fn settings(&self, machine: &Machine, session: &Session) -> Result<Settings> {
        Ok(self.preferences()?.settings(&GameNames::of(machine, session)))
    }
}

/// Reads a settings file that must be there. Choices are not kept in a pipe or a device.
pub fn read_preferences(path: &Path) -> Result<Preferences> {
    let bytes = files::read_maybe_empty(path, "settings in TOML")?;
    let preferences = Preferences::from_bytes(bytes).map_err(|error| {
        let (path, line, problem) = (path.display(), error.line, error.problem);
        anyhow!("{path}:{line}: {problem}; `msx1 config` shows what can be set")
    })?;
    Ok(match output::is_stream(path) {
        true => preferences,
        false => preferences.kept_in(Arc::new(FileStorage), path.into()),
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use msx1_player::settings::Scope;

    use super::*;

    #[test]
    fn a_choice_goes_through_a_link_and_leaves_the_files_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [link, file] = ["config.toml", "mine.toml"].map(|name| folder.path().join(name));
        fs::write(&file, "\u{FEFF}# Mine\r\nScale = 2\r\n").unwrap();
        fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
        symlink("mine.toml", &link).unwrap();
        let (mut preferences, game) = (read_preferences(&link).unwrap(), GameNames::new("a", "b"));
        preferences.keep(&game, Scope::AllGames, Setting::Scale(4)).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "\u{FEFF}# Mine\r\nScale = 4\r\n");
        assert!(link.is_symlink());
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

        // The superuser may write it all the same.
        fs::set_permissions(&file, PermissionsExt::from_mode(0o440)).unwrap();
        let is_writable = fs::File::options().write(true).open(&file).is_ok();
        let outcome = preferences.keep(&game, Scope::AllGames, Setting::Scale(5));
        assert_eq!((outcome.is_ok(), preferences.settings(&game).scale), (is_writable, 5));
    }
}
