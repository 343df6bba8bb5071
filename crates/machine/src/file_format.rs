//! The header that every binary file of this crate begins with, and the checksum that some end with.

/// A kind of file. Its header is the magic, and then the version as four little-endian bytes.
pub(crate) struct FileFormat {
    pub magic: &'static [u8; 8],
    /// The version that is written. Earlier ones are read too.
    pub version: u32,
}

/// Why a file is not a whole one of its [`FileFormat`].
pub(crate) enum FormatError {
    OtherKind,
    Newer(u32),
    Damaged(&'static str),
}

pub(crate) const CUT_SHORT: FormatError = FormatError::Damaged("it is cut short");

impl FileFormat {
    pub fn header(&self) -> [u8; 12] {
        let mut header = [0; 12];
        header[..8].copy_from_slice(self.magic);
        header[8..].copy_from_slice(&self.version.to_le_bytes());
        header
    }

    /// Checks the header, and returns what follows it.
    pub fn after_header<'a>(&self, file: &'a [u8]) -> Result<&'a [u8], FormatError> {
        let after_magic = file.strip_prefix(self.magic).ok_or(FormatError::OtherKind)?;
        let (version, rest) = after_magic.split_first_chunk().ok_or(CUT_SHORT)?;
        match u32::from_le_bytes(*version) {
            version if version > self.version => Err(FormatError::Newer(version)),
            _ => Ok(rest),
        }
    }

    /// A file of the header, `contents`, and the little-endian CRC-32 of both.
    pub fn write_with_checksum(&self, contents: &[u8]) -> Vec<u8> {
        let mut file = [&self.header(), contents].concat();
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }

    /// The contents of a file that [`write_with_checksum`](Self::write_with_checksum) made.
    pub fn read_with_checksum<'a>(&self, file: &'a [u8]) -> Result<&'a [u8], FormatError> {
        let (contents, &sum) = self.after_header(file)?.split_last_chunk().ok_or(CUT_SHORT)?;
        if u32::from_le_bytes(sum) != crc32fast::hash(&file[..file.len() - sum.len()]) {
            let cause = "its checksum is wrong, so it was cut short or altered";
            return Err(FormatError::Damaged(cause));
        }
        Ok(contents)
    }
}
