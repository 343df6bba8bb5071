//! `msx1 run`: no window, full speed, results in files.

mod mapping;
mod profile;
mod progress;
mod state;
mod tools;
mod warnings;
mod wav;

use std::fmt::Write;
use std::hint::black_box;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use cpu_time::ProcessTime;
use msx1_debugger::Symbols;
use msx1_machine::{CLOCK_HZ, Machine, Switch, Time};

use super::test::Verdict;
use crate::battery::Keeper;
use crate::capture::{Capture, Kind};
use crate::files::cannot_write;
use crate::machine_options::{MachineOptions, Personal};
use crate::output::{self, Stream};
use crate::{input, message, screenshot, symbols};
use profile::Profiling;
use progress::Progress;
use tools::Tools;
use warnings::{Checks, Printer};
use wav::Wav;

/// Over five years of machine time, and far from overflowing its clock.
const MOST_FRAMES: u64 = 10_000_000_000;

/// A frame's last instruction runs on into the next, so drawing starts a frame before the picture.
const FRAMES_DRAWN_FOR_A_PICTURE: u64 = 2;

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

#[derive(Args)]
#[command(next_help_heading = "Outputs (- is standard output)")]
struct Outputs {
    /// The RAM at its addresses: 65,536 bytes, with 0xFF below a smaller --ram
    #[arg(long, value_name = "FILE")]
    dump_ram: Option<PathBuf>,
    /// The 16,384 bytes of VRAM
    #[arg(long, value_name = "FILE")]
    dump_vram: Option<PathBuf>,
    /// The last frame's 256x192 active area, a colour index per byte
    #[arg(long, value_name = "FILE")]
    dump_screen: Option<PathBuf>,
    /// The last frame with its border, as a PNG
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// JSON: the T-state count and the CPU, VDP, PSG and PPI registers
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,
    /// A line per port access: 'TSTATE r|w PORT VALUE' (decimal, hex, hex)
    #[arg(long, value_name = "FILE")]
    trace_io: Option<PathBuf>,
    /// The sound of the whole run: 44,100 Hz, 16 bits, mono
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// The picture of the whole run, as an animated GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// The PSG's and SCC's music as a VGM log, gzipped if FILE ends in .vgz
    #[arg(long, value_name = "FILE")]
    vgm: Option<PathBuf>,
    /// What the cartridge prints through ports 0x2E and 0x2F, in place of standard error
    #[arg(long, value_name = "FILE")]
    debug_output: Option<PathBuf>,
    /// The whole machine, to go on from with --load-state
    #[arg(long, value_name = "FILE")]
    save_state: Option<PathBuf>,
    #[command(flatten)]
    profiling: Profiling,
}

#[derive(Args)]
#[command(next_help_heading = "Timing")]
struct Timing {
    /// Print emulated seconds per CPU second, with sound synthesised; takes no output option
    #[arg(long)]
    bench: bool,
    /// Draw every frame, not only those that a picture needs
    #[arg(long)]
    draw: bool,
    /// With --bench: any value but none means --draw
    #[arg(long, value_enum, value_name = "NAME", ignore_case = true, default_value = "none")]
    bench_renderer: Renderer,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Renderer {
    None,
    Offscreen,
    X11,
}

fn key_help() -> String {
    let names: Vec<String> = Switch::all().map(|switch| switch.to_string()).collect();
    format!("Keys for --input:\n{}", names.join(" "))
}

impl Outputs {
    fn paths(&self) -> Vec<&Path> {
        self.results().into_iter().chain(self.save_state.as_deref()).collect()
    }

    /// All but the saved state, which alone may replace the one that was loaded.
    fn results(&self) -> Vec<&Path> {
        let Self { dump_ram, dump_vram, dump_screen, screenshot, state, trace_io, wav, .. } = self;
        [dump_ram, dump_vram, dump_screen, screenshot, state, trace_io, wav, &self.gif, &self.vgm]
            .into_iter()
            .chain([&self.debug_output])
            .filter_map(Option::as_deref)
            .chain(self.profiling.paths())
            .collect()
    }

    fn need_picture(&self) -> bool {
        self.screenshot.is_some() || self.dump_screen.is_some() || self.profiling.raster.is_some()
    }

    /// Writes the outputs that describe the end of the run.
    fn write_final(&self, machine: &Machine) -> Result<()> {
        if let Some(path) = &self.dump_ram {
            output::write(path, &machine.ram_dump())?;
        }
        if let Some(path) = &self.dump_vram {
            output::write(path, machine.vdp().vram())?;
        }
        if let Some(path) = &self.state {
            output::write(path, state::json(machine)?.as_bytes())?;
        }
        if let Some(path) = &self.screenshot {
            screenshot::save(machine, path)?;
        }
        if let Some(path) = &self.dump_screen {
            output::write(path, &machine.picture().active_area())?;
        }
        if let Some(path) = &self.save_state {
            output::write(path, &machine.save_state())?;
        }
        Ok(())
    }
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
        if timing.bench {
            ensure!(frames > 0, "--bench needs --frames 1 or more");
            ensure!(outputs.paths().is_empty(), "--bench cannot be combined with an output");
        } else {
            ensure!(timing.bench_renderer == Renderer::None, "--bench-renderer needs --bench");
        }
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
        bench(&mut machine, arguments, frames)?;
    } else {
        record(&mut machine, &mut batteries, &mut tools, arguments, end)?;
        batteries.flush(&machine)?;
    }
    Ok(if tools.has_failed() { Verdict::Failed } else { Verdict::Passed })
}

fn record(
    machine: &mut Machine,
    batteries: &mut Keeper,
    tools: &mut Tools,
    arguments: &Arguments,
    end: Time,
) -> Result<()> {
    let Arguments { outputs, timing, .. } = arguments;
    let frames = end / machine.config().standard.frame_length() - machine.frame();
    let mut wav = outputs.wav.as_deref().map(|path| Wav::create(path, machine, end)).transpose()?;
    let mut trace = outputs.trace_io.as_deref().map(Stream::create).transpose()?;
    let mut captures = Vec::new();
    for (kind, path) in [(Kind::Gif, &outputs.gif), (Kind::Vgm, &outputs.vgm)] {
        if let Some(path) = path {
            captures.push((Capture::start(kind, path, machine)?, path));
        }
    }
    let traces_all = trace.is_some() || outputs.vgm.is_some();
    let mut last_accesses = Vec::new();
    let draws_all = timing.draw || outputs.gif.is_some();
    // A bar would be mixed up with a trace that is being read on the same terminal.
    let mut progress =
        Progress::new(frames, !outputs.trace_io.as_deref().is_some_and(output::is_stream));
    let mut printer = Printer::create(outputs.debug_output.as_deref())?;
    let output_count = outputs.paths().len();
    let mut samples = Vec::new();

    for frames_left in (1..=frames).rev() {
        batteries.poll(machine).into_iter().for_each(message::tell);
        machine.set_drawing(
            draws_all || outputs.need_picture() && frames_left <= FRAMES_DRAWN_FOR_A_PICTURE,
        );
        let marks = outputs.profiling.raster.is_some() && frames_left <= FRAMES_DRAWN_FOR_A_PICTURE;
        machine.set_port_trace(traces_all || marks);
        tools.run_frame(machine)?;
        progress.reach(frames - frames_left);
        let ports = machine.take_port_trace();
        if marks {
            last_accesses.extend(&ports);
        }
        for (capture, path) in &mut captures {
            capture.frame(machine, &ports).with_context(|| cannot_write(path))?;
        }
        printer.frame_ended(machine, || progress.remove())?;
        let mut abandoned = usize::from(outputs.debug_output.is_some() && printer.is_closed());
        if let Some(trace) = &mut trace {
            let mut lines = String::new();
            for access in ports {
                writeln!(lines, "{access}")?;
            }
            trace.write(lines.as_bytes())?;
            abandoned += usize::from(trace.is_closed());
        }
        samples.clear();
        machine.take_samples(&mut samples);
        if let Some(wav) = &mut wav {
            wav.append(&samples)?;
            abandoned += usize::from(wav.is_closed());
        }
        if abandoned > 0 && abandoned == output_count && tools.is_empty() {
            return Ok(());
        }
    }
    drop(progress);
    printer.finish()?;
    captures.into_iter().try_for_each(|(capture, path)| capture.save(path))?;
    trace.map_or(Ok(()), Stream::finish)?;
    wav.map_or(Ok(()), Wav::finish)?;
    outputs.write_final(machine)?;
    outputs.profiling.write_raster(machine, &last_accesses)?;
    tools.finish(machine)
}

fn bench(machine: &mut Machine, arguments: &Arguments, frames: u64) -> Result<()> {
    let draw = arguments.timing.draw || arguments.timing.bench_renderer != Renderer::None;
    machine.set_drawing(draw);
    let began = machine.time();
    let mut samples = Vec::new();

    let start = ProcessTime::try_now().context("cannot read the CPU clock")?;
    for _ in 0..frames {
        machine.run_frame();
        samples.clear();
        machine.take_samples(&mut samples);
        black_box((&samples, machine.picture()));
    }
    let cpu = start.try_elapsed()?.as_secs_f64();
    ensure!(cpu > 0.0, "the run is too short to time; give more --frames");

    let emulated = (machine.time() - began) as f64 / CLOCK_HZ as f64;
    let drawing = if draw { "every frame" } else { "nothing" };
    output::print(&format!(
        "{:.1} emulated seconds per CPU second ({drawing} drawn, sound synthesised; {emulated:.1} s in {cpu:.3} s)\n",
        emulated / cpu
    ))
}
