//! Writing each instruction to a file.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use msx1_machine::text::plural;

use super::files;
use crate::console::context::Context;
use crate::console::{Console, ErrorKind, Result};
use crate::views;

/// About ten emulated seconds, so that a forgotten trace does not fill the disk.
const MOST_LINES: u64 = 5_000_000;

#[derive(Clone)]
pub struct Trace(Arc<Mutex<File>>);

struct File {
    path: PathBuf,
    writer: BufWriter<Box<dyn Write + Send>>,
    lines: u64,
    error: Option<io::Error>,
}

impl Trace {
    fn file(&self) -> MutexGuard<'_, File> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_failed(&self) -> bool {
        self.file().error.is_some()
    }

    fn add(&self, line: &str) {
        let mut file = self.file();
        if file.lines == MOST_LINES {
            file.error = Some(io::Error::other(format!("it is full at {MOST_LINES} lines")));
        } else if file.error.is_none() {
            file.error = writeln!(file.writer, "{}", line.trim_end()).err();
            file.lines += 1;
        }
    }
}

impl Console {
    /// Gives the engine the trace, with the symbols as they now are.
    pub(in crate::console) fn connect_trace(&mut self) {
        self.engine.tracer = None;
        if let Some(trace) = self.trace.clone() {
            let symbols = self.symbols().clone();
            self.engine.tracer = Some(Box::new(move |step, before, machine| {
                trace.add(&views::trace_line(step, before, machine, &symbols));
            }));
        }
    }
}

/// Ends the trace, with an error, if it could not be written.
pub fn flush(cx: &mut Context) -> Result {
    let failure = cx.console.trace.as_ref().and_then(|trace| {
        let mut file = trace.file();
        let error = file.writer.flush().err().or(file.error.take())?;
        Some(format!("the trace to {} has ended: {error}", file.path.display()))
    });
    let Some(message) = failure else { return Ok(()) };
    cx.console.trace = None;
    cx.console.connect_trace();
    Err(cx.error(ErrorKind::Invalid, message))
}

pub fn trace(cx: &mut Context) -> Result {
    let new = if cx.keyword("off") {
        cx.end()?;
        if cx.console.trace.is_none() {
            cx.say("There is no trace to end.");
        }
        None
    } else {
        let (path, span) = cx.last_path()?;
        let writer = cx
            .host
            .create(&path)
            .map_err(|error| cx.invalid(span, files::cannot_write(&path, &error)))?;
        let file = File { path, writer: BufWriter::new(writer), lines: 0, error: None };
        Some(Trace(Arc::new(Mutex::new(file))))
    };
    if let Some(old) = std::mem::replace(&mut cx.console.trace, new) {
        let file = old.file();
        cx.say(format!("Traced {} to {}.", plural(file.lines, "step"), file.path.display()));
    }
    cx.console.connect_trace();
    Ok(())
}
