//! BASIC's floating-point numbers: a sign and a power of ten, then the digits after the point.

const NEGATIVE: u8 = 0x80;
const BIAS: u8 = 64;

/// The value of a single or a double, whose 14 digits at most all survive in an `f64`.
pub fn decode(bytes: &[u8]) -> f64 {
    let [head @ 1..=0xFF, digits @ ..] = bytes else { return 0.0 };
    let sign = if head & NEGATIVE == 0 { "" } else { "-" };
    let exponent = i16::from(head & !NEGATIVE) - i16::from(BIAS);
    format!("{sign}0.{}e{exponent}", hex::encode(digits)).parse().unwrap_or(f64::NAN)
}

/// A whole number in `size` bytes. Digits that do not fit are dropped.
pub fn encode(value: i64, size: usize) -> Vec<u8> {
    let digits = value.unsigned_abs().to_string();
    let sign = if value < 0 { NEGATIVE } else { 0 };
    let head = if value == 0 { 0 } else { sign | (BIAS + digits.len() as u8) };
    let packed = hex::decode(format!("{digits:0<20}")).expect("they are 20 digits");
    [head].into_iter().chain(packed).take(size).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_stored_as_the_technical_handbook_shows() {
        assert_eq!(decode(&[0x41, 0x15, 0, 0]), 1.5);
        assert_eq!(decode(&[0xBF, 0x25, 0, 0]), -0.025);
        assert_eq!(decode(&[0, 0x99, 0x99, 0x99]), 0.0);
        assert_eq!(encode(-123, 4), [0xC3, 0x12, 0x30, 0]);
    }
}
