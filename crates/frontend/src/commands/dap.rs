//! `msx1 dap`: the debugger for an editor, on standard input and output.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{self, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use clap::error::ContextKind;
use msx1_debugger::dap::{self, DapHost, Launch, Link, Program};
use msx1_machine::History;

use super::debug::{self, DebugIo, Debugging};
use crate::source_lines::LineOptions;
use crate::{message, signals};

/// A launch, as the command line that it stands for.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true, args_override_self = true)]
struct Options {
    #[command(flatten)]
    debug: debug::Arguments,
}

pub fn execute() -> Result<()> {
    if io::stdin().is_terminal() {
        message::tell("waiting for an editor's requests; to type commands, use `msx1 debug`");
    }
    let mut link = connect().context("cannot take over standard input and output")?;
    let home = env::current_dir().unwrap_or_default();
    while let Some(launch) = link.wait_for_launch() {
        let options = match Options::new(&launch, home.clone()) {
            Ok(options) => options,
            Err(error) => {
                link.refuse(&launch, format!("{error:#}"));
                continue;
            }
        };
        match Debugging::start(&options.debug) {
            Ok(session) => return serve(link, &launch, &options, session),
            Err(error) => link.refuse(&launch, format!("{error:#}")),
        }
    }
    Ok(())
}

/// Keeps the two streams for the protocol alone. Whatever else is printed, by a library or by a
/// command that writes to `-`, goes to standard error.
#[cfg(unix)]
fn connect() -> io::Result<Link> {
    use std::fs::File;
    use std::os::fd::AsFd;

    let input = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    nix::unistd::dup2_stdin(File::open("/dev/null")?)?;
    nix::unistd::dup2_stdout(io::stderr())?;
    Link::new(input, output)
}

#[cfg(not(unix))]
fn connect() -> io::Result<Link> {
    Link::new(io::stdin(), io::stdout())
}

impl Options {
    /// Parses the launch's options, and moves to its folder, which is relative to `home`.
    fn new(launch: &Launch, home: PathBuf) -> Result<Self> {
        let folder = home.join(launch.cwd.clone().unwrap_or_default());
        env::set_current_dir(&folder)
            .with_context(|| format!("`cwd`: cannot enter {}", folder.display()))?;
        let program = path::absolute(&launch.program).context("`program`")?;
        let mut words = vec![program.into_os_string()];
        words.extend(launch.headless.then(|| "--headless".into()));
        words.extend(launch.args.iter().map(Into::into));
        let mut options = Self::try_parse_from(words).map_err(|mut error| {
            // There is no such command line for the user to type.
            error.remove(ContextKind::Usage);
            anyhow!("`args`: {}", error.to_string().trim_end())
        })?;
        ensure!(options.debug.script.is_none(), "`args`: type `source FILE` in place of --script");

        // An editor cannot open a relative path.
        let LineOptions { lines, source, source_folder } = &mut options.debug.lines;
        for path in lines.iter_mut().chain(source).chain(source_folder) {
            *path = path::absolute(&path)?;
        }
        Ok(options)
    }
}

fn serve(link: Link, launch: &Launch, options: &Options, session: Debugging) -> Result<()> {
    let Debugging { console, mut host } = session;
    let mut program = Program::new(console);
    program.rom = options.debug.machine.rom.clone();
    program.symbol_files = options.debug.symbols.clone();
    let console = dap::serve(link, launch, program, &mut host);
    Debugging { console, host }.finish(&options.debug)
}

impl DapHost for DebugIo<'_> {
    fn idle(&mut self, history: &mut History) {
        signals::take_ctrl_c();
        DebugIo::idle(self, history);
    }

    fn take_command(&mut self) -> Option<String> {
        self.take_click()
    }

    fn has_left(&self) -> bool {
        DebugIo::has_left(self)
    }
}
