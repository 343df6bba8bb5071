//! The command language.
//!
//! A `line` is looked up in `table`, which names a function in `commands`. That takes its arguments
//! through `context` and `addresses`. One that runs the machine does so through `run_loop`, and
//! reports with `stops`.

mod addresses;
mod commands;
mod completion;
mod context;
mod coverage;
mod error;
mod host;
mod line;
mod program;
mod run_loop;
mod stops;
mod table;

use std::path::Path;
use std::sync::Arc;

use msx1_machine::slots::SharedImage;
use msx1_machine::{History, Machine, Time};

use crate::engine::expression::{Names, Scope};
use crate::engine::{Engine, Messages};
use crate::symbols::Symbols;
use crate::symbols::source_lines::Places;
use crate::views::Values;
use crate::{Warning, basic};
use commands::input::Start;
use commands::{attached, backtrace, finder, printing, reload, trace, typing};
use context::Context;
pub use error::{Error, ErrorKind};
pub use host::{Host, Pace};
use line::Line;
use program::{Program, RomFile};
#[cfg(feature = "dap")]
pub(crate) use table::Role;

type Result<T = ()> = std::result::Result<T, Error>;

/// A machine under the debugger, driven by lines of text.
pub struct Console {
    pub(crate) engine: Engine,
    pub(crate) program: Program,
    /// How often the program has been replaced.
    pub(crate) builds: u64,
    start: Start,
    /// The cartridge's image before `poke rom` or `assemble` changed it.
    original_image: Option<SharedImage>,
    /// When the last reload ended, and the place that it was to return to.
    last_bookmark: Option<(Time, reload::Bookmark)>,
    /// When the last run began.
    last_stop: Time,

    /// How many scripts are running, one inside the other.
    script_depth: usize,
    /// The command that an empty line at the prompt runs again.
    repeatable: Option<Line>,
    has_quit: bool,

    attachments: attached::Attachments,
    displays: printing::Displays,
    selection: backtrace::Selection,
    limit: run_loop::Limit,
    keyboard: Option<typing::Keyboard>,
    finder: Option<finder::Finder>,
    trace: Option<trace::Trace>,

    /// The hardware warnings and their text, if they are being gathered.
    warnings: Option<Vec<(Warning, String)>>,
    coverage: Option<coverage::Counts>,
    assertions: u64,
}

impl Console {
    /// History begins at the machine's present.
    pub fn new(machine: Machine) -> Self {
        let mut console = Self {
            program: Program::new(&machine),
            builds: 0,
            start: Start { machine: machine.clone(), input: Vec::new() },
            original_image: None,
            last_bookmark: None,
            last_stop: machine.time(),
            engine: Engine::new(machine),
            script_depth: 0,
            repeatable: None,
            has_quit: false,
            attachments: Default::default(),
            displays: Default::default(),
            selection: Default::default(),
            limit: Default::default(),
            keyboard: None,
            finder: None,
            trace: None,
            warnings: None,
            coverage: None,
            assertions: 0,
        };
        console.give_engine_names();
        console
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
        if self.attachments.unfinished_list.is_none() {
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
        self.script_depth += 1;
        let outcome = Line::all_of(&file, text).try_for_each(|line| self.perform(&line, host));
        self.script_depth -= 1;
        self.attachments.unfinished_list = None;
        outcome
    }

    fn perform(&mut self, line: &Line, host: &mut dyn Host) -> Result {
        if self.has_quit {
            return Ok(());
        }
        if self.attachments.unfinished_list.is_some() {
            return self.attachments.add_to_unfinished_list(line);
        }
        let before = (self.machine().time(), self.builds);
        let mut context = Context::new(self, host, line)?;
        (context.command.run)(&mut context)?;
        context.end()?;
        let now = self.machine().time();
        if (now, self.builds) != before
            && self.displays.shown_at != Some(now)
            && !self.attachments.is_running
        {
            self.show_displays(host);
        }
        Ok(())
    }

    /// Loads the symbols that the host has for the cartridge, if any.
    pub fn load_known_symbols(&mut self, host: &dyn Host) -> Result {
        let outcome = self.program.load_known_symbols(self.engine.machine(), host);
        self.give_engine_names();
        outcome
    }

    /// Loads the symbols, labels and source lines that have the name of `rom` and lie beside it, and
    /// says so. It is then the file that `reload` reads.
    pub fn load_symbols_beside(&mut self, rom: &Path, host: &mut dyn Host) -> Result {
        let file = RomFile { path: rom.into(), ..RomFile::default() };
        let outcome = self.program.load_beside(file, self.engine.machine(), host);
        self.share_names(host);
        outcome
    }

    /// Loads a symbol file, and says so.
    pub fn load_symbols(&mut self, path: &Path, host: &mut dyn Host) -> Result {
        self.program.load_symbol_file(path, host).map(|()| self.share_names(host))
    }

    /// Says where else source lines are to be sought. Call it before the symbols are loaded.
    pub fn seek_sources_in(&mut self, places: Places, host: &mut dyn Host) {
        self.program.places = places;
        self.program.load_lines(self.engine.machine(), host);
    }

    /// Gives the symbols and lines to the engine and the host. Call it after each change to them.
    pub(crate) fn share_names(&mut self, host: &mut dyn Host) {
        self.give_engine_names();
        host.names_changed(self.symbols());
    }

    fn give_engine_names(&mut self) {
        self.engine.messages = Messages::new(self.symbols().clone(), self.program.lines.clone());
        self.connect_trace();
    }

    /// What names mean where the machine has stopped.
    pub(crate) fn names(&self) -> Names<'_> {
        Names {
            declarations: Some(self.program.lines.declarations()),
            code: Some(self.current_code()).filter(|_| self.current_line().is_some()),
            machine: Some(self.machine()),
            is_at_basic_line: basic::line_being_begun(self.machine()).is_some(),
            ..self.symbols().into()
        }
    }

    /// What expressions are evaluated against. In attached commands, it has the point's event.
    pub(crate) fn scope(&self) -> Scope<'_> {
        let mut scope = self.engine.scope(self.attachments.event);
        scope.activation = self.selection.call.map(|(_, call)| call).or(scope.activation);
        scope
    }

    pub(crate) fn values(&self) -> Values<'_> {
        let declarations = self.program.lines.declarations();
        Values { machine: self.machine(), symbols: self.symbols(), declarations }
    }

    /// Gives lines from the prompt the frame limit of scripts, for when nobody is there to break in.
    pub fn limit_runs(&mut self) {
        self.limit.is_unattended = true;
    }

    /// The byte of `line` at which the word before `cursor` starts, and what could replace it.
    pub fn complete(&self, line: &str, cursor: usize) -> (usize, Vec<String>) {
        completion::complete(&line[..line.floor_char_boundary(cursor)], self.names())
    }

    /// What to show when asking for the next line.
    pub fn prompt(&self) -> &'static str {
        if self.attachments.unfinished_list.is_some() { "> " } else { "(msx1) " }
    }

    /// Drops a list of attached commands that is being typed, as Ctrl-C at the prompt should.
    pub fn cancel(&mut self) {
        (self.attachments.unfinished_list, self.repeatable) = (None, None);
    }

    /// The role of the command that `line` is, if it has no arguments.
    #[cfg(feature = "dap")]
    pub(crate) fn role_of(&self, line: &str) -> Option<Role> {
        let line = Line::new(None, 1, line);
        let (command, end) = table::command_of(&line).ok()?;
        (self.attachments.unfinished_list.is_none() && end == line.span.end).then_some(command.role)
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
        &self.program.symbols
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
