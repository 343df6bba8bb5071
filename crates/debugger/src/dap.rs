//! The Debug Adapter Protocol, through which an editor drives the debugger.
//!
//! Make a [`Link`] to the editor, wait for its [`Launch`], build the machine, and [`serve`].

mod breakpoints;
mod c_variables;
mod client;
mod editor_host;
mod link;
mod memory;
mod request;
mod restart;
mod running;
mod stack;
mod variables;
mod wire;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use msx1_machine::{History, Machine};
use serde_json::{Value, json};

use crate::engine::expression::Expression;
use crate::memory::Location;
use crate::symbols::source_lines::{SourceLine, SourceLines};
use crate::{Console, Host};
use breakpoints::Breakpoints;
use editor_host::EditorHost;
pub use link::{Launch, Link};
use request::{Fields, Request};
use running::Run;

/// The Z80 is the only thread.
const THREAD: u32 = 1;

/// How often a window gets attention while the machine is stopped.
const POLL_INTERVAL: Duration = Duration::from_millis(15);

/// The body of a response, or what to tell the user.
type Reply<T = Value> = Result<T, String>;

/// A [`Host`] that may have a window to look after between runs.
pub trait DapHost: Host {
    /// Looks after the window. It is called often while the machine is stopped.
    fn idle(&mut self, history: &mut History);

    /// Announces a run by the text of its command. [`Host::set_pace`] says the same by type.
    #[doc(hidden)]
    fn prepare_for(&mut self, _command: &str, _machine: &Machine) {}

    /// Whether the user has closed the window.
    fn has_left(&self) -> bool;

    /// A console command that the user has given by a click in a live view, once.
    fn take_command(&mut self) -> Option<String> {
        None
    }

    /// The one true path of a file, if it exists. It tells sources of the same name apart.
    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        fs::canonicalize(path).ok()
    }
}

/// An older name of [`DapHost`].
pub use DapHost as Desk;

/// What is to be debugged.
#[non_exhaustive]
pub struct Program {
    /// The machine, and any symbols.
    pub console: Console,
    /// The cartridge's lines, or why there are none, in place of those beside its file. Their paths
    /// should be absolute.
    pub lines: Result<SourceLines, String>,
    /// The cartridge's file, beside which symbols are sought.
    pub rom: Option<PathBuf>,
    /// Further symbol files.
    pub symbol_files: Vec<PathBuf>,
}

impl Program {
    /// With no source lines or files.
    pub fn new(console: Console) -> Self {
        Self { console, lines: Ok(SourceLines::default()), rom: None, symbol_files: Vec::new() }
    }
}

/// Accepts `launch`, and answers the editor until it leaves. Returns the machine as it is then.
pub fn serve(link: Link, launch: &Launch, program: Program, host: &mut dyn DapHost) -> Console {
    let Program { console, lines, rom, symbol_files } = program;
    let mut session = Session {
        link,
        host,
        builds: console.builds,
        console,
        containers: Vec::new(),
        breakpoints: Breakpoints::default(),
        stops_on_entry: launch.stops_on_entry && !launch.is_plain_run,
        is_plain_run: launch.is_plain_run,
        is_configured: false,
        run: None,
    };
    session.load_symbols(lines, rom, &symbol_files);
    session.link.respond(&launch.request, Ok(Value::Null));
    session.link.event("initialized", Value::Null);
    session.answer_requests();
    session.console
}

/// How far out from the innermost call a request's frame is.
fn depth_of(arguments: Fields) -> Reply<usize> {
    Ok(arguments.or_default::<usize>("frameId")?.saturating_sub(1))
}

struct Session<'a> {
    link: Link,
    host: &'a mut dyn DapHost,
    console: Console,
    /// The console's count of builds when the breakpoints were last resolved.
    builds: u64,
    containers: Vec<c_variables::Container>,
    breakpoints: Breakpoints,
    stops_on_entry: bool,
    is_plain_run: bool,
    is_configured: bool,
    /// What the machine is doing, unless it is stopped. Requests are answered on the way.
    run: Option<Run>,
}

impl Session<'_> {
    /// Loads all symbol files. One that cannot be used is reported, and the rest still work.
    fn load_symbols(&mut self, lines: Reply<SourceLines>, rom: Option<PathBuf>, files: &[PathBuf]) {
        let (console, mut editor) = (&mut self.console, EditorHost::new(self.host, &mut self.link));
        // The table's names come first, so that a global hides a static of the same name.
        let of_table =
            lines.as_ref().ok().and_then(|it| console.program.symbols.load(&it.symbols).err());
        let mut outcomes = vec![console.load_known_symbols(&editor)];
        outcomes.extend(rom.map(|rom| console.load_symbols_beside(&rom, &mut editor)));
        outcomes.extend(files.iter().map(|file| console.load_symbols(file, &mut editor)));
        // Without lines or a fault from the caller, the lines beside the ROM stay.
        if !lines.as_ref().is_ok_and(|lines| lines.files().is_empty()) {
            console.program.lines_error = lines.as_ref().err().cloned();
            console.program.lines = lines.unwrap_or_default().into();
        }
        console.share_names(&mut editor);
        editor.flush();
        let errors = outcomes.into_iter().filter_map(|it| Some(it.err()?.to_string()));
        let of_table = of_table.map(|error| format!("the source lines' names: {error}"));
        for error in errors.chain(of_table).chain(console.program.lines_error.clone()) {
            self.link.output("stderr", &format!("{error}\n"));
        }
        console.limit_runs();
    }

    fn answer_requests(&mut self) {
        while !self.link.is_closed() {
            if self.host.has_left() || self.console.has_quit() {
                return self.link.end();
            }
            let timeout = if self.run.is_some() { Duration::ZERO } else { POLL_INTERVAL };
            match self.link.receive(timeout) {
                Some(request) => {
                    let reply = self.answer(&request);
                    self.link.respond(&request, reply);
                }
                None if self.run_host_command() => {}
                None if self.run.is_some() => self.run_a_while(),
                None => self.host.idle(self.console.history_mut()),
            }
        }
    }

    fn answer(&mut self, request: &Request) -> Reply {
        let arguments = request.arguments();
        match request.command.as_str() {
            "setBreakpoints" => self.set_source_breakpoints(arguments),
            "setFunctionBreakpoints" => self.set_function_breakpoints(arguments),
            "setInstructionBreakpoints" => self.set_instruction_breakpoints(arguments),
            "setDataBreakpoints" => self.set_data_breakpoints(arguments),
            "dataBreakpointInfo" => self.data_breakpoint_info(arguments),
            "setExceptionBreakpoints" => Ok(Value::Null),
            "configurationDone" => self.start(),
            "continue" | "reverseContinue" | "next" | "stepIn" | "stepOut" | "stepBack" => {
                self.resume(&request.command, arguments.optional("granularity")?)
            }
            "pause" => Ok(self.pause()),
            "threads" => Ok(json!({ "threads": [{ "id": THREAD, "name": "Z80" }] })),
            "stackTrace" => self.stack_trace(arguments),
            "restart" => self.restart(),
            "scopes" => self.scopes(arguments),
            "variables" => self.variables(arguments),
            "setVariable" => self.set_variable(arguments),
            "setExpression" => self.assign(
                arguments.required("expression")?,
                arguments.required("value")?,
                depth_of(arguments)?,
            ),
            "evaluate" => self.evaluate(arguments),
            "completions" => self.completions(arguments),
            "readMemory" => self.read_memory(arguments),
            "writeMemory" => self.write_memory(arguments),
            "disassemble" => self.disassemble(arguments),
            "launch" => Err("a cartridge has been launched already".into()),
            "source" => Err("there is no source file for this; open the disassembly".into()),
            _ => Err(request.unknown()),
        }
    }

    fn evaluate(&mut self, arguments: Fields) -> Reply {
        let text = arguments.required("expression")?;
        if arguments.optional("context")? != Some("repl") {
            return self.watch(text, depth_of(arguments)?);
        }
        self.console.select_call(depth_of(arguments)?);
        let result = self.command(text);
        self.console.select_call(0);
        let result = result?;
        Ok(json!({ "result": result.trim_end(), "variablesReference": 0 }))
    }

    fn completions(&self, arguments: Fields) -> Reply {
        let (text, column): (&str, usize) =
            (arguments.required("text")?, arguments.required("column")?);
        // The protocol counts in UTF-16 units.
        let units = |text: &str| text.encode_utf16().count();
        let before = column.saturating_sub(self.link.client.first_column as usize);
        let mut counted = 0;
        let is_past_cursor = |character: char| {
            counted += character.len_utf16();
            counted > before
        };
        let cursor = text.find(is_past_cursor).unwrap_or(text.len());
        let (start, words) = self.console.complete(text, cursor);
        let length = units(&text[start..cursor]);
        let start = units(&text[..start]) + self.link.client.first_completion_column as usize;
        let targets =
            words.iter().map(|it| json!({ "label": it, "start": start, "length": length }));
        Ok(json!({ "targets": targets.collect::<Value>() }))
    }

    fn machine(&self) -> &Machine {
        self.console.machine()
    }

    fn lines(&self) -> &SourceLines {
        &self.console.program.lines
    }

    /// The value of an expression, as seen from the call at `depth`.
    fn value_of(&self, text: &str, depth: usize) -> Reply<i64> {
        let (names, mut scope) = self.view_from(depth);
        let value = Expression::parse(text, names).and_then(|it| it.evaluate(&mut scope));
        value.map_err(|error| error.message)
    }

    fn location_of(&self, text: &str) -> Reply<Location> {
        let (names, mut scope) = self.view_from(0);
        let expression =
            Expression::parse(text, names).map_err(|error| error.message)?.into_address();
        let value = expression.evaluate(&mut scope).map_err(|error| error.message)?;
        let address =
            value.try_into().map_err(|_| format!("an address is from 0 to 0xffff, not {value}"))?;
        Ok(Location { address, bank: expression.bank() })
    }

    fn line_of(&self, location: Location) -> Option<&SourceLine> {
        self.lines().line_of(self.machine(), location)
    }

    /// A line's source and number, as the protocol gives them.
    fn place(&self, line: &SourceLine) -> (Value, u32) {
        let path = &self.lines().files()[line.file];
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let number = line.line.saturating_sub(1) + self.link.client.first_line;
        (json!({ "name": name, "path": path.to_string_lossy() }), number)
    }
}
