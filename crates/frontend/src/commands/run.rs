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
mod wav;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use msx1_debugger::Symbols;
use msx1_machine::{Machine, Switch, Time};

use super::Verdict;
use crate::battery::Keeper;
use crate::machine_options::{MachineOptions, Personal};
use crate::{input, message, output, symbols};
use outputs::Outputs;
use recording::Recording;
use timing::Timing;
use tools::Tools;
use warnings::Checks;

/// Over five years of machine time, and far from overflowing its clock.
const MOST_FRAMES: u64 = 10_000_000_000;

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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "load_state", "battery"])]
    replay: Option<PathBuf>,
    /// Names for warnings and profiles, besides those beside the cartridge; may be repeated
    #[arg(long, value_name = "FILE")]
    symbols: Vec<PathBuf>,
    #[command(flatten)]
    machine: MachineOptions,
    #[command(flatten)]
    outputs: Outputs,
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
        let mut names = symbols::of_cartridge(&self.machine, machine);
        self.symbols.iter().try_for_each(|path| symbols::add(&mut names, path))?;
        Ok(names)
    }

    fn check(&self, frames: u64) -> Result<()> {
        let Self { outputs, timing, .. } = self;
        ensure!(frames > 0 || !outputs.need_picture(), "a picture needs --frames 1 or more");
        timing.check(frames, !outputs.paths().is_empty())?;
        let mut inputs = self.machine.files();
        inputs.extend(self.input.iter().chain(&self.replay).chain(&self.symbols).cloned());
        let battery = self.machine.battery();
        let written: Vec<_> = outputs.paths().into_iter().chain(battery.as_deref()).collect();
        let written: Vec<_> = written.into_iter().chain(self.mapping.paths()).collect();
        output::check(&written, &inputs)?;
        let names: Vec<_> =
            self.machine.rom.iter().flat_map(|rom| Symbols::files_beside(rom)).collect();
        output::check(&outputs.profiling.paths().collect::<Vec<_>>(), &names)?;
        output::check(&outputs.results(), self.machine.state().as_slice())
    }
}

pub fn execute(arguments: &Arguments) -> Result<Verdict> {
    arguments.check(arguments.frames.unwrap_or(1))?;
    let Outputs { wav, save_state, .. } = &arguments.outputs;
    // A state holds what is still ringing, in case the run that goes on from it records sound.
    // A replay's does not, so that it is the very file that the window would save.
    let rings_on = save_state.is_some() && arguments.replay.is_none();
    let makes_sound = wav.is_some() || rings_on || arguments.timing.bench;
    let (mut machine, mut batteries) =
        arguments.machine.start(Personal::Nothing, makes_sound.then_some(wav::SAMPLE_RATE))?;
    let mut frames = arguments.frames.unwrap_or_default();
    if let Some(path) = &arguments.replay {
        let replay = input::load_replay(&mut machine, path)?;
        replay.events().iter().for_each(|&(time, action)| machine.schedule(time, action));
        frames = arguments.frames.unwrap_or(replay.end_frame() - replay.start_frame());
        arguments.check(frames)?;
    }
    let last_frame = machine.frame() + frames;
    ensure!(last_frame <= MOST_FRAMES, "a run cannot go past frame {MOST_FRAMES}");
    arguments.outputs.profiling.check(&machine, last_frame)?;
    let end = last_frame * machine.config().standard.frame_length();
    if let Some(path) = &arguments.input {
        // The last instruction runs on into the next frame, whose keys an unbroken run would see.
        input::schedule(&mut machine, path, end + Time::from(save_state.is_some()))?;
    }
    let mut tools = arguments.tools(&machine)?;
    if arguments.timing.bench {
        ensure!(tools.is_empty(), "--bench cannot be combined with a tool that watches the run");
        arguments.timing.time(&mut machine, frames)?;
    } else {
        let draws_all = arguments.timing.draws_all();
        let recording = Recording::start(&arguments.outputs, draws_all, &mut machine, end)?;
        run(&mut machine, &mut batteries, &mut tools, recording)?;
        batteries.flush(&machine)?;
    }
    Ok(Verdict::passed_if(!tools.has_failed()))
}

fn run(
    machine: &mut Machine,
    batteries: &mut Keeper,
    tools: &mut Tools,
    mut recording: Recording,
) -> Result<()> {
    while !recording.is_complete() {
        batteries.poll(machine).into_iter().for_each(message::tell);
        recording.frame(machine, |machine| tools.run_frame(machine))?;
        if recording.is_abandoned() && tools.is_empty() {
            return Ok(());
        }
    }
    recording.finish(machine)?;
    tools.finish(machine)
}
