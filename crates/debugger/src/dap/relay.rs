//! The console's host, with the editor in place of the terminal.

use std::io::{self, Write};
use std::mem;
use std::path::Path;

use msx1_machine::{History, Machine};
use serde_json::json;

use super::{Desk, Link, THREAD};
use crate::Host;

pub struct Relay<'a> {
    desk: &'a mut dyn Desk,
    link: &'a mut Link,
    pub printed: String,
    /// Whether the editor has been told that the machine runs, so that it offers to pause it.
    pub has_continued: bool,
}

impl<'a> Relay<'a> {
    pub fn new(desk: &'a mut dyn Desk, link: &'a mut Link) -> Self {
        Self { desk, link, printed: String::new(), has_continued: false }
    }

    pub fn flush(&mut self) {
        if !self.printed.is_empty() {
            self.link.output("console", &mem::take(&mut self.printed));
        }
    }
}

impl Host for Relay<'_> {
    fn print(&mut self, text: &str) {
        self.printed += text;
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.desk.read(path)
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.desk.write(path, bytes)
    }

    fn create(&mut self, path: &Path) -> io::Result<Box<dyn Write + Send>> {
        self.desk.create(path)
    }

    fn machine(&mut self, _: &Path, _: &[String], _: &Path) -> Result<Machine, String> {
        Err("the editor's breakpoints belong to this cartridge; launch the other instead".into())
    }

    fn known_symbols(&self, machine: &Machine) -> Option<&str> {
        self.desk.known_symbols(machine)
    }

    fn frame_ended(&mut self, history: &mut History) {
        if !mem::replace(&mut self.has_continued, true) {
            self.link.event("continued", json!({ "threadId": THREAD }));
        }
        self.flush();
        self.desk.frame_ended(history);
    }

    fn interrupted(&mut self) -> bool {
        self.desk.interrupted()
            || self.link.has_news(|command| matches!(command, "pause" | "disconnect" | "terminate"))
    }
}
