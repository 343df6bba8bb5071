//! Reads commands on a thread of its own, since reading blocks and the window must not.

mod editor;

use std::io::{self, BufRead, Read};
use std::mem;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use msx1_debugger::Console;
use msx1_machine::text;

use crate::output;
use editor::{LineEditor, TerminalModes};

/// How long `poll` waits: about a frame.
const POLL_TIMEOUT: Duration = Duration::from_millis(16);

/// As much of a pipe as is ever held in memory.
const LONGEST_LINE: u64 = 1 << 20;

pub enum Reply {
    Line(String),
    /// Ctrl-C was pressed at the prompt.
    Cancelled,
    End,
}

/// What the reading thread sends.
enum Message {
    Reply(Result<Reply>),
    Complete { line: String, cursor: usize, answer: Sender<(usize, Vec<String>)> },
}

pub struct Prompt {
    requests: Sender<&'static str>,
    messages: Receiver<Message>,
    is_asking: bool,
    /// Whether a command has printed below the line that is being edited.
    is_overprinted: bool,
    /// None for a pipe.
    terminal: Option<TerminalModes>,
}

impl Prompt {
    /// With editing, history and completion.
    pub fn terminal() -> Result<Self> {
        let (sender, messages) = mpsc::channel();
        let modes = TerminalModes::save();
        let mut editor = LineEditor::new(sender.clone())?;
        let requests = serve(sender, move |prompt| editor.read(prompt));
        Ok(Self {
            requests,
            messages,
            is_asking: false,
            is_overprinted: false,
            terminal: Some(modes),
        })
    }

    /// Shows nothing, and hands over each line as soon as it has come.
    pub fn piped() -> Self {
        let (sender, messages) = mpsc::channel();
        let mut lines = Vec::new().into_iter();
        let requests = serve(sender, move |_| {
            if lines.len() == 0 {
                lines = read_lines()?.into_iter();
            }
            Ok(lines.next().map_or(Reply::End, Reply::Line))
        });
        Self { requests, messages, is_asking: false, is_overprinted: false, terminal: None }
    }

    /// Shows `command` as if it had been typed, and returns it. The reading goes on.
    pub fn answer(&mut self, command: &str) -> String {
        self.is_overprinted =
            self.terminal.is_some() && output::print(&format!("{command}\n")).is_ok();
        command.into()
    }

    /// Asks for a line if that has not been done yet, and waits a moment for it.
    pub fn poll(&mut self, console: &Console) -> Result<Option<Reply>> {
        if !self.is_asking {
            self.is_asking = self.requests.send(console.prompt()).is_ok();
        }
        let message = self.messages.recv_timeout(POLL_TIMEOUT);
        if mem::take(&mut self.is_overprinted) && message.is_err() {
            output::print(console.prompt())?;
        }
        match message {
            Ok(Message::Reply(reply)) => {
                self.is_asking = false;
                reply.map(Some).context("cannot read standard input")
            }
            Ok(Message::Complete { line, cursor, answer }) => {
                answer.send(console.complete(&line, cursor)).ok();
                Ok(None)
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Ok(Some(Reply::End)),
        }
    }
}

/// Starts a thread that answers each prompt sent to it with a line from `read`.
fn serve(
    replies: Sender<Message>,
    mut read: impl FnMut(&str) -> Result<Reply> + Send + 'static,
) -> Sender<&'static str> {
    let (requests, prompts) = mpsc::channel();
    thread::spawn(move || {
        prompts.iter().try_for_each(|prompt| replies.send(Message::Reply(read(prompt))).ok())
    });
    requests
}

/// One line, or all of UTF-16, in which a line does not end at a `\n` byte. None at the end.
fn read_lines() -> Result<Vec<String>> {
    let mut input = io::stdin().lock().take(LONGEST_LINE);
    let mut bytes = Vec::new();
    input.read_until(b'\n', &mut bytes)?;
    if bytes.contains(&0) || bytes.starts_with(&[0xFF, 0xFE]) {
        input.read_to_end(&mut bytes)?;
    }
    ensure!(input.limit() > 0, "a line is longer than 1 MB; expected console commands");
    Ok(text::decode(&bytes).lines().map(String::from).collect())
}
