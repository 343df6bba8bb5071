//! `msx1 test z80`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use msx1_testsuite::z80::single_step;

use super::Verdict;

#[derive(Args, Default)]
pub struct Arguments {
    /// A folder of SingleStepTests files (.json, .json.gz)
    #[arg(long, value_name = "DIR")]
    vectors: Option<PathBuf>,
}

pub fn execute(arguments: &Arguments) -> Result<Verdict> {
    let mut failures = Vec::new();
    for entry in arguments.vectors.as_ref().context("give --vectors DIR")?.read_dir()? {
        failures.extend(single_step::run_file(&entry?.path())?.failures);
    }
    failures.iter().for_each(|failure| println!("{failure}"));
    Ok(Verdict::passed_if(failures.is_empty()))
}
