//! The self-checking cartridges: `msx1 test vdp` and the like, and `msx1 test results`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use msx1_machine::slots::Mapper;
use msx1_testsuite::cartridges::{ALL, Outcome, Results, Run, Suite, read_results};
use msx1_testsuite::{pictures, report};

use super::{Verdict, screenshots};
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

/// A line of the summary table.
struct Row {
    name: String,
    machine: String,
    passed: usize,
    failed: usize,
    skipped: usize,
}

/// Runs one suite, or with `None` all of them.
pub fn execute(suite: Option<Suite>, arguments: &Arguments) -> Result<Verdict> {
    let cartridges =
        ALL.iter().filter(|cartridge| suite.is_none_or(|suite| suite == cartridge.suite));
    let with_pictures = suite.is_none_or(|suite| suite == Suite::Vdp);
    if let Some(folder) = &arguments.export {
        let media = cartridges.clone().flat_map(|cartridge| cartridge.media_files());
        let roms = cartridges.map(|cartridge| (cartridge.name, cartridge.rom(), cartridge.mapper));
        let pictures = with_pictures.then(|| ("pictures", pictures::ROM.to_vec(), Mapper::Plain));
        export(roms.chain(pictures), folder)?;
        // Scripts take each line of the output for a cartridge, so these are not listed.
        for (name, bytes) in media {
            output::write(&folder.join(name), &bytes)?;
        }
        for (path, bytes) in pictures::files().filter(|_| with_pictures) {
            let path = folder.join(path);
            path.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .with_context(|| files::cannot_write(&path))?;
            output::write(&path, bytes)?;
        }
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

fn export<'a>(roms: impl Iterator<Item = (&'a str, Vec<u8>, Mapper)>, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| files::cannot_write(folder))?;
    for (name, image, mapper) in roms {
        let path = folder.join(format!("{name}.rom"));
        output::write(&path, &image)?;
        output::print(&format!("{}\t{mapper}\n", message::printable(path.display())))?;
    }
    Ok(())
}

fn list(results: &Results) -> String {
    results.checks.iter().map(|check| format!("  {} {check}\n", check.outcome)).collect()
}

impl From<&Run> for Row {
    fn from(run: &Run) -> Self {
        let count = |outcome| run.results.as_ref().map_or(0, |results| results.count(outcome));
        Self {
            name: run.setup.cartridge.name.to_owned(),
            machine: run.setup.machine.clone(),
            passed: count(Outcome::Passed),
            failed: run.failures().len(),
            skipped: count(Outcome::Skipped),
        }
    }
}

fn table(rows: &[Row]) -> String {
    let heading = ["Cartridge", "Machine", "Passed", "Failed", "Skipped"].map(str::to_owned);
    let sum = |field: fn(&Row) -> usize| rows.iter().map(field).sum();
    let total = Row {
        name: "Total".to_owned(),
        machine: String::new(),
        passed: sum(|row| row.passed),
        failed: sum(|row| row.failed),
        skipped: sum(|row| row.skipped),
    };
    let mut lines = vec![heading];
    for Row { name, machine, passed, failed, skipped } in rows.iter().chain([&total]) {
        let [passed, failed, skipped] = [passed, failed, skipped].map(usize::to_string);
        lines.push([name.clone(), machine.clone(), passed, failed, skipped]);
    }
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
    let [first, second] = [0, 1].map(|column| width(column).unwrap_or(0));
    let format = |[name, machine, passed, failed, skipped]: &[String; 5]| {
        format!("\n{name:first$}  {machine:second$}  {passed:>6}  {failed:>6}  {skipped:>7}")
    };
    lines.iter().map(format).collect::<String>() + "\n"
}
