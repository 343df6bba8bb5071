//! `--code-map` and `--coverage`.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use msx1_debugger::code_map::{CodeMap, Recorder};
use msx1_debugger::coverage;
use msx1_debugger::source_lines::SourceLines;
use msx1_machine::{Machine, Probe};

use super::tools::Tool;
use crate::source_lines::{LineOptions, NO_SOURCES};
use crate::{files, output};

#[derive(Args)]
#[command(next_help_heading = "Code map and coverage")]
pub struct MappingOptions {
    /// Add what is executed, read and written to this map, for `msx1 disasm`
    #[arg(long, value_name = "FILE")]
    code_map: Option<PathBuf>,
    /// How often each source line ran, in lcov's format
    #[arg(long, value_name = "FILE")]
    coverage: Option<PathBuf>,
    #[command(flatten)]
    lines: LineOptions,
}

pub struct Mapping {
    recorder: Recorder,
    code_map: Option<PathBuf>,
    coverage: Option<(PathBuf, SourceLines)>,
}

impl MappingOptions {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.code_map.iter().chain(&self.coverage).map(PathBuf::as_path)
    }

    /// Whatever would be refused after the run is refused here, before it.
    pub fn tool(&self, rom: Option<&Path>, machine: &Machine) -> Result<Option<Mapping>> {
        let mut coverage = None;
        if let Some(path) = &self.coverage {
            let lines = self.lines.load(rom, machine)?;
            ensure!(lines.files().iter().any(|file| file.is_file()), NO_SOURCES);
            output::check(&[path], &[])?;
            coverage = Some((path.clone(), lines));
        } else if self.code_map.is_none() {
            return Ok(None);
        }
        let new = if coverage.is_some() { Recorder::counting } else { Recorder::new };
        let mapping =
            Mapping { recorder: new(machine.config()), code_map: self.code_map.clone(), coverage };
        if let Some(path) = &self.code_map {
            mapping.merged_with(path)?;
        }
        Ok(Some(mapping))
    }
}

impl Mapping {
    fn merged_with(&self, path: &Path) -> Result<CodeMap> {
        let mut map = self.recorder.map();
        // An empty file, such as mktemp leaves, has nothing to lose.
        if !output::is_stream(path) && path.metadata().is_ok_and(|it| it.len() > 0) {
            let text = files::read_text(path, "a code map")?;
            let merged = text.parse().and_then(|earlier| map.merge(&earlier));
            merged.with_context(|| path.display().to_string())?;
            // However it was saved, it is this run's to replace.
            files::in_use::note_output(path);
        }
        Ok(map)
    }
}

impl Tool for Mapping {
    fn probe(&mut self) -> &mut dyn Probe {
        &mut self.recorder
    }

    fn finish(&mut self, _: &Machine) -> Result<()> {
        if let Some((path, lines)) = &self.coverage {
            // genhtml gives up on a file that it cannot show, such as a library's.
            output::write(path, coverage::lcov(&self.recorder, lines, Path::is_file).as_bytes())?;
        }
        if let Some(path) = &self.code_map {
            let _turn = lock_folder_of(path);
            output::write(path, self.merged_with(path)?.to_string().as_bytes())?;
        }
        Ok(())
    }
}

/// Makes runs that end together take turns, where the system can lock a folder. The file itself
/// will not do, since it is replaced.
fn lock_folder_of(path: &Path) -> Option<File> {
    let file = files::destination(path).ok().filter(|_| !output::is_stream(path))?;
    let folder = File::open(file.parent()?).ok()?;
    folder.lock().ok().map(|()| folder)
}
