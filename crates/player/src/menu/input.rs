//! The host's keys, pads and pointer as commands to the menu.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use crate::screen::{Point, zoom_for};
use crate::settings::PadButton;
use crate::{HostInput, Key, KeyEvent, Pointer, Size};

/// A held direction repeats after the first of these, and then at the second.
const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_INTERVAL: Duration = Duration::from_millis(45);

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(300);

/// A stick gives a direction from the first share of its travel, until it is back within the second.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.4;

const ROWS_TO_A_NOTCH: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    Accept,
    Back,
    Remove,
    /// Backspace: it takes off a letter that has been typed, and otherwise goes back.
    Erase,
    Type(char),
    Hover(Point),
    Click(Point),
    Drag(Point),
    /// By so many rows down.
    Scroll(i32),
}

/// What the user last touched, so that hints can name its buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
}

/// A key, or a button of the pad with this number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Button(usize, PadButton),
}

/// A command that repeats while its control is held.
struct Held {
    control: Control,
    command: Command,
    due: Duration,
    repeats: u32,
}

#[derive(Default)]
pub struct MenuInput {
    pub device: Device,
    /// The keys that are down, and whether each is the menu's. The game sees none of those.
    keys: BTreeMap<Key, bool>,
    /// A modifier that was pressed, with no key after it.
    pub lone_modifier: Option<Key>,
    /// The direction of each pad's stick.
    sticks: BTreeMap<usize, PadButton>,
    held: Option<Held>,
    pointer: Pointer,
    /// Whether a mouse button that is down was pressed in the menu.
    has_click: bool,
    /// Where and when a click last led to another page.
    pub turning_click: Option<(Point, Duration)>,
    /// Rows that the wheel has yet to scroll.
    wheel: f32,
}

/// The key that an event presses.
pub fn pressed_key(event: KeyEvent) -> Option<Key> {
    match event {
        KeyEvent::Down(key) => Some(key),
        KeyEvent::Stroke(stroke) => Some(stroke.place),
        _ => None,
    }
}

pub fn is_modifier(key: Key) -> bool {
    (Key::LeftShift..=Key::RightSuper).contains(&key)
}

impl Command {
    pub fn of_key(key: Key) -> Option<Self> {
        Some(match key {
            Key::Up => Self::Up,
            Key::Down => Self::Down,
            Key::Left => Self::Left,
            Key::Right => Self::Right,
            Key::PageUp => Self::PageUp,
            Key::PageDown => Self::PageDown,
            Key::Home => Self::First,
            Key::End => Self::Last,
            Key::Enter | Key::NumPadEnter => Self::Accept,
            Key::Escape => Self::Back,
            Key::Delete => Self::Remove,
            Key::Backspace => Self::Erase,
            Key::Space => Self::Type(' '),
            _ => return None,
        })
    }

    pub fn of_button(button: PadButton) -> Option<Self> {
        use PadButton::*;
        Some(match button {
            DpadUp | StickUp => Self::Up,
            DpadDown | StickDown => Self::Down,
            DpadLeft | StickLeft => Self::Left,
            DpadRight | StickRight => Self::Right,
            L1 => Self::PageUp,
            R1 => Self::PageDown,
            L2 => Self::First,
            R2 => Self::Last,
            South | Start | Button1 => Self::Accept,
            East | Select | Button2 => Self::Back,
            West | Button3 => Self::Remove,
            _ => return None,
        })
    }

    fn repeats(self) -> bool {
        use Command::*;
        matches!(self, Up | Down | Left | Right | PageUp | PageDown)
    }
}

impl MenuInput {
    /// Takes note of any key event. Returns whether it presses a key that was up.
    pub fn note_key(&mut self, event: KeyEvent, is_open: bool) -> bool {
        match event {
            KeyEvent::Up(key) => {
                self.keys.remove(&key);
                self.release(Control::Key(key));
            }
            KeyEvent::Unfocused => (self.keys, self.held) = Default::default(),
            _ => {}
        }
        let new_key = pressed_key(event).filter(|key| !self.keys.contains_key(key));
        self.keys.extend(new_key.map(|key| (key, is_open)));
        new_key.is_some()
    }

    /// Keeps the keys that are down from the game until they are released.
    pub fn claim_held_keys(&mut self) {
        self.keys.values_mut().for_each(|is_menus| *is_menus = true);
        self.held = None;
    }

    /// Whether an event only repeats a key that has been down since the menu was open.
    pub fn is_left_over(&self, event: KeyEvent) -> bool {
        match event {
            KeyEvent::Char(_) => self.keys.iter().any(|(&key, &it)| it && !is_modifier(key)),
            _ => pressed_key(event).is_some_and(|key| self.keys.get(&key) == Some(&true)),
        }
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.keys.contains_key(&key)
    }

    pub fn modifiers(&self) -> Vec<Key> {
        self.keys.keys().copied().filter(|&key| is_modifier(key)).collect()
    }

    /// Takes note of a stick's position, and returns its direction if that is new.
    pub fn push_stick(&mut self, pad: usize, right: f32, up: f32) -> Option<PadButton> {
        use PadButton::{StickDown, StickLeft, StickRight, StickUp};
        let travels = [(StickUp, up), (StickDown, -up), (StickLeft, -right), (StickRight, right)];
        if let Some(old) = self.sticks.remove(&pad) {
            if travels.iter().any(|&(it, travel)| it == old && travel > STICK_RELEASED) {
                return self.sticks.insert(pad, old);
            }
            self.release(Control::Button(pad, old));
        }
        let (new, travel) = travels.into_iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
        let new = (travel > STICK_PUSHED).then_some(new)?;
        self.sticks.insert(pad, new);
        Some(new)
    }

    pub fn forget_pad(&mut self, pad: usize) {
        self.sticks.remove(&pad);
        self.held.take_if(|held| matches!(held.control, Control::Button(it, _) if it == pad));
    }

    /// Has the command repeat until its control is released, if it is one that does.
    pub fn hold(&mut self, control: Control, command: Command, now: Duration) {
        let held = Held { control, command, due: now + REPEAT_DELAY, repeats: 0 };
        self.held = command.repeats().then_some(held);
    }

    pub fn release(&mut self, control: Control) {
        self.held.take_if(|held| held.control == control);
    }

    /// The command that is held, if it is time to repeat it.
    pub fn take_repeat(&mut self, now: Duration) -> Option<Command> {
        let held = self.held.as_mut().filter(|held| held.due <= now)?;
        (held.due, held.repeats) = (now + REPEAT_INTERVAL, held.repeats + 1);
        Some(held.command)
    }

    /// How often the command that is held has repeated.
    pub fn repeats(&self) -> u32 {
        self.held.as_ref().map_or(0, |held| held.repeats)
    }

    /// Takes note of the pointer and the wheel, and returns what they have done. A right click is
    /// [`Command::Back`].
    pub fn follow(&mut self, input: &HostInput, window: Size, is_open: bool) -> Option<Command> {
        let (old, new) = (mem::replace(&mut self.pointer, input.pointer), input.pointer);
        let [is_left, is_right] = [0, 1].map(|it| new.buttons[it] && !old.buttons[it]);
        self.has_click = new.buttons != [false; 2] && (self.has_click || is_open);
        let dots = window.1 as f32 / Pointer::LINES / zoom_for(window) as f32;
        let in_dots = |pointer: Pointer| {
            pointer.position.map(|[x, y]| ((x * dots) as i32, (y * dots) as i32))
        };
        self.wheel = self.wheel.fract() - input.wheel * ROWS_TO_A_NOTCH;
        if let rows @ (..=-1 | 1..) = self.wheel as i32 {
            return Some(Command::Scroll(rows));
        }
        let point = in_dots(new)?;
        match (is_left, is_right) {
            (true, _) => Some(Command::Click(point)),
            (_, true) => Some(Command::Back),
            _ if in_dots(old).is_none_or(|old| old == point) => None,
            _ if new.buttons[0] => Some(Command::Drag(point)),
            _ => Some(Command::Hover(point)),
        }
    }

    /// Whether it ends a double click, and so is not meant for the page that has just appeared.
    pub fn is_second_click(&self, (x, y): Point, now: Duration) -> bool {
        self.turning_click.is_some_and(|(first, time)| {
            now < time + DOUBLE_CLICK_TIME && (x - first.0).abs().max((y - first.1).abs()) <= 2
        })
    }

    /// The pointer, without a click that was the menu's.
    pub fn pointer_for_game(&self) -> Pointer {
        Pointer { buttons: self.pointer.buttons.map(|it| it && !self.has_click), ..self.pointer }
    }
}
