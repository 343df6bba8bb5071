//! `msx1 info`: what a cartridge image is, and how it would be inserted.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use msx1_machine::slots::{Cartridge, Header, Mapper};
use sha1::Sha1;
use sha2::{Digest, Sha256};

use crate::machine_options::{load_cartridge, mapper_help};
use crate::{message, output};

#[derive(Args)]
pub struct Arguments {
    /// Cartridge image
    rom: PathBuf,
    #[arg(long, value_name = "NAME", help = mapper_help())]
    mapper: Option<Mapper>,
}

pub fn execute(arguments: &Arguments) -> Result<()> {
    let cartridge = load_cartridge(&arguments.rom, arguments.mapper)?;
    let lines = facts(&arguments.rom, &cartridge)
        .into_iter()
        .map(|(label, fact)| format!("{label:<11}{fact}\n"));
    output::print(&lines.collect::<String>())
}

fn facts(path: &Path, cartridge: &Cartridge) -> Vec<(&'static str, String)> {
    let image = cartridge.image();
    let doubt = if cartridge.is_guess() { " (a guess; --mapper overrides it)" } else { "" };
    let mut facts = vec![
        ("File:", message::printable(path.display())),
        ("Size:", size(image.len())),
        ("SHA-1:", hex(&Sha1::digest(image))),
        ("SHA-256:", hex(&Sha256::digest(image))),
        ("Header:", cartridge.header().map_or("none".into(), pointers)),
        ("Mapper:", format!("{}{doubt}", cartridge.mapper())),
        ("Why:", cartridge.reason().to_string()),
    ];
    if let Some(range) = cartridge.address_range() {
        facts.push(("Addresses:", format!("{:#06X}-{:#06X}", range.start(), range.end())));
    }
    if cartridge.needs_basic() {
        facts.push(("Needs:", "BASIC, which only an original BIOS has (--bios FILE)".into()));
    }
    facts
}

fn size(bytes: usize) -> String {
    if bytes.is_multiple_of(1024) {
        format!("{bytes} bytes ({} KB)", bytes / 1024)
    } else {
        format!("{bytes} bytes")
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn pointers(header: Header) -> String {
    let Header { offset, init, statement, device, text, .. } = header;
    format!(
        "AB at offset {offset:#06X}: INIT {init:#06X}, STATEMENT {statement:#06X}, DEVICE {device:#06X}, TEXT {text:#06X}"
    )
}
