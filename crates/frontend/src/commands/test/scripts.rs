//! `msx1 test PATH...`: console scripts as tests.

mod host;
mod junit;
mod outcome;
mod search;
mod transcript;

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Args;
use msx1_debugger::Console;
use msx1_debugger::coverage::Coverage;
use msx1_machine::Machine;
use msx1_machine::text::plural;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::Verdict;
use crate::machine_options::{HardwareOptions, MachineOptions};
use crate::source_lines::{LineOptions, NO_SOURCES};
use crate::{console_host, files, output};
use host::ScriptHost;
use outcome::{Outcome, Status, count, judge};
use transcript::Transcript;

/// The bytes of a long transcript that are kept at each end.
const KEPT: usize = 16 << 10;
const KEPT_WHEN_VERBOSE: usize = 1 << 20;

#[derive(Args)]
pub struct Scripts {
    /// Console scripts, and folders to search for *.msxtest files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The cartridge for scripts that name none
    #[arg(long, value_name = "ROM")]
    cartridge: Option<PathBuf>,
    /// Write the pictures of `assert screen` that are missing or differ, instead of failing
    #[arg(long)]
    bless: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write how often the scripts together ran each source line, in lcov's format
    #[arg(long, value_name = "FILE")]
    coverage: Option<PathBuf>,
    /// Show what passing scripts print, too
    #[arg(long, short)]
    verbose: bool,
    /// Report what would go wrong on a real machine, once for each place and script
    #[arg(long)]
    warnings: bool,
    /// As --warnings, and fail a script that has any
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    hardware: HardwareOptions,
    #[command(flatten)]
    lines: LineOptions,
}

pub fn execute(arguments: &Scripts) -> Result<Verdict> {
    let options =
        MachineOptions { rom: arguments.cartridge.clone(), hardware: arguments.hardware.clone() };
    let paths = search::scripts(&arguments.paths)?;
    let inputs: Vec<_> = [options.files(), paths.clone()].concat();
    let inputs = [inputs, options.state().into_iter().collect()].concat();
    let results: Vec<_> =
        arguments.junit.iter().chain(&arguments.coverage).map(PathBuf::as_path).collect();
    output::check(&results, &inputs)?;
    let mut machine = options.build()?;
    machine.set_drawing(false);

    let (senders, receivers): (Vec<_>, Vec<_>) = paths.iter().map(|_| mpsc::channel()).unzip();
    let outcomes = thread::scope(|scope| {
        scope.spawn(|| {
            paths.iter().zip(senders).par_bridge().try_for_each(|(path, sender)| {
                sender.send(run(path, machine.clone(), &options, arguments)).ok()
            })
        });
        // Lines come in the order of the paths, whichever script ends first.
        let announce = |receiver: mpsc::Receiver<Outcome>| {
            let outcome = receiver.recv().context("a script was cut off")?;
            output::print(&outcome.report(arguments.verbose || arguments.bless)).map(|()| outcome)
        };
        receivers.into_iter().map(announce).collect::<Result<Vec<_>>>()
    })?;

    let [passed, failed, unusable, skipped] =
        [Status::Passed, Status::Failed, Status::Unusable, Status::Skipped]
            .map(|status| count(&outcomes, status));
    output::print(&format!(
        "\n{passed} passed, {failed} failed, {unusable} unusable, {skipped} skipped\n"
    ))?;
    if let Some(path) = &arguments.junit {
        output::write(path, junit::document(&outcomes).as_bytes())?;
    }
    let covered =
        arguments.coverage.as_deref().map_or(Ok(()), |path| write_coverage(path, outcomes));
    ensure!(unusable == 0, "{} could not be used", plural(unusable as u64, "script"));
    covered?;
    Ok(Verdict::passed_if(failed == 0))
}

fn write_coverage(path: &Path, outcomes: Vec<Outcome>) -> Result<()> {
    let mut coverage = Coverage::default();
    outcomes.into_iter().for_each(|outcome| coverage.merge(outcome.coverage));
    // genhtml gives up on a file that it cannot show, such as a library's.
    let text = coverage.lcov(Path::is_file);
    ensure!(!text.is_empty(), NO_SOURCES);
    output::write(path, text.as_bytes())
}

fn run(path: &Path, machine: Machine, options: &MachineOptions, arguments: &Scripts) -> Outcome {
    let start = Instant::now();
    let kept = if arguments.verbose { KEPT_WHEN_VERBOSE } else { KEPT };
    let mut host =
        ScriptHost { transcript: Transcript::new(kept), blesses: arguments.bless, options };
    let (mut warnings, mut coverage) = (String::new(), Coverage::default());
    let (mut status, mut message) = match files::read_text(path, "console commands") {
        Err(error) => (Status::Unusable, format!("{error:#}")),
        Ok(text) => {
            let mut console = Console::new(machine);
            if arguments.warnings || arguments.strict {
                console.gather_warnings();
            }
            if arguments.coverage.is_some() {
                console.gather_coverage();
            }
            console.seek_sources_in(arguments.lines.places(), &mut host);
            let loaded =
                console_host::load_usual_symbols(&mut console, options.rom.as_deref(), &mut host);
            let outcome = loaded.and_then(|complaint| {
                complaint.into_iter().for_each(|it| host.transcript.add(&format!("{it}\n")));
                console.run_script(path, &text, &mut host)
            });
            warnings.extend(console.warnings().map(|warning| format!("warning: {warning}\n")));
            coverage = console.take_coverage();
            judge(outcome, console.assertions())
        }
    };
    if arguments.strict && status == Status::Passed && !warnings.is_empty() {
        let count = plural(warnings.lines().count() as u64, "hardware warning");
        (status, message) = (Status::Failed, format!("{count}\n{}", mem::take(&mut warnings)));
    }
    let transcript = host.transcript.to_string();
    Outcome {
        path: path.into(),
        status,
        message,
        transcript,
        warnings,
        coverage,
        duration: start.elapsed(),
    }
}
