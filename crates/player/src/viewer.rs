//! Seeing, hearing and working a machine that a debugger runs.

use std::mem;
use std::time::Duration;

use msx1_machine::{Action, History, Machine};

use crate::controls::HeldSwitches;
use crate::interface::Status;
use crate::settings::Hotkey;
use crate::{Area, HostInput, Interface, Session, Size};

/// The counterpart of a [`Player`](crate::Player) for a machine that something else runs and takes
/// back in time. Keys become part of that machine's history.
pub struct Viewer {
    interface: Interface,
    /// Whether the machine is paced and heard. If not, it runs flat out and in silence.
    is_real_time: bool,
    /// The frames to run before the next wait.
    frames_left: u32,
    /// Pressed, and waiting for a moment when the machine is at hand.
    hotkeys: Vec<Hotkey>,
    held: HeldSwitches,
    /// A state has no picture, so this copy has run on for a frame from one that was just loaded.
    preview: Option<Machine>,
    is_pause_pressed: bool,
    is_reload_pressed: bool,
    has_quit: bool,
}

impl Viewer {
    /// A viewer whose machine runs flat out until it is [told otherwise](Self::set_real_time).
    pub fn new(interface: Interface) -> Self {
        Self {
            interface,
            is_real_time: false,
            frames_left: 0,
            hotkeys: Vec::new(),
            held: HeldSwitches::default(),
            preview: None,
            is_pause_pressed: false,
            is_reload_pressed: false,
            has_quit: false,
        }
    }

    /// The title, sound and messages.
    pub fn interface(&mut self) -> &mut Interface {
        &mut self.interface
    }

    /// Whether the key to quit has been pressed.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether the pause key has been pressed since this was last asked.
    pub fn take_pause_key(&mut self) -> bool {
        mem::take(&mut self.is_pause_pressed)
    }

    /// Whether the key to reload has been pressed since this was last asked.
    pub fn take_reload_key(&mut self) -> bool {
        mem::take(&mut self.is_reload_pressed)
    }

    /// Whether the machine is being run in real time, and not flat out.
    pub fn is_real_time(&self) -> bool {
        self.is_real_time && !self.interface.is_loading_fast()
    }

    /// Call it before each run.
    pub fn set_real_time(&mut self, is_real_time: bool) {
        (self.is_real_time, self.frames_left, self.is_pause_pressed) = (is_real_time, 0, false);
        self.interface.pacer.restart();
    }

    /// Takes in the host's input. It may be called at any moment, with the machine if that is at hand.
    pub fn handle(&mut self, now: Duration, input: &HostInput, machine: Option<&Machine>) {
        self.interface.begin_turn(now, input);
        self.interface.controls.follow(input.pointer);
        if let Some(text) = &input.pasted {
            self.interface.paste(text);
        }
        for hotkey in self.interface.press(&input.keys, &input.pads, machine) {
            match hotkey {
                Hotkey::Quit => self.has_quit = true,
                Hotkey::Pause => self.is_pause_pressed = true,
                Hotkey::Reload => self.is_reload_pressed = true,
                other => self.hotkeys.push(other),
            }
        }
    }

    /// Call it often while the machine is stopped.
    pub fn idle(&mut self, session: &mut Session, history: &mut History) {
        self.obey_hotkeys(session, history);
        self.interface.pause();
        self.interface.status = Some(Status::Stopped);
        self.set_outputs(session, history.machine_mut(), false);
        let machine = history.machine();
        self.preview.take_if(|preview| {
            preview.jumps() != machine.jumps() || machine.time() != history.start()
        });
        if machine.time() == history.start() && self.preview.is_none() {
            let mut copy = machine.clone();
            copy.run_until(machine.time() + machine.config().standard.frame_length());
            self.preview = Some(copy);
        }
    }

    /// Call it when the machine has run to the end of a frame. If it returns true, the host is to
    /// draw, wait for the [next frame's time](Interface::next_frame_time) and [`handle`](Self::handle).
    pub fn end_frame(&mut self, session: &mut Session, history: &mut History) -> bool {
        self.frames_left = self.frames_left.saturating_sub(1);
        (self.preview, self.interface.status) = (None, None);
        let report = session.end_frame(history.machine_mut());
        self.interface.frame_ended(
            report,
            history.machine_mut(),
            self.is_real_time.then_some(self.frames_left),
        );
        if self.interface.is_loading_fast() {
            self.frames_left = 0;
            self.interface.leave_real_time();
        }
        self.is_real_time() && self.frames_left == 0
    }

    /// Call it after [`end_frame`](Self::end_frame), before the machine runs on.
    pub fn begin_frame(&mut self, session: &mut Session, history: &mut History) {
        if self.is_real_time() && self.frames_left == 0 {
            self.frames_left = self.interface.take_due_frames() * self.interface.speed();
        }
        self.obey_hotkeys(session, history);
        self.set_outputs(session, history.machine_mut(), self.is_real_time);
        let actions = self.interface.next_actions(history.machine());
        for &action in &actions {
            self.held.note(action);
            history.apply(action);
        }
        // A key pressed in the past replaces the future, with the releases that were in it.
        if !actions.is_empty() {
            let corrections = self.held.corrections(history.machine(), self.held.touched());
            corrections.into_iter().for_each(|action| history.apply(action));
        }
    }

    /// Brings a window's pixels up to date, and returns where they changed.
    pub fn draw(&mut self, machine: &Machine, pixels: &mut [u32], size: Size) -> Vec<Area> {
        self.interface.draw(self.preview.as_ref().unwrap_or(machine), pixels, size)
    }

    fn set_outputs(&mut self, session: &mut Session, machine: &mut Machine, is_heard: bool) {
        let mut wanted = self.interface.wanted_outputs(true);
        wanted.sample_rate.take_if(|_| !is_heard);
        session.begin_frame(machine, wanted);
        self.interface.save_due(session, machine);
        self.interface.recordings = Vec::from_iter(session.capture_titles()).join(" ");
    }

    fn obey_hotkeys(&mut self, session: &mut Session, history: &mut History) {
        for hotkey in mem::take(&mut self.hotkeys) {
            match hotkey {
                Hotkey::Reset => {
                    self.interface.stop_paste();
                    history.apply(Action::Reset);
                }
                Hotkey::NextMedium | Hotkey::WindBack | Hotkey::WindForward => {
                    match session.media.action_for(hotkey, history.machine()) {
                        Ok((action, message)) => {
                            history.apply(action);
                            self.interface.flash(message);
                        }
                        Err(error) => self.interface.flash(error.to_string()),
                    }
                }
                _ => self.interface.obey(hotkey, session, history.machine()),
            }
        }
    }
}
