//! The self-checking cartridges: `msx1 test vdp` and the like, and `msx1 test results`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use msx1_testsuite::cartridges::{ALL, Outcome, Results, Suite, read_results};
use msx1_testsuite::{pictures, report};

use super::summary::{Row, table};
use super::{Verdict, export, screenshots};
use crate::machine_options::TestMachines;
use crate::{files, message, output};

#[derive(Args)]
pub struct Arguments {
    /// List every check and its evidence, not only the failures
    #[arg(long, short)]
    verbose: bool,
    /// Write index.html into this folder, with expected, actual and difference pictures
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Run nothing, and write the cartridges, with their tape, disks and expected pictures, into this folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["verbose", "report", "TestMachines"])]
    export: Option<PathBuf>,
    /// Run nothing, and judge another emulator's screenshots of pictures.rom, named SCENE.png, in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "export")]
    judge: Option<PathBuf>,
    #[command(flatten)]
    machines: TestMachines,
}

#[derive(Args)]
pub struct Dumps {
    /// RAM saved from any emulator that has run a test cartridge: from 0xC000 up, or all of it
    #[arg(required = true, value_name = "RAM_DUMP")]
    files: Vec<PathBuf>,
}

/// Runs one suite, or with `None` all of them.
pub fn execute(suite: Option<Suite>, arguments: &Arguments) -> Result<Verdict> {
    let cartridges =
        ALL.iter().filter(|cartridge| suite.is_none_or(|suite| suite == cartridge.suite));
    let with_pictures = suite.is_none_or(|suite| suite == Suite::Vdp);
    if let Some(folder) = &arguments.export {
        export::write(cartridges, with_pictures, folder)?;
        return Ok(Verdict::Passed);
    }
    let selection = arguments.machines.selection()?;
    ensure!(
        with_pictures || arguments.judge.is_none(),
        "only the vdp suite has pictures to --judge"
    );
    let (mut runs, cartridges) = (Vec::new(), cartridges.filter(|_| arguments.judge.is_none()));
    for setup in cartridges.flat_map(|cartridge| cartridge.setups(&selection)) {
        let run = setup.run().with_context(|| setup.to_string())?;
        if let (true, Ok(results)) = (arguments.verbose, &run.results) {
            output::print(&format!("{setup}\n{}", list(results)))?;
        }
        for failure in run.failures() {
            output::print(&format!("FAIL {setup}: {failure}\n"))?;
        }
        runs.push(run);
    }
    let scenes = match &arguments.judge {
        Some(folder) => pictures::judge(&screenshots::read(folder)?, &selection),
        None if with_pictures => pictures::run(&selection),
        None => Vec::new(),
    };
    let mut rows: Vec<Row> = runs.iter().map(Row::from).collect();
    for on_one_machine in scenes.chunk_by(|one, next| one.machine() == next.machine()) {
        rows.push(judge_pictures(on_one_machine, arguments.verbose)?);
    }
    output::print(&table(&rows))?;
    if let Some(folder) = &arguments.report {
        let page =
            report::write(folder, &scenes, &runs).with_context(|| files::cannot_write(folder))?;
        output::print(&format!("The report is {}\n", message::printable(page.display())))?;
    }
    Ok(Verdict::passed_if(rows.iter().all(|row| row.failed == 0)))
}

/// Prints the results in RAM dumps.
pub fn show_results(dumps: &Dumps) -> Result<Verdict> {
    let read = |path: &PathBuf| {
        read_results(&files::read(path, "a RAM dump")?).with_context(|| path.display().to_string())
    };
    let all: Vec<Results> = dumps.files.iter().map(read).collect::<Result<_>>()?;
    let mut rows = Vec::new();
    for (path, results) in dumps.files.iter().zip(&all) {
        let file = message::printable(path.display());
        output::print(&format!("{} ({file})\n{}", results.name, list(results)))?;
        let failures = results.failures();
        if let (false, Some(stop)) = (results.finished, failures.last()) {
            output::print(&format!("  FAIL {stop}\n"))?;
        }
        rows.push(Row {
            name: results.name.clone(),
            machine: file,
            passed: results.count(Outcome::Passed),
            failed: failures.len(),
            skipped: results.count(Outcome::Skipped),
        });
    }
    output::print(&table(&rows))?;
    Ok(Verdict::passed_if(rows.iter().all(|row| row.failed == 0)))
}

fn judge_pictures(outcomes: &[pictures::Outcome], verbose: bool) -> Result<Row> {
    let machine = outcomes.first().map(pictures::Outcome::machine).unwrap_or_default();
    for outcome in outcomes {
        let pictures::Scene { name, source, .. } = outcome.scene;
        match outcome.failure() {
            Some(failure) => {
                output::print(&format!("FAIL pictures ({machine}): {name}: {failure}\n"))?
            }
            None if verbose => output::print(&format!("  pass {name} ({machine}) [{source}]\n"))?,
            None => {}
        }
    }
    let passed = outcomes.iter().filter(|outcome| outcome.passed()).count();
    Ok(Row {
        name: "pictures".into(),
        machine,
        passed,
        failed: outcomes.len() - passed,
        skipped: pictures::scenes().count() - outcomes.len(),
    })
}

fn list(results: &Results) -> String {
    results.checks.iter().map(|check| format!("  {} {check}\n", check.outcome)).collect()
}
