//! Asking the front end what is held.

use libretro::{
    AnalogAxis, AnalogStick, ControllerDescription, ControllerDevice, ControllerInfo, Environment,
    InputDescriptor, JoypadButton, KeyboardKey, MouseAxis, MouseButton, Runtime,
};
use msx1_machine::{Contact, Controller};
use msx1_player::{HeldControls, Key};

use crate::exports;
use crate::options::{KEY_BUTTONS, Options};

/// Netplay shares a keyboard only if a player has one as a port's device. This port is for that.
const KEYBOARD_PORT: u32 = 2;

const CONTACTS: [(JoypadButton, Contact, &str); 6] = [
    (JoypadButton::Up, Contact::Up, "Up"),
    (JoypadButton::Down, Contact::Down, "Down"),
    (JoypadButton::Left, Contact::Left, "Left"),
    (JoypadButton::Right, Contact::Right, "Right"),
    (JoypadButton::B, Contact::ButtonA, "Fire A"),
    (JoypadButton::A, Contact::ButtonB, "Fire B"),
];

/// Pairs the keys of libretro with the player's, which mostly have the same names.
macro_rules! keys {
    ($($same:ident)*; $($theirs:ident=$ours:ident)*) => {
        &[$((KeyboardKey::$same, Key::$same),)* $((KeyboardKey::$theirs, Key::$ours),)*]
    };
}

const KEYS: &[(KeyboardKey, Key)] = keys! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z F1 F2 F3 F4 F5 F6 F7 F8
    Up Down Left Right Backquote Backslash Comma LeftBracket Minus Period RightBracket Semicolon Slash
    Backspace Delete Escape Home Insert Menu PageDown PageUp Space Tab CapsLock
    LeftShift RightShift LeftCtrl RightCtrl LeftAlt RightAlt;
    Num0=Key0 Num1=Key1 Num2=Key2 Num3=Key3 Num4=Key4 Num5=Key5 Num6=Key6 Num7=Key7 Num8=Key8 Num9=Key9
    Quote=Apostrophe Equals=Equal Return=Enter
    Kp0=NumPad0 Kp1=NumPad1 Kp2=NumPad2 Kp3=NumPad3 Kp4=NumPad4 Kp5=NumPad5 Kp6=NumPad6 Kp7=NumPad7
    Kp8=NumPad8 Kp9=NumPad9 KpPeriod=NumPadDot KpDivide=NumPadSlash KpMultiply=NumPadAsterisk
    KpMinus=NumPadMinus KpPlus=NumPadPlus KpEnter=NumPadEnter
};

/// Tells the front end what the ports take and what the buttons are for.
pub fn describe(environment: &mut Environment, options: &Options) {
    let port = |name, device| ControllerInfo::new([ControllerDescription::new(name, device)]);
    let joystick = || port("Joystick", ControllerDevice::Joypad);
    let keyboard = port("Keyboard", ControllerDevice::Keyboard);
    environment.set_controller_info(&[joystick(), joystick(), keyboard]);

    let contacts = CONTACTS.map(|(button, _, name)| (button, name.to_owned()));
    let keys = KEY_BUTTONS.into_iter().filter_map(|(button, ..)| {
        let (_, key) = options.keys.iter().find(|(it, _)| *it == button)?;
        Some((button, key.to_string().to_uppercase()))
    });
    let descriptors = contacts.into_iter().chain(keys).flat_map(|(button, name)| {
        [0, 1].map(|port: u32| InputDescriptor::joypad(port, button, &name))
    });
    environment.set_input_descriptors(&Vec::from_iter(descriptors));
}

pub fn poll(runtime: &Runtime, options: &Options, devices: [Controller; 2]) -> HeldControls {
    runtime.poll_input();
    let mut held = HeldControls::default();
    let is_down = |key| [0, KEYBOARD_PORT].into_iter().any(|port| exports::is_key_down(port, key));
    held.keys = KEYS.iter().filter(|(key, _)| is_down(*key)).map(|&(_, key)| key).collect();
    for ((port, pad), device) in (0_u32..).zip(&mut held.pads).zip(devices) {
        let is_pressed = |button| runtime.joypad_pressed(port, button);
        held.switches.extend(options.keys.iter().filter(|it| is_pressed(it.0)).map(|it| it.1));
        if device == Controller::Mouse {
            // Whichever port the MSX has it in, the host's one mouse is the first player's.
            let buttons =
                [(MouseButton::Left, Contact::ButtonA), (MouseButton::Right, Contact::ButtonB)];
            let pressed = buttons.into_iter().filter(|it| runtime.mouse_button_pressed(0, it.0));
            pad.contacts = pressed.map(|(_, contact)| contact).collect();
            pad.travel = [MouseAxis::X, MouseAxis::Y].map(|axis| runtime.mouse_axis(0, axis));
        } else {
            pad.contacts = CONTACTS.iter().filter(|it| is_pressed(it.0)).map(|it| it.1).collect();
            let axis =
                |axis| f32::from(runtime.analog_axis(port, AnalogStick::Left, axis)) / 32768.0;
            pad.stick = [axis(AnalogAxis::X), -axis(AnalogAxis::Y)];
        }
    }
    held
}
