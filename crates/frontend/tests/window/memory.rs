//! The real program's memory over an emulated hour of play: `cargo bench -p msx1 --bench memory`.

#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
mod desktop;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
mod game;

#[cfg(not(target_os = "linux"))]
fn main() {
    panic!("this benchmark needs Linux");
}

/// Fast-forwards with keys being hammered, and rewinds a little every minute.
#[cfg(target_os = "linux")]
fn main() {
    const FRAMES_A_MINUTE: i64 = 3595;
    /// By then the history is as long as it gets.
    const FULL_AFTER_MINUTES: i64 = 10;
    const MOST_GROWTH_KB: u64 = 1024;

    let desktop = desktop::Desktop::start();
    let _card = desktop.plug_in_sound_card();
    let game = game::Game::start(&desktop, msx1_machine::Standard::Ntsc, &["--scale", "1"]);
    let resident_kb = || -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", game.process.0.id()));
        let status = status.unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        line.trim_end_matches("kB").trim().parse().unwrap()
    };

    desktop.run("xdotool keydown F9");
    let (mut frames, mut counter, mut sizes) = (0, 0_u16, Vec::new());
    for minute in 1..=60 {
        while frames < minute * FRAMES_A_MINUTE {
            desktop.run("xdotool key --delay 16 --repeat 10 a Left w");
            let latest = game.wait_until("the panel", |_| true).frames;
            frames += i64::from(latest.wrapping_sub(counter).cast_signed());
            counter = latest;
        }
        desktop.run("xdotool keydown F11 sleep 0.1 keyup F11");
        if minute >= FULL_AFTER_MINUTES {
            sizes.push(resident_kb());
        }
        if minute == 1 || minute % 5 == 0 {
            println!("minute {minute}: {} KB", resident_kb());
        }
    }
    let growth = sizes.iter().max().unwrap() - sizes[0];
    println!("most growth after minute {FULL_AFTER_MINUTES}: {growth} KB");
    assert!(growth <= MOST_GROWTH_KB);
}
