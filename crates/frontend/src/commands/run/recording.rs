//! The outputs that are written, or gathered, frame by frame.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use msx1_machine::{Machine, PortAccess, Time};

use super::outputs::Outputs;
use super::printer::Printer;
use super::progress::Progress;
use super::wav::Wav;
use crate::capture::{Capture, Kind};
use crate::files::cannot_write;
use crate::output::{self, Stream};

/// A frame's last instruction runs on into the next, so drawing starts a frame before the picture.
const FRAMES_DRAWN_FOR_A_PICTURE: u64 = 2;

pub struct Recording<'a> {
    outputs: &'a Outputs,
    draws_all: bool,
    frames: u64,
    frames_done: u64,
    wav: Option<Wav<'a>>,
    trace: Option<Stream<'a>>,
    captures: Vec<(Capture, &'a Path)>,
    printer: Printer<'a>,
    progress: Progress,
    /// Those of the last frames, for `--raster`.
    last_accesses: Vec<PortAccess>,
    samples: Vec<i16>,
}

impl<'a> Recording<'a> {
    /// Opens the outputs for a run from now to `end`.
    pub fn start(
        outputs: &'a Outputs,
        draws_all: bool,
        machine: &mut Machine,
        end: Time,
    ) -> Result<Self> {
        let frames = end / machine.config().standard.frame_length() - machine.frame();
        let wav = outputs.wav.as_deref().map(|path| Wav::create(path, machine, end)).transpose()?;
        let trace = outputs.trace_io.as_deref().map(Stream::create).transpose()?;
        let mut captures = Vec::new();
        for (kind, path) in [(Kind::Gif, &outputs.gif), (Kind::Vgm, &outputs.vgm)] {
            if let Some(path) = path.as_deref() {
                captures.push((Capture::start(kind, path, machine)?, path));
            }
        }
        // A bar would be mixed up with a trace that is being read on the same terminal.
        let wants_bar = !outputs.trace_io.as_deref().is_some_and(output::is_stream);
        Ok(Self {
            outputs,
            draws_all: draws_all || outputs.gif.is_some(),
            frames,
            frames_done: 0,
            wav,
            trace,
            captures,
            printer: Printer::create(outputs.debug_output.as_deref())?,
            progress: Progress::new(frames, wants_bar),
            last_accesses: Vec::new(),
            samples: Vec::new(),
        })
    }

    /// Has `run` run the next frame, and takes from it what the outputs need.
    pub fn frame(
        &mut self,
        machine: &mut Machine,
        run: impl FnOnce(&mut Machine) -> Result<()>,
    ) -> Result<()> {
        let is_pictured = self.frames - self.frames_done <= FRAMES_DRAWN_FOR_A_PICTURE;
        let is_marked = is_pictured && self.outputs.profiling.raster.is_some();
        machine.set_drawing(self.draws_all || is_pictured && self.outputs.need_picture());
        machine.set_port_trace(is_marked || self.trace.is_some() || self.outputs.vgm.is_some());
        run(machine)?;
        self.progress.reach(self.frames_done);
        self.frames_done += 1;

        let ports = machine.take_port_trace();
        if is_marked {
            self.last_accesses.extend(&ports);
        }
        for (capture, path) in &mut self.captures {
            capture.frame(machine, &ports).with_context(|| cannot_write(path))?;
        }
        self.printer.frame_ended(machine, || self.progress.remove())?;
        if let Some(trace) = &mut self.trace {
            let mut lines = String::new();
            ports.iter().try_for_each(|access| writeln!(lines, "{access}"))?;
            trace.write(lines.as_bytes())?;
        }
        self.samples.clear();
        machine.take_samples(&mut self.samples);
        self.wav.iter_mut().try_for_each(|wav| wav.append(&self.samples))
    }

    pub fn is_complete(&self) -> bool {
        self.frames_done == self.frames
    }

    /// Whether every output is a pipe whose reader has left.
    pub fn is_abandoned(&self) -> bool {
        let closed = usize::from(self.outputs.debug_output.is_some() && self.printer.is_closed())
            + usize::from(self.trace.as_ref().is_some_and(Stream::is_closed))
            + usize::from(self.wav.as_ref().is_some_and(Wav::is_closed));
        closed > 0 && closed == self.outputs.paths().len()
    }

    /// Closes these outputs, and writes those that describe the end of the run.
    pub fn finish(self, machine: &Machine) -> Result<()> {
        drop(self.progress);
        self.printer.finish()?;
        self.captures.into_iter().try_for_each(|(capture, path)| capture.save(path))?;
        self.trace.map_or(Ok(()), Stream::finish)?;
        self.wav.map_or(Ok(()), Wav::finish)?;
        self.outputs.write_final(machine)?;
        self.outputs.profiling.write_raster(machine, &self.last_accesses)
    }
}
