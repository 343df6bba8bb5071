//! Plays a machine's sound, whenever there is a sound card to play it on.

mod ring;
mod sound_card;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use msx1_machine::Machine;

use ring::Feeder;

/// The way from a machine to the sound card. It never makes the machine wait.
pub struct Speaker {
    feeders: Receiver<Option<Feeder>>,
    feeder: Option<Feeder>,
    samples: Vec<i16>,
    said_silent: bool,
    /// Dropping this closes the card.
    _stop: Sender<()>,
}

impl Speaker {
    /// Starts looking for a sound card.
    pub fn open() -> Self {
        let (feeder_sender, feeders) = mpsc::channel();
        let (stop, stop_receiver) = mpsc::channel();
        thread::spawn(move || sound_card::keep_open(&feeder_sender, &stop_receiver));
        Self { feeders, feeder: None, samples: Vec::new(), said_silent: false, _stop: stop }
    }

    /// Follows the card's comings and goings. Returns a message for the user the first time that
    /// there is none.
    pub fn poll(&mut self) -> Option<&'static str> {
        self.feeder.take_if(|feeder| feeder.is_abandoned());
        self.feeder = self.feeders.try_iter().last()?;
        let is_news = self.feeder.is_none() && !self.said_silent;
        self.said_silent |= is_news;
        is_news.then_some("no sound card is available; playing silently")
    }

    /// Plays the sound of the frame that the machine has just run, and sets its sample rate so
    /// that the next lasts `slowness` frames. `volume` is in percent.
    pub fn play(&mut self, machine: &mut Machine, volume: u8, slowness: u32) {
        self.take_samples(machine);
        // Equal steps of the square sound about equal.
        let gain = i32::from(volume).pow(2);
        for sample in &mut self.samples {
            *sample = (i32::from(*sample) * gain / 10_000) as i16;
        }
        if let Some(feeder) = &mut self.feeder
            && !self.samples.is_empty()
        {
            feeder.push(&self.samples);
        }
        machine.set_sample_rate(self.feeder.as_ref().map(|it| it.trimmed_rate() * slowness));
    }

    /// Throws away the sound that the machine has made.
    pub fn skip(&mut self, machine: &mut Machine) {
        self.take_samples(machine);
    }

    /// Says that the machine stands still, so that the silence is not taken for a slow host.
    pub fn rest(&mut self) {
        if let Some(feeder) = &mut self.feeder {
            feeder.rest();
        }
    }

    fn take_samples(&mut self, machine: &mut Machine) {
        self.samples.clear();
        machine.take_samples(&mut self.samples);
    }
}
