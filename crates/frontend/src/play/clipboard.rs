//! The host's clipboard. Its owner may take seconds to answer, so it is used from other threads.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use msx1_player::ClipboardRequest;

const NO_TEXT: &str = "the clipboard has no text";

pub struct Clipboard {
    is_wayland: bool,
    /// X11 has no store: what was copied is served for as long as this lives.
    owner: Option<arboard::Clipboard>,
    /// What comes of the latest request: the text, if it was to read.
    outcome: Option<Receiver<Result<Option<String>>>>,
}

impl Clipboard {
    pub fn new(is_wayland: bool) -> Self {
        Self { is_wayland, owner: None, outcome: None }
    }

    /// Starts on a request, and forgets the outcome of any earlier one.
    pub fn request(&mut self, request: ClipboardRequest) {
        if !self.is_wayland && self.owner.is_none() {
            self.owner = arboard::Clipboard::new().ok();
        }
        let ((sender, outcome), is_wayland) = (mpsc::channel(), self.is_wayland);
        let serve = move || match request {
            ClipboardRequest::Write(text) => {
                let written = if is_wayland { write_wayland(&text) } else { write(&text) };
                written.map(|()| None).context("nothing is copied")
            }
            _ => if is_wayland { read_wayland() } else { read() }
                .map(Some)
                .context("nothing is pasted"),
        };
        let started = thread::Builder::new().spawn(move || sender.send(serve()));
        self.outcome = started.ok().map(|_| outcome);
    }

    /// The text that was asked for, once it has come.
    pub fn take_text(&mut self) -> Result<Option<String>> {
        let Some(outcome) = self.outcome.as_ref().and_then(|it| it.try_recv().ok()) else {
            return Ok(None);
        };
        self.outcome = None;
        outcome
    }
}

fn read() -> Result<String> {
    match arboard::Clipboard::new()?.get_text() {
        Err(arboard::Error::ContentNotAvailable) => bail!(NO_TEXT),
        other => Ok(other?),
    }
}

fn write(text: &str) -> Result<()> {
    Ok(arboard::Clipboard::new()?.set_text(text)?)
}

// Wayland gives its clipboard to the connection that has the focus, which minifb keeps to itself.
// These programs take the focus for a moment.
const NEEDS_PROGRAMS: &str = "without XWayland, the clipboard needs the package wl-clipboard";

fn read_wayland() -> Result<String> {
    let mut command = Command::new("wl-paste");
    let output =
        command.args(["--no-newline", "--type", "text"]).output().context(NEEDS_PROGRAMS)?;
    ensure!(output.status.success(), NO_TEXT);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn write_wayland(text: &str) -> Result<()> {
    let mut command = Command::new("wl-copy");
    command.args(["--type", "text/plain;charset=utf-8"]);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut program = command.spawn().context(NEEDS_PROGRAMS)?;
    program.stdin.take().context("wl-copy has no input")?.write_all(text.as_bytes())?;
    ensure!(program.wait()?.success(), "wl-copy has failed");
    Ok(())
}
