//! The cases of the Fuse emulator: a few instructions each, on a bare Z80, with timed bus events.

use std::iter::Peekable;
use std::path::{Path, PathBuf};
use std::vec;

use msx1_machine::z80::{After, Time};

use super::field::{self, Field, Field::*};
use super::recorder::{self, Access, AccessKind, Recorder};
use super::{Error, Job, Outcome, files};

pub const REMEDY: &str = "give a folder with tests.in and tests.expected from Fuse's z80/tests";

/// A limit on the length of a case. The longest published one takes under a thousand T-states.
const MAX_T_STATES: Time = 100_000;

/// Where later findings on real chips overturned what Fuse expects. PC moves past a `HALT`, and a
/// block instruction that repeats changes F and MEMPTR (David Banks's "Undocumented Flags").
const LATER_VALUES: [(&str, &[(Field, u16)]); 6] = [
    ("76", &[(Pc, 0x0001)]),
    ("edb2_1", &[(F, 0x00), (Memptr, 0x0001)]),
    ("edb3_1", &[(F, 0x03), (Memptr, 0x0001)]),
    ("edb9_2", &[(F, 0xAF)]),
    ("edba_1", &[(Memptr, 0x0001)]),
    ("edbb_1", &[(F, 0x03), (Memptr, 0x0001)]),
];

pub fn job(paths: &[PathBuf]) -> Result<Option<Job>, Error> {
    let (before, after) =
        match (files::find(paths, "tests.in"), files::find(paths, "tests.expected")) {
            (Some(before), Some(after)) => (before, after),
            (None, None) => return Ok(None),
            (Some(lone), None) | (None, Some(lone)) => {
                return Err(Error::new(lone, "the other file of the pair is missing", REMEDY));
            }
        };
    let (inputs, mut results) = (read(before)?, read(after)?);
    if !inputs.iter().map(|case| &case.name).eq(results.iter().map(|case| &case.name)) {
        return Err(Error::new(after, "its cases are not those of tests.in", REMEDY));
    }
    results.iter_mut().for_each(Record::bring_up_to_date);
    Ok(Some(Job::short(1, move || {
        let cases = inputs.iter().zip(&results);
        Ok(Outcome::of(cases.map(|(input, result)| (input.name.as_str(), run(input, result)))))
    })))
}

/// A case's state before or after.
struct Record {
    name: String,
    events: Vec<Access>,
    fields: Vec<(Field, u16)>,
    time: Time,
    memory: Vec<(u16, u8)>,
}

impl Record {
    fn bring_up_to_date(&mut self) {
        let later = LATER_VALUES.iter().filter(|case| case.0 == self.name).flat_map(|case| case.1);
        for &(field, value) in later {
            self.fields.retain(|old| old.0 != field);
            self.fields.push((field, value));
        }
    }
}

fn run(input: &Record, expected: &Record) -> Result<(), String> {
    let mut bus = Recorder::<0>::new(input.memory.clone());
    bus.fill = [0xDE, 0xAD, 0xBE, 0xEF];
    let mut cpu = field::cpu_with(&input.fields);
    let mut events = Vec::new();
    while cpu.time < input.time || matches!(cpu.after, After::Prefix(_)) && cpu.time < MAX_T_STATES
    {
        let start = cpu.time;
        cpu.step(&mut bus);
        // Fuse leaves out the read of the offset of a relative jump that is not taken.
        // SingleStepTests covers that read.
        if let [Access { value: Some(0x10 | 0x20 | 0x28 | 0x30 | 0x38), .. }, _] = bus.accesses[..]
            && cpu.time - start <= 8
        {
            bus.accesses.pop();
        }
        events.extend(bus.accesses.drain(..).map(as_in_fuse));
    }
    field::compare(&cpu, &expected.fields, expected.time)?;
    bus.compare_memory(&expected.memory)?;
    recorder::compare(&events, &expected.events)
}

/// Fuse does not mark fetches, and stamps a memory access at the end of its machine cycle.
fn as_in_fuse(access: Access) -> Access {
    match access.kind {
        AccessKind::Fetch => Access { at: access.at + 3, kind: AccessKind::Read, ..access },
        AccessKind::Read | AccessKind::Write => Access { at: access.at + 2, ..access },
        _ => access,
    }
}

fn read(path: &Path) -> Result<Vec<Record>, Error> {
    let text = files::read_text(path).map_err(|error| Error::new(path, error, REMEDY))?;
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let lines: Vec<_> = (1..).zip(lines).filter(|(_, words)| !words.is_empty()).collect();
    let mut parser = Parser { lines: lines.into_iter().peekable(), line: 0 };
    let mut records = Vec::new();
    while records.is_empty() || parser.lines.peek().is_some() {
        let record = parser.record().ok_or_else(|| {
            let cause = match parser.line {
                0 => "it has no cases".to_owned(),
                line => format!("it is malformed or cut short at line {line}"),
            };
            Error::new(path, cause, REMEDY)
        });
        records.push(record?);
    }
    Ok(records)
}

/// Reads either file: they differ only in the events, and in a `-1` that ends each input.
struct Parser<'a> {
    lines: Peekable<vec::IntoIter<(usize, Vec<&'a str>)>>,
    /// The number of the line last taken.
    line: usize,
}

impl<'a> Parser<'a> {
    fn take_if(&mut self, wanted: impl Fn(&[&str]) -> bool) -> Option<Vec<&'a str>> {
        let (line, words) = self.lines.next_if(|(_, words)| wanted(words))?;
        self.line = line;
        Some(words)
    }

    fn take<const WORDS: usize>(&mut self) -> Option<[&'a str; WORDS]> {
        self.take_if(|_| true)?.try_into().ok()
    }

    fn record(&mut self) -> Option<Record> {
        let [name] = self.take()?;
        let events = self.events()?;

        let [af, pairs @ ..] = self.take::<13>()?;
        let [a, f] = word(af)?.to_be_bytes();
        let mut fields = vec![(A, a.into()), (F, f.into())];
        for (field, text) in
            [Bc, De, Hl, Af2, Bc2, De2, Hl2, Ix, Iy, Sp, Pc, Memptr].into_iter().zip(pairs)
        {
            fields.push((field, word(text)?));
        }
        let [bytes @ .., time] = self.take::<7>()?;
        for (field, text) in [I, R, Iff1, Iff2, Im, Halted].into_iter().zip(bytes) {
            fields.push((field, byte(text)?.into()));
        }
        let time = time.parse().ok().filter(|&time| time <= MAX_T_STATES)?;
        Some(Record { name: name.to_owned(), events, fields, time, memory: self.memory()? })
    }

    fn events(&mut self) -> Option<Vec<Access>> {
        let mut events = Vec::new();
        while let Some(words) = self.take_if(|words| matches!(words.len(), 3 | 4)) {
            let kind = match words[1] {
                "MR" => AccessKind::Read,
                "MW" => AccessKind::Write,
                "PR" => AccessKind::Input,
                "PW" => AccessKind::Output,
                // Points at which a ZX Spectrum may hold the CPU up.
                "MC" | "PC" => continue,
                _ => return None,
            };
            let [at, _, address, value] = words[..] else { return None };
            events.push(Access::new(at.parse().ok()?, kind, word(address)?, byte(value)?));
        }
        Some(events)
    }

    fn memory(&mut self) -> Option<Vec<(u16, u8)>> {
        let mut memory = Vec::new();
        while let Some(words) = self.take_if(|words| words.ends_with(&["-1"])) {
            if let [start, bytes @ .., _] = &words[..] {
                let bytes: Vec<u8> = bytes.iter().copied().map(byte).collect::<Option<_>>()?;
                memory.extend(recorder::cells(word(start)?, &bytes));
            }
        }
        Some(memory)
    }
}

fn word(text: &str) -> Option<u16> {
    u16::from_str_radix(text, 16).ok()
}

fn byte(text: &str) -> Option<u8> {
    u8::from_str_radix(text, 16).ok()
}
