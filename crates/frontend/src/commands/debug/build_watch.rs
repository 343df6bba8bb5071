//! Telling when a ROM has been rebuilt, and when the build is done with it.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use msx1_debugger::Symbols;
use msx1_debugger::source_lines::SourceLines;

const POLL_INTERVAL: Duration = Duration::from_millis(15);
/// Files that have not changed for so long are taken to be whole.
const SETTLING_TIME: Duration = Duration::from_millis(80);
/// How long to wait for a file that looks cut short, or for symbols that come after their ROM.
const SLOW_WRITER_TIMEOUT: Duration = Duration::from_secs(2);

/// When a file was changed, and its length. None if it is not there.
type Stamp = Option<(SystemTime, u64)>;

pub struct BuildWatch {
    /// The ROM, and then the files that may describe it.
    files: Vec<PathBuf>,
    /// Their stamps when they last made a machine.
    usable: Vec<Stamp>,
    /// Their stamps when they were last read, and when that was.
    loaded: (Vec<Stamp>, Instant),
    /// For each, whether that reading found it as the one before had.
    was_behind: Vec<bool>,
    /// Their stamps at the last look, and since when they have been so.
    seen: (Vec<Stamp>, Instant),
    polled: Instant,
}

impl BuildWatch {
    /// The files count as loaded.
    pub fn new(rom: &Path, others: &[PathBuf]) -> Self {
        let beside = Symbols::files_beside(rom).chain(SourceLines::files_beside(rom));
        let files: Vec<_> =
            [rom.into()].into_iter().chain(beside).chain(others.iter().cloned()).collect();
        let (usable, polled, was_behind) = (stamps(&files), Instant::now(), Vec::new());
        let (loaded, seen) = ((usable.clone(), polled), (usable.clone(), polled));
        Self { files, usable, loaded, was_behind, seen, polled }
    }

    /// Whether there is a whole new build. It looks at the files only now and then.
    pub fn has_new_build(&mut self) -> bool {
        if self.polled.elapsed() >= POLL_INTERVAL {
            self.look();
        }
        let ((loaded, loaded_at), (seen, seen_at)) = (&self.loaded, &self.seen);
        // A linker writes its symbols before there is a ROM for them, but some tools do so after.
        let has_caught_up = |index: usize| self.was_behind[index] && seen[index] != loaded[index];
        let is_late_part = seen_at.duration_since(*loaded_at) < SLOW_WRITER_TIMEOUT
            && (0..self.was_behind.len()).any(has_caught_up);
        (seen[0] != loaded[0] || is_late_part) && seen[0].is_some() && self.is_settled()
    }

    /// Waits a little for files that are being written, and then counts them as loaded.
    pub fn wait_until_written(&mut self) {
        let deadline = Instant::now() + 2 * SLOW_WRITER_TIMEOUT;
        self.look();
        while !self.is_settled() && Instant::now() < deadline {
            thread::sleep(POLL_INTERVAL);
            self.look();
        }
        let (loaded, seen) = (&self.loaded.0, &self.seen.0);
        self.was_behind =
            loaded.iter().zip(seen).map(|(old, new)| old == new && loaded[0] != seen[0]).collect();
        self.loaded = (seen.clone(), Instant::now());
    }

    /// Says that what was loaded could be used.
    pub fn accept(&mut self) {
        self.usable.clone_from(&self.loaded.0);
    }

    fn look(&mut self) {
        let stamps = stamps(&self.files);
        self.polled = Instant::now();
        if stamps != self.seen.0 {
            self.seen = (stamps, self.polled);
        }
    }

    fn is_settled(&self) -> bool {
        let (stamps, since) = &self.seen;
        let newest =
            stamps.iter().flatten().map(|stamp| stamp.0).max().filter(|_| stamps[0].is_some());
        let age = newest.and_then(|time| time.elapsed().ok()).unwrap_or_default();
        let still_for =
            self.polled.duration_since(*since).max(age.saturating_sub(self.polled.elapsed()));
        let is_cut_short =
            self.usable.iter().zip(stamps).any(|(old, new)| looks_cut_short(*old, *new));
        still_for >= if is_cut_short { SLOW_WRITER_TIMEOUT } else { SETTLING_TIME }
    }
}

/// A ROM that is padded to whole banks seldom shrinks, and any other file not by much.
fn looks_cut_short(old: Stamp, new: Stamp) -> bool {
    const BANK: u64 = 0x2000;
    let [old, new] = [old, new].map(|stamp| stamp.map_or(0, |(_, length)| length));
    new < if old.is_multiple_of(BANK) { old } else { old * 2 / 3 }
}

fn stamps(files: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |path| fs::metadata(path).ok().and_then(|it| Some((it.modified().ok()?, it.len())));
    files.iter().map(stamp).collect()
}
