//! Messages on a stream: a `Content-Length` header, an empty line, and that many bytes of JSON.

use std::io::{self, BufRead, Read, Write};

use msx1_machine::text::quote;
use serde_json::Value;

/// Ten times the size of a request that writes all of memory.
const LONGEST_MESSAGE: u64 = 1 << 20;

/// Of a longer line in a header, only the end is kept.
const LONGEST_LINE: usize = 256;

const LENGTH: &str = "content-length:";

pub fn write(output: &mut dyn Write, message: &Value) -> io::Result<()> {
    let body = message.to_string();
    output.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())?;
    output.flush()
}

/// Each message's bytes, or what was wrong with its header.
pub struct Messages<R> {
    input: R,
    /// After a bad header, all is passed over up to the next `Content-Length`.
    is_lost: bool,
}

impl<R: BufRead> Messages<R> {
    pub fn new(input: R) -> Self {
        Self { input, is_lost: false }
    }

    /// The text after `Content-Length:`, unless the header has none.
    fn header(&mut self) -> Option<Option<String>> {
        let (mut line, mut length, mut has_begun) = (Vec::new(), None, false);
        loop {
            match self.input.by_ref().bytes().next()?.ok()? {
                b'{' | b'[' if line.is_empty() && !self.is_lost => return Some(None),
                b'\n' => {
                    let text = String::from_utf8_lossy(&line).trim().to_lowercase();
                    line.clear();
                    if let Some((_, value)) = text.rsplit_once(LENGTH) {
                        (length, self.is_lost) = (Some(value.trim().to_owned()), false);
                    } else if text.is_empty() && has_begun {
                        return Some(length);
                    }
                    has_begun |= !text.is_empty() && !self.is_lost;
                }
                byte => {
                    if line.len() == 2 * LONGEST_LINE {
                        line.drain(..LONGEST_LINE);
                    }
                    line.push(byte);
                }
            }
        }
    }
}

impl<R: BufRead> Iterator for Messages<R> {
    type Item = Result<Vec<u8>, String>;

    fn next(&mut self) -> Option<Self::Item> {
        let length = self.header()?.ok_or("a message has no Content-Length".to_owned());
        let length = length.and_then(|text| match text.parse() {
            Ok(length @ ..=LONGEST_MESSAGE) => Ok(length as usize),
            _ => Err(format!("Content-Length is 0 to {LONGEST_MESSAGE}, not {}", quote(&text))),
        });
        self.is_lost = length.is_err();
        let mut body = match length {
            Ok(length) => vec![0; length],
            Err(cause) => return Some(Err(cause)),
        };
        self.input.read_exact(&mut body).ok().map(|()| Ok(body))
    }
}
