//! What an editor sends: as it is, or else lines of `COMMAND ARGUMENTS`, framed after a launch.

#![no_main]

use std::io::{self, Cursor};
use std::path::Path;
use std::sync::LazyLock;

use msx1_debugger::Console;
use msx1_debugger::dap::{self, Link, Program};
use msx1_debugger::source_lines::{Places, SourceLines};
use msx1_fuzz::Sandbox;
use msx1_machine::Machine;

static GAME: LazyLock<(Machine, SourceLines)> = LazyLock::new(|| {
    let machine = msx1_fuzz::debugged_machine();
    let mut read = |_: &Path| Ok(include_bytes!("../seeds/source_lines/sld").into());
    let cartridge = machine.config().cartridges[0].as_ref().unwrap();
    let lines = SourceLines::load("a.rom".as_ref(), cartridge, &Places::default(), &mut read);
    (machine, lines.unwrap())
});

fn framed(line: &str) -> String {
    let (command, arguments) = line.split_once(' ').unwrap_or((line, "null"));
    let body =
        format!(r#"{{"seq":1,"type":"request","command":"{command}","arguments":{arguments}}}"#);
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let stream = if data.first().is_some_and(u8::is_ascii_lowercase) {
        let text = String::from_utf8_lossy(data);
        let lines = [r#"launch {"program":"a.rom"}"#].into_iter().chain(text.lines());
        lines.map(framed).collect::<String>().into_bytes()
    } else {
        data.to_vec()
    };
    let mut link = Link::new(Cursor::new(stream), io::sink()).unwrap();
    let Some(launch) = link.wait_for_launch() else { return };
    let mut program = Program::new(Console::new(GAME.0.clone()));
    program.lines = Ok(GAME.1.clone());
    dap::serve(link, &launch, program, &mut Sandbox::new(data));
});
