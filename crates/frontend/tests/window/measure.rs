//! A minute of play at each frame rate, judged by the X server's screen and a sound recording.

use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

use msx1_machine::Standard;

use crate::desktop::{Desktop, SAMPLE_RATE, missing_tools, periods};
use crate::game::{Game, TONE_HZ};

const WARM_UP: Duration = Duration::from_secs(3);
const LENGTH: Duration = Duration::from_secs(60);
const TICKS_PER_SECOND: f64 = 100.0;

/// Exits with status 1 if a target is missed. An argument of `ntsc` or `pal` picks one standard.
pub fn both_standards() {
    let missing = missing_tools();
    assert!(missing.is_empty(), "please install {}", missing.join(", "));
    let chosen = env::args().skip(1).find(|word| word == "ntsc" || word == "pal");
    let mut met = true;
    for (name, standard, rate) in [("ntsc", Standard::Ntsc, 59.923), ("pal", Standard::Pal, 50.159)]
    {
        if chosen.as_ref().is_none_or(|chosen| chosen == name) {
            met &= measure(name, standard, rate);
        }
    }
    process::exit(i32::from(!met));
}

fn measure(name: &str, standard: Standard, expected_rate: f64) -> bool {
    let desktop = Desktop::start();
    let card = desktop.plug_in_sound_card();
    let game = Game::start(&desktop, standard, &[]);
    card.wait_for_tone(TONE_HZ);
    thread::sleep(WARM_UP);

    let (first_sample, cpu_before) = (card.recording().len(), cpu_seconds(&game));
    let sightings = watch_frame_counter(&game);
    let cpu = (cpu_seconds(&game) - cpu_before) / LENGTH.as_secs_f64();
    let sound = &card.recording()[first_sample..];

    let (first, last) = (sightings[0], sightings[sightings.len() - 1]);
    let frames = last.1 - first.1;
    let rate = f64::from(frames) / (last.0 - first.0).as_secs_f64();
    let error = rate / expected_rate - 1.0;
    let periods = periods(sound);
    let pitch = |period: f64| SAMPLE_RATE as f64 / period;
    let is_broken = |period: &&f64| (pitch(**period) / TONE_HZ - 1.0).abs() > 0.01;
    let gaps = periods.iter().filter(is_broken).count();
    let tone_samples: f64 = periods.iter().sum();
    let tone_seconds = tone_samples / SAMPLE_RATE as f64;

    println!("{name}: {rate:.3} frames a second ({:+.3}%)", error * 100.0);
    println!("  {} of {frames} frames seen on the screen", sightings.len() - 1);
    println!(
        "  {tone_seconds:.2} s of tone at {:.2} Hz, {gaps} broken cycles of {}",
        pitch(tone_samples / periods.len() as f64),
        periods.len()
    );
    println!("  {:.1}% of one core", cpu * 100.0);
    error.abs() < 0.001 && gaps == 0 && tone_seconds > LENGTH.as_secs_f64() - 0.2
}

/// When each new value of the cartridge's frame counter appeared.
fn watch_frame_counter(game: &Game) -> Vec<(Instant, u16)> {
    let start = Instant::now();
    let mut latest = game.wait_until("the panel", |_| true).frames;
    let mut sightings = Vec::new();
    while start.elapsed() < LENGTH {
        if let Some(panel) = game.panel().filter(|panel| panel.frames != latest) {
            latest = panel.frames;
            sightings.push((Instant::now(), latest));
        }
        thread::sleep(Duration::from_millis(2));
    }
    sightings
}

/// The program's user and system time: fields 14 and 15 of its `stat` file.
fn cpu_seconds(game: &Game) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", game.process.0.id())).unwrap();
    let ticks = stat.split(' ').skip(13).take(2);
    ticks.map(|field| field.parse::<f64>().unwrap()).sum::<f64>() / TICKS_PER_SECOND
}
