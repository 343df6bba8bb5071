//! `test vdp --export` and `--judge`, as the author of another emulator uses them.

use std::fs;
use std::io::Cursor;

use msx1_machine::media::picture;

use crate::folder::Folder;

/// The V9938's colours after a reset, from its data book, in steps of 7.
const V9938: [u16; 16] = [
    0, 0, 0x161, 0x373, 0x117, 0x237, 0x511, 0x267, 0x711, 0x733, 0x661, 0x664, 0x141, 0x625,
    0x555, 0x777,
];

/// Writes a scene as an emulator with that palette would, at twice the size, with the active area at
/// (36, 20) of 320 x 240. `change` may spoil the colour of a pixel there.
fn screenshot(folder: &Folder, scene: &str, change: impl Fn(usize, usize, u8) -> u8) {
    let file = folder.read(format!("roms/expected/{scene}.png"));
    let mut indices = vec![0; 284 * 240];
    png::Decoder::new(Cursor::new(file)).read_info().unwrap().next_frame(&mut indices).unwrap();
    let pixel = |at: usize| {
        let (x, y) = ((at % 640 / 2).clamp(23, 306) - 23, (at / 640 / 2 + 4).min(239));
        let colour = V9938[usize::from(change(x, y, indices[y * 284 + x])) % 16];
        [8, 4, 0].map(|shift| ((colour >> shift & 7) * 255 / 7) as u8)
    };
    let pixels: Vec<_> = (0..640 * 480).flat_map(pixel).collect();
    folder.write(format!("shots/{scene}.png"), picture::png((640, 480), &pixels, None));
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.bytes("test vdp --export roms");
    fs::create_dir(folder.path("shots")).unwrap();
    for scene in ["graphics-1", "graphics-2", "sprites-16", "blanked"] {
        screenshot(&folder, scene, |_, _, colour| colour);
    }
    folder
}

#[test]
fn right_pictures_pass_in_any_palette_scale_and_border() {
    let folder = folder();
    assert!(folder.read("roms/scenes.tsv").starts_with(b"name\t"));
    assert!(folder.text("test vdp --judge shots").ends_with("4       0       37\n"));
    assert!(folder.text("test all --judge roms/expected").ends_with("41       0        0\n"));
}

#[test]
fn one_wrong_pixel_or_column_fails() {
    let folder = folder();
    screenshot(
        &folder,
        "multicolour",
        |x, y, colour| if (x, y) == (113, 74) { colour % 14 + 2 } else { colour },
    );
    screenshot(&folder, "text", |x, _, colour| if x == 19 { 9 } else { colour });
    let outcome = folder.msx1("test vdp --judge shots --report out").assert().code(1);
    let report = String::from_utf8_lossy(&outcome.get_output().stdout);
    assert!(
        report.contains("multicolour: wrong pixels: 1; the first, at x 100 of line 50"),
        "{report}"
    );
    assert!(
        report.contains("text: wrong pixels") && report.matches("FAIL").count() == 2,
        "{report}"
    );
}

#[test]
fn what_cannot_be_judged_is_refused() {
    let folder = folder();
    folder.refuses("test vdp --judge nowhere", &["cannot read the folder nowhere"]);
    folder.refuses("test vdp --judge roms", &["no file has a scene's name"]);
    folder.refuses("test psg --judge shots", &["only the vdp suite"]);
    folder.write("shots/TEXT.PNG", picture::png((2, 2), &[0; 12], None));
    folder.refuses("test vdp --judge shots", &["TEXT.PNG", "at least 256 x 192"]);
    folder.write("shots/TEXT.PNG", "GIF89a");
    folder.refuses("test vdp --judge shots", &["TEXT.PNG", "not a PNG"]);
}
