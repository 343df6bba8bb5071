//! The window beside the console.

use std::time::Duration;

use anyhow::Result;
use msx1_debugger::live_view::LiveView;
use msx1_machine::{History, Machine};
use msx1_player::{Interface, Session, Viewer};

use super::view_windows::ViewWindows;
use crate::play::{Desktop, WindowOptions};
use crate::{clock, message};

/// How often the window gets attention while the machine runs flat out or searches its past.
const POLL_INTERVAL: Duration = Duration::from_millis(30);

pub struct DebugWindow {
    pub viewer: Viewer,
    pub views: ViewWindows,
    desktop: Desktop,
    polled: Duration,
    shown: Duration,
    has_stopped_for_click: bool,
    has_failed: bool,
}

impl DebugWindow {
    pub fn open(machine: &Machine, session: &Session, options: &WindowOptions) -> Result<Self> {
        let interface = Interface::new(machine, &session.name, options.settings(machine, session)?);
        Ok(Self {
            desktop: Desktop::open(interface.window_size(machine))?,
            viewer: Viewer::new(interface),
            views: ViewWindows::default(),
            polled: clock::now(),
            shown: clock::now(),
            has_stopped_for_click: false,
            has_failed: false,
        })
    }

    pub fn is_closed(&self) -> bool {
        self.has_failed || self.viewer.has_quit() || !self.desktop.is_open()
    }

    pub fn open_view(&mut self, view: LiveView) -> Result<()> {
        self.views.open(view, self.desktop.window())
    }

    pub fn take_reload_key(&mut self, has_file: bool) -> bool {
        let is_pressed = self.viewer.take_reload_key();
        if is_pressed && !has_file {
            self.viewer.interface().tell("there is no file to reload");
        }
        is_pressed && has_file
    }

    pub fn idle(&mut self, session: &mut Session, history: &mut History) {
        self.poll(Some(history.machine()));
        self.viewer.idle(session, history);
        self.show(history.machine());
    }

    pub fn frame_ended(&mut self, session: &mut Session, history: &mut History) {
        if self.viewer.end_frame(session, history) {
            self.show(history.machine());
            clock::sleep_until(self.viewer.interface().next_frame_time());
            self.poll(Some(history.machine()));
        } else if !self.viewer.is_real_time() && clock::now() >= self.shown + POLL_INTERVAL {
            self.show(history.machine());
        }
        self.viewer.begin_frame(session, history);
    }

    pub fn interrupted(&mut self) -> bool {
        if clock::now() >= self.polled + POLL_INTERVAL {
            self.poll(None);
        }
        // A click asks about what is on show, so the machine stops for it.
        let is_clicked = self.views.command.is_some()
            && !std::mem::replace(&mut self.has_stopped_for_click, true);
        self.viewer.take_pause_key() || self.is_closed() || is_clicked
    }

    fn poll(&mut self, machine: Option<&Machine>) {
        let input = self.desktop.poll(self.viewer.interface());
        self.polled = clock::now();
        self.viewer.handle(self.polled, &input, machine);
    }

    fn show(&mut self, machine: &Machine) {
        self.shown = clock::now();
        if self.is_closed() {
            return;
        }
        self.has_stopped_for_click &= self.views.command.is_some();
        self.views.show(machine);
        self.desktop.report(self.viewer.interface());
        if let Err(error) =
            self.desktop.show(|pixels, size| self.viewer.draw(machine, pixels, size))
        {
            message::tell(format_args!("{error:#}"));
            self.has_failed = true;
        }
    }
}
