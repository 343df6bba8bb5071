//! Keeps a stream open on the default sound card, from a thread of its own: opening and closing
//! one can block for seconds.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use super::ring::{Drain, Feeder, ring};

/// Asks for blocks of 5 ms. The card holds two, and may choose another size.
const BLOCKS_PER_SECOND: u32 = 200;
/// A stream that asks for nothing in this time is dead. Errors say little: healthy streams raise
/// them too.
const WATCH_INTERVAL: Duration = Duration::from_secs(1);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// Sends a feeder each time a stream opens, and `None` each time none would. Ends when the sender
/// of `stop` is dropped.
pub fn keep_open(feeders: &Sender<Option<Feeder>>, stop: &Receiver<()>) {
    let wait = |interval| stop.recv_timeout(interval) == Err(RecvTimeoutError::Timeout);
    loop {
        // ALSA prints a dozen lines for a missing card, unless this thread collects them.
        #[cfg(target_os = "linux")]
        let _alsa_messages = alsa::Output::local_error_handler();

        let alive = Arc::new(AtomicBool::new(false));
        let (_stream, feeder) = open(&alive).ok().unzip();
        let opened = feeder.is_some();
        if feeders.send(feeder).is_err() {
            return;
        }
        loop {
            if !wait(if opened { WATCH_INTERVAL } else { RETRY_INTERVAL }) {
                return;
            }
            if !alive.swap(false, Relaxed) {
                break;
            }
        }
    }
}

fn open(alive: &Arc<AtomicBool>) -> Result<(Stream, Feeder)> {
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
    let start = |buffer_size| -> Result<(Stream, Feeder)> {
        let config = StreamConfig { buffer_size, ..default.config() };
        let (feeder, drain) = ring(rate);
        let stream = build(&device, config, drain, Arc::clone(alive))?;
        stream.play()?;
        Ok((stream, feeder))
    };
    start(BufferSize::Fixed(rate / BLOCKS_PER_SECOND)).or_else(|_| start(BufferSize::Default))
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mut drain: Drain,
    alive: Arc<AtomicBool>,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels);
    let fill = move |output: &mut [T], _: &_| {
        alive.store(true, Relaxed);
        let levels = drain.block(output.len() / channels);
        for (frame, level) in output.chunks_mut(channels).zip(levels) {
            frame.fill(T::from_sample(level));
        }
    };
    device.build_output_stream(config, fill, |_| {}, None)
}
