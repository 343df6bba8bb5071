//! Pasting and copying. The clipboard itself is the host's.

use msx1_machine::Machine;
use msx1_media::text::plural;

use super::Interface;
use crate::paste::Paste;
use crate::{FrameReport, screen_text};

/// What the player wants of the host's clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClipboardRequest {
    /// Give its text as [`HostInput::pasted`](crate::HostInput::pasted), in any later turn.
    Read,
    /// Put this text on it.
    Write(String),
}

#[derive(Default)]
pub struct Clipboard {
    pub request: Option<ClipboardRequest>,
    /// It waits for the machine to be at hand, and for the paste before it to end.
    pub text: Option<String>,
    pub paste: Option<Paste>,
}

impl Interface {
    /// What has been asked of the host's clipboard since the last call.
    pub fn take_clipboard_request(&mut self) -> Option<ClipboardRequest> {
        self.clipboard.request.take()
    }

    pub(super) fn copy(&mut self, machine: &Machine) {
        let Some(text) = screen_text::of(machine) else {
            return self.flash("there is no text on the screen to copy");
        };
        self.flash(format!("copied {}", plural(text.lines().count() as u64, "line")));
        self.clipboard.request = Some(ClipboardRequest::Write(text));
    }

    /// Has text typed, after any that is waiting.
    pub(crate) fn paste(&mut self, text: &str) {
        self.clipboard.text.get_or_insert_default().push_str(text);
    }

    /// Whether text is being typed, or is about to be.
    pub(crate) fn is_pasting(&self) -> bool {
        self.clipboard.paste.is_some() || self.clipboard.text.is_some()
    }

    /// Starts or ends a paste, and has the controls hold its keys. Call it before each frame.
    pub(super) fn type_pasted_text(&mut self, machine: &Machine) {
        if let Some(text) = self.clipboard.text.take_if(|_| self.clipboard.paste.is_none()) {
            match Paste::new(&text, machine) {
                Ok(paste) => self.clipboard.paste = Some(paste),
                Err(error) => self.flash(error.to_string()),
            }
        }
        match &self.clipboard.paste {
            Some(paste) if paste.has_jumped(machine) => self.stop_paste(),
            Some(paste) => self.controls.pasted_keys = Some(paste.keys().iter().copied().collect()),
            None => {}
        }
    }

    /// Call it after each frame.
    pub(super) fn follow_paste(&mut self, machine: &Machine, report: &FrameReport) {
        let Some(paste) = &mut self.clipboard.paste else { return };
        if self.controls.pasted_keys.is_none() || paste.has_jumped(machine) {
            return self.stop_paste();
        }
        paste.watch(machine, report);
        if paste.is_done() {
            self.end_paste();
        }
    }

    /// Drops the text that has not been typed yet.
    pub(crate) fn stop_paste(&mut self) {
        self.clipboard.text = None;
        self.end_paste();
    }

    fn end_paste(&mut self) {
        self.controls.pasted_keys = None;
        match self.clipboard.paste.take() {
            Some(paste) if paste.has_warnings() => self.tell(paste.outcome()),
            Some(paste) => self.flash(paste.outcome()),
            None => {}
        }
    }
}
