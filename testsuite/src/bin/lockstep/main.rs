//! Runs a cartridge, a tape or a disk on msx1 and on openMSX, and shows the first port access that differs.

mod comparison;
mod known;
mod listing;
mod media;
mod pushed_flags;
mod reference;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use msx1_machine::slots::{Cartridge, Mapper};
use msx1_machine::typing::{Keymap, Layout};
use msx1_machine::vdp::SpriteCounter;
use msx1_machine::{Action, Bios, Config, Machine, Standard, input_file, text};

use comparison::{Comparison, Policy};
use media::Media;
use reference::Recording;

const RULES: &str = "\
It compares the time and value of every port access, and then RAM, VRAM and the
picture. Where the two part, it shows both accesses, the place of the beam, and
our instructions around them. It needs Debian's openmsx (18.0) and cbios, but no
display or sound card. `reference --help` describes openMSX's machine.

Known differences, which count only with --strict:
  Status reads  openMSX is wrong about when the VDP's status changes. A read
                that differs only in such a way, at a time when it could, is
                listed under its cause. Such a value can reach RAM or steer the
                program, so if the two then differ, the run is made again with
                our CPU given openMSX's value at those reads. That run decides.
  SCF and CCF   openMSX sets flags 3 and 5 otherwise. A byte of RAM that differs
                only in those bits, and that PUSH AF wrote, is listed.
  Tape reads    Both make the same edges of a .cas file. Any other tape reaches
                openMSX as samples, which it filters. A read that differs within
                two samples of an edge, or in a silence, is treated like a
                status read.

The disk controller's registers are in memory, so they are not traced. A
difference there shows at the next port access.

Exit status: 0 if they agree, 1 if they part, 2 for unusable input.

Examples:
  lockstep game.rom --frames 3000 --machine pal --input testsuite/bench/play.input
  lockstep --bios builtin --tape game.cas --type 'run\"cas:\"\\n' --frames 3000
  lockstep --bios builtin --disk game.dsk --frames 900 --expect-text 'PUSH SPACE'";

/// Runs a cartridge, a tape or a disk on msx1 and on openMSX, and shows the first port access that differs.
#[derive(Parser)]
#[command(name = "lockstep", after_long_help = RULES)]
struct Options {
    /// Cartridge image
    rom: Option<PathBuf>,
    #[command(flatten)]
    media: Media,
    /// Frames to run
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u64).range(2..=1_000_000))]
    frames: u64,
    /// Television standard
    #[arg(long, default_value = "ntsc", value_parser = ["ntsc", "pal"])]
    machine: String,
    /// The installed C-BIOS, our own BIOS, or a 32 KB image
    #[arg(long, value_name = "cbios|builtin|FILE", default_value = "cbios")]
    bios: PathBuf,
    /// The cartridge's mapper [default: detected]
    #[arg(long, value_name = "NAME")]
    mapper: Option<Mapper>,
    /// Lines of 'FRAME press|release KEY'
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Type this from frame 100 on; \n is RETURN
    #[arg(long = "type", value_name = "TEXT", default_value = "", hide_default_value = true)]
    typed: String,
    /// Exit with 2 unless openMSX's VRAM holds this text at the end, so that a failed load cannot pass
    #[arg(long, value_name = "TEXT")]
    expect_text: Option<String>,
    /// Excuse none of the known differences
    #[arg(long)]
    strict: bool,
    /// Let our VDP's sprite number change only once a line, as openMSX's does
    #[arg(long)]
    per_line_sprite_counter: bool,
}

/// By this frame our BASIC takes keys, also after starting from a disk.
const TYPING_START: u64 = 100;

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

impl Options {
    fn uses_cbios(&self) -> bool {
        self.bios == Path::new("cbios")
    }

    /// The input file, and then the lines that type the text.
    fn input_lines(&self) -> Result<String> {
        let file = self.input.as_deref().map(read).transpose()?;
        let mut lines = file.map(|file| text::decode(&file)).unwrap_or_default();
        let keymap = Keymap::from(Layout::International);
        for (frame, action) in keymap.actions(&self.typed.replace("\\n", "\n"))? {
            let frame = TYPING_START + frame;
            match action {
                Action::Press(key) => lines += &format!("\n{frame} press {key}"),
                Action::Release(key) => lines += &format!("\n{frame} release {key}"),
                _ => {}
            }
        }
        Ok(lines)
    }

    /// Our machine at power-on, with the input scheduled.
    fn machine(&self) -> Result<Machine> {
        let standard = if self.machine == "pal" { Standard::Pal } else { Standard::Ntsc };
        let mut config = Config::new(standard);
        if self.per_line_sprite_counter {
            config.sprite_counter = SpriteCounter::PerLine;
        }
        if self.uses_cbios() {
            let [main, logo] = reference::CBIOS.map(|path| read(path.as_ref()));
            config.bios = Bios::new(main?, Some(logo?))?;
        } else if self.bios != Path::new("builtin") {
            config.bios = Bios::new(read(&self.bios)?, None)
                .with_context(|| self.bios.display().to_string())?;
        }
        if let Some(path) = &self.rom {
            let cartridge = Cartridge::new(read(path)?, self.mapper);
            config.cartridges[0] = Some(cartridge.with_context(|| path.display().to_string())?);
        }
        self.media.insert(&mut config)?;
        let mut machine = Machine::new(config)?;
        let events = input_file::parse(&self.input_lines()?, standard).map_err(|error| {
            let path = self.input.clone().unwrap_or_default();
            anyhow!("{}:{}: {}", path.display(), error.line, error.problem)
        })?;
        events.into_iter().for_each(|(time, action)| machine.schedule(time, action));
        Ok(machine)
    }
}

/// Says whether the two agree.
fn run(options: &Options) -> Result<bool> {
    let machine = options.machine()?;
    let recording = Recording::make(options, machine.config())?;
    if let Some(text) = &options.expect_text {
        let is_shown = String::from_utf8_lossy(&recording.vram).contains(text);
        ensure!(is_shown, "openMSX's screen does not show {text:?} at the end");
    }
    let compare = |policy| {
        let comparison = Comparison::run(machine.clone(), &recording, policy);
        print!("{comparison}");
        if let Some(divergence) = &comparison.divergence {
            let before =
                Comparison::run_to_just_before(machine.clone(), &recording, policy, divergence);
            print!("{}", listing::around(before, divergence));
        }
        comparison
    };

    let comparison = compare(if options.strict { Policy::Stop } else { Policy::Note });
    if comparison.agrees() || comparison.known.is_empty() {
        return Ok(comparison.agrees());
    }
    println!("\nAgain, handing our CPU openMSX's value at each of those reads:");
    Ok(compare(Policy::Adopt).agrees())
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(agrees) => ExitCode::from(u8::from(!agrees)),
        Err(error) => {
            eprintln!("lockstep: {error:#}");
            ExitCode::from(2)
        }
    }
}
