//! pasmo writes no line table, so its listing is read in step with the source. The listing says
//! which way each `IF` went and how often each loop ran, so no expression is evaluated. Every
//! instruction must match the source's mnemonic and the ROM's bytes: lines are right, or refused.

mod listing;
mod statement;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

use msx1_machine::text::quote;

use super::{Error, Loader, SourceLine};
use listing::Event;
use statement::{Keyword, Statement, end_of_block, position_outside};

const MAIN_EXTENSIONS: [&str; 4] = ["asm", "ASM", "z80", "s"];
const ENDED_BY_ENDM: [Keyword; 3] = [Keyword::Macro, Keyword::Rept, Keyword::Irp];

/// How deep includes, macros and loops may be within each other.
const DEEPEST: usize = 200;

pub fn recognises(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("\t\tORG ") || line.starts_with(listing::LAST_LINE))
}

pub fn read(text: &str, rom: &[u8], loader: &mut Loader) -> Result<(), Error> {
    let events = listing::events(text);
    listing::check(loader.table, text, &events, rom)?;
    let (path, source) = main_source(loader)?;
    let mut walk =
        Walk { loader, events: &events, macros: BTreeMap::new(), calls: vec![], depth: 0 };
    let main = walk.parse(path, &source);
    walk.run(&main)?;
    match walk.take() {
        None => Ok(()),
        Some(_) => Err(walk.mismatch((main.file, source.lines().count().max(1) as u32), &events)),
    }
}

fn main_source(loader: &mut Loader) -> Result<(PathBuf, String), Error> {
    if let Some(path) = &loader.places.main_source {
        let text = loader.text(path)?.ok_or_else(|| Error::of(path, "no such file"))?;
        return Ok((path.clone(), text));
    }
    let stem = loader.table.file_stem().unwrap_or_default().to_string_lossy();
    for extension in MAIN_EXTENSIONS {
        if let Some(found) = loader.search(&format!("{stem}.{extension}"))? {
            return Ok(found);
        }
    }
    let cause = format!("there is no {stem}.asm near it; name the source that pasmo was given");
    Err(Error::of(loader.table, cause))
}

/// A file's number and a line's.
type FileAndLine = (usize, u32);

/// A file, or the body of a macro or a loop.
#[derive(Clone)]
struct Block {
    file: usize,
    statements: Rc<[Statement]>,
    range: Range<usize>,
    /// The names that stand for arguments here.
    parameters: Rc<[String]>,
}

impl Block {
    fn is_parameter(&self, word: &str) -> bool {
        word.contains("##") || self.parameters.iter().any(|name| name.eq_ignore_ascii_case(word))
    }
}

/// How a block was left.
#[derive(PartialEq)]
enum Exit {
    AtItsEnd,
    Exitm,
    End,
}

struct Walk<'a, 'b> {
    loader: &'a mut Loader<'b>,
    /// The listing's events that are still to be matched.
    events: &'a [(usize, Event<'a>)],
    macros: BTreeMap<&'a str, Block>,
    /// The calls of macros that have yet to make an instruction. They share the first.
    calls: Vec<FileAndLine>,
    depth: usize,
}

impl<'a> Walk<'a, '_> {
    fn parse(&mut self, path: PathBuf, text: &str) -> Block {
        let statements: Rc<[_]> =
            (1..).zip(text.lines()).map(|(line, text)| Statement::new(line, text)).collect();
        let (file, range) = (self.loader.add_file(path, Some(text)), 0..statements.len());
        Block { file, statements, range, parameters: Rc::new([]) }
    }

    fn take_if(&mut self, event: &Event) -> bool {
        let is_next = self.events.first().is_some_and(|next| next.1 == *event);
        self.events = &self.events[usize::from(is_next)..];
        is_next
    }

    /// The next event but for data, which has no lines.
    fn take(&mut self) -> Option<&'a Event<'a>> {
        while self.take_if(&Event::Data) {}
        self.events.split_off_first().map(|next| &next.1)
    }

    fn error(&self, (file, line): FileAndLine, cause: String) -> Error {
        Error::at(&self.loader.found.files[file], line, cause)
    }

    /// The error that the last event taken, which is one of `earlier`, does not belong at `place`.
    fn mismatch(&self, place: FileAndLine, earlier: &[(usize, Event)]) -> Error {
        let taken = earlier[..earlier.len() - self.events.len()].last();
        let line = taken.map_or("the end".into(), |(number, _)| format!("line {number}"));
        let table = self.loader.table.display();
        self.error(place, format!("this does not match {line} of {table}; run `pasmo -d` again"))
    }

    /// A statement's keyword, or `None` for a macro's call or a parameter, which may be anything.
    fn classify(&self, statement: &Statement, block: &Block) -> Option<Keyword> {
        let is_macro = |word: &str| {
            self.macros.contains_key(word) || self.macros.contains_key(&*word.to_uppercase())
        };
        let (head, keyword) = (statement.head.as_deref(), statement.keyword);
        match keyword {
            Some(Keyword::Macro | Keyword::Other) => keyword,
            _ if head.is_some_and(is_macro) => None,
            Some(_) => keyword,
            None if statement.is_indented && head.is_some_and(|it| block.is_parameter(it)) => None,
            None if statement.words.is_empty() => Some(Keyword::Other),
            None => None,
        }
    }

    fn run(&mut self, block: &Block) -> Result<Exit, Error> {
        let mut next = block.range.start;
        while let Some(statement) = block.statements[..block.range.end].get(next) {
            next += 1;
            let rest = &block.statements[next..block.range.end];
            let (place, earlier) = ((block.file, statement.line), self.events);
            let keyword = self.classify(statement, block);
            match keyword {
                Some(Keyword::Other | Keyword::Endif) => continue,
                Some(Keyword::End) => return Ok(Exit::End),
                Some(Keyword::Else) => {
                    next += end_of_block(rest, &[Keyword::If], Keyword::Endif);
                    continue;
                }
                Some(Keyword::Data) | None if self.take_if(&Event::Data) => continue,
                Some(Keyword::Data) => continue,
                _ => {}
            }
            let mut body = |names: &[String]| {
                let range = next..next + end_of_block(rest, &ENDED_BY_ENDM, Keyword::Endm);
                next = range.end + 1;
                let parameters = block.parameters.iter().chain(names).cloned().collect();
                Block { range, parameters, ..block.clone() }
            };
            let mut exit = Exit::AtItsEnd;
            match (keyword, self.take()) {
                (
                    Some(Keyword::Instruction) | None,
                    Some(Event::Instruction { address, bytes, text }),
                ) if keyword.is_none() || has_mnemonic(text, &statement.words[0]) => {
                    self.add(place, *address, bytes.len() as u16);
                }
                (Some(Keyword::If), Some(Event::If(true))) => {}
                (Some(Keyword::If), Some(Event::If(false))) => {
                    next +=
                        1 + position_outside(rest, &[Keyword::If], Keyword::Endif, Keyword::Else);
                }
                (Some(Keyword::Exitm), Some(Event::Exitm)) => return Ok(Exit::Exitm),
                (Some(Keyword::Macro), Some(Event::Define(name))) => {
                    self.macros.insert(name, body(&statement.words[1..]));
                }
                (Some(Keyword::Rept | Keyword::Irp), Some(&Event::Repeat(has_rounds))) => {
                    let is_irp = keyword == Some(Keyword::Irp);
                    let body = body(statement.words.get(1..2).filter(|_| is_irp).unwrap_or(&[]));
                    if has_rounds {
                        exit = self.repeat(&body, place)?;
                    }
                }
                (None, Some(Event::Expand(name))) if self.macros.contains_key(name) => {
                    let waiting = self.calls.len();
                    self.calls.push(place);
                    exit = self.repeat(&self.macros[name].clone(), place)?;
                    self.calls.truncate(waiting);
                }
                (Some(Keyword::Include), Some(Event::Include(name))) => {
                    exit = self.include(name, place)?;
                }
                _ => return Err(self.mismatch(place, earlier)),
            }
            if exit == Exit::End {
                return Ok(exit);
            }
        }
        Ok(Exit::AtItsEnd)
    }

    fn add(&mut self, place: FileAndLine, address: u16, length: u16) {
        let places = self.calls.drain(..).chain([place]);
        let lines =
            places.map(|(file, line)| SourceLine { file, line, address, bank: None, length });
        self.loader.found.lines.extend(lines);
    }

    fn descend(&mut self, block: &Block, from: FileAndLine) -> Result<Exit, Error> {
        if self.depth == DEEPEST {
            return Err(self.error(from, format!("macros and includes may be {DEEPEST} deep")));
        }
        self.depth += 1;
        let exit = self.run(block);
        self.depth -= 1;
        exit
    }

    /// Runs the body of a macro or a loop until the listing leaves it.
    fn repeat(&mut self, body: &Block, place: FileAndLine) -> Result<Exit, Error> {
        loop {
            let earlier = self.events;
            let exit = self.descend(body, place)?;
            if exit != Exit::AtItsEnd || self.take_if(&Event::Endm) {
                return Ok(exit);
            }
            if self.events.len() == earlier.len() {
                self.take();
                return Err(self.mismatch(place, earlier));
            }
        }
    }

    fn include(&mut self, name: &str, place: FileAndLine) -> Result<Exit, Error> {
        let (path, text) = self.loader.search(name)?.ok_or_else(|| {
            self.error(place, format!("cannot find {}; name the folder that has it", quote(name)))
        })?;
        let file = self.parse(path, &text);
        let (exit, earlier) = (self.descend(&file, place)?, self.events);
        if exit == Exit::End || self.take() == Some(&Event::EndOfInclude) {
            return Ok(exit);
        }
        Err(self.mismatch((file.file, file.range.end.max(1) as u32), earlier))
    }
}

fn has_mnemonic(instruction: &str, mnemonic: &str) -> bool {
    instruction.split(' ').next().is_some_and(|word| word.eq_ignore_ascii_case(mnemonic))
}
