//! The symbol files of assemblers and linkers. Several share `.sym`, so the content decides.

use msx1_machine::text::quote;

use super::{CARTRIDGE_PAGES, SymbolError};

const FORMS: &str = "`NAME equ VALUE`, `DEF NAME VALUE` or `VALUE NAME`";

const EQUATES: [&str; 4] = ["equ", "%equ", ".equ", "="];

/// One name of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Definition<'a> {
    pub name: &'a str,
    pub number: i64,
    pub bank: Option<u16>,
}

/// Reads every name. A line that is neither a definition nor a known heading is an error.
pub fn parse(text: &str) -> Result<Vec<Definition<'_>>, SymbolError> {
    let is_map = text.lines().any(|line| is_map_heading(&words(0, line)));
    let mut section = if is_map { Section::MapProse } else { Section::Definitions };
    let mut definitions = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let words = words(number, line);
        if let [asxxxx, tool, ..] = words.as_slice()
            && asxxxx.is_any(&["asxxxx"])
            && tool.is_any(&["assembler"])
        {
            let cause = "this is from SDCC's assembler, before linking; load the .noi or .map file";
            return Err(tool.error(cause.into()));
        }
        section = section.after(line, &words);
        match (section, words.as_slice()) {
            (Section::Definitions, [first, rest @ ..]) => {
                definitions.extend(definition(*first, rest)?)
            }
            (Section::MapTable, _) => map_row(&words, &mut definitions)?,
            _ => {}
        }
    }
    Ok(definitions)
}

/// What kind of lines a part of a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Definitions,
    /// asMSX's assembly-time variables, which are not addresses.
    Variables,
    /// In SDCC's map: page headings, the sizes of areas, and the lists of files.
    MapProse,
    /// In SDCC's map: the `Value Global` heading.
    MapHeading,
    /// In SDCC's map: the names of one area.
    MapTable,
}

impl Section {
    /// The section that `line` belongs to, when the line before belonged to `self`.
    fn after(self, line: &str, words: &[Word]) -> Self {
        const MAP_TITLES: [&str; 8] =
            ["area", "asxxxx", "hexadecimal", "decimal", "octal", "files", "libraries", "user"];
        match self {
            Self::Definitions | Self::Variables => {
                let comment =
                    line.split_once(';').map_or("", |(_, comment)| comment).to_lowercase();
                match comment.split_whitespace().collect::<Vec<_>>().join(" ").as_str() {
                    "variables - value on exit" => Self::Variables,
                    "global and local" | "global and local labels" => Self::Definitions,
                    "other" | "other identifiers" => Self::Definitions,
                    _ => self,
                }
            }
            _ if is_map_heading(words) => Self::MapHeading,
            _ if words.first().is_some_and(|word| word.is_any(&MAP_TITLES)) => Self::MapProse,
            Self::MapHeading => Self::MapTable,
            _ => self,
        }
    }
}

fn is_map_heading(words: &[Word]) -> bool {
    matches!(words, [value, global, ..] if value.is_any(&["value"]) && global.is_any(&["global"]))
}

/// Reads a line of an assembler's file or of SDCC's `.noi`.
fn definition<'a>(
    first: Word<'a>,
    rest: &[Word<'a>],
) -> Result<Option<Definition<'a>>, SymbolError> {
    let is_equ = |word: &Word| word.is_any(&EQUATES);
    let (definition, extra) = match rest {
        [colon, equ, operands @ ..] if colon.text == ":" && is_equ(equ) => {
            equate(first, *equ, operands)?
        }
        [equ, operands @ ..] if is_equ(equ) => equate(first, *equ, operands)?,
        // The last record of a `.noi` names the linked program, whose path may hold blanks.
        [.., path] if first.is_any(&["load"]) && path.text.contains('.') => return Ok(None),
        [name, value, extra @ ..] if first.is_any(&["def"]) => {
            (linked(name.name()?, value.number(10)?), extra)
        }
        [.., last] if first.is_any(&["def"]) => return Err(last.missing("a value")),
        [colon, value, name, extra @ ..] if colon.text == ":" && first.is_numeric() => {
            let bank =
                u16::try_from(first.number(16)?).map_err(|_| first.unexpected("a bank number"))?;
            let address = value.address()?;
            // asMSX gives variables in RAM the bank that was being assembled.
            let bank = CARTRIDGE_PAGES.contains(&address).then_some(bank);
            (Definition { name: name.name()?, number: address.into(), bank }, extra)
        }
        [name, extra @ ..] if first.is_numeric() && name.text != ":" => {
            let number = first.number(16)?;
            // Without asMSX's `h`, this is a row cut from SDCC's map.
            let is_map_row = first.text.chars().all(|digit| digit.is_ascii_hexdigit());
            let name = name.name()?;
            (if is_map_row { linked(name, number) } else { unbanked(name, number) }, extra)
        }
        _ if first.is_numeric() => return Err(rest.last().unwrap_or(&first).missing("a name")),
        _ => {
            let culprit = rest.iter().find(|word| word.text != ":").unwrap_or(&first);
            return Err(culprit.unexpected(FORMS));
        }
    };
    extra.first().map_or(Ok(Some(definition)), |word| Err(word.unexpected("the end of the line")))
}

/// Reads `NAME equ VALUE`, and returns what follows it.
fn equate<'a, 'b>(
    name: Word<'a>,
    equ: Word<'a>,
    operands: &'b [Word<'a>],
) -> Result<(Definition<'a>, &'b [Word<'a>]), SymbolError> {
    let (value, extra) = operands.split_first().ok_or_else(|| equ.missing("a value"))?;
    Ok((unbanked(name.name()?, value.number(10)?), extra))
}

/// Reads a row of SDCC's map: `VALUE NAME [MODULE]`, or several `VALUE NAME` parted by bars.
fn map_row<'a>(
    words: &[Word<'a>],
    definitions: &mut Vec<Definition<'a>>,
) -> Result<(), SymbolError> {
    if words.iter().all(|word| word.text.chars().all(|c| c == '-')) {
        return Ok(());
    }
    for cell in words.split(|word| word.text == "|") {
        match cell {
            [] => {}
            [value] => {
                return Err(value.number(16).err().unwrap_or_else(|| value.missing("a name")));
            }
            [value, name] | [value, name, _] => {
                let number = value.number(16)?;
                definitions.push(linked(name.name()?, number));
            }
            [_, _, _, extra, ..] => return Err(extra.unexpected("the end of the line")),
        }
    }
    Ok(())
}

/// The assemblers print negative constants in 32 bits.
fn unbanked(name: &str, number: i64) -> Definition<'_> {
    let number = u32::try_from(number).map_or(number, |bits| bits.cast_signed().into());
    Definition { name, number, bank: None }
}

/// SDCC's linker keeps the bank above the 16 bits of the address.
fn linked(name: &str, number: i64) -> Definition<'_> {
    match u16::try_from(number >> 16) {
        Ok(bank @ 1..=0x7FFF) if !name.starts_with("l__") => {
            Definition { name, number: number & 0xFFFF, bank: Some(bank) }
        }
        _ => unbanked(name, number),
    }
}

/// A piece of a line, which knows its place.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: usize,
    start: usize,
}

/// Splits a line at blanks and around `:`, `=` and `|`, up to its comment.
fn words(line: usize, text: &str) -> Vec<Word<'_>> {
    const MARKS: [char; 3] = [':', '=', '|'];
    let code = text.split_once(';').map_or(text, |(code, _)| code);
    let mut words = Vec::new();
    let mut rest = code.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    // `#` begins a comment except where it marks a hexadecimal value.
    let expects_value = |words: &[Word]| words.last().is_some_and(|w| w.is_any(&EQUATES));
    while !rest.is_empty()
        && !rest.starts_with("//")
        && (!rest.starts_with('#') || expects_value(&words))
    {
        let end = rest.find(|c: char| c.is_whitespace() || MARKS.contains(&c));
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()).max(1));
        words.push(Word { text: word, line, start: code.len() - rest.len() });
        rest = after.trim_start();
    }
    words
}

impl<'a> Word<'a> {
    fn is_any(&self, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| self.text.eq_ignore_ascii_case(keyword))
    }

    fn is_numeric(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
            || (self.text.len() >= 4 && self.number(16).is_ok())
    }

    fn name(&self) -> Result<&'a str, SymbolError> {
        let is_name = self.text.chars().all(|c| c.is_alphanumeric() || "_.@$?!#'>-".contains(c));
        if is_name { Ok(self.text) } else { Err(self.unexpected("a name")) }
    }

    /// Reads a number of at most 32 bits, which is in `radix` unless it is marked as hexadecimal.
    fn number(&self, radix: u32) -> Result<i64, SymbolError> {
        let text = self.text.to_ascii_lowercase();
        let (sign, text) = text.strip_prefix('-').map_or((1, text.as_str()), |rest| (-1, rest));
        let prefixed = ["0x", "$", "#", "&h"].iter().find_map(|prefix| text.strip_prefix(prefix));
        let (digits, radix) =
            prefixed.or(text.strip_suffix('h')).map_or((text, radix), |hex| (hex, 16));
        match u32::from_str_radix(digits, radix) {
            Ok(magnitude) => Ok(sign * i64::from(magnitude)),
            Err(_) => Err(self.unexpected("a 32-bit number such as 4010h or 0x4010")),
        }
    }

    fn address(&self) -> Result<u16, SymbolError> {
        u16::try_from(self.number(16)?).map_err(|_| self.unexpected("a 16-bit address"))
    }

    fn unexpected(&self, expected: &str) -> SymbolError {
        self.error(format!("expected {expected}, not {}", quote(self.text)))
    }

    fn missing(&self, expected: &str) -> SymbolError {
        self.error(format!("expected {expected} after {}", quote(self.text)))
    }

    fn error(&self, message: String) -> SymbolError {
        SymbolError { line: self.line, span: self.start..self.start + self.text.len(), message }
    }
}
