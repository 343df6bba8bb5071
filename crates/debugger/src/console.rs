//! The command language. `table` lists the commands, and each family of them has a module.

mod addresses;
mod assertions;
mod attached;
mod backtrace;
mod changing;
mod completion;
mod context;
mod error;
mod files;
mod finder;
mod help;
mod host;
mod line;
mod looking;
mod media;
mod points;
mod running;
mod runs;
mod sheets;
mod stops;
mod table;
mod trace;
mod typing;
mod warnings;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use msx1_machine::{History, Machine, Time};

use crate::Warning;
use crate::engine::Engine;
use crate::engine::expression::Event;
use crate::symbols::Symbols;
use context::Context;
pub use error::{Error, ErrorKind};
pub use host::{Host, Pace};
use line::Line;

type Result<T = ()> = std::result::Result<T, Error>;

/// The most commands in a script, so that a file that is none is refused in a moment.
const LONGEST_SCRIPT: usize = 1_000_000;

/// A machine under the debugger, driven by lines of text.
pub struct Console {
    engine: Engine,
    symbols: Symbols,
    /// The condition's text and the attached commands of each point, by its number.
    attachments: BTreeMap<u32, attached::Attachment>,
    /// The commands between `commands` and an `end` that has yet to come.
    unfinished_list: Option<attached::UnfinishedList>,
    is_in_attached: bool,
    /// What set off the point whose commands are running.
    event: Option<Event>,
    /// How many scripts are running, one inside the other.
    depth: usize,
    /// The frames that a command may run, if `limit` has said.
    limit: Option<u64>,
    /// Nobody is at the prompt to break in, so its lines have the limit of a script.
    is_unattended: bool,
    /// It is learnt from the BIOS when `type` first needs it.
    keyboard: Option<typing::Keyboard>,
    /// When the last run began.
    last_stop: Time,
    repeatable: Option<Line>,
    finder: Option<msx1_machine::RamSearch>,
    trace: Option<trace::Trace>,
    /// The hardware warnings and their text, if they are being gathered.
    warnings: Option<Vec<(Warning, String)>>,
    assertions: u64,
    has_quit: bool,
}

impl Console {
    /// History begins at the machine's present.
    pub fn new(machine: Machine) -> Self {
        Self {
            last_stop: machine.time(),
            symbols: Symbols::for_machine(&machine),
            engine: Engine::new(machine),
            attachments: BTreeMap::new(),
            unfinished_list: None,
            is_in_attached: false,
            event: None,
            depth: 0,
            limit: None,
            is_unattended: false,
            keyboard: None,
            repeatable: None,
            finder: None,
            trace: None,
            warnings: None,
            assertions: 0,
            has_quit: false,
        }
    }

    /// Runs a line typed at the prompt. An empty one repeats a command such as `step`.
    pub fn execute(&mut self, line: &str, host: &mut dyn Host) -> Result {
        let line = match self.repeatable.take() {
            Some(last) if line.trim().is_empty() => last,
            _ => Line::new(None, 1, line),
        };
        if line.span.is_empty() {
            return Ok(());
        }
        let mut repeats = false;
        if self.unfinished_list.is_none() {
            let (command, _) = table::command_of(&line)?;
            repeats = command.repeats;
            host.set_pace(command.pace, self.machine());
        }
        self.perform(&line, host)?;
        self.repeatable = repeats.then_some(line);
        Ok(())
    }

    /// Runs a script to its end, its first error or `quit`. `text` comes from
    /// [`msx1_machine::text::decode`], and the paths in it are relative to the folder of `path`.
    /// If it has an unknown command, none of it runs.
    pub fn run_script(&mut self, path: &Path, text: &str, host: &mut dyn Host) -> Result {
        let file: Arc<Path> = path.into();
        attached::check_script(Line::all_of(&file, text))?;
        self.depth += 1;
        let outcome = Line::all_of(&file, text).try_for_each(|line| self.perform(&line, host));
        self.depth -= 1;
        self.unfinished_list = None;
        outcome
    }

    fn perform(&mut self, line: &Line, host: &mut dyn Host) -> Result {
        if self.has_quit {
            return Ok(());
        }
        if self.unfinished_list.is_some() {
            return self.add_to_unfinished_list(line);
        }
        let (command, position) = table::command_of(line)?;
        let mut context =
            Context { console: self, host, line, command, position, end: line.span.end };
        (command.run)(&mut context)?;
        context.end()
    }

    /// Loads the symbols that the host has for the cartridge, if any.
    pub fn load_known_symbols(&mut self, host: &dyn Host) -> Result {
        files::load_known_symbols(&mut self.symbols, self.engine.machine(), host)
    }

    /// Loads the symbol files that have the name of `rom` and lie beside it, and says so.
    pub fn load_symbols_beside(&mut self, rom: &Path, host: &mut dyn Host) -> Result {
        files::load_symbols_beside(&mut self.symbols, rom, host)
    }

    /// Loads a symbol file, and says so.
    pub fn load_symbols(&mut self, path: &Path, host: &mut dyn Host) -> Result {
        files::load_symbol_file(&mut self.symbols, path, host)
    }

    /// Gives lines from the prompt the frame limit of scripts, for when nobody is there to break in.
    pub fn limit_runs(&mut self) {
        self.is_unattended = true;
    }

    /// The byte of `line` at which the word before `cursor` starts, and what could replace it.
    pub fn complete(&self, line: &str, cursor: usize) -> (usize, Vec<String>) {
        completion::complete(&line[..line.floor_char_boundary(cursor)], &self.symbols)
    }

    /// What to show when asking for the next line.
    pub fn prompt(&self) -> &'static str {
        if self.unfinished_list.is_some() { "> " } else { "(msx1) " }
    }

    /// Drops a list of attached commands that is being typed, as Ctrl-C at the prompt should.
    pub fn cancel(&mut self) {
        (self.unfinished_list, self.repeatable) = (None, None);
    }

    /// Whether `line` is just `continue`, under any of its names.
    #[cfg(feature = "dap")]
    pub(crate) fn is_plain_continue(&self, line: &str) -> bool {
        let line = Line::new(None, 1, line);
        self.unfinished_list.is_none()
            && table::command_of(&line).is_ok_and(|(command, end)| {
                command.role == table::Role::Continue && end == line.span.end
            })
    }

    /// Whether `quit` has been given. Nothing runs after it.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// How many assertions have been checked.
    pub fn assertions(&self) -> u64 {
        self.assertions
    }

    /// The names that have been loaded.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    #[cfg(feature = "dap")]
    pub(crate) fn engine(&self) -> &Engine {
        &self.engine
    }

    #[cfg(feature = "dap")]
    pub(crate) fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    #[cfg(feature = "dap")]
    pub(crate) fn symbols_mut(&mut self) -> &mut Symbols {
        &mut self.symbols
    }

    /// The machine as it is now.
    pub fn machine(&self) -> &Machine {
        self.engine.machine()
    }

    /// For applying input and taking samples between commands. Only commands may run the machine.
    pub fn history_mut(&mut self) -> &mut History {
        self.engine.history_mut()
    }
}
