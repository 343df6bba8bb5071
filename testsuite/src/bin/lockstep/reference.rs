//! What openMSX did, by way of `tools/reference`.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use msx1_machine::media::tape::Tape;
use msx1_machine::{Config, Direction, PortAccess, Time};
use tempfile::TempDir;

use crate::{Options, media};

const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/reference");

pub const CBIOS: [&str; 2] =
    ["/usr/share/cbios/cbios_main_msx1.rom", "/usr/share/cbios/cbios_logo_msx1.rom"];

pub struct Recording {
    pub end: Time,
    /// Each access, and whether its value is known: openMSX cannot trace one that is thrown away.
    pub accesses: Vec<(PortAccess, bool)>,
    pub ram: Vec<u8>,
    pub vram: Vec<u8>,
    pub screen: Vec<u8>,
    /// The disk in drive A.
    pub disk: Option<Vec<u8>>,
    /// The blocks that were recorded on a tape.
    pub blocks: Option<Vec<u8>>,
    /// Whether openMSX played the tape from samples, in which it finds the edges for itself.
    pub is_tape_sampled: bool,
}

impl Recording {
    pub fn make(options: &Options, config: &Config) -> Result<Self> {
        let folder = TempDir::new()?;
        let file = |name: &str| folder.path().join(name);
        let mut command = Command::new(PROGRAM);
        if let Some(cartridge) = &config.cartridges[0] {
            fs::write(file("rom"), cartridge.image())?;
            command.arg(file("rom")).args(["--mapper", cartridge.mapper().name()]);
        }
        options.media.pass_on(config, folder.path(), &mut command)?;
        command.args(["--machine", &options.machine, "--frames", &options.frames.to_string()]);
        if !options.uses_cbios() {
            fs::write(file("bios"), config.bios.image())?;
            command.arg("--bios").arg(file("bios"));
        }
        fs::write(file("input"), options.input_lines()?)?;
        command.arg("--input").arg(file("input"));
        for option in ["--trace-io", "--dump-ram", "--dump-vram", "--dump-screen"] {
            command.arg(option).arg(file(option));
        }
        ensure!(command.status().context(PROGRAM)?.success(), "openMSX did not finish the run");

        let trace = fs::read_to_string(file("--trace-io"))?;
        let parsed =
            |line| parse(line).with_context(|| format!("openMSX's trace has the line {line:?}"));
        let blocks = |wav: Vec<u8>| {
            let cas = Tape::read(&wav).and_then(|tape| tape.to_cas());
            cas.context("openMSX's recording has no blocks to compare")
        };
        Ok(Self {
            end: options.frames * config.standard.frame_length(),
            accesses: trace.lines().map(parsed).collect::<Result<_>>()?,
            ram: fs::read(file("--dump-ram"))?,
            vram: fs::read(file("--dump-vram"))?,
            screen: fs::read(file("--dump-screen"))?,
            disk: fs::read(file(media::WRITTEN_DISK)).ok(),
            blocks: fs::read(file(media::RECORDED_TAPE)).ok().map(blocks).transpose()?,
            is_tape_sampled: options.media.is_tape_sampled()?,
        })
    }
}

fn parse(line: &str) -> Option<(PortAccess, bool)> {
    let mut fields = line.split(' ');
    let time = fields.next()?.parse().ok()?;
    let direction = if fields.next()? == "r" { Direction::Read } else { Direction::Write };
    let mut byte = || u8::from_str_radix(fields.next()?, 16).ok();
    let (port, value) = (byte()?, byte());
    Some((PortAccess { time, direction, port, value: value.unwrap_or(0) }, value.is_some()))
}
