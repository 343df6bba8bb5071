//! A small game, and a host whose files are in memory.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use msx1_debugger::live_view::{LiveView, ViewKind};
use msx1_debugger::{Console, Error, Host, Pace};
use msx1_machine::slots::{Cartridge, Mapper};
use msx1_machine::{Config, History, Machine, Standard, text};

const SYMBOLS: &str = "main EQU 04010H\nwait EQU 04011H\nbump EQU 04020H\n\
                       double EQU 04030H\nscore EQU 0E000H\n";

/// Adds one to `score` in each frame, and sends it to VRAM.
pub fn game() -> Vec<u8> {
    let mut rom = vec![0; 0x4000];
    let mut put = |at: usize, code: &[u8]| rom[at..][..code.len()].copy_from_slice(code);
    put(0, b"AB\x10\x40");
    // main: ei; wait: halt; call bump; ld hl,0x1800; call WRTVRM; jr wait
    put(0x10, &[0xFB, 0x76, 0xCD, 0x20, 0x40, 0x21, 0x00, 0x18, 0xCD, 0x4D, 0x00, 0x18, 0xF4]);
    // bump: ld hl,score; inc (hl); ld a,(hl); ret
    put(0x20, &[0x21, 0x00, 0xE0, 0x34, 0x7E, 0xC9]);
    // double: add hl,hl; ret
    put(0x30, &[0x29, 0xC9]);
    rom
}

#[derive(Clone, Default)]
struct SharedFile(Arc<Mutex<Vec<u8>>>);

impl Write for SharedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Default)]
pub struct MemoryHost {
    files: BTreeMap<PathBuf, SharedFile>,
    pub output: String,
    pub blesses: bool,
    pub breaks_in: bool,
    pub pace: Option<Pace>,
    pub views: Vec<LiveView>,
    /// A new build is ready once so many more frames have ended.
    pub frames_to_build: Option<u32>,
}

impl MemoryHost {
    pub fn put(&mut self, path: &str, bytes: impl AsRef<[u8]>) {
        self.write(path.as_ref(), bytes.as_ref()).unwrap();
    }

    pub fn get(&mut self, path: &str) -> Vec<u8> {
        self.read(path.as_ref()).unwrap()
    }
}

impl Host for MemoryHost {
    fn print(&mut self, text: &str) {
        self.output += text;
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.files.get(path).ok_or(io::ErrorKind::NotFound)?.0.lock().unwrap().clone())
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.create(path)?.write_all(bytes)
    }

    fn create(&mut self, path: &Path) -> io::Result<Box<dyn Write + Send>> {
        self.files.insert(path.into(), SharedFile::default());
        Ok(Box::new(self.files[path].clone()))
    }

    fn machine(&mut self, rom: &Path, options: &[String], _: &Path) -> Result<Machine, String> {
        let image = self.read(rom).map_err(|error| error.to_string())?;
        let mapper: Option<Mapper> = options.get(1).and_then(|name| name.parse().ok());
        let mut config = Config::new(Standard::Ntsc);
        config.cartridges[0] = Some(Cartridge::new(image, mapper).map_err(|it| it.to_string())?);
        let mut machine = Machine::new(config).unwrap();
        machine.set_drawing(false);
        Ok(machine)
    }

    fn rebuilt_machine(
        &mut self,
        rom: &Path,
        options: &[String],
        folder: &Path,
    ) -> Result<Machine, String> {
        self.frames_to_build = None;
        self.machine(rom, options, folder)
    }

    fn wants_reload(&mut self) -> bool {
        self.frames_to_build == Some(0)
    }

    fn frame_ended(&mut self, _: &mut History) {
        self.frames_to_build = self.frames_to_build.map(|frames| frames.saturating_sub(1));
    }

    fn open_view(&mut self, view: LiveView) -> Result<(), String> {
        self.close_view(view.kind());
        self.views.push(view);
        Ok(())
    }

    fn close_view(&mut self, kind: ViewKind) {
        self.views.retain(|view| view.kind() != kind);
    }

    fn blesses(&self) -> bool {
        self.blesses
    }

    fn set_pace(&mut self, pace: Pace, _: &Machine) {
        self.pace = Some(pace);
    }

    fn interrupted(&mut self) -> bool {
        self.breaks_in
    }
}

pub struct Rig {
    pub console: Console,
    pub host: MemoryHost,
}

impl Rig {
    /// Stands at `main`, with a score of 0 and drawing off.
    pub fn new() -> Self {
        let mut host = MemoryHost::default();
        host.put("game.rom", game());
        host.put("game.sym", SYMBOLS);
        let console = Console::new(host.machine("game.rom".as_ref(), &[], "".as_ref()).unwrap());
        let mut rig = Self { console, host };
        rig.ok("cartridge game.rom\nlimit 300\nuntil pc == main && slot(pc) == 1\npoke score 0");
        rig
    }

    /// Powers on with `code` at 0x4010, which is its INIT routine.
    pub fn with_code(code: &[u8], options: &str) -> Self {
        let (mut rig, mut rom) = (Self::new(), [&game()[..0x10], code].concat());
        rom.resize(0x8000, 0);
        rig.host.put("other.rom", rom);
        rig.ok(&format!("cartridge other.rom {options}"));
        rig
    }

    pub fn script(&mut self, bytes: impl AsRef<[u8]>) -> Result<String, Error> {
        self.host.output.clear();
        let text = text::decode(bytes.as_ref());
        self.console.run_script("t.msxtest".as_ref(), &text, &mut self.host)?;
        Ok(self.host.output.clone())
    }

    #[track_caller]
    pub fn ok(&mut self, script: &str) -> String {
        self.script(script).unwrap_or_else(|error| panic!("{}{error}", self.host.output))
    }

    #[track_caller]
    pub fn fails(&mut self, script: &str, status: u8) -> String {
        let error = self.script(script).expect_err(script);
        assert_eq!(error.status(), status, "{error}");
        error.to_string()
    }

    pub fn type_in(&mut self, line: &str) -> Result<(), Error> {
        self.console.execute(line, &mut self.host)
    }

    pub fn state(&self) -> Vec<u8> {
        self.console.machine().save_state()
    }
}

#[track_caller]
pub fn has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
