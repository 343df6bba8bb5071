//! The real program playing `panel.asm`, read back from the X server's screen.

use std::fs::{self, File};
use std::process::Stdio;

use msx1_machine::{Config, Machine, Standard};

use crate::desktop::{Desktop, Process, wait_for};

/// A 3,579,545 Hz clock over 32 times the period of 254.
pub const TONE_HZ: f64 = 440.4;

/// The row of characters on which the panel starts.
const FIRST_ROW: usize = 16;

/// Eleven keyboard rows and two joysticks.
pub type Inputs = [u8; 13];

/// What the cartridge shows.
pub struct Panel {
    pub frames: u16,
    pub down: Inputs,
    pub ever_down: Inputs,
}

pub fn assemble_panel(desktop: &Desktop, name: &str) {
    fs::write(desktop.path("panel.asm"), include_str!("panel.asm")).unwrap();
    desktop.run(&format!("pasmo --bin panel.asm {name}"));
}

pub struct Game<'a> {
    pub desktop: &'a Desktop,
    pub process: Process,
    pub window: String,
    /// A machine like the program's, for the size of its picture.
    twin: Machine,
    /// The left, top, width and height of the picture on the screen.
    pub area: [usize; 4],
}

impl<'a> Game<'a> {
    /// Starts the program, gives its window the focus and waits for the panel.
    pub fn start(desktop: &'a Desktop, standard: Standard, options: &[&str]) -> Self {
        Self::start_with(desktop, standard, "play", options)
    }

    /// Starts the program with another subcommand.
    pub fn start_with(
        desktop: &'a Desktop,
        standard: Standard,
        command: &str,
        options: &[&str],
    ) -> Self {
        assemble_panel(desktop, "panel.rom");
        let machine = if standard == Standard::Pal { "pal" } else { "ntsc" };
        let arguments = [&[command, "panel.rom", "--machine", machine], options].concat();
        let game = Self::open(desktop, standard, &arguments);
        game.wait_until("the panel", |panel| panel.frames > 0);
        game
    }

    /// Starts the program with any arguments, and gives its window the focus.
    pub fn open(desktop: &'a Desktop, standard: Standard, arguments: &[&str]) -> Self {
        let process = Process::spawn(
            // Under `nohup` it would inherit an ignored SIGHUP.
            (desktop.command("env"))
                .args(["--default-signal", env!("CARGO_BIN_EXE_msx1")])
                .args(arguments)
                .stdin(Stdio::piped())
                .stdout(File::create(desktop.path("stdout")).unwrap())
                .stderr(File::create(desktop.path("stderr")).unwrap()),
        );
        let search = "xdotool search --onlyvisible --name .-.msx1";
        let window = wait_for("the window", || desktop.try_run(search));
        desktop.run(&format!("xdotool windowfocus --sync {window}"));
        let (area, twin) = (desktop.area(&window), Machine::new(Config::new(standard)).unwrap());
        Self { desktop, process, window, twin, area }
    }

    /// The panel, if it is on the screen.
    pub fn panel(&self) -> Option<Panel> {
        let bytes: Vec<u8> = (0..8).flat_map(|row| self.lamp_row(row).to_be_bytes()).collect();
        bytes.starts_with(&[0x5A, 0xA5]).then(|| Panel {
            frames: u16::from_le_bytes([bytes[2], bytes[3]]),
            down: bytes[4..17].try_into().unwrap(),
            ever_down: bytes[17..30].try_into().unwrap(),
        })
    }

    pub fn wait_until(&self, what: &str, condition: impl Fn(&Panel) -> bool) -> Panel {
        wait_for(what, || self.panel().filter(&condition))
    }

    /// What the program has written to standard error.
    pub fn messages(&self) -> String {
        fs::read_to_string(self.desktop.path("stderr")).unwrap()
    }

    fn lamp_row(&self, row: usize) -> u32 {
        let picture = self.twin.picture();
        let (origin_x, origin_y) = picture.active_origin();
        let [left, top, width, height] = self.area;
        let y = top + (origin_y + (FIRST_ROW + row) * 8 + 4) * height / picture.height();
        let line = self.desktop.screen_line(y);
        (0..32).fold(0, |lamps, column| {
            let x = left + (origin_x + column * 8 + 4) * width / picture.width();
            lamps << 1 | u32::from(line[x] == 0xFF_FFFF)
        })
    }
}
