//! Battery saves: a cartridge's SRAM or flash, mirrored in a file.
//!
//! [`MachineOptions::start`](crate::machine_options::MachineOptions::start) gives a [`Keeper`] with
//! the machine. Poll it after each frame, and flush it at the end.

mod save;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use msx1_machine::slots::Cartridge;
use msx1_machine::{CLOCK_HZ, Config, Machine, Time};

use crate::{files, folders, message};
use save::Save;

/// How long a change waits for the disk, so that the bytes of one save go together.
const WRITE_INTERVAL: Duration = Duration::from_millis(250);

/// No loop runs this much machine time between two polls, so a state has been loaded.
const LONGEST_STRIDE: Time = CLOCK_HZ;

/// Follows the machine's batteries, and has a thread write them. The default one keeps nothing.
#[derive(Default)]
pub struct Keeper {
    batteries: Vec<Battery>,
    writer: Option<Writer>,
    /// The machine's clock and count of battery writes at the last look, unless it has jumped.
    seen: Option<(Time, u64)>,
}

struct Battery {
    /// Which of the machine's cartridges.
    index: usize,
    cartridge: Cartridge,
    save: Arc<Save>,
}

struct Writer {
    /// Dropping it ends the thread.
    alive: Sender<()>,
    news: Receiver<String>,
    thread: JoinHandle<()>,
}

impl Keeper {
    /// Fills the batteries in `config`: the first from `named`, and others from the data folder if
    /// `uses_data_folder`.
    pub fn load(
        config: &mut Config,
        mut named: Option<PathBuf>,
        uses_data_folder: bool,
    ) -> Result<Self> {
        let mut batteries: Vec<Battery> = Vec::new();
        for (index, cartridge) in config.cartridges.iter_mut().enumerate() {
            let Some(cartridge) = cartridge.as_mut().filter(|it| it.battery_size().is_some())
            else {
                continue;
            };
            let save = match named.take() {
                Some(path) => Save::named(path, cartridge)?,
                None if !uses_data_folder => continue,
                None => match usual_file(cartridge, &batteries) {
                    Ok(path) => Save::usual(path, cartridge),
                    Err(error) => {
                        message::tell(format_args!("the game will not be saved: {error:#}"));
                        continue;
                    }
                },
            };
            batteries.push(Battery { index, cartridge: cartridge.clone(), save: Arc::new(save) });
        }
        if let Some(path) = named {
            bail!(
                "{}: no cartridge here has a battery; leave out --battery, or give --mapper one with SRAM",
                path.display()
            );
        }
        Ok(Self { batteries, writer: None, seen: None })
    }

    /// Call it after each frame, and after a rewind or load. It never waits for the disk. Returns
    /// news for the player: that saving fails, works again, or has made a backup.
    pub fn poll(&mut self, machine: &Machine) -> Option<String> {
        if self.batteries.is_empty() {
            return None;
        }
        self.look(machine);
        if self.writer.is_none() {
            let saves = self.batteries.iter().map(|battery| battery.save.clone());
            self.writer = Writer::start(saves.collect()).ok();
        }
        self.writer.as_ref()?.news.try_recv().ok()
    }

    /// Call it just before a state is loaded. Going back, or far ahead, is noticed without it.
    #[cfg(feature = "window")]
    pub fn expect_jump(&mut self, machine: &Machine) {
        self.look(machine);
        self.seen = None;
    }

    /// Writes what is unsaved, and waits for it.
    pub fn flush(&mut self, machine: &Machine) -> Result<()> {
        self.look(machine);
        self.finish()
    }

    fn finish(&mut self) -> Result<()> {
        if let Some(Writer { alive, thread, .. }) = self.writer.take() {
            drop(alive);
            let _ = thread.join();
        }
        let outcomes = self.batteries.iter().map(|battery| battery.save.write(&mut message::tell));
        outcomes.fold(Ok(()), Result::and).context("the battery save is not up to date")
    }

    fn look(&mut self, machine: &Machine) {
        let (time, writes) = (machine.time(), machine.slots().battery_writes());
        let seen = self.seen.replace((time, writes));
        let has_jumped =
            seen.is_none_or(|(then, _)| !(then..=then + LONGEST_STRIDE).contains(&time));
        if !has_jumped && seen.is_some_and(|(_, count)| count == writes) {
            return;
        }
        let config = machine.config();
        for Battery { index, cartridge, save } in &self.batteries {
            // The debugger can put in another cartridge.
            if config.cartridges[*index].as_ref() == Some(cartridge)
                && let Some(contents) = machine.slots().battery(config.cartridge_slots[*index])
            {
                save.update(contents, has_jumped);
            }
        }
    }
}

/// A loop that ends with an error still saves what was last seen.
impl Drop for Keeper {
    fn drop(&mut self) {
        if self.writer.is_some()
            && let Err(error) = self.finish()
        {
            message::tell(format_args!("{error:#}"));
        }
    }
}

impl Writer {
    fn start(saves: Vec<Arc<Save>>) -> Result<Self> {
        let (alive, owner) = mpsc::channel();
        let (reporter, news) = mpsc::channel();
        let thread = thread::Builder::new().name("battery".into()).spawn(move || {
            let mut report = |line: String| _ = reporter.send(line);
            let mut was_failing = false;
            while owner.recv_timeout(WRITE_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let outcomes = saves.iter().map(|save| save.write(&mut report));
                let outcome = outcomes.fold(Ok(()), Result::and);
                match (&outcome, was_failing) {
                    (Err(error), false) => report(format!("not saved, still trying: {error:#}")),
                    (Ok(()), true) => report("the battery save is written now".into()),
                    _ => {}
                }
                was_failing = outcome.is_err();
            }
        })?;
        Ok(Self { alive, news, thread })
    }
}

/// Where a cartridge's save is kept. Its twin in the other slot gets a file of its own.
fn usual_file(cartridge: &Cartridge, others: &[Battery]) -> Result<PathBuf> {
    let is_twin = others.iter().any(|other| other.cartridge.image() == cartridge.image());
    let path = file_of(cartridge)?;
    Ok(if is_twin { files::with_suffix(&path.with_extension(""), "-2.sav") } else { path })
}

/// A cartridge's save in the data folder, which may not exist.
pub fn file_of(cartridge: &Cartridge) -> Result<PathBuf> {
    let has_rom = !cartridge.image().is_empty();
    let key = if has_rom { folders::cartridge_key(cartridge) } else { "sram".into() };
    Ok(folders::data_folder()?.join("batteries").join(key + ".sav"))
}
