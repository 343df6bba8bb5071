//! Whole screens of circles and arcs against those of the original.

use libtest_mimic::Trial;
use msx1_machine::Standard;
use sha1::{Digest, Sha1};

use crate::common::{session::Session, trials::trial};

/// A statement, the pixels that it sets in screen 2, and the start of the SHA-1 of the pattern
/// table, as andete/zerobas recorded them from a Philips VG-8020.
const RECORDS: [(&str, u32, &str); 13] = [
    ("CIRCLE(128,445),284", 256, "05f66505"),
    ("CIRCLE(128,445),300", 256, "328ae002"),
    ("CIRCLE(128,445),255", 55, "72c98b29"),
    ("CIRCLE(128,352),200", 239, "22c9a8d8"),
    ("CIRCLE(128,448),528,,,,.5", 253, "2f2dda11"),
    ("CIRCLE(128,346),500,,,,.5", 256, "722d4c19"),
    ("CIRCLE(262,96),528,,,,2", 71, "345fa7bd"),
    ("CIRCLE(260,96),500,,,,2", 192, "19ec7ee1"),
    ("CIRCLE(128,96),700,,,,.137", 421, "2f6257f6"),
    ("CIRCLE(128,352),200,15,1.1,2.04", 170, "386f8fb8"),
    ("CIRCLE(128,96),700,15,0,1.57,.137", 127, "ebfd085b"),
    ("CIRCLE(128,96),400,15,-1.57,0", 97, "cd7e5368"),
    ("CIRCLE(128,96),95,15,0,1.5707963", 135, "7babb12d"),
];

pub fn trials() -> impl Iterator<Item = Trial> {
    RECORDS.into_iter().map(|(statement, pixels, hash)| {
        trial(format!("planes::{statement}"), move || {
            let mut session = Session::basic(Standard::Pal);
            session.enter(&format!("SCREEN 2:{statement}:A$=INPUT$(1)"));
            let patterns = &session.machine.vdp().vram()[..0x1800];
            assert_eq!(patterns.iter().map(|byte| byte.count_ones()).sum::<u32>(), pixels);
            assert_eq!(hex::encode(&Sha1::digest(patterns)[..4]), hash);
        })
    })
}
