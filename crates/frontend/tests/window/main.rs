//! Plays in the real window, under Xvfb, with a PulseAudio null sink for a sound card.
//!
//! Every step waits for its outcome, so a busy host only makes the tests slower.

#[cfg(target_os = "linux")]
mod clipboard;
#[cfg(target_os = "linux")]
mod controls;
#[cfg(target_os = "linux")]
mod debugging;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod endings;
#[cfg(target_os = "linux")]
mod full_screen;
#[cfg(target_os = "linux")]
mod game;
#[cfg(target_os = "linux")]
mod hotkeys;
#[cfg(target_os = "linux")]
mod layouts;
#[cfg(target_os = "linux")]
mod menu;
#[cfg(target_os = "linux")]
mod playing;
#[cfg(target_os = "linux")]
mod showing;

use libtest_mimic::Arguments;

fn main() {
    #[cfg(target_os = "linux")]
    let trials = playing::trials();
    #[cfg(not(target_os = "linux"))]
    let trials = vec![
        libtest_mimic::Trial::test("needs_linux", || Err("needs Linux".into()))
            .with_ignored_flag(true),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
