//! The functions that a front end looks for.
//!
//! They are those of `libretro::export_core!`, but keep the callback for input too. The crate offers
//! keys only as events, which run-ahead and netplay do not see.

#![expect(unsafe_code, reason = "C finds the functions by name, and gives one to call")]

use std::ffi::{c_char, c_void};
use std::sync::{PoisonError, RwLock};

use libretro::{__private as forwarded, ControllerDevice, KeyboardKey};

static INPUT_STATE: RwLock<libretro::retro_input_state_t> = RwLock::new(None);

/// Whether a key is down on the keyboard of a port. Call it while a frame is being run.
pub fn is_key_down(port: u32, key: KeyboardKey) -> bool {
    let input_state = *INPUT_STATE.read().unwrap_or_else(PoisonError::into_inner);
    let device = ControllerDevice::Keyboard.as_raw();
    // SAFETY: the front end gave the callback for this, and it takes only numbers.
    input_state.is_some_and(|state| unsafe { state(port, device, 0, key.as_raw()) } != 0)
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_state(callback: libretro::retro_input_state_t) {
    *INPUT_STATE.write().unwrap_or_else(PoisonError::into_inner) = callback;
    forwarded::set_factory(create_core);
    forwarded::retro_set_input_state(callback);
}

fn create_core() -> libretro::CoreBundle {
    libretro::create_core(crate::Msx1::default())
}

macro_rules! export {
    ($($name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $kind),*) $(-> $result)? {
            forwarded::set_factory(create_core);
            forwarded::$name($($argument),*)
        }
    )*};
}

export! {
    retro_set_environment(callback: libretro::retro_environment_t);
    retro_set_video_refresh(callback: libretro::retro_video_refresh_t);
    retro_set_audio_sample(callback: libretro::retro_audio_sample_t);
    retro_set_audio_sample_batch(callback: libretro::retro_audio_sample_batch_t);
    retro_set_input_poll(callback: libretro::retro_input_poll_t);
    retro_init();
    retro_deinit();
    retro_api_version() -> u32;
    retro_get_system_info(info: *mut libretro::RawSystemInfo);
    retro_get_system_av_info(info: *mut forwarded::RawSystemAvInfo);
    retro_set_controller_port_device(port: u32, device: u32);
    retro_reset();
    retro_run();
    retro_serialize_size() -> usize;
    retro_serialize(data: *mut c_void, length: usize) -> bool;
    retro_unserialize(data: *const c_void, length: usize) -> bool;
    retro_cheat_reset();
    retro_cheat_set(index: u32, is_enabled: bool, code: *const c_char);
    retro_load_game(game: *const libretro::RawGameInfo) -> bool;
    retro_load_game_special(kind: u32, games: *const libretro::RawGameInfo, count: usize) -> bool;
    retro_unload_game();
    retro_get_region() -> u32;
    retro_get_memory_data(id: u32) -> *mut c_void;
    retro_get_memory_size(id: u32) -> usize;
}
