//! Turning bytes into text. A byte order mark overrides the encoding that is given.

use encoding_rs::Encoding;

#[cfg(not(all(feature = "browser", target_family = "wasm")))]
pub fn decode(encoding: &'static Encoding, bytes: &[u8]) -> String {
    encoding.decode(bytes).0.into_owned()
}

/// The browser follows the same standard, and spares a page the tables of all the other encodings.
#[cfg(all(feature = "browser", target_family = "wasm"))]
pub fn decode(encoding: &'static Encoding, bytes: &[u8]) -> String {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(encoding: &str) -> TextDecoder;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }
    let encoding = Encoding::for_bom(bytes).map_or(encoding, |(marked, _)| marked);
    TextDecoder::new(encoding.name()).decode(bytes)
}
