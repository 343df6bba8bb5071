//! Values as MessagePack with named fields, and bytes as raw DEFLATE.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

/// The one writer for every use, since each type of writer compiles every serialiser again.
struct Output<'a> {
    room: &'a mut [u8],
    length: usize,
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        let place = self.length..self.length + bytes.len();
        self.length = place.end;
        if let Some(room) = self.room.get_mut(place) {
            room.copy_from_slice(bytes);
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes as much of `value` as fits in `room`, and returns the length of the whole.
pub(crate) fn encode_into(room: &mut [u8], value: &impl Serialize) -> usize {
    let mut output = Output { room, length: 0 };
    rmp_serde::encode::write_named(&mut output, value).expect("plain data can be serialised");
    output.length
}

pub(crate) fn encoded_size(value: &impl Serialize) -> usize {
    encode_into(&mut [], value)
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut message = vec![0; encoded_size(value)];
    encode_into(&mut message, value);
    message
}

pub(crate) fn decode<'a, T: Deserialize<'a>>(message: &'a [u8]) -> Result<T, String> {
    let mut decoder = rmp_serde::Deserializer::from_read_ref(message);
    decoder.set_max_depth(32);
    // Slower, but a web page then holds one copy of the decoder instead of one for each type.
    #[cfg(target_family = "wasm")]
    let mut erased = <dyn erased_serde::Deserializer>::erase(&mut decoder);
    #[cfg(target_family = "wasm")]
    let value = erased_serde::deserialize(&mut erased);
    #[cfg(not(target_family = "wasm"))]
    let value = T::deserialize(&mut decoder);
    value.map_err(|error| error.to_string())
}

pub(crate) fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::default());
    packer.write_all(bytes).and_then(|()| packer.finish()).expect("a Vec takes any write")
}
