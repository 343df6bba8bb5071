//! What surrounds the console: the terminal, Ctrl-C, the saves and captures, and a window if there
//! is one.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use msx1_debugger::Host;
#[cfg(feature = "window")]
use msx1_debugger::live_view::{LiveView, ViewKind};
use msx1_machine::{History, Machine, Outputs};
use msx1_player::Session;

use super::Arguments;
use super::build_watch::BuildWatch;
#[cfg(feature = "window")]
use super::window::DebugWindow;
use crate::export_options::Exports;
use crate::machine_options::{MachineOptions, UserData, real_file};
use crate::{clock, console_host, files, message, output, signals};

pub struct DebugIo<'a> {
    /// The defaults for the `cartridge` command.
    options: &'a MachineOptions,
    session: Session,
    exports: Exports,
    /// What a rebuilt machine may use of the user's data.
    user_data: UserData,
    /// The files of the program, if it came from any.
    build: Option<BuildWatch>,
    /// The files that were named besides the ROM.
    named_files: Vec<PathBuf>,
    /// Whether a new build is loaded unasked.
    is_watching: bool,
    is_reload_due: bool,
    #[cfg(feature = "window")]
    window: Option<DebugWindow>,
}

impl<'a> DebugIo<'a> {
    /// Catches Ctrl-C from now on, and opens the window if one is wanted and can be had.
    pub fn open(
        machine: &mut Machine,
        mut session: Session,
        arguments: &'a Arguments,
        user_data: UserData,
    ) -> Result<Self> {
        let named_files: Vec<_> =
            arguments.symbols.iter().chain(&arguments.lines.lines).cloned().collect();
        let build = arguments
            .machine
            .rom
            .as_deref()
            .map(|rom| BuildWatch::new(real_file(rom), &named_files));
        if arguments.watch && arguments.script.is_none() {
            build.as_ref().context("--watch needs a file to watch")?;
        }
        let exports = arguments.exports.check(machine, &arguments.machine)?;
        signals::catch()?;
        #[cfg(feature = "window")]
        let window = (!arguments.headless).then(|| {
            DebugWindow::open(machine, &session, &arguments.window)
                .inspect_err(|error| message::tell(format_args!("{error}; going on headless")))
        });
        arguments.captures.start(&mut session, machine, None)?;
        let mut io = Self {
            options: &arguments.machine,
            session,
            exports,
            user_data: user_data.min(UserData::Choices),
            build,
            named_files,
            is_watching: arguments.watch,
            is_reload_due: false,
            #[cfg(feature = "window")]
            window: window.and_then(Result::ok),
        };
        let mut wanted = Outputs::NONE;
        wanted.drawing = io.has_window();
        io.session.begin_frame(machine, wanted);
        Ok(io)
    }

    pub fn greet(&mut self) {
        self.print("`continue` runs, Ctrl-C breaks in, and `help` lists the commands.");
        if self.has_window() {
            self.print("In the window, F10 runs and breaks in, and Ctrl+Shift+9 reloads.");
        }
    }

    /// Whether the pause key has been pressed in the window since this was last asked.
    pub fn take_pause_key(&mut self) -> bool {
        #[cfg(feature = "window")]
        if let Some(window) = &mut self.window {
            return window.viewer.take_pause_key();
        }
        false
    }

    /// The command that a click in a live view has asked for since this was last asked.
    pub fn take_click(&mut self) -> Option<String> {
        #[cfg(feature = "window")]
        if let Some(window) = &mut self.window {
            return window.views.command.take();
        }
        None
    }

    /// Whether the window has been closed, or the program told to end.
    pub fn has_left(&self) -> bool {
        #[cfg(feature = "window")]
        if self.window.as_ref().is_some_and(DebugWindow::is_closed) {
            return true;
        }
        signals::is_told_to_end()
    }

    /// Call it often while waiting at the prompt.
    pub fn idle(&mut self, history: &mut History) {
        #[cfg(feature = "window")]
        if let Some(window) = &mut self.window {
            return window.idle(&mut self.session, history);
        }
        self.save_due(history.machine());
    }

    /// Writes the battery saves, the captures and the exports.
    pub fn finish(&mut self, machine: &Machine) -> Result<()> {
        let saved = self.session.save_batteries(machine);
        let messages = [self.session.take_messages(), self.session.finish_captures()];
        messages.concat().into_iter().for_each(message::tell);
        let exported = self.exports.write(machine);
        saved?;
        exported
    }

    fn has_window(&self) -> bool {
        #[cfg(feature = "window")]
        if self.window.is_some() {
            return true;
        }
        false
    }

    fn save_due(&mut self, machine: &Machine) {
        self.session.save_due(machine, clock::now());
        self.session.take_messages().into_iter().for_each(message::tell);
    }
}

impl Host for DebugIo<'_> {
    fn print(&mut self, text: &str) {
        if let Err(error) = output::print(&message::printable_lines(text)) {
            message::tell(format_args!("{error:#}"));
        }
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        files::read_raw(path)
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        console_host::write(path, bytes, false)
    }

    fn create(&mut self, path: &Path) -> io::Result<Box<dyn Write + Send>> {
        output::open(path)
    }

    fn machine(&mut self, rom: &Path, words: &[String], folder: &Path) -> Result<Machine, String> {
        let build = BuildWatch::new(real_file(rom), &self.named_files);
        console_host::machine(self.options, rom, words, folder)
            .inspect(|_| self.build = Some(build))
    }

    fn rebuilt_machine(
        &mut self,
        rom: &Path,
        words: &[String],
        folder: &Path,
    ) -> Result<Machine, String> {
        self.is_reload_due = false;
        self.build.iter_mut().for_each(BuildWatch::wait_until_written);
        let built = console_host::rebuilt_machine(self.options, self.user_data, rom, words, folder);
        built.inspect(|_| self.build.iter_mut().for_each(BuildWatch::accept))
    }

    fn wants_reload(&mut self) -> bool {
        #[cfg(feature = "window")]
        if let Some(window) = &mut self.window {
            self.is_reload_due |= window.take_reload_key(self.build.is_some());
        }
        self.is_reload_due |=
            self.is_watching && self.build.as_mut().is_some_and(BuildWatch::has_new_build);
        self.is_reload_due
    }

    #[cfg(feature = "window")]
    fn open_view(&mut self, view: LiveView) -> Result<(), String> {
        let window =
            self.window.as_mut().ok_or("a live view needs a window; sheet writes a PNG")?;
        window.open_view(view).map_err(|error| format!("{error:#}"))
    }

    #[cfg(feature = "window")]
    fn close_view(&mut self, kind: ViewKind) {
        self.window.iter_mut().for_each(|window| window.views.close(kind));
    }

    #[cfg(feature = "window")]
    fn names_changed(&mut self, symbols: &msx1_debugger::Symbols) {
        self.window.iter_mut().for_each(|window| window.views.symbols = symbols.clone());
    }

    fn known_symbols(&self, machine: &Machine) -> Option<&str> {
        console_host::known_symbols(machine)
    }

    #[cfg(feature = "window")]
    fn set_pace(&mut self, pace: msx1_debugger::Pace, _: &Machine) {
        if let Some(window) = &mut self.window {
            window.viewer.set_real_time(pace == msx1_debugger::Pace::RealTime);
        }
    }

    fn frame_ended(&mut self, history: &mut History) {
        #[cfg(feature = "window")]
        if let Some(window) = &mut self.window {
            return window.frame_ended(&mut self.session, history);
        }
        let report = self.session.end_frame(history.machine_mut());
        report.failed_captures.into_iter().for_each(|(_, error)| message::tell(error));
        self.save_due(history.machine());
    }

    fn interrupted(&mut self) -> bool {
        #[cfg(feature = "window")]
        if self.window.as_mut().is_some_and(DebugWindow::interrupted) {
            return true;
        }
        let is_pressed = signals::take_ctrl_c();
        if is_pressed && io::stdout().is_terminal() {
            self.print("\n"); // the terminal has echoed ^C
        }
        is_pressed || signals::is_told_to_end()
    }
}
