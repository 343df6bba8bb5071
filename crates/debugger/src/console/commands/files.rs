//! Commands that read and write files.

use std::io;
use std::path::{Path, PathBuf};

use msx1_machine::Machine;
use msx1_machine::text;

use super::sheets;
use crate::console::context::{Context, Spanned};
use crate::console::program::{Program, RomFile};
use crate::console::{Error, ErrorKind, Result, stops};

const DEEPEST_SCRIPT: usize = 16;

pub fn read(cx: &mut Context, (path, span): &Spanned<PathBuf>) -> Result<Vec<u8>> {
    let bytes = cx.host.read(path);
    bytes.map_err(|error| cx.invalid(span.clone(), cannot_read(path, &error)))
}

pub fn cannot_read(path: &Path, error: &io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}

pub fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}

pub fn write(cx: &mut Context, (path, span): &Spanned<PathBuf>, bytes: &[u8]) -> Result {
    let written = cx.host.write(path, bytes);
    written.map_err(|error| cx.invalid(span.clone(), cannot_write(path, &error)))
}

/// Writes what `contents` makes to the file that the last argument names.
pub fn write_out(cx: &mut Context, contents: impl FnOnce(&mut Context) -> Vec<u8>) -> Result {
    let file = cx.last_path()?;
    let bytes = contents(cx);
    write_and_say(cx, &file, &bytes)
}

fn write_and_say(cx: &mut Context, file: &Spanned<PathBuf>, bytes: &[u8]) -> Result {
    write(cx, file, bytes)?;
    cx.say(format!("Wrote {}.", file.0.display()));
    Ok(())
}

pub fn screenshot(cx: &mut Context) -> Result {
    write_out(cx, |cx| {
        cx.console.engine.redraw();
        cx.machine().screenshot()
    })
}

pub fn sheet(cx: &mut Context) -> Result {
    type Sheet = fn(&Machine) -> Vec<u8>;
    const SHEETS: [(&str, Sheet); 3] =
        [("tiles", sheets::tiles), ("names", sheets::names), ("sprites", sheets::sprites)];
    let sheet = cx.choice(&SHEETS).ok_or_else(|| cx.expected("tiles, names or sprites"))?;
    write_out(cx, |cx| sheet(cx.machine()))
}

pub fn export(cx: &mut Context) -> Result {
    let (bytes, file) = cx.arguments_and_path(|cx| {
        if cx.keyword("ram") {
            return Ok(cx.machine().ram_dump());
        }
        let space = cx.space();
        let range = cx.range_or_all(space)?;
        Ok(cx.read(&range))
    })?;
    write_and_say(cx, &file, &bytes)
}

pub fn load(cx: &mut Context) -> Result {
    let file = cx.last_path()?;
    let (bytes, mut machine) = (read(cx, &file)?, cx.machine().clone());
    let loaded = machine.load_state(&bytes);
    loaded.map_err(|error| cx.invalid(file.1, format!("{}: {error}", file.0.display())))?;
    cx.console.begin_history(machine);
    cx.say(stops::clock_and_location(cx));
    Ok(())
}

pub fn cartridge(cx: &mut Context) -> Result {
    let (rom, span) = cx.path()?;
    let mut options = Vec::new();
    while cx.has_more() {
        options.push(cx.text("an option")?.0.to_owned());
    }
    let is_optional = options.extract_if(.., |it| it.eq_ignore_ascii_case("optional")).count() > 0;
    if is_optional && cx.host.read(&rom).is_err_and(|it| it.kind() == io::ErrorKind::NotFound) {
        let message = format!("the optional cartridge {} is absent", rom.display());
        return Err(Error::at(ErrorKind::Skipped, cx.line, span, &message));
    }
    let built = cx.host.machine(&rom, &options, cx.line.folder());
    let machine = built.map_err(|message| cx.invalid(span.start..cx.position, message))?;
    let old = &cx.console.program;
    let mut program = Program::new(&machine);
    program.places = old.places.clone();
    if old.rom.as_ref().is_some_and(|old| old.path != rom) {
        (program.places.table, program.places.main_source) = (None, None);
    }
    let file = RomFile { path: rom, options, folder: cx.line.folder().into() };
    program.load_known_symbols(&machine, cx.host)?;
    program.load_beside(file, &machine, cx.host)?;
    cx.console.begin_with(machine, program, cx.host);
    Ok(())
}

pub fn symbols(cx: &mut Context) -> Result {
    let file = cx.last_path()?;
    let bytes = read(cx, &file)?;
    cx.console.program.load_symbols(&file.0, &bytes, cx.host)?;
    cx.console.share_names(cx.host);
    Ok(())
}

pub fn source(cx: &mut Context) -> Result {
    let file = cx.last_path()?;
    if cx.console.script_depth >= DEEPEST_SCRIPT {
        let message = format!("scripts may be {DEEPEST_SCRIPT} deep; does one source itself?");
        return Err(cx.invalid(file.1, message));
    }
    let text = text::decode(&read(cx, &file)?);
    let is_outermost = cx.console.script_depth == 1;
    cx.console.run_script(&file.0, &text, cx.host).map_err(|error| match &cx.line.file {
        Some(outer) if is_outermost => {
            error.note(format!("sourced from {}:{}", outer.display(), cx.line.number))
        }
        _ => error,
    })
}

pub fn quit(cx: &mut Context) -> Result {
    cx.end()?;
    cx.console.has_quit = true;
    Ok(())
}
