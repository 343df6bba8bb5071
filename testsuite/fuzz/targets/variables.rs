//! SDCC's declarations, then a form feed, then commands that use them; and a live view of the end.

#![no_main]

use std::sync::LazyLock;

use msx1_debugger::Console;
use msx1_debugger::live_view::{LiveView, ViewKind};
use msx1_debugger::source_lines::Places;
use msx1_fuzz::Sandbox;
use msx1_machine::{Machine, text};

const VIEWS: [ViewKind; 5] =
    [ViewKind::Tiles, ViewKind::Names, ViewKind::Sprites, ViewKind::Memory, ViewKind::Sound];

static MACHINE: LazyLock<Machine> = LazyLock::new(msx1_fuzz::debugged_machine);

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut parts = data.splitn(2, |&byte| byte == b'\x0C');
    let [table, commands] = [(); 2].map(|()| parts.next().unwrap_or_default());
    let (mut console, mut host) = (Console::new(MACHINE.clone()), Sandbox::new(table));
    let mut places = Places::default();
    places.table = Some("game.cdb".into());
    console.seek_sources_in(places, &mut host);
    for line in text::decode(commands).lines() {
        let _ = console.execute(line, &mut host).map_err(|error| error.to_string());
    }
    if let Some(&kind) = VIEWS.get(data.len() % 32) {
        let pointer = (table.len() % 400, commands.len() % 300);
        LiveView::from(kind).draw(console.machine(), console.symbols(), Some(pointer));
    }
});
