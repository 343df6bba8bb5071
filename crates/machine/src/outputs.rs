//! What a machine gives out as it runs: pictures, samples and logs.

use std::mem;

use msx1_slots::SccWrite;
use msx1_vdp::Picture;

use crate::mixer::Mixer;
use crate::speaker::Listener;
use crate::{Machine, PortAccess};

/// What a machine gives out as it runs. None of it affects the machine's state, and going to
/// another state changes none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outputs {
    /// Whether it draws its [picture](Machine::picture).
    pub drawing: bool,
    /// How many mono [samples](Machine::take_samples) it makes a second. The rate can be trimmed
    /// without a click, to follow a sound card.
    pub sample_rate: Option<u32>,
    /// The fixed rate at which it makes the sound [a second time](Machine::take_recorded_samples).
    pub recording_rate: Option<u32>,
    /// Whether it [records](Machine::take_port_trace) port accesses.
    pub port_trace: bool,
    /// Whether it [logs](Machine::take_sound_log) the writes to cartridges' sound chips.
    pub sound_log: bool,
    /// Whether the sound includes the tape that is being played or recorded.
    pub tape_sound: bool,
}

impl Outputs {
    /// Nothing at all, which is the quickest way to run.
    pub const NONE: Self = Self {
        drawing: false,
        sample_rate: None,
        recording_rate: None,
        port_trace: false,
        sound_log: false,
        tape_sound: false,
    };
}

impl Machine {
    /// What it is giving out.
    pub fn outputs(&self) -> Outputs {
        Outputs {
            drawing: self.is_drawing(),
            sample_rate: self.sample_rate(),
            recording_rate: self.board.speaker.recorded.sample_rate(),
            port_trace: self.board.trace.is_some(),
            sound_log: self.board.speaker.is_logged,
            tape_sound: self.board.speaker.plays_tape,
        }
    }

    /// Changes what it gives out. An output that stays as it is goes on undisturbed.
    pub fn set_outputs(&mut self, outputs: Outputs) {
        let before = self.outputs();
        if outputs.drawing != before.drawing {
            self.set_drawing(outputs.drawing);
        }
        if outputs.sample_rate != before.sample_rate {
            self.set_sample_rate(outputs.sample_rate);
        }
        if outputs.port_trace != before.port_trace {
            self.set_port_trace(outputs.port_trace);
        }
        self.set_recording_rate(outputs.recording_rate);
        self.set_sound_log(outputs.sound_log);
        self.board.speaker.plays_tape = outputs.tape_sound;
    }

    /// Does `work` with every output off, and then switches them on again.
    pub fn silently<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outputs = self.outputs();
        self.set_outputs(Outputs::NONE);
        let result = work(self);
        self.set_outputs(outputs);
        result
    }

    /// Whether it is drawing.
    pub fn is_drawing(&self) -> bool {
        self.board.vdp.is_drawing()
    }

    /// Sets [`Outputs::drawing`]. Not drawing is quicker and changes nothing else.
    pub fn set_drawing(&mut self, drawing: bool) {
        self.board.vdp.set_drawing(drawing);
    }

    /// The frame as far as the beam has come, and the one before it from there on.
    pub fn picture(&self) -> &Picture {
        self.board.vdp.picture()
    }

    /// The picture with its border as a PNG file, one pixel for each of the VDP's.
    pub fn screenshot(&self) -> Vec<u8> {
        let (picture, palette) = (self.picture(), self.vdp().chip().palette());
        let pixels: Vec<_> = picture.pixels().iter().map(|&it| palette[usize::from(it)]).collect();
        msx1_media::picture::png((picture.width(), picture.height()), pixels.as_flattened(), None)
    }

    /// The rate at which it makes sound, if it does.
    pub fn sample_rate(&self) -> Option<u32> {
        self.board.speaker.live.sample_rate()
    }

    /// Sets [`Outputs::sample_rate`].
    pub fn set_sample_rate(&mut self, rate: Option<u32>) {
        self.board.speaker.live.set_sample_rate(rate, self.cpu.time);
        self.board.slots.set_listening(self.board.speaker.is_heard());
    }

    /// Moves the samples made so far to the end of `samples`.
    pub fn take_samples(&mut self, samples: &mut Vec<i16>) {
        samples.append(&mut self.board.speaker.live.samples);
    }

    /// The latest sample, even if it was taken already or was made before a state was saved.
    #[doc(hidden)]
    pub fn last_sample(&self) -> i16 {
        self.board.speaker.mixer().map_or(0, Mixer::last_sample)
    }

    /// Sets [`Outputs::recording_rate`]. A new rate drops the samples that were not taken.
    pub fn set_recording_rate(&mut self, rate: Option<u32>) {
        if rate != self.board.speaker.recorded.sample_rate() {
            self.board.speaker.recorded = Listener::default();
            self.board.speaker.recorded.set_sample_rate(rate, self.cpu.time);
            self.board.slots.set_listening(self.board.speaker.is_heard());
        }
    }

    /// The samples made at the recording rate since the last call.
    pub fn take_recorded_samples(&mut self) -> Vec<i16> {
        mem::take(&mut self.board.speaker.recorded.samples)
    }

    /// Sets [`Outputs::port_trace`], and drops the accesses that were not taken.
    pub fn set_port_trace(&mut self, on: bool) {
        self.board.trace = on.then(Vec::new);
    }

    /// The port accesses recorded since the last call.
    pub fn take_port_trace(&mut self) -> Vec<PortAccess> {
        self.board.trace.as_mut().map(mem::take).unwrap_or_default()
    }

    /// The writes to ports 0x2E and 0x2F since the last call, as long as that was within a frame.
    /// A reset counts as the write that switches printing off.
    #[inline]
    pub fn take_debug_writes(&mut self) -> Vec<PortAccess> {
        mem::take(&mut self.board.debug_writes)
    }

    /// Sets [`Outputs::sound_log`]. A log opens with writes that set every register as it is; one
    /// that is under way is left alone.
    pub fn set_sound_log(&mut self, on: bool) {
        if mem::replace(&mut self.board.speaker.is_logged, on) != on {
            self.board.slots.set_sound_log(on);
        }
    }

    /// The writes logged since the last call.
    pub fn take_sound_log(&mut self) -> Vec<SccWrite> {
        self.board.slots.take_sound_log()
    }
}
