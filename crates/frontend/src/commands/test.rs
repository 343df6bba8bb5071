//! `msx1 test`: the conformance suites.

mod z80;

use anyhow::Result;
use clap::{Args, Subcommand};

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    suite: Suite,
}

#[derive(Subcommand)]
enum Suite {
    /// Test the CPU with the built-in cases, and with public vectors and exercisers
    Z80(z80::Arguments),
}

/// How tests that could be run came out. Input that cannot be used is an error instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed,
}

impl Verdict {
    fn passed_if(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}

pub fn execute(arguments: &Arguments) -> Result<Verdict> {
    match &arguments.suite {
        Suite::Z80(arguments) => z80::execute(arguments),
    }
}
