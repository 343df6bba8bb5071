//! Messages: on the screen for a moment, and for the host's terminal or log.

use std::mem;
use std::path::PathBuf;
use std::time::Duration;

use super::Interface;
use crate::settings::Hotkey;
use crate::{Result, session};

/// A message stays for this long, and a little longer for each character.
const MESSAGE_TIME: Duration = Duration::from_millis(1500);
const CHARACTER_TIME: Duration = Duration::from_millis(50);

/// What is said at the start stays this much longer, since the window is still appearing.
const WELCOME_TIME: Duration = Duration::from_secs(3);

/// Text that is on the screen for a moment.
pub struct Message {
    text: String,
    extra_time: Duration,
    /// When it goes, once a turn has set that.
    until: Option<Duration>,
}

impl Message {
    /// Its time runs from the first call.
    pub fn has_expired(&mut self, now: Duration) -> bool {
        let lifetime = MESSAGE_TIME + CHARACTER_TIME * self.text.len().min(200) as u32;
        *self.until.get_or_insert(now + lifetime + self.extra_time) <= now
    }
}

impl Interface {
    /// Says on the screen how to open the menu, and returns a line about the keys for a terminal.
    pub fn welcome(&mut self) -> String {
        let key = Some(self.first_key_of(Hotkey::Menu)).filter(|key| !key.is_empty());
        let click = (!self.controls.has_mouse()).then(|| "a right click".into());
        let ways = Vec::from_iter(key.into_iter().chain(click)).join(" or ");
        let mut line = format!("Controls: {}.", self.controls.summary());
        if !ways.is_empty() {
            let news = self.message().map(|text| format!(". {text}")).unwrap_or_default();
            self.flash(format!("Menu: {ways}{news}"));
            self.message.iter_mut().for_each(|message| message.extra_time = WELCOME_TIME);
            line += &format!(" Menu: {ways}.");
        }
        let help = self.first_key_of(Hotkey::Help);
        if help.is_empty() { line } else { format!("{line} {help} shows the other keys.") }
    }

    /// Puts a message on the screen for a moment, and among [those that last](Self::take_messages).
    pub fn tell(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.flash(&text);
        self.log.push(text);
    }

    /// The messages since the last call that are worth keeping, in a terminal or a log.
    pub fn take_messages(&mut self) -> Vec<String> {
        mem::take(&mut self.log)
    }

    pub(crate) fn tell_all(&mut self, messages: Vec<String>) {
        messages.into_iter().for_each(|message| self.tell(message));
    }

    /// Tells where a file has gone, or why it has not. The screen also names the current folder.
    pub(crate) fn tell_saved(&mut self, saved: Result<PathBuf>) {
        let text = session::saving_message(&saved);
        self.tell(&text);
        if let Some(folder) = &self.current_folder
            && saved.is_ok_and(|path| path.starts_with("."))
        {
            self.flash(format!("{text} in {}", folder.display()));
        }
    }

    /// Puts a message on the screen for a moment.
    pub(crate) fn flash(&mut self, text: impl Into<String>) {
        self.message = Some(Message { text: text.into(), extra_time: Duration::ZERO, until: None });
    }

    pub(crate) fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|message| message.text.as_str())
    }
}
