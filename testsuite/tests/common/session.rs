//! A machine with our BIOS, used from the prompt of BASIC or DOS.

use std::{
    fs,
    ops::{Deref, DerefMut},
};

use msx1_machine::{Bios, Config, Standard};

use super::{computer::Computer, path};

const PUTPNT: u16 = 0xF3F8;
const GETPNT: u16 = 0xF3FA;
const KEYBUF: u16 = 0xFBF0;
const KEYBUF_SIZE: u16 = 40;
const LINLEN: u16 = 0xF3B0;
const CNSDFG: u16 = 0xF3DE;
const CURSOR: char = '\u{FF}';

/// How long a program may run before it counts as stuck.
const FRAME_LIMIT: u32 = 6000;

pub fn config(standard: Standard) -> Config {
    let image = fs::read(path(&format!("../roms/bios/bios-{standard}.rom"))).unwrap();
    let mut config = Config::new(standard);
    config.bios = Bios::new(image, None).unwrap();
    config
}

#[derive(Clone)]
pub struct Session(Computer);

impl Deref for Session {
    type Target = Computer;

    fn deref(&self) -> &Computer {
        &self.0
    }
}

impl DerefMut for Session {
    fn deref_mut(&mut self) -> &mut Computer {
        &mut self.0
    }
}

impl Session {
    pub fn power_on(config: Config) -> Self {
        Self(Computer::power_on(config))
    }

    /// Powers on, and runs until some prompt waits for a key.
    pub fn start(config: Config) -> Self {
        let mut session = Self::power_on(config);
        session.wait();
        session
    }

    /// The default machine at BASIC's prompt.
    pub fn basic(standard: Standard) -> Self {
        Self::start(config(standard))
    }

    /// Runs the statements as line 1, and returns the rows that they print.
    pub fn run_line(&mut self, statements: &str) -> Vec<String> {
        self.run(&[format!("1 {statements}")])
    }

    /// Types a case, and returns the rows that it leaves, without the last `Ok`.
    pub fn run(&mut self, lines: &[String]) -> Vec<String> {
        let first_step = lines.iter().position(|line| line.starts_with(['>', '!']));
        let (program, steps) = lines.split_at(first_step.unwrap_or(lines.len()));
        for line in program {
            self.enter(line);
        }
        if steps.is_empty() {
            self.enter("CLS:RUN");
        } else {
            self.type_text("\x0C");
        }
        for step in steps {
            match step.split_once(' ').unwrap_or((step, "")) {
                (">", text) => self.enter(text),
                (">>", text) => {
                    self.type_text(&format!("{text}\r"));
                    self.run_frames(30);
                }
                ("!", keys) => {
                    self.tap(keys);
                    self.wait();
                }
                _ => panic!("not a step: {step}"),
            }
        }
        let mut rows = self.rows();
        rows.pop_if(|row| row == "Ok");
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        rows
    }

    /// Types a line and RETURN, and waits until BASIC wants another key.
    pub fn enter(&mut self, line: &str) {
        self.type_text(&format!("{line}\r"));
        self.wait();
    }

    /// Puts text straight into the key buffer. `{1C}` stands for the character with that code.
    pub fn type_text(&mut self, mut text: &str) {
        while let Some(&first) = text.as_bytes().first() {
            let escape = text.get(..4).and_then(|start| start.strip_prefix('{')?.strip_suffix('}'));
            let code = escape.and_then(|digits| u8::from_str_radix(digits, 16).ok());
            text = &text[if code.is_some() { 4 } else { 1 }..];
            self.type_code(code.unwrap_or(first));
        }
    }

    fn type_code(&mut self, code: u8) {
        let place = self.word(PUTPNT);
        let next = KEYBUF + (place - KEYBUF + 1) % KEYBUF_SIZE;
        if next == self.word(GETPNT) {
            self.wait();
        }
        self.poke(place, &[code]);
        self.poke(PUTPNT, &next.to_le_bytes());
    }

    /// Holds the keys, named with spaces between them, for long enough to be scanned.
    pub fn tap(&mut self, keys: &str) {
        self.press(keys);
        self.run_frames(8);
        self.release(keys);
        self.run_frames(8);
    }

    pub fn wait(&mut self) {
        let is_waiting = self.waits_within(FRAME_LIMIT);
        let (pc, screen) = (self.machine.cpu().pc, self.rows().join("\n"));
        assert!(is_waiting, "still running, near {pc:04X}:\n{screen}");
    }

    /// Runs until BASIC has taken every key and sleeps for another, which only CHGET does.
    pub fn waits_within(&mut self, frames: u32) -> bool {
        (0..frames).any(|_| {
            // An odd length, so that the samples do not all fall in the interrupt handler.
            self.run_for(50_001);
            self.is_waiting()
        })
    }

    fn is_waiting(&self) -> bool {
        self.machine.cpu().halted && self.word(PUTPNT) == self.word(GETPNT)
    }

    pub fn run_frames(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.machine.run_frame());
    }

    /// The text screen down to its last used row, without margins and function keys.
    pub fn rows(&self) -> Vec<String> {
        let screen = self.screen();
        let margin = (screen[0].chars().count() + 1).saturating_sub(self.byte(LINLEN).into()) / 2;
        let height = if self.byte(CNSDFG) == 0 { 24 } else { 23 };
        let text = |row: &String| {
            let row: String = row.chars().skip(margin).collect();
            row.replace(CURSOR, " ").trim_end().to_owned()
        };
        let mut rows: Vec<_> = screen[..height].iter().map(text).collect();
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        rows
    }
}
