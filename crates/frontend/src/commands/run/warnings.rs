//! `--warnings` and `--strict`, and what the cartridge prints.

use std::path::Path;

use anyhow::Result;
use clap::Args;
use msx1_debugger::{DebugPort, Symbols, Warnings};
use msx1_machine::{Machine, Probe};

use super::tools::Tool;
use crate::message;
use crate::output::Stream;

#[derive(Args)]
#[command(next_help_heading = "Checks")]
pub struct Checks {
    /// Report what would go wrong on a real machine, once for each place
    #[arg(long)]
    warnings: bool,
    /// As --warnings, and exit with status 1 if there is any
    #[arg(long)]
    strict: bool,
}

impl Checks {
    pub fn is_on(&self) -> bool {
        self.warnings || self.strict
    }

    pub fn tool(&self, machine: &Machine, symbols: &Symbols) -> Option<Inspector> {
        self.is_on().then(|| Inspector {
            warnings: Warnings::new(machine),
            symbols: symbols.clone(),
            is_strict: self.strict,
            count: 0,
        })
    }
}

pub struct Inspector {
    warnings: Warnings,
    symbols: Symbols,
    is_strict: bool,
    count: usize,
}

impl Tool for Inspector {
    fn probe(&mut self) -> &mut dyn Probe {
        &mut self.warnings
    }

    fn frame_ended(&mut self, machine: &Machine) -> Result<()> {
        self.warnings.catch_up(machine);
        Ok(())
    }

    fn finish(&mut self, machine: &Machine) -> Result<()> {
        for warning in self.warnings.clone().conclude(machine) {
            message::tell(format_args!("warning: {}", warning.describe(machine, &self.symbols)));
            self.count += 1;
        }
        Ok(())
    }

    fn has_failed(&self) -> bool {
        self.is_strict && self.count > 0
    }
}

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
