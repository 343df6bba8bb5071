//! What the person at the machine sees, hears and touches.

mod clipboard;
mod messages;
mod status;

use std::mem;
use std::path::PathBuf;
use std::time::Duration;

use msx1_machine::{Action, Loading, Machine, Outputs};

use crate::controls::Controls;
use crate::error::About;
use crate::pacer::Pacer;
use crate::paste::Paste;
use crate::screen::{self, Area, Overlay, Screen, Size};
use crate::session::{self, FrameReport};
use crate::settings::{Binding, Hotkey, Settings};
use crate::setup::KnownCartridge;
use crate::sound::SoundOutput;
use crate::{CaptureKind, Choice, HostInput, KeyEvent, PadEvent, RingWriter, Session};
use clipboard::Clipboard;
pub use clipboard::ClipboardRequest;
use messages::Message;
pub use status::Status;

const FAST_FORWARD_SPEED: u32 = 8;
const VOLUME_STEP: u8 = 10;

/// Long enough to get through a title screen and make the first hop.
const DIAGRAM_FRAMES: u32 = 900;

/// The controls, picture, sound and pace of a game, and the messages about it. A
/// [`Player`](crate::Player) or a [`Viewer`](crate::Viewer) works it, and the host shows it.
pub struct Interface {
    pub(crate) name: String,
    /// The settings, with the changes that hotkeys have made.
    pub(crate) settings: Settings,
    pub(crate) controls: Controls,
    screen: Screen,
    sound: SoundOutput,
    pub(crate) pacer: Pacer,
    /// The host's time at the last turn.
    now: Duration,
    /// Each frame's sound is stretched over the time of so many frames.
    slowness: u32,
    /// What is unusual about how the game is running.
    pub(crate) status: Option<Status>,
    /// What the last frame was spent on.
    loading: Option<Loading>,
    message: Option<Message>,
    shows_help: bool,
    /// For how many more frames the diagonal keys are shown, if they are on.
    diagram_frames: u32,
    /// The page and the row that the menu is at, while it is open.
    pub(crate) menu_place: Option<String>,
    /// The recordings that are running, in a few letters.
    pub(crate) recordings: String,
    clipboard: Clipboard,
    /// The host's current folder, which the screen names when a capture has gone there.
    pub current_folder: Option<PathBuf>,
    /// What the host has yet to take.
    log: Vec<String>,
    printed: String,
}

/// For the host.
impl Interface {
    /// `name` goes in the [title](Self::title), unless the cartridge is a known one.
    pub fn new(machine: &Machine, name: &str, settings: Settings) -> Self {
        let cartridge = machine.config().cartridges.iter().flatten().next();
        let known = cartridge.and_then(|cartridge| KnownCartridge::of(cartridge.image()));
        Self {
            name: known.map_or(name, |known| known.title).into(),
            controls: Controls::new(machine, &settings),
            settings,
            screen: Screen::default(),
            sound: SoundOutput::default(),
            pacer: Pacer::new(machine.config().standard),
            now: Duration::ZERO,
            slowness: 1,
            status: None,
            loading: None,
            message: None,
            shows_help: false,
            diagram_frames: 0,
            menu_place: None,
            recordings: String::new(),
            clipboard: Clipboard::default(),
            current_folder: None,
            log: Vec::new(),
            printed: String::new(),
        }
    }

    /// The size at which a window should open.
    pub fn window_size(&self, machine: &Machine) -> Size {
        screen::first_size(machine, &self.settings)
    }

    /// What the game is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text for a window's title bar.
    pub fn title(&self) -> String {
        let status =
            self.shown_status().map(|it| format!(" ({})", it.in_title())).unwrap_or_default();
        let note = self.message().or(self.menu_place.as_deref());
        let note = note.unwrap_or(self.controls.summary());
        format!("{}{status} - msx1 - {note}", self.name)
    }

    /// Whether the window should fill the screen.
    pub fn is_full_screen(&self) -> bool {
        self.settings.fullscreen
    }

    /// Says that the window has gone to or from full screen by other means, or cannot.
    pub fn set_full_screen(&mut self, is_full: bool) {
        self.settings.fullscreen = is_full;
    }

    /// Whether the host's pointer should be seen over the window.
    pub fn shows_pointer(&self) -> bool {
        !self.is_full_screen() || self.menu_place.is_some()
    }

    /// When, on the host's clock, the next frame is due.
    pub fn next_frame_time(&self) -> Duration {
        self.pacer.deadline()
    }

    /// Whether the host should open a sound card, if it has not yet.
    pub fn wants_sound(&self) -> bool {
        !self.settings.mute
    }

    /// Plays through this ring until its reader is dropped.
    pub fn connect_sound(&mut self, ring: RingWriter) {
        self.sound.connect(ring);
    }

    /// What the cartridge has printed through the debug ports since the last call.
    pub fn take_printed(&mut self) -> String {
        mem::take(&mut self.printed)
    }
}

/// For whoever runs the game.
impl Interface {
    /// Takes note of the host's time, and of what keyboard it has.
    pub(crate) fn begin_turn(&mut self, now: Duration, input: &HostInput) {
        self.now = now;
        self.controls.set_labels(&input.labels);
        self.controls.lacks_keyboard = input.lacks_keyboard;
        self.message.take_if(|message| message.has_expired(now));
    }

    /// Gives events to the [controls](Controls::handle), and returns the hotkeys that were pressed.
    pub(crate) fn press(
        &mut self,
        keys: &[KeyEvent],
        pads: &[(usize, PadEvent)],
        machine: Option<&Machine>,
    ) -> Vec<Hotkey> {
        let hotkeys = self.controls.handle(keys, pads, machine);
        if let Some(message) = self.controls.take_message() {
            self.flash(message);
        }
        hotkeys
    }

    /// The frames that have fallen due by the last turn.
    pub(crate) fn take_due_frames(&mut self) -> u32 {
        self.pacer.take_due(self.now)
    }

    /// Does what a hotkey asks, if that leaves the machine alone.
    pub(crate) fn obey(&mut self, hotkey: Hotkey, session: &mut Session, machine: &Machine) {
        let settings = &mut self.settings;
        match hotkey {
            Hotkey::Help => (self.shows_help, self.message) = (!self.shows_help, None),
            Hotkey::NextJoystickKeys => {
                self.flash(self.controls.summary());
                self.show_diagram();
            }
            Hotkey::FullScreen => settings.fullscreen = !settings.fullscreen,
            Hotkey::Paste => self.clipboard.request = Some(ClipboardRequest::Read),
            Hotkey::Copy => self.copy(machine),
            Hotkey::NextLook => {
                settings.look = settings.look.next();
                self.flash(format!("look: {}", self.settings.look.name()));
            }
            Hotkey::ToggleBorder => {
                settings.border = !settings.border;
                self.flash(if self.settings.border { "border on" } else { "border off" });
            }
            Hotkey::VolumeUp => self.set_volume(self.settings.volume + VOLUME_STEP),
            Hotkey::VolumeDown => self.set_volume(self.settings.volume.saturating_sub(VOLUME_STEP)),
            Hotkey::Mute if settings.mute => self.set_volume(self.settings.volume),
            Hotkey::Mute => {
                settings.mute = true;
                self.flash("muted");
            }
            Hotkey::RecordGif => self.toggle_capture(CaptureKind::Gif, session, machine),
            Hotkey::RecordWav => self.toggle_capture(CaptureKind::Wav, session, machine),
            Hotkey::RecordVgm => self.toggle_capture(CaptureKind::Vgm, session, machine),
            Hotkey::Screenshot => {
                let saved = session.save_numbered("png", &machine.screenshot());
                self.tell_saved(saved.about("no screenshot"));
            }
            _ => {}
        }
    }

    fn toggle_capture(&mut self, kind: CaptureKind, session: &mut Session, machine: &Machine) {
        match session.toggle_capture(kind, machine).transpose() {
            Some(saved) => self.tell_saved(saved),
            None => self.tell(format!("recording a {}", kind.title())),
        }
    }

    fn set_volume(&mut self, percent: u8) {
        (self.settings.volume, self.settings.mute) = (percent.min(100), false);
        self.flash(format!("volume {}%", self.settings.volume));
    }

    /// Goes on with the host's side of `old`: the sound card, the pads and the messages.
    pub(crate) fn take_over(&mut self, old: &mut Self, is_same_game: bool) {
        mem::swap(&mut self.sound, &mut old.sound);
        self.sound.pause();
        (self.log, self.printed) = (old.take_messages(), old.take_printed());
        (self.now, self.message) = (old.now, old.message.take());
        self.current_folder = old.current_folder.take();
        self.controls.take_over(&old.controls, is_same_game);
    }

    /// Takes the message and the list of keys off the screen.
    pub(crate) fn clear_screen(&mut self) {
        (self.shows_help, self.message) = (false, None);
    }

    /// The simplest of a hotkey's keys, as people write it. Empty if it has none.
    pub(crate) fn first_key_of(&self, hotkey: Hotkey) -> String {
        self.controls
            .bindings()
            .keys_for(&Binding::Hotkey(hotkey))
            .into_iter()
            .next()
            .unwrap_or_default()
    }

    /// Shows the diagonal keys for a while, if they are on.
    pub(crate) fn show_diagram(&mut self) {
        self.diagram_frames = DIAGRAM_FRAMES;
    }

    pub(crate) fn is_held(&self, hotkey: Hotkey) -> bool {
        self.controls.is_held(hotkey)
    }

    pub(crate) fn shows_help(&self) -> bool {
        self.shows_help
    }

    /// How many frames to run in the time of one.
    pub(crate) fn speed(&self) -> u32 {
        if self.is_held(Hotkey::FastForward) { FAST_FORWARD_SPEED } else { 1 }
    }

    /// Whether frames are to be run as fast as the host can, in silence, for a load or a paste.
    pub(crate) fn is_loading_fast(&self) -> bool {
        self.settings.fast_load && self.loading.is_some()
            || self.clipboard.paste.as_ref().is_some_and(Paste::may_run_flat_out)
    }

    /// Call it after frames that were run flat out, so that the next are due at once.
    pub(crate) fn leave_real_time(&mut self) {
        self.pacer.restart();
        self.sound.pause();
    }

    pub(crate) fn slowness(&self) -> u32 {
        self.slowness
    }

    pub(crate) fn set_slowness(&mut self, slowness: u32) {
        self.slowness = slowness;
        self.sound.pause();
    }

    /// The actions to apply to the machine. Call it once before each frame.
    pub(crate) fn next_actions(&mut self, machine: &Machine) -> Vec<Action> {
        self.type_pasted_text(machine);
        self.controls.next_frame()
    }

    /// What the machine is to give out in the next frame.
    pub(crate) fn wanted_outputs(&mut self, is_shown: bool) -> Outputs {
        let mut outputs = Outputs::NONE;
        outputs.drawing = is_shown;
        outputs.sample_rate = self.sound.sample_rate().map(|rate| rate * self.slowness);
        outputs.sample_rate.take_if(|_| self.is_loading_fast());
        outputs.port_trace = self.clipboard.paste.as_ref().is_some_and(Paste::wants_ports);
        outputs.tape_sound = !self.settings.fast_load;
        outputs
    }

    /// Takes what came of a frame, after which `frames_left` more are run before the next turn.
    /// Without that number it is not heard.
    pub(crate) fn frame_ended(
        &mut self,
        report: FrameReport,
        machine: &mut Machine,
        frames_left: Option<u32>,
    ) {
        self.controls.watch(machine);
        self.diagram_frames = self.diagram_frames.saturating_sub(1);
        self.follow_paste(machine, &report);
        self.loading = report.loading;
        self.printed += &report.printed;
        for (kind, error) in report.failed_captures {
            self.tell(kind.failure(error).to_string());
        }
        // Fast-forward plays only some of the frames, which keeps the pitch.
        let is_heard = frames_left.is_some_and(|left| left.is_multiple_of(self.speed()));
        let volume = if self.settings.mute { 0 } else { self.settings.volume };
        self.sound.take(machine, is_heard.then_some(volume));
    }

    /// Lets the session write what is due, and passes on what it has to say.
    pub(crate) fn save_due(&mut self, session: &mut Session, machine: &Machine) {
        session.save_due(machine, self.now);
        self.tell_all(session.take_messages());
    }

    /// Call it while the machine stands still.
    pub(crate) fn pause(&mut self) {
        self.controls.drop_taps();
        self.sound.pause();
    }

    /// Brings `pixels` up to date from how it last left them, and returns where they changed.
    pub(crate) fn draw(&mut self, machine: &Machine, pixels: &mut [u32], size: Size) -> Vec<Area> {
        let overlay = if self.shows_help {
            let message = self.message().unwrap_or(self.controls.summary()).into();
            Overlay { help: self.controls.bindings().help(), message, ..Overlay::default() }
        } else {
            let status = self.shown_status().map_or("", Status::on_screen);
            let message = self.message().unwrap_or_default().into();
            let progress =
                session::tape_progress(machine).filter(|_| self.loading == Some(Loading::Tape));
            let progress = progress.or(self.clipboard.paste.as_ref().map(Paste::progress));
            let recordings = self.recordings.clone();
            let diagram = self.controls.diagram(0).filter(|_| self.diagram_frames > 0).cloned();
            Overlay {
                diagram,
                recordings,
                status: status.into(),
                progress,
                message,
                ..Overlay::default()
            }
        };
        self.screen.draw(machine, &self.settings, overlay, pixels, size)
    }

    /// Paints the whole window with the bare picture, for the menu to be drawn over.
    pub(crate) fn draw_backdrop(&mut self, machine: &Machine, pixels: &mut [u32], size: Size) {
        self.screen = Screen::default();
        Screen::default().draw(machine, &self.settings, Overlay::default(), pixels, size);
    }

    fn shown_status(&self) -> Option<Status> {
        let fast_forward = (self.speed() > 1).then_some(Status::FastForward);
        let pasting = self.is_pasting().then_some(Status::Pasting);
        self.status.or(fast_forward).or(self.loading.map(Status::Loading)).or(pasting)
    }
}
