//! `msx1 debug`: the console, beside a window.

mod build_watch;
mod debug_io;
mod prompt;
#[cfg(feature = "window")]
mod view_windows;
#[cfg(feature = "window")]
mod window;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use msx1_debugger::{Console, Error, Host};
use msx1_machine::Time;

use crate::capture_options::CaptureOptions;
use crate::export_options::ExportOptions;
use crate::machine_options::{MachineOptions, UserData};
use crate::source_lines::LineOptions;
use crate::{console_host, files, input, message, output, signals};
pub(super) use debug_io::DebugIo;
use prompt::{Prompt, Reply};

#[derive(Args)]
pub struct Arguments {
    /// Open no window
    #[arg(long)]
    headless: bool,
    /// Run these commands, then exit: 1 if an assertion fails or a run hangs, 2 for a bad command
    #[arg(long, value_name = "FILE")]
    pub(super) script: Option<PathBuf>,
    /// Stay at the prompt after --script, as --watch does
    #[arg(long, short, requires = "script")]
    interactive: bool,
    /// A symbol file, besides any that lie beside the ROM; may be repeated
    #[arg(long, value_name = "FILE")]
    pub(super) symbols: Vec<PathBuf>,
    /// Lines of 'FRAME press|release KEY', as for `msx1 run`
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Go to the start of this replay, and schedule its input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "load_state", "battery", "cheat"])]
    replay: Option<PathBuf>,
    /// On leaving, write the input that led to where the machine is as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Reload whenever the file is rebuilt, and go back to the same place
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    pub(super) machine: MachineOptions,
    #[command(flatten)]
    pub(super) lines: LineOptions,
    #[command(flatten)]
    captures: CaptureOptions,
    #[command(flatten)]
    exports: ExportOptions,
    #[cfg(feature = "window")]
    #[command(flatten)]
    window: crate::play::WindowOptions,
}

pub(super) struct Debugging<'a> {
    pub console: Console,
    pub host: DebugIo<'a>,
}

/// Returns the exit status.
pub fn execute(arguments: &Arguments) -> Result<u8> {
    let read_script = |path| files::read_text(path, "console commands").map(|text| (path, text));
    let script = arguments.script.as_deref().map(read_script).transpose()?;
    let mut session = Debugging::start(arguments)?;
    let status = session.run(arguments, script);
    session.finish(arguments)?;
    status
}

/// Returns the exit status that the error calls for.
fn report(error: &Error) -> u8 {
    let _ = io::stderr().write_all(message::printable_lines(error).as_bytes());
    error.status()
}

impl<'a> Debugging<'a> {
    pub fn start(arguments: &'a Arguments) -> Result<Self> {
        let user_data = match arguments {
            Arguments { script: Some(_), .. } => UserData::Nothing,
            Arguments { replay: Some(_), .. } => UserData::Choices,
            Arguments { headless: false, .. } if cfg!(feature = "window") => {
                UserData::ChoicesAndSaves
            }
            _ => UserData::Choices,
        };
        // The folder of a battery save may yet appear, so only replacing an input is refused.
        let inputs = arguments.script.iter().chain(&arguments.input).chain(&arguments.replay);
        let inputs = inputs.chain(&arguments.symbols);
        let (options, inputs) = (&arguments.machine, inputs.cloned().collect());
        output::check(
            arguments.record.as_deref().as_slice(),
            &[options.files(), inputs, options.state().into_iter().collect()].concat(),
        )?;
        options.battery().iter().try_for_each(|path| output::check_unused(path))?;
        let (mut machine, session) = arguments.machine.start(user_data, None)?;
        if let Some(path) = &arguments.input {
            input::plan(&mut machine, path, Time::MAX)?;
        }
        if let Some(path) = &arguments.replay {
            input::plan_replay(&mut machine, path)?;
        }
        let mut host = DebugIo::open(&mut machine, session, arguments, user_data)?;
        let mut console = Console::new(machine);
        console.seek_sources_in(arguments.lines.places(), &mut host);
        Ok(Self { console, host })
    }

    /// Writes the replay, and all that the host keeps.
    pub fn finish(mut self, arguments: &Arguments) -> Result<()> {
        let recorded = arguments.record.as_deref().map_or(Ok(()), |path| {
            let (replay, is_exact) = self.console.replay();
            if !is_exact {
                message::tell(format_args!(
                    "{} does not end as this session did: a replay holds no pokes or changes to \
                     registers, and has keys only at the starts of frames",
                    path.display()
                ));
            }
            output::write(path, replay.to_string().as_bytes())
        });
        self.host.finish(self.console.machine()).and(recorded)
    }

    fn run(&mut self, arguments: &Arguments, script: Option<(&Path, String)>) -> Result<u8> {
        if let Err(error) = self.load_symbols(arguments) {
            return Ok(report(&error));
        }
        if let Some((path, text)) = script {
            let outcome = self.console.run_script(path, &text, &mut self.host);
            let status = outcome.map_or_else(|error| report(&error), |()| 0);
            if !arguments.interactive && !arguments.watch {
                return Ok(status);
            }
        }
        self.read_commands()
    }

    fn load_symbols(&mut self, arguments: &Arguments) -> Result<(), Error> {
        let rom = arguments.machine.rom.as_deref();
        if let Some(complaint) =
            console_host::load_usual_symbols(&mut self.console, rom, &mut self.host)?
        {
            report(&complaint);
        }
        (arguments.symbols.iter())
            .try_for_each(|path| self.console.load_symbols(path, &mut self.host))
    }

    fn is_over(&self) -> bool {
        self.console.has_quit() || self.host.has_left()
    }

    /// Takes commands from standard input. Those from a pipe or a file are held to a script's rules.
    fn read_commands(&mut self) -> Result<u8> {
        if self.is_over() {
            return Ok(0);
        }
        let is_terminal = io::stdin().is_terminal();
        let mut prompt = if is_terminal { Prompt::terminal()? } else { Prompt::piped() };
        if is_terminal {
            self.host.greet();
        } else {
            self.console.limit_runs();
        }
        let mut number = 0;
        while let Some(line) = self.next_line(&mut prompt, is_terminal)? {
            number += 1;
            if !is_terminal && line.trim().is_empty() {
                continue;
            }
            match self.console.execute(&line, &mut self.host) {
                Err(error) if is_terminal => _ = report(&error),
                Err(error) => {
                    let _ = write!(io::stderr(), "standard input:{number}: ");
                    return Ok(report(&error));
                }
                Ok(()) => {}
            }
        }
        Ok(0)
    }

    /// Runs a command that nobody has typed, so a fault in it ends nothing.
    fn execute_unprompted(&mut self, prompt: &mut Prompt, command: &str) {
        self.console.cancel();
        if let Err(error) = self.console.execute(&prompt.answer(command), &mut self.host) {
            report(&error);
        }
    }

    /// Keeps the window alive until there is a line, or the session is over.
    fn next_line(&mut self, prompt: &mut Prompt, is_terminal: bool) -> Result<Option<String>> {
        self.host.idle(self.console.history_mut());
        signals::take_ctrl_c();
        self.host.take_pause_key();
        while !self.is_over() {
            match prompt.poll(&self.console)? {
                Some(Reply::Line(line)) => return Ok(Some(line)),
                Some(Reply::Cancelled) => self.console.cancel(),
                Some(Reply::End) => break,
                None if signals::take_ctrl_c() && !is_terminal => break,
                None if self.host.take_pause_key() => {
                    self.console.cancel();
                    return Ok(Some(prompt.answer("continue")));
                }
                None if self.host.wants_reload() => self.execute_unprompted(prompt, "reload"),
                None if let Some(command) = self.host.take_click() => {
                    self.execute_unprompted(prompt, &command)
                }
                None => self.host.idle(self.console.history_mut()),
            }
        }
        Ok(None)
    }
}
