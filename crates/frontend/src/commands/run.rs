//! `msx1 run`: no window, full speed, results in files.

mod mapping;
mod outputs;
mod printer;
mod profile;
mod progress;
mod recording;
mod state;
mod timing;
mod tools;
mod warnings;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use msx1_debugger::Symbols;
use msx1_machine::{Machine, Outputs, Switch, Time};
use msx1_player::{Session, WAV_SAMPLE_RATE};

use super::Verdict;
use crate::machine_options::{MachineOptions, UserData};
use crate::{clock, input, message, symbols};
use outputs::OutputOptions;
use recording::Recording;
use timing::Timing;
use tools::{Tools, Watched};
use warnings::Checks;

/// Over five years of machine time, and far from overflowing its clock.
const MOST_FRAMES: u64 = 10_000_000_000;

/// Reading the host's clock costs as much as an idle frame, so it is read once in so many.
const FRAMES_PER_CLOCK_READING: u64 = 64;

#[derive(Args)]
#[command(after_help = key_help())]
pub struct Arguments {
    /// Frames to run, from power-on or from --load-state; a replay knows its own
    #[arg(long, value_name = "N", required_unless_present = "replay", allow_negative_numbers = true, value_parser = clap::value_parser!(u64).range(..=MOST_FRAMES))]
    frames: Option<u64>,
    /// Lines of 'FRAME press|release KEY', each acting as its frame starts; # starts a comment
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// A replay that `msx1 play` recorded, to run from its own start
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "load_state", "battery", "cheat"])]
    replay: Option<PathBuf>,
    /// Names for warnings and profiles, besides those beside the cartridge; may be repeated
    #[arg(long, value_name = "FILE")]
    symbols: Vec<PathBuf>,
    #[command(flatten)]
    machine: MachineOptions,
    #[command(flatten)]
    outputs: OutputOptions,
    #[command(flatten)]
    checks: Checks,
    #[command(flatten)]
    mapping: mapping::MappingOptions,
    #[command(flatten)]
    timing: Timing,
}

fn key_help() -> String {
    let names: Vec<String> = Switch::all().map(|switch| switch.to_string()).collect();
    format!("Keys for --input:\n{}", names.join(" "))
}

impl Arguments {
    /// The tools that the options ask for.
    fn tools(&self, machine: &Machine) -> Result<Tools> {
        let mut tools = Tools::default();
        if self.checks.is_on() || self.outputs.profiling.is_on() {
            let symbols = self.symbols(machine)?;
            tools.add(self.checks.tool(machine, &symbols));
            tools.add(self.outputs.profiling.tool(machine, &symbols));
        }
        tools.add(self.mapping.tool(self.machine.rom.as_deref(), machine)?);
        Ok(tools)
    }

    fn symbols(&self, machine: &Machine) -> Result<Symbols> {
        let cartridge = machine.config().cartridges[0].as_ref();
        symbols::load(cartridge, self.machine.rom.as_deref(), &self.symbols)
    }

    fn check_frames(&self, frames: u64) -> Result<()> {
        ensure!(frames > 0 || !self.outputs.need_picture(), "a picture needs --frames 1 or more");
        self.timing.check(frames, !self.outputs.paths().is_empty())
    }

    fn check_outputs(&self) -> Result<()> {
        let mut inputs: Vec<_> =
            self.input.iter().chain(&self.replay).chain(&self.symbols).cloned().collect();
        if self.outputs.profiling.is_on() || self.checks.is_on() {
            inputs.extend(
                self.machine
                    .rom
                    .iter()
                    .flat_map(|rom| Symbols::files_beside(rom))
                    .filter(|it| !self.mapping.paths().any(|map| map == it)),
            );
        }
        let results: Vec<_> =
            self.outputs.results().into_iter().chain(self.mapping.paths()).collect();
        self.machine.check_outputs(&results, self.outputs.save_state.as_deref(), &inputs)
    }

    /// What the machine gives out in every frame, besides what the captures need.
    fn constant_outputs(&self) -> Outputs {
        // A state holds the sound filter's memory, in case the run that goes on from it records
        // sound. A replay's does not, so that it is the very file that the window would save.
        let keeps_filter = self.outputs.save_state.is_some() && self.replay.is_none();
        let mut outputs = Outputs::NONE;
        outputs.drawing = self.timing.draws_all();
        outputs.sample_rate = self.timing.bench.then_some(WAV_SAMPLE_RATE);
        outputs.recording_rate =
            (keeps_filter || self.outputs.captures.wav.is_some()).then_some(WAV_SAMPLE_RATE);
        outputs
    }

    /// Runs the frames, and writes the outputs.
    fn run(
        &self,
        machine: &mut Machine,
        session: &mut Session,
        tools: &mut Tools,
        frames: u64,
    ) -> Result<()> {
        let end = (machine.frame() + frames) * machine.config().standard.frame_length();
        self.outputs.captures.start(session, machine, Some(end))?;
        let mut recording = Recording::start(&self.outputs, self.constant_outputs(), frames)?;
        let output_count = self.outputs.paths().len();
        for frame in 0..frames {
            let report =
                session.run_frame(&mut Watched(machine, tools), recording.wanted_outputs());
            machine.take_recorded_samples();
            tools.frame_ended(machine)?;
            recording.add_frame(report)?;
            if frame.is_multiple_of(FRAMES_PER_CLOCK_READING) {
                session.save_due(machine, clock::now());
                session.take_messages().into_iter().for_each(message::tell);
            }
            let abandoned = recording.abandoned_outputs() + session.abandoned_captures();
            if abandoned > 0 && abandoned == output_count && tools.is_empty() {
                return Ok(());
            }
        }
        session.save_captures()?;
        recording.finish(machine)?;
        tools.finish(machine)
    }
}

pub fn execute(arguments: &Arguments) -> Result<Verdict> {
    arguments.check_frames(arguments.frames.unwrap_or(1))?;
    arguments.check_outputs()?;
    let (mut machine, mut session) =
        arguments.machine.start(UserData::Nothing, Some(arguments.constant_outputs()))?;
    let mut frames = arguments.frames.unwrap_or_default();
    if let Some(path) = &arguments.replay {
        let length = input::plan_replay(&mut machine, path)?;
        frames = arguments.frames.unwrap_or(length);
        arguments.check_frames(frames)?;
    }
    let last_frame = machine.frame() + frames;
    ensure!(last_frame <= MOST_FRAMES, "a run cannot go past frame {MOST_FRAMES}");
    arguments.outputs.profiling.check(&machine, last_frame)?;
    if let Some(path) = &arguments.input {
        // The last instruction runs on into the next frame. A run that goes on from a saved state
        // must have had that frame's input by then, as an unbroken one would.
        let end = last_frame * machine.config().standard.frame_length();
        input::plan(&mut machine, path, end + Time::from(arguments.outputs.save_state.is_some()))?;
    }
    let mut tools = arguments.tools(&machine)?;
    let exports = arguments.outputs.exports.check(&machine, &arguments.machine)?;
    if arguments.timing.bench {
        ensure!(tools.is_empty(), "--bench cannot be combined with a tool that watches the run");
        arguments.timing.time(&mut machine, frames)?;
    } else {
        let ran = arguments.run(&mut machine, &mut session, &mut tools, frames);
        let saved = session.save_batteries(&machine);
        session.take_messages().into_iter().for_each(message::tell);
        ran.and_then(|()| exports.write(&machine)).and(saved.map_err(Into::into))?;
    }
    Ok(Verdict::passed_if(!tools.has_failed()))
}
