//! The connection to the editor, and the requests that need no machine.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use msx1_machine::text::quote;
use serde_json::{Value, json};

use super::client::Client;
use super::request::Request;
use super::{Reply, wire};

const CAPABILITIES: [&str; 18] = [
    "supportsCompletionsRequest",
    "supportsConditionalBreakpoints",
    "supportsConfigurationDoneRequest",
    "supportsDataBreakpointBytes",
    "supportsDataBreakpoints",
    "supportsDisassembleRequest",
    "supportsEvaluateForHovers",
    "supportsFunctionBreakpoints",
    "supportsHitConditionalBreakpoints",
    "supportsInstructionBreakpoints",
    "supportsReadMemoryRequest",
    "supportsRestartRequest",
    "supportsSetExpression",
    "supportsSetVariable",
    "supportsStepBack",
    "supportsSteppingGranularity",
    "supportsTerminateRequest",
    "supportsWriteMemoryRequest",
];

/// So many requests may wait. More stay in the stream.
const BACKLOG: usize = 64;

/// How long the editor may take to disconnect once it has been told that the program has ended.
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(2);

/// What the editor asks to debug.
#[non_exhaustive]
pub struct Launch {
    /// The cartridge's file.
    pub program: PathBuf,
    /// The folder to which paths are relative.
    pub cwd: Option<PathBuf>,
    /// Options, as on the command line.
    pub args: Vec<String>,
    /// Whether to open no window.
    pub headless: bool,
    pub(super) stops_on_entry: bool,
    /// The user chose to run without debugging, so no breakpoint stops the machine.
    pub(super) is_plain_run: bool,
    pub(super) request: Request,
}

impl Launch {
    fn new(request: &Request) -> Reply<Self> {
        let arguments = request.arguments();
        Ok(Self {
            program: arguments.required("program")?,
            cwd: arguments.optional("cwd")?,
            args: arguments.or_default("args")?,
            headless: arguments.or_default("headless")?,
            stops_on_entry: arguments.or_default("stopOnEntry")?,
            is_plain_run: arguments.or_default("noDebug")?,
            request: request.clone(),
        })
    }
}

/// A pair of streams with an editor at their other end.
pub struct Link {
    incoming: Receiver<Result<Vec<u8>, String>>,
    waiting: VecDeque<Request>,
    output: Box<dyn Write>,
    seq: u64,
    /// Events that are to follow the response under way.
    deferred: Vec<(&'static str, Value)>,
    has_input_ended: bool,
    has_disconnected: bool,
    pub(super) client: Client,
}

impl Link {
    /// Starts a thread that reads `input`, so that the editor is heard while the machine runs.
    pub fn new(
        input: impl Read + Send + 'static,
        output: impl Write + 'static,
    ) -> io::Result<Self> {
        let (sender, incoming) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || {
            wire::Messages::new(BufReader::new(input)).try_for_each(|it| sender.send(it))
        })?;
        Ok(Self {
            incoming,
            waiting: VecDeque::new(),
            output: Box::new(output),
            seq: 0,
            deferred: Vec::new(),
            has_input_ended: false,
            has_disconnected: false,
            client: Client::default(),
        })
    }

    /// Answers requests up to a well-formed `launch`, unless the editor leaves first.
    pub fn wait_for_launch(&mut self) -> Option<Launch> {
        while !self.is_closed() {
            let Some(request) = self.receive(Duration::MAX) else { continue };
            let launch = match request.command.as_str() {
                "launch" => Launch::new(&request),
                "attach" => Err("there is nothing to attach to; use `launch`".into()),
                command => Err(format!("{} cannot be answered before `launch`", quote(command))),
            };
            match launch {
                Ok(launch) => return Some(launch),
                Err(cause) => self.respond(&request, Err(cause)),
            }
        }
        None
    }

    /// Tells the editor why its launch has failed. It may try another.
    pub fn refuse(&mut self, launch: &Launch, cause: String) {
        self.respond(&launch.request, Err(cause));
    }

    pub(super) fn is_closed(&self) -> bool {
        self.has_disconnected || self.has_input_ended && self.waiting.is_empty()
    }

    /// The next request that is for the machine, if one comes in time.
    pub(super) fn receive(&mut self, timeout: Duration) -> Option<Request> {
        if self.waiting.is_empty() {
            self.listen(timeout);
        }
        let request = self.waiting.pop_front()?;
        match request.command.as_str() {
            "initialize" => {
                let reply = self.initialize(&request);
                self.respond(&request, reply);
            }
            "disconnect" => {
                self.respond(&request, Ok(Value::Null));
                self.has_disconnected = true;
            }
            "terminate" => {
                self.respond(&request, Ok(Value::Null));
                self.end();
            }
            _ => return Some(request),
        }
        None
    }

    fn initialize(&mut self, request: &Request) -> Reply {
        let arguments = request.arguments();
        if arguments.optional("pathFormat")?.is_some_and(|format: &str| format != "path") {
            return Err("the only `pathFormat` is \"path\"".into());
        }
        self.client = Client::new(arguments)?;
        Ok(CAPABILITIES.into_iter().map(|name| (name, true)).collect())
    }

    /// Takes one message from the stream, and says whether there was one.
    fn listen(&mut self, timeout: Duration) -> bool {
        let request = match self.incoming.recv_timeout(timeout) {
            Ok(Ok(bytes)) => Request::parse(&bytes),
            Ok(Err(cause)) => Err((Request::default(), cause)),
            Err(error) => {
                self.has_input_ended = error == RecvTimeoutError::Disconnected;
                return false;
            }
        };
        match request {
            Ok(request) => self.waiting.push_back(request),
            Err((request, cause)) => self.respond(&request, Err(cause)),
        }
        true
    }

    /// Whether the editor has gone, or a request waits whose command is `wanted`.
    pub(super) fn has_waiting(&mut self, wanted: impl Fn(&str) -> bool) -> bool {
        while self.waiting.len() < BACKLOG && self.listen(Duration::ZERO) {}
        self.has_input_ended
            || self.has_disconnected
            || self.waiting.len() == BACKLOG
            || self.waiting.iter().any(|request| wanted(&request.command))
    }

    /// Says that the program has ended, and waits a little for the editor to disconnect.
    pub(super) fn end(&mut self) {
        self.event("terminated", Value::Null);
        let deadline = Instant::now() + DISCONNECT_TIMEOUT;
        while !self.is_closed() && Instant::now() < deadline {
            self.listen(DISCONNECT_TIMEOUT / 100);
            while let Some(request) = self.waiting.pop_front() {
                let is_disconnect = request.command == "disconnect";
                let reply =
                    is_disconnect.then_some(Value::Null).ok_or("the program has ended".into());
                self.respond(&request, reply);
                self.has_disconnected |= is_disconnect;
            }
        }
        self.has_disconnected = true;
    }

    pub(super) fn respond(&mut self, request: &Request, reply: Reply) {
        let mut message = json!({
            "type": "response",
            "request_seq": request.seq,
            "command": request.command,
            "success": reply.is_ok(),
        });
        let body = reply.unwrap_or_else(|cause| {
            // As a variable, the text cannot be taken for a format.
            let body = json!({ "error": { "id": 1, "format": "{_cause}", "variables": { "_cause": cause } } });
            message["message"] = cause.into();
            body
        });
        self.send(message, body);
        self.send_deferred();
    }

    pub(super) fn send_deferred(&mut self) {
        for (name, body) in std::mem::take(&mut self.deferred) {
            self.event(name, body);
        }
    }

    pub(super) fn event(&mut self, name: &str, body: Value) {
        self.send(json!({ "type": "event", "event": name }), body);
    }

    pub(super) fn event_after_response(&mut self, name: &'static str, body: Value) {
        self.deferred.push((name, body));
    }

    pub(super) fn output(&mut self, category: &str, text: &str) {
        self.event("output", json!({ "category": category, "output": text }));
    }

    fn send(&mut self, mut message: Value, body: Value) {
        self.seq += 1;
        message["seq"] = self.seq.into();
        if !body.is_null() {
            message["body"] = body;
        }
        self.has_disconnected |= wire::write(&mut self.output, &message).is_err();
    }
}
