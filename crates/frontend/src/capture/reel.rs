//! Where a capture grows until it is finished.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{files, output};

/// A file with no name, so that nothing is left behind however the program ends.
pub struct Reel(BufWriter<File>);

impl Reel {
    /// Starts one on the disk where `path` will be: the temporary folder may be in memory.
    pub fn for_file(path: &Path) -> io::Result<Self> {
        let file = if output::is_stream(path) {
            tempfile::tempfile()
        } else {
            let target = files::destination(path)?;
            tempfile::tempfile_in(target.parent().unwrap_or(&target))
        };
        Ok(Self(BufWriter::with_capacity(1 << 16, file?)))
    }

    /// Writes `header` and then the contents to `path`, which appears whole or not at all.
    pub fn save(self, path: &Path, header: &[u8], gzip: bool) -> Result<()> {
        output::write_with(path, |file| {
            let mut body = self.0.into_inner().map_err(io::IntoInnerError::into_error)?;
            body.rewind()?;
            let mut whole = header.chain(body);
            if gzip {
                let mut packer = GzEncoder::new(file, Compression::default());
                io::copy(&mut whole, &mut packer)?;
                packer.finish().map(drop)
            } else {
                io::copy(&mut whole, file).map(drop)
            }
        })
    }
}

impl Write for Reel {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
