//! Battery saves: what a program keeps in a cartridge, on a disk or on tape, mirrored in files.

mod backups;
mod changed_files;
mod disk_watch;
mod file;
mod source;
#[cfg(test)]
mod tests;
mod transfer;

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use msx1_machine::fdc::Controller;
use msx1_machine::{Config, Machine, Time};

use crate::error::{About, Result};
use crate::setup::SetupError;
use crate::storage::{self, PeriodicJob, Storage};
use disk_watch::DiskWatch;
use file::{BatteryFile, WriteOutcome};
pub use source::SaveSource;

/// How long a change waits for the host's disk, so that the bytes of one save go together.
const WRITE_INTERVAL: Duration = Duration::from_millis(250);

/// Follows what the machine's programs save, and writes it to files.
pub struct BatterySaver {
    storage: Arc<dyn Storage>,
    batteries: Vec<Battery>,
    /// The machine's count of jumps at the last look.
    jumps: u64,
    /// For the player: that saving fails, works again, or has made a backup.
    pub messages: Vec<String>,
}

struct Battery {
    source: SaveSource,
    /// Its count of writes at the last look.
    writes: u64,
    /// The time of the first write that the file has not been told of.
    changed_at: Option<Time>,
    disk_watch: DiskWatch,
    file: BatteryFile,
    job: PeriodicJob<WriteOutcome>,
    is_failing: bool,
}

impl BatterySaver {
    /// A saver that keeps nothing until it is [loaded](Self::load).
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, batteries: Vec::new(), jumps: 0, messages: Vec::new() }
    }

    /// Fills the `sources` in `config` and keeps them from now on: the first in `named`, and others in
    /// the data folder if `uses_data_folder`. Call [`begin`](Self::begin) next.
    pub fn load(
        &mut self,
        sources: Vec<SaveSource>,
        config: &mut Config,
        mut named: Option<PathBuf>,
        uses_data_folder: bool,
    ) -> Result<(), SetupError> {
        for mut source in sources {
            // Few cartridges use the deck, so a file that is named for one is most likely a mistake.
            let is_unlikely = matches!(&source, SaveSource::Tape { cartridge: Some(_), tapes, .. } if tapes.is_empty());
            let file = match named.take_if(|_| !is_unlikely) {
                Some(path) => (self.read(path.clone(), &mut source, config))
                    .map_err(|cause| SetupError::UnusableBattery { path, cause })?,
                None if !uses_data_folder => continue,
                None => match self.read_usual_file(&mut source, config) {
                    Ok(file) => file,
                    Err(_) if is_unlikely => continue,
                    Err(error) => {
                        self.messages.push(format!("the game will not be saved: {error}"));
                        continue;
                    }
                },
            };
            let job = PeriodicJob::new(WRITE_INTERVAL);
            self.batteries.push(Battery {
                source,
                writes: 0,
                changed_at: None,
                disk_watch: DiskWatch::default(),
                file,
                job,
                is_failing: false,
            });
        }
        named.map_or(Ok(()), |path| Err(SetupError::NoBattery(path)))
    }

    fn read(
        &mut self,
        path: PathBuf,
        source: &mut SaveSource,
        config: &mut Config,
    ) -> Result<BatteryFile> {
        let Some(found) = self.storage.read_if_there(&path)? else {
            return Ok(BatteryFile::new(path, None));
        };
        let outdated = source.fill(config, &found)?;
        if !outdated.is_empty() {
            self.messages.push(format!(
                "what the MSX saved as {} is set aside, as the file has changed outside it; {} becomes \
                 a backup when the game saves",
                outdated.join(" and "),
                path.display()
            ));
        }
        Ok(BatteryFile::new(path, outdated.is_empty().then_some(found)))
    }

    /// A file in the data folder that does not fit must not keep the game from starting.
    fn read_usual_file(
        &mut self,
        source: &mut SaveSource,
        config: &mut Config,
    ) -> Result<BatteryFile> {
        let first = source.usual_path(&*self.storage)?;
        let extension = first.extension().unwrap_or_default().display();
        // The same cartridge or disk may be in the machine more than once.
        let copies = (2..)
            .map(|n| storage::with_suffix(&first.with_extension(""), &format!("-{n}.{extension}")));
        let is_free = |path: &PathBuf| self.batteries.iter().all(|other| other.file.path() != path);
        let path = [first.clone()].into_iter().chain(copies).find(is_free).unwrap_or_default();
        let mut file = self.read(path.clone(), source, config).unwrap_or_else(|error| {
            self.messages.push(format!(
                "{}: {error}; the battery starts blank, and this file becomes a backup when the game saves",
                path.display()
            ));
            BatteryFile::new(path.clone(), None)
        });
        // Every machine has a deck, and few games have ever saved to it.
        if file.was_found() || !matches!(source, SaveSource::Tape { .. }) {
            self.messages.extend(file.claim(&*self.storage));
        }
        Ok(file)
    }

    /// Takes note of what the machine holds at power-on, which need not be written.
    pub fn begin(&mut self, machine: &Machine) {
        for Battery { source, writes, disk_watch, file, .. } in &mut self.batteries {
            source.disk(machine).into_iter().for_each(|disk| disk_watch.written(disk));
            disk_watch.saved();
            *writes = source.writes(machine);
            file.begin(source.contents(machine).unwrap_or_default());
        }
    }

    /// Leaves the files free for the game that is to follow. Returns which were claimed.
    pub fn release_claims(&mut self) -> Vec<bool> {
        self.batteries.iter_mut().map(|battery| battery.file.release_claim()).collect()
    }

    /// Claims the released files again, when the next game has failed to start.
    pub fn claim_again(&mut self, claims: &[bool]) {
        for (battery, _) in self.batteries.iter_mut().zip(claims).filter(|(_, claim)| **claim) {
            self.messages.extend(battery.file.claim(&*self.storage));
        }
    }

    /// What the files would hold for this machine.
    pub fn contents(&self, machine: &Machine) -> Vec<Option<Vec<u8>>> {
        self.batteries.iter().map(|battery| battery.source.contents(machine)).collect()
    }

    /// Takes note of what has been saved. Call it before and after each frame.
    #[inline]
    pub fn look(&mut self, machine: &Machine) {
        if !self.batteries.is_empty() {
            self.look_for_changes(machine, false);
        }
    }

    fn look_for_changes(&mut self, machine: &Machine, is_last_look: bool) {
        let now = machine.time();
        let has_jumped = mem::replace(&mut self.jumps, machine.jumps()) != self.jumps;
        let is_drive_active = machine.floppy().is_some_and(Controller::is_active);
        for Battery { source, writes, changed_at, disk_watch, file, .. } in &mut self.batteries {
            let disk = source.disk(machine);
            if mem::replace(writes, source.writes(machine)) != *writes || has_jumped {
                changed_at.get_or_insert(now);
                disk.into_iter().for_each(|disk| disk_watch.written(disk));
            }
            let cannot_wait = is_last_look || has_jumped || disk.is_none();
            let is_due =
                |since: &mut Time| cannot_wait || disk_watch.is_due(now - *since, is_drive_active);
            if changed_at.take_if(is_due).is_some()
                && let Some(contents) = source.contents(machine)
            {
                disk_watch.saved();
                file.update(contents, has_jumped);
            }
        }
    }

    /// Starts writing what has changed, if it is time to. It never waits for the disk.
    pub fn save_due(&mut self, now: Duration) {
        for Battery { file, job, is_failing, .. } in &mut self.batteries {
            if job.is_due(now)
                && let Some(write) = file.pending_write(&self.storage)
            {
                job.start(&*self.storage, now, write);
            }
            let Some(outcome) = job.poll() else { continue };
            let result = file.accept(outcome, &mut self.messages);
            match (&result, mem::replace(is_failing, result.is_err())) {
                (Err(error), false) => {
                    self.messages.push(format!("not saved, still trying: {error}"))
                }
                (Ok(()), true) => self.messages.push("the battery save is written now".into()),
                _ => {}
            }
        }
    }

    /// Writes what is unsaved, and waits for it.
    pub fn flush(&mut self, machine: &Machine) -> Result {
        self.look_for_changes(machine, true);
        let outcomes = self.batteries.iter_mut().map(|Battery { file, job, .. }| {
            // If that write failed, the next one tries again.
            job.wait().map(|outcome| file.accept(outcome, &mut self.messages));
            let outcome = file.pending_write(&self.storage).map(|write| write());
            outcome.map_or(Ok(()), |outcome| file.accept(outcome, &mut self.messages))
        });
        outcomes.fold(Ok(()), Result::and).about("the battery save is not up to date")
    }
}
