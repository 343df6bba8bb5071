//! What makes a script a test.

use std::io;

use msx1_machine::Probes;
use msx1_machine::text::plural;

use super::files;
use crate::analysis::profile::Profiler;
use crate::analysis::profile::missed::Stage;
use crate::console::context::Context;
use crate::console::{ErrorKind, Result, stops};
use crate::pictures;
use crate::views::hex_and_decimal;

pub fn assert(cx: &mut Context) -> Result {
    if cx.keyword("no-missed-frames") {
        return assert_no_missed_frames(cx);
    }
    // A program may well have a symbol called `screen`.
    let position = cx.position;
    if cx.keyword("screen") && !cx.rest().starts_with(['=', '!', '<', '>', '&', '|', '+', '-']) {
        return assert_screen(cx);
    }
    cx.position = position;
    let condition = cx.expression(true)?;
    let value = cx.evaluate(&condition)?;
    cx.console.assertions += 1;
    if value != 0 {
        return Ok(());
    }
    let mut message = String::from("assertion failed\n");
    if condition.0.reads_screen() {
        message += "the screen shows:\n";
        let rows = cx.machine().text_screen().join("\n");
        message.extend(rows.trim_end().lines().map(|row| format!("|{}\n", row.trim_end())));
    }
    for (text, value) in condition.0.readings(&mut cx.scope()) {
        message += &format!("{text} = {}\n", hex_and_decimal(value));
    }
    Err(cx.error(ErrorKind::Failed, message + &now(cx)))
}

fn now(cx: &Context) -> String {
    format!("at {}", stops::when(cx.machine(), cx.machine().time()))
}

fn assert_no_missed_frames(cx: &mut Context) -> Result {
    let (machine, now) = (cx.machine(), cx.machine().time());
    let (length, last) = (machine.config().standard.frame_length(), machine.frame() as i64);
    let first = cx.keyword("since").then(|| cx.number("a frame", 0..=last)).transpose()?;
    cx.end()?;
    cx.console.assertions += 1;
    let mut copy = cx.console.engine.history().copy_at(first.unwrap_or(0) as u64 * length);
    let mut profiler = Profiler::new(&copy, 0);
    if first.is_some() {
        profiler.skip_start_up();
    }
    copy.run_probed(now, &mut Probes(vec![&mut profiler]));
    let missed = profiler.finish(&copy).missed;
    let cause = if missed.stage != Stage::Playing {
        "the program has not yet had a frame with time to spare".into()
    } else if missed.count > 0 {
        let frames = Vec::from_iter(missed.frames.iter().map(u64::to_string)).join(", ");
        let more = if missed.count > missed.frames.len() as u64 { ", ..." } else { "" };
        format!("{} had no time to spare: {frames}{more}", plural(missed.count, "frame"))
    } else {
        return Ok(());
    };
    Err(cx.error(ErrorKind::Failed, format!("assertion failed\n{cause}\n{}", self::now(cx))))
}

fn assert_screen(cx: &mut Context) -> Result {
    let file = cx.last_path()?;
    let name = file.0.display();
    cx.console.engine.redraw();
    cx.console.assertions += 1;
    let comparison = match cx.host.read(&file.0) {
        Ok(png) => Some(pictures::compare(cx.machine(), &png)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(cx.invalid(file.1, files::cannot_read(&file.0, &error))),
    };
    let cause = match comparison {
        Some(Ok(None)) => return Ok(()),
        // What is not a picture may be something of value, named by mistake.
        Some(Err(error)) if !cx.host.blesses() || !is_png_name(&file.0) => {
            return Err(cx.invalid(file.1, format!("{name}: {error}")));
        }
        _ if cx.host.blesses() => {
            files::write(cx, &file, &cx.machine().screenshot())?;
            cx.say(format!("Blessed {name}."));
            return Ok(());
        }
        Some(Ok(Some(difference))) => {
            let (path, (x, y)) = (file.0.with_extension("diff.png"), difference.first);
            let pointer = match cx.host.write(&path, &difference.png) {
                Ok(()) => format!("see {}", path.display()),
                Err(error) => files::cannot_write(&path, &error),
            };
            let pixels = plural(difference.pixels as u64, "pixel");
            format!(
                "the screen differs from {name} in {pixels}, first at x {x}, y {y}\n\
                 {pointer}; --bless accepts the new screen"
            )
        }
        _ => format!("there is no {name} to compare the screen with\n--bless writes it"),
    };
    Err(cx.error(ErrorKind::Failed, format!("{cause}\n{}", now(cx))))
}

fn is_png_name(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}
