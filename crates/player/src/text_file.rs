//! A text file however it was saved: tidy text to parse, and changes that touch no other byte.

use std::ops::Range;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { is_big_endian: bool },
}

/// The bytes of a file that the user may have written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextFile(pub Vec<u8>);

/// Nothing depends on letter case, and TOML would refuse `True`, curly quotes or a no-break space.
pub fn tidy(character: char) -> char {
    match character {
        '\n' | '\r' => '\n',
        '“' | '”' => '"',
        _ if character.is_whitespace() => ' ',
        _ => character.to_ascii_lowercase(),
    }
}

impl TextFile {
    /// The text to parse. Every span is a part of it.
    pub fn text(&self) -> String {
        self.characters().map(|(_, character)| tidy(character)).collect()
    }

    /// A span as the user wrote it.
    pub fn original(&self, span: Range<usize>) -> String {
        let inside = self.positions().filter(|(position, ..)| span.contains(position));
        inside.map(|(.., character)| if character == '\r' { '\n' } else { character }).collect()
    }

    /// Puts `text` in place of a span, with the file's own encoding and line ending.
    pub fn replace(&mut self, span: Range<usize>, text: &str) {
        let [start, end] = [span.start, span.end].map(|wanted| {
            let next = self.positions().find(|&(position, ..)| position >= wanted);
            next.map_or_else(|| self.end(), |(_, offset, _)| offset)
        });
        let bytes = self.encode(&text.replace('\n', self.line_ending()));
        self.0.splice(start..end, bytes);
    }

    /// Release 0.1.0 read settings in UTF-16 with no mark, and a change must not mix two encodings.
    fn encoding(&self) -> Encoding {
        match self.0[..] {
            [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => Encoding::Utf16 { is_big_endian: false },
            [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => Encoding::Utf16 { is_big_endian: true },
            _ => Encoding::Utf8,
        }
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        let Encoding::Utf16 { is_big_endian } = self.encoding() else { return text.into() };
        let bytes = if is_big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
        text.encode_utf16().flat_map(bytes).collect()
    }

    fn line_ending(&self) -> &'static str {
        let mut rest = self.decoded().map(|it| it.1).skip_while(|it| !matches!(it, '\r' | '\n'));
        match (rest.next(), rest.next()) {
            (Some('\r'), Some('\n')) => "\r\n",
            (Some('\r'), _) => "\r",
            _ => "\n",
        }
    }

    /// Where the text ends in the file: MSX-DOS puts Ctrl-Z after it.
    fn end(&self) -> usize {
        let (mark, mut bytes) = (self.encode("\x1A"), &self.0[..]);
        while let Some(shorter) = bytes.strip_suffix(&mark[..]) {
            bytes = shorter;
        }
        bytes.len()
    }

    /// Every character, with its offset in the file.
    fn decoded(&self) -> impl Iterator<Item = (usize, char)> {
        let bytes = &self.0[..self.end()];
        let with_lengths: Box<dyn Iterator<Item = (usize, char)>> = match self.encoding() {
            Encoding::Utf8 => Box::new(bytes.utf8_chunks().flat_map(|chunk| {
                let invalid = (chunk.invalid().len(), char::REPLACEMENT_CHARACTER);
                let valid = chunk.valid().chars().map(|it| (it.len_utf8(), it));
                valid.chain((invalid.0 > 0).then_some(invalid))
            })),
            Encoding::Utf16 { is_big_endian } => {
                let unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let units = bytes.as_chunks().0.iter().copied().map(unit);
                let characters =
                    char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER));
                Box::new(characters.map(|it| (2 * it.len_utf16(), it)))
            }
        };
        with_lengths.scan(0, |offset, (length, character)| {
            *offset += length;
            Some((*offset - length, character))
        })
    }

    /// The characters that count. A line ends with one, and joining files leaves marks in the middle.
    fn characters(&self) -> impl Iterator<Item = (usize, char)> {
        let mut last = '\0';
        (self.decoded().filter(|(_, it)| !matches!(it, '\0' | '\u{FEFF}')))
            .filter(move |&(_, it)| (std::mem::replace(&mut last, it), it) != ('\r', '\n'))
    }

    /// Those characters, each with its position in the text and its offset in the file.
    fn positions(&self) -> impl Iterator<Item = (usize, usize, char)> {
        self.characters().scan(0, |position, (offset, character)| {
            let start = *position;
            *position += tidy(character).len_utf8();
            Some((start, offset, character))
        })
    }
}
