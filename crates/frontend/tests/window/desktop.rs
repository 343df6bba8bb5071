//! A private X server and sound server, and the means to watch them.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask};

pub const SAMPLE_RATE: usize = 48_000;
pub const SCREEN_WIDTH: usize = 1280;
pub const SCREEN_HEIGHT: usize = 1024;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// The programs and ALSA plugin that the tests need and this host lacks.
pub fn missing_tools() -> Vec<&'static str> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut missing = vec!["Xvfb", "xdotool", "setxkbmap", "pulseaudio", "parec", "pasmo"];
    missing.extend(["openbox", "wmctrl", "xclip"]);
    missing.retain(|tool| !env::split_paths(&path).any(|folder| folder.join(tool).is_file()));
    let multiarch = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
    let plugin = |folder| Path::new(folder).join("alsa-lib/libasound_module_pcm_pulse.so");
    if !["/usr/lib", "/usr/lib64", &multiarch].map(plugin).iter().any(|file| file.exists()) {
        missing.push("libasound2-plugins");
    }
    missing
}

/// Polls until `probe` gives something.
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(start.elapsed() < TIMEOUT, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// A child process that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// An X server and a home folder whose default sound card is a private PulseAudio.
pub struct Desktop {
    server: Process,
    display: String,
    screen: File,
    home: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    /// Starts one with more options for the X server.
    pub fn start_with(options: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        let socket = home.path().join("socket");
        let card = format!("pcm.!default {{ type pulse server \"unix:{}\" }}", socket.display());
        fs::write(home.path().join(".asoundrc"), card).unwrap();
        let mut server = Process::spawn(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"])
                .arg(format!("{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"))
                .arg("-fbdir")
                .arg(home.path())
                .args(options)
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut lines = BufReader::new(server.0.stdout.as_mut().unwrap()).lines();
        let number = lines.next().expect("Xvfb did not start").unwrap();
        Self {
            server,
            display: format!(":{number}"),
            screen: File::open(home.path().join("Xvfb_screen0")).unwrap(),
            home,
        }
    }

    /// The value of `DISPLAY` that reaches it.
    pub fn display(&self) -> &str {
        &self.display
    }

    /// A file in the home folder, where every command runs.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// A command that sees this desktop and not the user's.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.home.path())
            .env_clear()
            .envs(env::var_os("PATH").map(|path| ("PATH", path)))
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("PULSE_SERVER", format!("unix:{}", self.path("socket").display()))
            .env("DISPLAY", self.display());
        command
    }

    /// Runs a line of words, and returns its output if it succeeds.
    pub fn try_run(&self, line: &str) -> Option<String> {
        let mut words = line.split(' ');
        let output = self.command(words.next()?).args(words).output().unwrap();
        let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        output.status.success().then_some(text)
    }

    pub fn run(&self, line: &str) -> String {
        self.try_run(line).unwrap_or_else(|| panic!("`{line}` failed"))
    }

    /// Starts Openbox, and waits until it manages windows.
    pub fn start_window_manager(&self) -> Process {
        let mut command = self.command("openbox");
        let manager = Process::spawn(
            command
                .args(["--startup", "touch managed"])
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        wait_for("the window manager", || self.path("managed").exists().then_some(()));
        manager
    }

    /// The left, top, width and height of a window on the screen, without any frame.
    pub fn area(&self, window: &str) -> [usize; 4] {
        let ((server, _), window) =
            (x11rb::connect(Some(&self.display)).unwrap(), window.parse().unwrap());
        let size = server.get_geometry(window).unwrap().reply().unwrap();
        let corner =
            server.translate_coordinates(window, size.root, 0, 0).unwrap().reply().unwrap();
        [corner.dst_x as usize, corner.dst_y as usize, size.width.into(), size.height.into()]
    }

    /// The bytes of one of a window's properties.
    pub fn property(&self, window: &str, name: &str) -> Vec<u8> {
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let name = server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let request =
            server.get_property(false, window.parse().unwrap(), name, AtomEnum::ANY, 0, 1 << 20);
        request.unwrap().reply().unwrap().value
    }

    /// Ends the X server with no warning to its clients.
    pub fn kill_server(&self) {
        let kill = format!("kill -KILL {}", self.server.0.id());
        assert!(self.command("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Asks a window to close, as a window manager does for its close button.
    pub fn close_window(&self, window: &str) {
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom =
            |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let (window, data) = (window.parse().unwrap(), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        let request = ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), data);
        server.send_event(false, window, EventMask::NO_EVENT, request).unwrap().check().unwrap();
    }

    /// One line of the screen as `0xRRGGBB`.
    pub fn screen_line(&self, y: usize) -> Vec<u32> {
        self.whole_screen_line(y).into_iter().map(|pixel| pixel & 0xFF_FFFF).collect()
    }

    /// One line with all 32 bits of each pixel. The pixels are the end of Xvfb's screen file.
    pub fn whole_screen_line(&self, y: usize) -> Vec<u32> {
        let mut bytes = [0; SCREEN_WIDTH * 4];
        let from_end = ((SCREEN_HEIGHT - y) * bytes.len()) as u64;
        let offset = self.screen.metadata().unwrap().len() - from_end;
        self.screen.read_exact_at(&mut bytes, offset).unwrap();
        let pixels = bytes.as_chunks().0.iter();
        pixels.map(|&pixel| u32::from_ne_bytes(pixel)).collect()
    }

    /// Starts PulseAudio with a null sink, and records what is played into it.
    pub fn plug_in_sound_card(&self) -> SoundCard {
        let socket = self.path("socket");
        let server = Process::spawn(
            self.command("pulseaudio")
                .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "-L"])
                .arg(format!("module-null-sink sink_name=card rate={SAMPLE_RATE} norewinds=1"))
                .arg("-L")
                .arg(format!("module-native-protocol-unix socket={}", socket.display()))
                .stderr(Stdio::null()),
        );
        wait_for("PulseAudio", || self.try_run("pactl info"));
        let recording = self.path("recording.raw");
        let recorder = Process::spawn(
            self.command("parec")
                .args(["-d", "card.monitor", "--latency-msec=20", "--raw"])
                .args(["--channels=1", "--format=s16le", &format!("--rate={SAMPLE_RATE}")])
                .stdout(File::create(&recording).unwrap())
                .stderr(Stdio::null()),
        );
        SoundCard { _processes: [server, recorder], recording }
    }
}

/// A sound card until it is dropped.
pub struct SoundCard {
    _processes: [Process; 2],
    recording: PathBuf,
}

impl SoundCard {
    /// Every sample played so far.
    pub fn recording(&self) -> Vec<i16> {
        let bytes = fs::read(&self.recording).unwrap();
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
    }

    /// Waits for a fifth of a second of unbroken tone within 1% of `hertz`.
    pub fn wait_for_tone(&self, hertz: f64) {
        wait_for(&format!("a tone of {hertz} Hz"), || {
            let recording = self.recording();
            let periods = periods(recording.rchunks_exact(SAMPLE_RATE / 5).next()?);
            let is_right = |period: &f64| (SAMPLE_RATE as f64 / period / hertz - 1.0).abs() < 0.01;
            (periods.len() as f64 > hertz / 5.0 - 4.0 && periods.iter().all(is_right)).then_some(())
        });
    }
}

/// The length in samples of each whole cycle of a loud square wave.
pub fn periods(samples: &[i16]) -> Vec<f64> {
    const THRESHOLD: f64 = 500.0;
    let rises = samples.windows(2).enumerate().filter_map(|(index, pair)| {
        let (before, after) = (f64::from(pair[0]), f64::from(pair[1]));
        (before < THRESHOLD && after >= THRESHOLD)
            .then(|| index as f64 + (THRESHOLD - before) / (after - before))
    });
    let rises: Vec<f64> = rises.collect();
    rises.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
