//! The console's host, with the editor in place of the terminal.

use std::io::{self, Write};
use std::mem;
use std::path::Path;

use msx1_machine::{History, Machine};
use serde_json::json;

use super::{DapHost, Link, THREAD};
use crate::live_view::{LiveView, ViewKind};
use crate::{Host, Pace, Symbols};

pub struct EditorHost<'a> {
    host: &'a mut dyn DapHost,
    link: &'a mut Link,
    pub printed: String,
    /// Whether the editor has been told that the machine runs, so that it offers to pause it.
    pub has_continued: bool,
}

impl<'a> EditorHost<'a> {
    pub fn new(host: &'a mut dyn DapHost, link: &'a mut Link) -> Self {
        Self { host, link, printed: String::new(), has_continued: false }
    }

    pub fn flush(&mut self) {
        if !self.printed.is_empty() {
            self.link.output("console", &mem::take(&mut self.printed));
        }
    }
}

impl Host for EditorHost<'_> {
    fn print(&mut self, text: &str) {
        self.printed += text;
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.host.read(path)
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.host.write(path, bytes)
    }

    fn create(&mut self, path: &Path) -> io::Result<Box<dyn Write + Send>> {
        self.host.create(path)
    }

    fn machine(&mut self, _: &Path, _: &[String], _: &Path) -> Result<Machine, String> {
        Err("the editor's breakpoints belong to this cartridge; launch the other instead".into())
    }

    fn rebuilt_machine(
        &mut self,
        rom: &Path,
        options: &[String],
        folder: &Path,
    ) -> Result<Machine, String> {
        self.host.rebuilt_machine(rom, options, folder)
    }

    fn open_view(&mut self, view: LiveView) -> Result<(), String> {
        self.host.open_view(view)
    }

    fn close_view(&mut self, kind: ViewKind) {
        self.host.close_view(kind);
    }

    fn names_changed(&mut self, symbols: &Symbols) {
        self.host.names_changed(symbols);
    }

    fn known_symbols(&self, machine: &Machine) -> Option<&str> {
        self.host.known_symbols(machine)
    }

    fn set_pace(&mut self, pace: Pace, machine: &Machine) {
        self.host.set_pace(pace, machine);
    }

    fn frame_ended(&mut self, history: &mut History) {
        if !mem::replace(&mut self.has_continued, true) {
            self.link.event("continued", json!({ "threadId": THREAD }));
        }
        self.flush();
        self.host.frame_ended(history);
    }

    fn interrupted(&mut self) -> bool {
        self.host.interrupted()
            || self
                .link
                .has_waiting(|command| matches!(command, "pause" | "disconnect" | "terminate"))
    }
}
