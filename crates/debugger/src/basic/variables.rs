//! BASIC's variables and arrays, which follow its program in memory.

use std::{fmt, iter};

use msx1_machine::slots::Slots;

use crate::memory::PAGE;
use crate::symbols::Type;

/// Where the variables start, where the arrays do, and where those end.
const VARTAB: u16 = 0xF6C2;
const ARYTAB: u16 = 0xF6C4;
const STREND: u16 = 0xF6C6;
/// For each first letter, the type of a name with no suffix.
const DEFTBL: u16 = 0xF6CA;

/// Each suffix and its type's code, which is also the size of a value.
const SUFFIXES: [(char, u8); 4] = [('%', 2), ('$', 3), ('!', 4), ('#', 8)];

/// The type and the two characters that start each entry.
const HEADER: u16 = 3;

/// All of a name that BASIC keeps.
#[derive(Clone, Copy, Debug)]
pub struct VariableName {
    characters: [u8; 2],
    type_code: Option<u8>,
}

fn type_of(code: u8) -> Type {
    match code {
        2 => Type::Integer { size: 2, is_signed: true },
        3 => Type::Text,
        size => Type::Decimal { size },
    }
}

/// The address of each entry among the variables, or among the arrays.
fn entries(slots: &Slots, of_arrays: bool) -> impl Iterator<Item = u16> {
    let bounds = if of_arrays { [ARYTAB, STREND] } else { [VARTAB, ARYTAB] };
    let [start, end] = bounds.map(|pointer| slots.peek_word(pointer));
    let next = move |&entry: &u16| {
        let rest = match of_arrays {
            true => slots.peek_word(entry.wrapping_add(HEADER)).checked_add(2)?,
            false => slots.peek(entry).into(),
        };
        entry.checked_add(HEADER)?.checked_add(rest)
    };
    let is_entry = move |&entry: &u16| {
        (2 * PAGE..end).contains(&entry) && SUFFIXES.iter().any(|it| it.1 == slots.peek(entry))
    };
    iter::successors(Some(start), next).take_while(is_entry)
}

impl VariableName {
    pub fn parse(text: &str) -> Option<Self> {
        let suffix = SUFFIXES.iter().find(|suffix| text.ends_with(suffix.0));
        let stem = text[..text.len() - usize::from(suffix.is_some())].to_ascii_uppercase();
        let [first @ b'A'..=b'Z', rest @ ..] = stem.as_bytes() else { return None };
        rest.iter().all(u8::is_ascii_alphanumeric).then(|| Self {
            characters: [*first, rest.first().copied().unwrap_or(0)],
            type_code: suffix.map(|suffix| suffix.1),
        })
    }

    /// The variables that exist, without the arrays.
    pub fn all(slots: &Slots) -> impl Iterator<Item = Self> {
        let name = |entry: u16| {
            let [code, characters @ ..] = [0, 1, 2].map(|at| slots.peek(entry.wrapping_add(at)));
            Self { characters, type_code: Some(code) }
        };
        // Bit 7 marks the name of a function.
        entries(slots, false).map(name).filter(|name| name.characters[0].is_ascii_uppercase())
    }

    fn entry(self, slots: &Slots, is_array: bool) -> Option<(u16, u8)> {
        let usual = || slots.peek(DEFTBL + u16::from(self.characters[0] - b'A'));
        let code = self.type_code.unwrap_or_else(usual);
        let wanted = [code, self.characters[0], self.characters[1]];
        let has_name =
            |entry: &u16| [0, 1, 2].map(|at| slots.peek(entry.wrapping_add(at))) == wanted;
        Some((entries(slots, is_array).find(has_name)?.wrapping_add(HEADER), code))
    }

    pub fn exists(self, slots: &Slots, is_array: bool) -> bool {
        self.entry(slots, is_array).is_some()
    }

    /// The address and type of the variable, or with subscripts of the array's element.
    pub fn find(self, slots: &Slots, subscripts: &[i64]) -> Result<(u16, Type), String> {
        let entry = self.entry(slots, !subscripts.is_empty());
        let (start, code) = entry.ok_or_else(|| format!("BASIC has not made {self} yet"))?;
        if subscripts.is_empty() {
            return Ok((start, type_of(code)));
        }
        // After the array's length come the number of dimensions and their sizes, the last first.
        let dimensions = slots.peek(start.wrapping_add(2));
        if usize::from(dimensions) != subscripts.len() {
            return Err(format!("it takes {dimensions} subscripts"));
        }
        let (mut at, mut index) = (start.wrapping_add(3), 0_u16);
        for &subscript in subscripts.iter().rev() {
            let size = slots.peek_word(at);
            if !(0..size.into()).contains(&subscript) {
                return Err(format!("{subscript} is not from 0 to {}", size.saturating_sub(1)));
            }
            index = index.wrapping_mul(size).wrapping_add(subscript as u16);
            at = at.wrapping_add(2);
        }
        Ok((at.wrapping_add(index.wrapping_mul(code.into())), type_of(code)))
    }
}

impl fmt::Display for VariableName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.characters.into_iter().filter(u8::is_ascii_alphanumeric).map(char::from);
        let suffix = SUFFIXES.iter().find(|suffix| Some(suffix.1) == self.type_code);
        f.pad(&letters.chain(suffix.map(|suffix| suffix.0)).collect::<String>())
    }
}
