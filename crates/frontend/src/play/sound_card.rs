//! Keeps a stream open on the default sound card, from a thread of its own: opening and closing
//! one can block for seconds.
//!
//! On Linux it goes through ALSA, since cpal's own PulseAudio client takes about twice the time.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use msx1_player::{Interface, RingReader, RingWriter, sound_ring};

/// The block to ask for at first. The card holds two, and may choose another size.
const SHORTEST_BLOCK: Duration = Duration::from_millis(10);
/// On a host too busy to refill the card in time, the block is doubled, up to this.
const LONGEST_BLOCK: Duration = Duration::from_millis(20);
/// A card that takes less than this share of a second's sound in a second has been running dry.
const LEAST_SHARE: f64 = 0.97;
/// A stream that asks for nothing in this time is dead. Errors say little: healthy streams raise
/// them too.
const WATCH_INTERVAL: Duration = Duration::from_secs(1);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// The default sound card, whenever there is one.
pub struct SoundCard {
    writers: Receiver<Option<RingWriter>>,
    has_said_silent: bool,
    /// Dropping this closes the card.
    _stop: Sender<()>,
}

impl SoundCard {
    /// Starts looking for it.
    pub fn open() -> Self {
        let (sender, writers) = mpsc::channel();
        let (stop, stop_receiver) = mpsc::channel();
        thread::spawn(move || keep_open(&sender, &stop_receiver));
        Self { writers, has_said_silent: false, _stop: stop }
    }

    /// Hands over each stream that has opened, and says once that there is none.
    pub fn connect(&mut self, interface: &mut Interface) {
        match self.writers.try_iter().last() {
            Some(Some(writer)) => interface.connect_sound(writer),
            Some(None) if !self.has_said_silent => {
                self.has_said_silent = true;
                interface.tell("no sound card is available; playing silently");
            }
            _ => {}
        }
    }
}

/// Sends a writer each time a stream opens, and `None` each time none would. Ends when the sender
/// of `stop` is dropped.
fn keep_open(writers: &Sender<Option<RingWriter>>, stop: &Receiver<()>) {
    let wait = |interval| stop.recv_timeout(interval) == Err(RecvTimeoutError::Timeout);
    let mut block = SHORTEST_BLOCK;
    loop {
        // ALSA prints a dozen lines for a missing card, unless this thread collects them.
        #[cfg(target_os = "linux")]
        let _alsa_messages = alsa::Output::local_error_handler();

        let taken = Arc::new(AtomicU32::new(0));
        let (_stream, writer) = open(block, &taken).ok().unzip();
        let opened = writer.is_some();
        if writers.send(writer).is_err() {
            return;
        }
        let mut dry_spells = 0;
        loop {
            let since = Instant::now();
            if !wait(if opened { WATCH_INTERVAL } else { RETRY_INTERVAL }) {
                return;
            }
            let sound = Duration::from_micros(taken.swap(0, Relaxed).into());
            if sound.is_zero() {
                break;
            }
            let ran_dry = sound < since.elapsed().mul_f64(LEAST_SHARE);
            dry_spells = if ran_dry { dry_spells + 1 } else { 0 };
            // One may be the stream's start, or a passing hold-up.
            if dry_spells >= 2 && block < LONGEST_BLOCK {
                block *= 2;
                break;
            }
        }
    }
}

/// The stream adds to `taken` the microseconds of sound that it takes.
fn open(block: Duration, taken: &Arc<AtomicU32>) -> Result<(Stream, RingWriter)> {
    let device = (cpal::default_host().default_output_device()).context("no output device")?;
    let default = device.default_output_config()?;
    let build = match default.sample_format() {
        SampleFormat::I8 => build::<i8>,
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::I64 => build::<i64>,
        SampleFormat::U8 => build::<u8>,
        SampleFormat::U16 => build::<u16>,
        SampleFormat::U24 => build::<cpal::U24>,
        SampleFormat::U32 => build::<u32>,
        SampleFormat::U64 => build::<u64>,
        SampleFormat::F32 => build::<f32>,
        SampleFormat::F64 => build::<f64>,
        other => bail!("{other} is not a PCM format"),
    };
    let rate = default.sample_rate();
    let start = |buffer_size| -> Result<(Stream, RingWriter)> {
        let config = StreamConfig { buffer_size, ..default.config() };
        let (writer, reader) = sound_ring(rate);
        let stream = build(&device, config, reader, Arc::clone(taken))?;
        stream.play()?;
        Ok((stream, writer))
    };
    let samples = (f64::from(rate) * block.as_secs_f64()) as u32;
    start(BufferSize::Fixed(samples)).or_else(|_| start(BufferSize::Default))
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mut reader: RingReader,
    taken: Arc<AtomicU32>,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels);
    let sample_micros = 1e6 / f64::from(config.sample_rate);
    let fill = move |output: &mut [T], _: &_| {
        let length = output.len() / channels;
        taken.fetch_add((length as f64 * sample_micros) as u32, Relaxed);
        let levels = reader.block(length);
        for (frame, level) in output.chunks_mut(channels).zip(levels) {
            frame.fill(T::from_sample(level));
        }
    };
    device.build_output_stream(config, fill, |_| {}, None)
}
