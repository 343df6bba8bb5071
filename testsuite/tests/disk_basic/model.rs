//! Seeded random programs of file statements, against a model of what they read and leave.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::{common::trials::Tests, disks, tests};

pub const TESTS: Tests = tests![random_statements_match_the_model];

const NAMES: [&str; 4] = ["P", "Q.X", "R.XYZ", "STUVWXYZ"];
const END_OF_TEXT: u8 = 0x1A;

#[derive(Clone, Copy)]
enum Mode {
    Input,
    Output,
    Random { length: usize },
}

#[derive(Clone, Copy)]
struct OpenFile {
    name: &'static str,
    mode: Mode,
    /// In bytes.
    position: usize,
}

/// Each step changes the model, and gives the statement that should do the same.
#[derive(Default)]
struct Model {
    files: BTreeMap<String, Vec<u8>>,
    open: [Option<OpenFile>; 3],
    /// What the program writes to file 4: all that it reads, and a character for each error.
    log: Vec<u8>,
}

impl Model {
    fn step(&mut self, random: &mut Rng) -> String {
        let number = random.usize(..self.open.len());
        match (random.u8(..10), self.open[number]) {
            (0, _) => self.change_directory(random),
            (_, None) => self.open(number, random),
            (1 | 2, _) => self.close(number),
            (_, Some(mut file)) => {
                let statement = self.transfer(number + 1, &mut file, random);
                self.open[number] = Some(file);
                statement
            }
        }
    }

    fn is_open(&self, name: &str) -> bool {
        self.open.iter().flatten().any(|file| file.name == name)
    }

    fn change_directory(&mut self, random: &mut Rng) -> String {
        let [old, new] = [(); 2].map(|()| NAMES[random.usize(..NAMES.len())]);
        let word = random.choice(["KILL", "NAME", "COPY"]).unwrap();
        match word {
            _ if !self.files.contains_key(old) => self.log.push(53),
            _ if self.is_open(old) => self.log.push(64),
            "KILL" => drop(self.files.remove(old)),
            "NAME" if self.files.contains_key(new) => self.log.push(65),
            "NAME" => {
                let bytes = self.files.remove(old).unwrap();
                self.files.insert(new.into(), bytes);
            }
            _ if old == new => self.log.push(5),
            _ if self.is_open(new) => self.log.push(64),
            _ => drop(self.files.insert(new.into(), self.files[old].clone())),
        }
        match word {
            "KILL" => format!("KILL\"{old}\""),
            "NAME" => format!("NAME\"{old}\"AS\"{new}\""),
            _ => format!("COPY\"{old}\"TO\"{new}\""),
        }
    }

    fn open(&mut self, number: usize, random: &mut Rng) -> String {
        let name = NAMES[random.usize(..NAMES.len())];
        let length = random.usize(1..=255);
        let word = random.choice(["INPUT", "INPUT", "OUTPUT", "APPEND", ""]).unwrap();
        if self.is_open(name) {
            self.log.push(54);
        } else if matches!(word, "INPUT" | "APPEND") && !self.files.contains_key(name) {
            self.log.push(53);
        } else {
            let bytes = self.files.entry(name.into()).or_default();
            let (mode, position) = match word {
                "INPUT" => (Mode::Input, 0),
                "APPEND" => (Mode::Output, text_length(bytes)),
                "OUTPUT" => {
                    bytes.clear();
                    (Mode::Output, 0)
                }
                _ => (Mode::Random { length }, 0),
            };
            self.open[number] = Some(OpenFile { name, mode, position });
        }
        match word {
            "" => format!("OPEN\"{name}\"AS{}LEN={length}", number + 1),
            _ => format!("OPEN\"{name}\"FOR {word} AS{}", number + 1),
        }
    }

    fn close(&mut self, number: usize) -> String {
        if let Some(mut file @ OpenFile { mode: Mode::Output, .. }) = self.open[number].take() {
            self.write(&mut file, &[END_OF_TEXT]);
        }
        format!("CLOSE{}", number + 1)
    }

    fn write(&mut self, file: &mut OpenFile, written: &[u8]) {
        let bytes = self.files.get_mut(file.name).unwrap();
        let end = file.position + written.len();
        bytes.resize(end.max(bytes.len()), 0);
        bytes[file.position..end].copy_from_slice(written);
        file.position = end;
    }

    fn transfer(&mut self, number: usize, file: &mut OpenFile, random: &mut Rng) -> String {
        let (count, code) = (random.usize(1..=255), random.u8(b'a'..=b'z'));
        let bytes = &self.files[file.name];
        match file.mode {
            Mode::Output => {
                self.write(file, &[&vec![code; count][..], b"\r\n"].concat());
                format!("?#{number},STRING$({count},{code})")
            }
            Mode::Input => {
                let text = &bytes[file.position..text_length(bytes)];
                self.log.extend(text.get(..count).unwrap_or(&[55]));
                file.position += count.min(text.len());
                format!("A$=INPUT$({count},{number}):?#4,A$;")
            }
            Mode::Random { length } => {
                let mut record = String::new();
                if file.position > bytes.len() || random.bool() {
                    let index = random.usize(..=bytes.len() / length);
                    (file.position, record) = (index * length, format!(",{}", index + 1));
                }
                let field = format!("FIELD{number},{length}AS F$");
                if random.bool() {
                    self.write(file, &vec![code; length]);
                    return format!("{field}:LSET F$=STRING$({length},{code}):PUT{number}{record}");
                }
                if file.position < bytes.len() {
                    self.log.extend(bytes[file.position..].iter().chain(&[0; 255]).take(length));
                    file.position += length;
                } else {
                    self.log.push(55);
                }
                format!("{field}:GET{number}{record}:?#4,F$;")
            }
        }
    }
}

fn text_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|&byte| byte == END_OF_TEXT).unwrap_or(bytes.len())
}

fn random_statements_match_the_model() {
    for seed in 0..3 {
        let (mut model, mut random) = (Model::default(), Rng::with_seed(seed));
        let statements: Vec<_> = (0..90).map(|_| model.step(&mut random)).collect();
        // After an error E is set, and the rest of that line must log nothing.
        let lines = statements.iter().map(|line| line.replace(":?#4", ":IF E=0 THEN?#4"));
        let body: String =
            lines.zip(10..).map(|(line, number)| format!("{number} E=0:{line}\n")).collect();
        let program = format!(
            "1 CLEAR 999:MAXFILES=4:OPEN\"LOG\"FOR OUTPUT AS4:ON ERROR GOTO 9:GOTO 10\n\
            9 E=1:?#4,CHR$(ERR);:RESUME NEXT\n{body}999 END"
        );
        let session = disks::run_autoexec(&program, &[]);
        assert_eq!(session.rows(), ["Ok"], "seed {seed}");

        for number in 0..model.open.len() {
            model.close(number);
        }
        model.files.insert("LOG".into(), [&model.log[..], &[END_OF_TEXT]].concat());
        model.files.insert("AUTOEXEC.BAS".into(), program.clone().into());
        let files = BTreeMap::from_iter(session.files(0));
        assert!(files.keys().eq(model.files.keys()), "seed {seed}: {:?}\n{program}", files.keys());
        for (name, bytes) in files {
            let [found, expected] = [&bytes, &model.files[&name]].map(|it| it.escape_ascii());
            assert_eq!(found.to_string(), expected.to_string(), "seed {seed}, {name}\n{program}");
        }
    }
}
