//! The codes of RetroArch's cheat files.

use msx1_machine::{FrozenByte, InvalidFrozenByte};

/// Reads codes joined by `+`. Each is as for `--cheat`, or is in hexadecimal, as `E000:03`.
pub fn parse(codes: &str) -> Result<Vec<FrozenByte>, InvalidFrozenByte> {
    let byte = |code: &str| match code.split_once([':', ' ']).filter(|_| !code.contains('=')) {
        Some((address, value)) => {
            FrozenByte::from_words(&format!("${}", address.trim()), &format!("${}", value.trim()))
        }
        None => code.parse(),
    };
    codes.split('+').map(str::trim).filter(|code| !code.is_empty()).map(byte).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colon_or_a_space_means_hexadecimal() {
        let bytes = parse("E000:10+ 0xE001 = 10 +9002 10+").unwrap();
        let pairs = Vec::from_iter(bytes.iter().map(|it| (it.address, it.value)));
        assert_eq!(pairs, [(0xE000, 16), (0xE001, 10), (0x9002, 16)]);
        assert!(parse("E000:100").is_err() && parse("lives").is_err());
    }
}
