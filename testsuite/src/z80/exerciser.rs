//! Programs that put instructions through many states and compare CRCs with those of a real Z80:
//! Frank Cringle's zexdoc and zexall, and Patrik Rak's z80test 1.0.

use std::path::PathBuf;

use msx1_machine::z80::{Bus, Cpu, DirectBus, Time};
use sha2::{Digest, Sha256};

use super::{Error, Job, Outcome, Progress, files};

pub const REMEDY: &str = "testsuite/tools/get-exercisers DIR fetches the five programs";

/// T-states in a unit of work.
const SLICE: Time = 1_000_000;
/// A byte written here is printed. No exerciser uses the address.
const CONSOLE: u16 = 0x0040;
/// The most output that is kept: several times what a run prints when every test fails.
const MAX_PRINTED: usize = 1 << 16;
/// `di`, `halt` at address 0, where every program goes when it is done.
const EXIT: [u8; 2] = [0xF3, 0x76];

/// The few system routines that a program calls, and the text with which it ends.
struct System {
    origin: u16,
    routines: &'static [(u16, &'static [u8])],
    final_message: &'static str,
}

const CP_M: System = System {
    origin: 0x0100,
    routines: &[
        (0x0005, &[0xC3, 0x00, 0xF0]), // jp BDOS, whose address is also the top of the stack
        (
            0xF000,
            &[
                0x79, 0xFE, 0x02, 0x7B, 0x28, 0x0A, // function 2 prints E
                0x1A, 0xFE, b'$', 0xC8, // function 9 prints from DE up to a dollar
                0x32, 0x40, 0x00, 0x13, 0x18, 0xF6, // ld (CONSOLE),a; inc de; loop
                0x32, 0x40, 0x00, 0xC9, // ld (CONSOLE),a; ret
            ],
        ),
    ],
    final_message: "Tests complete",
};

const SPECTRUM: System = System {
    origin: 0x8000,
    routines: &[
        (0x0010, &[0x32, 0x40, 0x00, 0xC9]), // ld (CONSOLE),a; ret
        (0x1601, &[0xC9]),                   // opens a channel
    ],
    final_message: "Result:",
};

pub struct Exerciser {
    file: &'static str,
    /// The file's hash. A failure of any other program might not be the CPU's fault.
    sha256: &'static str,
    system: System,
    tests: usize,
    /// The time limit, in units of [`SLICE`]: a little more than a correct run takes.
    slices: u64,
}

pub static EXERCISERS: [Exerciser; 5] = [
    Exerciser {
        file: "zexdoc.com",
        sha256: "34923a7ed82285d3038b2d54bd64899e12173eebb61f9d07b4fc72e78af2ae8f",
        system: CP_M,
        tests: 67,
        slices: 48_000,
    },
    Exerciser {
        file: "zexall.com",
        sha256: "6e2da55147a04f28d303d5da6a1e6b771557ac244653590a0f24a2d39c8537e8",
        system: CP_M,
        tests: 67,
        slices: 48_000,
    },
    Exerciser {
        file: "z80full.out",
        sha256: "ed0c280dddf529d5e6085a9331cdaec31308f81751762a5ec0999cafb32187c5",
        system: SPECTRUM,
        tests: 152,
        slices: 1_300,
    },
    Exerciser {
        file: "z80ccf.out",
        sha256: "eaca85dc617db92faa162c19d29227568a344d104f483f4df6bf97d35a296852",
        system: SPECTRUM,
        tests: 152,
        slices: 800,
    },
    Exerciser {
        file: "z80memptr.out",
        sha256: "892d5eb340f7c99e7340b7ce1e12a156513b4804b623bca7cf80700eedaa5973",
        system: SPECTRUM,
        tests: 152,
        slices: 800,
    },
];

impl Exerciser {
    pub fn name(&self) -> &'static str {
        self.file.split_once('.').map_or(self.file, |(stem, _)| stem)
    }

    pub fn job(&'static self, paths: &[PathBuf]) -> Result<Option<Job>, Error> {
        let Some(path) = files::find(paths, self.file) else { return Ok(None) };
        let program = files::read(path).map_err(|error| Error::new(path, error, REMEDY))?;
        let sum = hex::encode(Sha256::digest(&program));
        if sum != self.sha256 {
            return Err(Error::new(path, "it is damaged or is another version", REMEDY));
        }
        let run = Box::new(move |progress: Progress| Ok(self.run(&program, progress)));
        Ok(Some(Job { work: self.slices, run }))
    }

    fn run(&self, program: &[u8], progress: Progress) -> Outcome {
        let mut board = ExerciserBus { memory: vec![0; 0x10000], printed: String::new() };
        for (start, bytes) in [(0, &EXIT[..]), (self.system.origin, program)]
            .into_iter()
            .chain(self.system.routines.iter().copied())
        {
            board.memory[start.into()..][..bytes.len()].copy_from_slice(bytes);
        }
        let mut cpu = Cpu::new();
        // The stack holds zeros, so a return leads to the exit.
        (cpu.pc, cpu.sp) = (self.system.origin, 0x7FF0);

        let mut slices = 0;
        while slices < self.slices && !cpu.halted {
            slices += 1;
            cpu.run_direct(&mut board, slices * SLICE);
            progress(1);
        }
        progress(self.slices - slices);
        self.judge(&board.printed, &cpu)
    }

    fn judge(&self, printed: &str, cpu: &Cpu) -> Outcome {
        // z80test gives the CRCs on a line of their own.
        let printed = printed.replace("\nCRC:", " CRC:");
        let lines = printed.lines().map(|line| {
            let words = line.split([' ', '.']).filter(|word| !word.is_empty());
            words.collect::<Vec<_>>().join(" ")
        });
        let (mut passed, mut failures) = (0, Vec::new());
        for line in lines {
            if line.ends_with(" OK") {
                passed += 1;
            } else if line.contains("ERROR") || line.contains("FAILED") {
                failures.push(line);
            }
        }
        let (reported, tests) = (passed + failures.len(), self.tests);
        let exited =
            usize::from(cpu.pc) == EXIT.len() && printed.contains(self.system.final_message);
        if !cpu.halted || !exited || reported != tests {
            let state = if cpu.halted { "stopped" } else { "was still running" };
            let pc = cpu.pc;
            failures.push(format!("it {state} at {pc:04X}h after {reported} of {tests} tests"));
        }
        Outcome { cases: tests, passed: passed.min(tests), failures }
    }
}

struct ExerciserBus {
    memory: Vec<u8>,
    printed: String,
}

impl ExerciserBus {
    #[cold]
    fn print(&mut self, byte: u8) {
        if self.printed.len() < MAX_PRINTED {
            self.printed.push(match byte {
                b'\r' => '\n',
                b' '..=b'~' => byte.into(),
                _ => ' ',
            });
        }
    }
}

impl Bus for ExerciserBus {
    const M1_WAIT: Time = 0;

    fn read(&mut self, address: u16, _: Time) -> u8 {
        self.memory[usize::from(address)]
    }

    fn write(&mut self, address: u16, value: u8, _: Time) {
        self.memory[usize::from(address)] = value;
        if address == CONSOLE {
            self.print(value);
        }
    }

    /// z80test's CRCs were taken on a Spectrum with no key down.
    fn input(&mut self, _: u16, _: Time) -> u8 {
        0xBF
    }

    fn output(&mut self, _: u16, _: u8, _: Time) {}
}

impl DirectBus for ExerciserBus {
    fn memory(&mut self) -> &mut Vec<u8> {
        &mut self.memory
    }

    #[inline(always)]
    fn write_index<const N: usize>(&self, address: u16) -> u32 {
        let reaches_console = usize::from(CONSOLE.wrapping_sub(address)) < N;
        if reaches_console { 0x10000 } else { address.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TWO_TESTS: Exerciser =
        Exerciser { file: "two.com", sha256: "", system: CP_M, tests: 2, slices: 2 };

    /// Prints `text` and jumps to `then`.
    fn failures(text: &str, then: u16) -> Vec<String> {
        let code = [0x11, 0x0B, 0x01, 0x0E, 9, 0xCD, 5, 0, 0xC3];
        let program = [&code[..], &then.to_le_bytes(), text.as_bytes(), b"$"].concat();
        TWO_TESTS.run(&program, &|_| {}).failures
    }

    #[test]
    fn only_a_whole_run_with_no_error_passes() {
        let good = "a...  OK\n\rb...  OK\n\rTests complete";
        assert_eq!(failures(good, 0), [""; 0]);
        assert_eq!(failures(good, 0x0108), ["it was still running at 0108h after 2 of 2 tests"]);
        assert_eq!(failures("a OK\rTests complete", 0), ["it stopped at 0002h after 1 of 2 tests"]);
        assert_eq!(failures("a OK\rb...  ERROR crc\rTests complete", 0), ["b ERROR crc"]);
        assert_eq!(failures("a FAILED\rCRC:1\rb OK\rTests complete", 0), ["a FAILED CRC:1"]);
    }

    #[test]
    fn endless_printing_ends_too() {
        let failures = failures("again", 0x0100);
        assert!(failures[0].starts_with("it was still running"), "{failures:?}");
    }
}
