//! What the cartridge prints.

use std::path::Path;

use anyhow::Result;
use msx1_debugger::DebugPort;
use msx1_machine::Machine;

use crate::output::Stream;

/// Passes on the text of the debug ports as it comes.
pub struct Printer<'a> {
    port: DebugPort,
    stream: Stream<'a>,
    is_mid_line: bool,
}

impl<'a> Printer<'a> {
    pub fn create(path: Option<&'a Path>) -> Result<Self> {
        let path = path.unwrap_or(Path::new("/dev/stderr"));
        Ok(Self { port: DebugPort::default(), stream: Stream::create(path)?, is_mid_line: false })
    }

    /// `make_room` is called before anything is printed.
    #[inline]
    pub fn frame_ended(&mut self, machine: &mut Machine, make_room: impl FnOnce()) -> Result<()> {
        self.port.listen(machine);
        let text = self.port.take_text();
        if text.is_empty() {
            return Ok(());
        }
        make_room();
        self.is_mid_line = !text.ends_with('\n');
        self.stream.write(text.as_bytes())?;
        self.stream.flush()
    }

    /// Whether the reader has left.
    pub fn is_closed(&self) -> bool {
        self.stream.is_closed()
    }

    pub fn finish(mut self) -> Result<()> {
        if self.is_mid_line {
            self.stream.write(b"\n")?;
        }
        self.stream.finish()
    }
}
