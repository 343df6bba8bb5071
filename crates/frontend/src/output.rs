//! Where results go: a file, a device, a pipe or standard output.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files::{self, cannot_write};

/// Makes sure, before any work is done, that each output can be written and destroys nothing.
pub fn check(outputs: &[&Path], inputs: &[PathBuf]) -> Result<()> {
    let mut destinations = Vec::new();
    for &output in outputs {
        for input in inputs {
            // Comparing opens both, which a named pipe would notice.
            let same = output.is_file()
                && input.is_file()
                && same_file::is_same_file(output, input).unwrap_or(false);
            ensure!(
                !same,
                "{}: it would overwrite the input {}; choose another name",
                cannot_write(output),
                input.display()
            );
        }
        if !is_stream(output) {
            let destination = files::rehearse_write(output)?;
            ensure!(
                !destinations.contains(&destination),
                "{}: two outputs name this file; give each its own",
                cannot_write(output)
            );
            destinations.push(destination);
        }
    }
    Ok(())
}

/// Writes a whole result. A file is replaced atomically.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, |writer| writer.write_all(bytes))
}

/// The same, with contents that `fill` writes piece by piece.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    if !is_stream(path) {
        return files::fill_atomically(path, fill);
    }
    let mut stream = Stream::create(path)?;
    stream.attempt(fill)?;
    stream.finish()
}

/// Writes to standard output. Unlike `print!`, it survives a closed pipe.
pub fn print(text: &str) -> Result<()> {
    write(Path::new("/dev/stdout"), text.as_bytes())
}

/// Opening these anew would truncate a file that the shell is appending to.
fn is_standard_output(path: &Path) -> bool {
    matches!(path.to_str(), Some("-" | "/dev/stdout" | "/dev/fd/1"))
}

fn is_standard_error(path: &Path) -> bool {
    matches!(path.to_str(), Some("/dev/stderr" | "/dev/fd/2"))
}

/// Whether it is a pipe or a device, which cannot be replaced.
pub fn is_stream(path: &Path) -> bool {
    is_standard_output(path)
        || is_standard_error(path)
        || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// Opens an output, with no buffer.
pub fn open(path: &Path) -> io::Result<Box<dyn Write + Send>> {
    Ok(if is_standard_output(path) {
        Box::new(io::stdout())
    } else if is_standard_error(path) {
        Box::new(io::stderr())
    } else {
        Box::new(File::create(path)?)
    })
}

/// An output written piece by piece. A reader that leaves early, as `head` does, is no error.
pub struct Stream<'a> {
    path: &'a Path,
    writer: Option<BufWriter<Box<dyn Write + Send>>>,
}

impl<'a> Stream<'a> {
    pub fn create(path: &'a Path) -> Result<Self> {
        let writer = open(path).with_context(|| cannot_write(path))?;
        Ok(Self { path, writer: Some(BufWriter::with_capacity(1 << 16, writer)) })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.attempt(|writer| writer.write_all(bytes))
    }

    /// Whether the reader has left.
    pub fn is_closed(&self) -> bool {
        self.writer.is_none()
    }

    pub fn flush(&mut self) -> Result<()> {
        self.attempt(|writer| writer.flush())
    }

    pub fn finish(mut self) -> Result<()> {
        self.flush()
    }

    fn attempt(&mut self, operation: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        match self.writer.as_mut().map_or(Ok(()), |writer| operation(writer)) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                self.writer = None;
                Ok(())
            }
            outcome => outcome.with_context(|| cannot_write(self.path)),
        }
    }
}
