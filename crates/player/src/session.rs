//! The frame loop: what is done around every frame, whoever runs the machine.

mod media;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{io, mem};

use msx1_machine::{Config, DebugPort, Loading, Machine, Outputs, PortAccess, Time};

use crate::battery::BatterySaver;
use crate::capture::{Capture, CaptureKind, Destination};
use crate::error::{Error, Result};
use crate::storage::{Storage, numbered};
pub(crate) use media::{MediaWatch, tape_progress};

/// Something that has a machine and knows how to run a frame of it.
pub trait Runner {
    /// The machine.
    fn machine_mut(&mut self) -> &mut Machine;

    /// Runs it for one frame.
    fn run_frame(&mut self);
}

impl Runner for Machine {
    fn machine_mut(&mut self) -> &mut Machine {
        self
    }

    fn run_frame(&mut self) {
        Machine::run_frame(self);
    }
}

/// What came of one frame.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct FrameReport {
    /// The port accesses, if they were being traced.
    pub ports: Vec<PortAccess>,
    /// What the cartridge printed through the debug ports.
    pub printed: String,
    /// The tape or disk that the frame was spent on, if it was.
    pub loading: Option<Loading>,
    /// The captures that could not go on, and have been dropped.
    pub failed_captures: Vec<(CaptureKind, Error)>,
}

/// All that follows a machine from frame to frame: its battery saves, its captures and what it
/// prints. It only borrows the machine, so a player, a debugger and a batch run all use one.
pub struct Session {
    pub(crate) storage: Arc<dyn Storage>,
    pub(crate) batteries: BatterySaver,
    pub(crate) media: MediaWatch,
    /// What the game's states are filed under.
    pub(crate) key: String,
    /// At most one of each kind.
    captures: Vec<Capture>,
    debug_port: DebugPort,
    /// The machine's count of jumps when the debug port last listened.
    jumps: u64,
    /// What the numbered files of captures, screenshots and replays are called.
    pub name: String,
    /// Where they go.
    pub folder: PathBuf,
}

impl Session {
    /// A session that keeps no battery saves. [`Setup::start`](crate::setup::Setup::start) gives one that
    /// does.
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            batteries: BatterySaver::new(storage.clone()),
            storage,
            media: MediaWatch::default(),
            key: "none".into(),
            captures: Vec::new(),
            debug_port: DebugPort::default(),
            jumps: 0,
            name: "msx1".into(),
            folder: ".".into(),
        }
    }

    /// What the game's states and its saves to tape are filed under: mostly the hash of its image.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Runs one frame with the `wanted` outputs, and with those that the captures need.
    #[inline]
    pub fn run_frame(&mut self, runner: &mut impl Runner, wanted: Outputs) -> FrameReport {
        self.begin_frame(runner.machine_mut(), wanted);
        runner.run_frame();
        self.end_frame(runner.machine_mut())
    }

    /// The first half of [`run_frame`](Self::run_frame), for a debugger, which runs the machine
    /// itself. It may be repeated.
    pub fn begin_frame(&mut self, machine: &mut Machine, mut wanted: Outputs) {
        self.captures.iter().for_each(|capture| capture.kind.require(&mut wanted));
        wanted.port_trace |= self.media.wants_ports();
        machine.set_outputs(wanted);
        self.notice_jump(machine);
    }

    /// The second half of [`run_frame`](Self::run_frame). A step of rewinding counts as a frame.
    pub fn end_frame(&mut self, machine: &mut Machine) -> FrameReport {
        let mut report = FrameReport { ports: machine.take_port_trace(), ..FrameReport::default() };
        self.captures.retain_mut(|capture| {
            let added = capture.add_frame(machine, &report.ports);
            added.map_err(|error| report.failed_captures.push((capture.kind, error))).is_ok()
        });
        self.notice_jump(machine);
        self.media.frame_ended(machine, &report.ports);
        report.loading = self.media.loading;
        self.debug_port.listen(machine);
        report.printed = self.debug_port.take_text();
        report
    }

    fn notice_jump(&mut self, machine: &mut Machine) {
        self.batteries.look(machine);
        if mem::replace(&mut self.jumps, machine.jumps()) != self.jumps {
            // What was printed on the way from a checkpoint has been seen before.
            machine.take_debug_writes();
            self.debug_port.forget_after(machine.time());
        }
    }

    /// Starts writing the battery saves that are due. Call it often, with the time on any steady
    /// clock, also while the machine stands still. It never waits for the disk.
    pub fn save_due(&mut self, machine: &Machine, now: Duration) {
        self.batteries.look(machine);
        self.batteries.save_due(now);
    }

    /// Writes the battery saves, and waits for that. Call it however the session ends.
    pub fn save_batteries(&mut self, machine: &Machine) -> Result {
        self.batteries.flush(machine)
    }

    /// What there is to say about the saves, tapes and disks since the last call.
    pub fn take_messages(&mut self) -> Vec<String> {
        self.batteries.messages.drain(..).chain(self.media.messages.drain(..)).collect()
    }

    /// Starts a capture in place of any of its kind. `end` is the time at which it will be saved,
    /// if that is known. The error gives only the cause.
    pub fn start_capture(
        &mut self,
        kind: CaptureKind,
        path: &Path,
        machine: &Machine,
        end: Option<Time>,
    ) -> io::Result<()> {
        let destination = Destination::File(path.into());
        let capture = Capture::start(kind, destination, end, &*self.storage, machine)?;
        self.captures.retain(|other| other.kind != kind);
        self.captures.push(capture);
        Ok(())
    }

    /// Starts a capture with a numbered name, or saves the one of that kind and returns its file.
    pub(crate) fn toggle_capture(
        &mut self,
        kind: CaptureKind,
        machine: &Machine,
    ) -> Result<Option<PathBuf>> {
        if let Some(index) = self.captures.iter().position(|capture| capture.kind == kind) {
            let capture = self.captures.remove(index);
            return self.finish_capture(capture).map(Some);
        }
        let destination =
            Destination::Numbered { folder: self.folder.clone(), stem: self.name.clone() };
        let started = Capture::start(kind, destination, None, &*self.storage, machine);
        self.captures.push(started.map_err(|cause| kind.failure(cause))?);
        Ok(None)
    }

    pub(crate) fn is_capturing(&self, kind: CaptureKind) -> bool {
        self.captures.iter().any(|capture| capture.kind == kind)
    }

    /// What the running captures are called.
    pub(crate) fn capture_titles(&self) -> impl Iterator<Item = String> {
        self.captures.iter().map(|capture| capture.kind.title())
    }

    /// Goes on with the captures of `old`. Those that cannot follow from its machine to this one's are
    /// saved, and it returns how each went.
    pub(crate) fn take_over(
        &mut self,
        old: &mut Self,
        configs: [&Config; 2],
    ) -> Vec<Result<PathBuf>> {
        self.folder.clone_from(&old.folder);
        self.captures.extend(old.captures.extract_if(.., |capture| capture.follow(configs)));
        mem::take(&mut old.captures).into_iter().map(|it| old.finish_capture(it)).collect()
    }

    /// How many captures are going down pipes whose readers have left.
    pub fn abandoned_captures(&self) -> usize {
        self.captures.iter().filter(|capture| capture.is_abandoned()).count()
    }

    /// Saves every capture. One failure does not stop the others, and the first is returned.
    pub fn save_captures(&mut self) -> Result {
        let outcomes =
            self.captures.drain(..).map(|capture| capture.save(&*self.storage).map(drop));
        outcomes.fold(Ok(()), Result::and)
    }

    /// Saves every capture, and returns how each went.
    pub fn finish_captures(&mut self) -> Vec<String> {
        let captures = mem::take(&mut self.captures).into_iter();
        captures.map(|capture| saving_message(&self.finish_capture(capture))).collect()
    }

    fn finish_capture(&self, capture: Capture) -> Result<PathBuf> {
        let kind = capture.kind;
        capture.save(&*self.storage).map_err(|cause| kind.failure(cause))
    }

    /// Writes a new numbered file.
    pub(crate) fn save_numbered(&self, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
        let write = |path: &Path| self.storage.save(path, bytes);
        numbered::create(&*self.storage, &self.folder, (&self.name, extension), write)
    }
}

/// Says where a file has gone, or why it has not.
pub(crate) fn saving_message(saved: &Result<PathBuf>) -> String {
    saved.as_ref().map_or_else(Error::to_string, |path| format!("saved {}", path.display()))
}
