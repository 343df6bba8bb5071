//! The live views, and the questions that a click in them asks.

use msx1_debugger::live_view::{Drawing, LiveView};

use crate::rig::{Rig, has};

fn draw(rig: &mut Rig, pointer: Option<(usize, usize)>) -> Drawing {
    rig.host.views[0].draw(rig.console.machine(), rig.console.symbols(), pointer)
}

/// Runs the command of a click on the first thing whose description has `text`.
fn click(rig: &mut Rig, text: &str, button: usize) -> String {
    let (width, height) = LiveView::SIZE;
    let points = (2..height).step_by(7).flat_map(|y| (2..width).step_by(7).map(move |x| (x, y)));
    let mut drawings = points.map(|point| draw(rig, Some(point)));
    let found = drawings.find(|it| it.description.as_ref().is_some_and(|it| it.contains(text)));
    let command = found.unwrap_or_else(|| panic!("nothing is {text}")).commands[button].clone();
    rig.ok(&command.unwrap())
}

#[test]
fn each_view_goes_back_with_the_machine() {
    let changes = [
        ("tiles", "vpoke 0x0208 0xAA"),
        ("names", "vpoke 0x1805 'A'"),
        ("sprites", "vpoke 0x1B01 77"),
        ("memory vram 0x100", "vpoke 0x0208 0xAA"),
        ("sound", "call WRTPSG a=8 e=9"),
    ];
    for (view, change) in changes {
        let mut rig = Rig::new();
        rig.ok(&format!("call INIT32\nview {view}\nframes 2"));
        // The heading has the time, and a byte that has just changed is lit.
        let body = |rig: &mut Rig| {
            rig.host.views[0].scroll(0);
            draw(rig, None).pixels.split_off(14 * LiveView::SIZE.0)
        };
        let before = body(&mut rig);
        rig.ok(&format!("frames 1\n{change}"));
        assert!(body(&mut rig) != before, "{view}");
        rig.ok("reverse-frames 1");
        assert!(body(&mut rig) == before, "{view}");
        rig.ok("view off");
        assert!(rig.host.views.is_empty());
    }
}

#[test]
fn a_click_asks_who_wrote_what_is_under_the_pointer() {
    let mut rig = Rig::new();
    rig.ok("call INIT32\nframes 5\nview names");
    has(&click(&mut rig, "column 0, row 0", 0), &["VRAM 0x1800", "out (0x98),a"]);
    rig.ok("view off\nview memory score");
    has(&click(&mut rig, "0xe000 <score>", 0), &["by 0x4023 <bump+3>  inc (hl)"]);
    rig.ok("view off\nview sprites\nvpoke 0x1B05 9");
    has(&click(&mut rig, "x 0x09 (9) at 0x1b05", 0), &["VRAM 0x1b05 was poked"]);
    rig.ok("view off\nview tiles\nvpoke 0x2000 0xF1");
    has(&click(&mut rig, "tile 0x01", 1), &["VRAM 0x2000 was poked"]);
    rig.ok("view off\nview sound\ncall WRTPSG a=9 e=12\ncall WRTPSG a=10 e=3\nframes 2");
    has(&click(&mut rig, "volume of channel B", 0), &["PSG register 9 <- 0x0c (12)"]);
}

#[test]
fn an_sccs_registers_are_shown_and_traced_after_it_is_switched_out() {
    // Page 2 to this slot; bank 0x3F; volume of channel 2; bank 2; the same address again; jr $
    let code = [
        0x3E, 0xD4, 0xD3, 0xA8, 0x3E, 0x3F, 0x32, 0x00, 0x90, 0x3E, 0x0B, 0x32, 0x8B, 0x98, 0x3E,
        0x02, 0x32, 0x00, 0x90, 0x32, 0x8B, 0x98, 0x18, 0xFE,
    ];
    let mut rig = Rig::with_code(&code, "--mapper konami-scc");
    rig.ok("frames 20\nview sound");
    has(
        &click(&mut rig, "volume of SCC channel 2\n0x0b (11)", 0),
        &["0x988b <- 0x0b (11)", "by 0x401b"],
    );
}
