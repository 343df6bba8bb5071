//! One self-contained page of results, with expected, actual and difference pictures.

use std::path::{Path, PathBuf};
use std::{fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_text;

use crate::cartridges::{self, Run};
use crate::pictures::{Image, Outcome, scenes};

/// These follow the chip's 16 colours in the palette.
const UNMEASURED: [u8; 3] = [255, 160, 0];
const SAME: [u8; 3] = [40, 44, 52];
const WRONG: [u8; 3] = [255, 40, 40];

/// Writes `index.html` in `folder`, which is made if need be, and returns the page's path.
pub fn write(folder: &Path, pictures: &[Outcome], runs: &[Run]) -> io::Result<PathBuf> {
    let path = folder.join("index.html");
    fs::create_dir_all(folder)?;
    fs::write(&path, page(pictures, runs))?;
    Ok(path)
}

fn page(pictures: &[Outcome], runs: &[Run]) -> String {
    let mut page = format!(
        "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n\
         <meta name=viewport content='width=device-width'>\n\
         <title>msx1 conformance</title>\n<style>\n{}</style>\n<h1>msx1 conformance</h1>\n",
        include_str!("report.css")
    );
    page += &tally("pictures", "pictures", pictures.iter().map(Outcome::passed));
    page += &tally("cartridges", "cartridge runs", runs.iter().map(|r| r.failures().is_empty()));
    if !pictures.is_empty() {
        page += "<h2 id=pictures>Pictures</h2>\n<p>Pixels are compared by colour index. Wrong ones \
                 are red in the difference; orange ones are unmeasured on hardware, and match \
                 anything. Failures come first.</p>\n";
        let mut cards: Vec<Vec<&Outcome>> = scenes()
            .map(|scene| pictures.iter().filter(|outcome| outcome.scene == scene).collect())
            .collect();
        cards.sort_by_key(|outcomes| outcomes.iter().all(|outcome| outcome.passed()));
        page.extend(cards.iter().filter_map(|outcomes| scene_card(outcomes)));
    }
    if !runs.is_empty() {
        page += "<h2 id=cartridges>Self-checking cartridges</h2>\n";
        let (passed, failed): (Vec<_>, _) = runs.iter().partition(|run| run.failures().is_empty());
        page.extend(failed.into_iter().chain(passed).map(run_card));
    }
    page + "</html>\n"
}

fn tally(anchor: &str, things: &str, passes: impl ExactSizeIterator<Item = bool>) -> String {
    let all = passes.len();
    if all == 0 {
        return String::new();
    }
    let passed = passes.filter(|&passed| passed).count();
    format!("<p>{} <a href=#{anchor}>{passed} of {all} {things}</a></p>\n", badge(passed == all))
}

fn badge(passed: bool) -> &'static str {
    if passed { "<b class=pass>pass</b>" } else { "<b class=fail>FAIL</b>" }
}

/// One scene on every machine. Machines with the same pictures share a row.
fn scene_card(outcomes: &[&Outcome]) -> Option<String> {
    let scene = outcomes.first()?.scene;
    let (name, shows) = (encode_text(scene.name), encode_text(scene.shows));
    let mut card = format!("<section>\n<h3>{name}</h3>\n<p>{shows}</p>\n");
    let mut rest = outcomes.to_vec();
    while let Some(&first) = rest.first() {
        let alike =
            rest.extract_if(.., |o| o.expected == first.expected && o.actual == first.actual);
        let machines: Vec<String> = alike.map(Outcome::machine).collect();
        card += &format!(
            "<p>{} {}<br><small>{}</small></p>\n",
            badge(first.passed()),
            encode_text(&machines.join(", ")),
            encode_text(&first.citation()),
        );
        card.extend(first.failure().as_deref().map(failure_line));
        card += &figures(first);
    }
    Some(card + "</section>\n")
}

fn failure_line(text: &str) -> String {
    format!("<p class=fail>{}</p>\n", encode_text(text))
}

fn figures(outcome: &Outcome) -> String {
    let palette = [outcome.chip.palette().as_slice(), &[UNMEASURED, SAME, WRONG]].concat();
    let expected = &outcome.expected;
    let mut figures = figure("Expected", expected.pixels(), &palette);
    if let Some(actual) = &outcome.actual {
        let mark = |(&wanted, wrong)| match wanted {
            Image::ANY => Image::ANY,
            _ => Image::ANY + 1 + u8::from(wrong),
        };
        let marks: Vec<u8> =
            expected.pixels().iter().zip(expected.wrong_pixels(actual)).map(mark).collect();
        figures += &figure("Actual", actual.pixels(), &palette);
        figures += &figure("Difference", &marks, &palette);
    }
    format!("<div class=pictures>\n{figures}</div>\n")
}

fn figure(caption: &str, pixels: &[u8], palette: &[[u8; 3]]) -> String {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, Image::WIDTH as u32, Image::HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_palette(palette.as_flattened());
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels))
        .expect("an image has its stated size");
    format!(
        "<figure><img alt={caption} src='data:image/png;base64,{}'>\
         <figcaption>{caption}</figcaption></figure>\n",
        BASE64_STANDARD.encode(file)
    )
}

fn run_card(run: &Run) -> String {
    let failures = run.failures();
    let mut card = format!(
        "<details{}>\n<summary>{} {}</summary>\n",
        if failures.is_empty() { "" } else { " open" },
        badge(failures.is_empty()),
        encode_text(&run.setup.to_string()),
    );
    card.extend(failures.iter().map(|failure| failure_line(failure)));
    card += "<table>\n";
    for check in run.results.iter().flat_map(|results| &results.checks) {
        let class = match check.outcome {
            cartridges::Outcome::Passed => "pass",
            cartridges::Outcome::Skipped => "skip",
            _ => "fail",
        };
        card += &format!(
            "<tr><td class={class}>{}<td>{}<td><small>{}: {}</small>\n",
            check.outcome,
            encode_text(&check.name),
            check.source,
            encode_text(&check.citation),
        );
    }
    card + "</table>\n</details>\n"
}

#[cfg(test)]
mod tests {
    use msx1_machine::Standard;
    use msx1_machine::vdp::Chip;

    use super::*;
    use crate::Selection;
    use crate::cartridges::{ALL, TestCartridge};

    #[test]
    fn a_failed_picture_comes_first_and_has_three_figures() {
        let outcome = |wanted: usize, shown: usize| {
            let (scene, chip) = (scenes().nth(wanted).unwrap(), Chip::Tms99xxA);
            let actual = scenes().nth(shown).map(|scene| scene.expected(chip));
            Outcome { scene, standard: Standard::Pal, chip, expected: scene.expected(chip), actual }
        };
        let page = page(&[outcome(0, 0), outcome(1, 0)], &[]);
        assert!(page.contains("FAIL</b> <a href=#pictures>1 of 2 pictures"));
        assert!(page.find("<h3>graphics-2").unwrap() < page.find("<h3>graphics-1").unwrap());
        assert_eq!(page.matches("<img").count(), 6);
    }

    #[test]
    fn a_failed_cartridge_comes_first_and_is_open() {
        let run = |cartridge: TestCartridge| cartridge.setups(&Selection::default())[0].run();
        let page = page(&[], &[ALL[0], ALL[0].with_frames(0)].map(|it| run(it).unwrap()));
        assert!(page.find("<details open>").unwrap() < page.find("<details>").unwrap());
    }

    #[test]
    fn a_cartridges_text_stays_text() {
        let mut run = ALL[0].setups(&Selection::default())[0].run().unwrap();
        let check = &mut run.results.as_mut().unwrap().checks[0];
        check.outcome = cartridges::Outcome::Failed;
        (check.name, check.citation) = ("<i>a".into(), "<i>&b".into());
        let page = page(&[], &[run]);
        assert!(!page.contains("<i>"));
        assert!(page.contains("&lt;i&gt;a") && page.contains("&lt;i&gt;&amp;b"));
    }
}
