//! msx1 as a libretro core. `docs/retroarch.md` says how to use it.

mod cheats;
mod content;
mod exports;
mod input;
mod memory;
mod options;
mod storage;

use std::collections::BTreeMap;
use std::fmt::Display;

use libretro::{
    CheatCode, CheatIndex, Core, CoreMemory, DiskIndex, DiskTrayState, Environment, GameInfo,
    Logger, MemoryDescriptorFlag, MemoryMapDescriptor, MemoryRegion, PixelFormat, Region, Runtime,
    SystemAvInfo, SystemInfo,
};
use msx1_machine::FrozenByte;
use msx1_player::HostedGame;

use content::Content;
use options::Options;

const INFO: &str = include_str!("../msx1_libretro.info");

/// How long a message stays on the screen.
const MESSAGE_FRAMES: u32 = 360;

#[derive(Default)]
struct Msx1 {
    content: Option<Content>,
    logger: Option<Logger>,
    /// They wait for the next frame, when the front end can be reached.
    messages: Vec<String>,
    cheats: BTreeMap<u32, Vec<FrozenByte>>,
    /// The tape or disk that goes in when the tray is closed.
    chosen_medium: u32,
    /// Whether the front end has made a place in the set, and has yet to fill it.
    has_empty_place: bool,
}

impl Msx1 {
    fn game(&mut self) -> Option<&mut HostedGame> {
        self.content.as_mut().map(Content::game)
    }

    /// Returns whether it went well, and otherwise has the user told why not.
    fn report(&mut self, outcome: Result<(), impl Display>) -> bool {
        outcome.map_err(|error| self.messages.push(error.to_string())).is_ok()
    }

    fn show_messages(&mut self, environment: &mut Environment) {
        let of_game = self.content.as_mut().map(Content::take_messages).unwrap_or_default();
        for message in self.messages.drain(..).chain(of_game) {
            environment.logger().warn(&message);
            environment.set_message(message, MESSAGE_FRAMES);
        }
    }

    fn apply_cheats(&mut self) {
        let by_address = self.cheats.values().flatten().map(|&byte| (byte.address, byte));
        let bytes = BTreeMap::from_iter(by_address).into_values().collect();
        if let Some(game) = self.game() {
            game.cheats = bytes;
        }
    }
}

impl Core for Msx1 {
    fn system_info(&self) -> SystemInfo {
        let extensions = INFO.lines().find_map(|line| line.strip_prefix("supported_extensions = "));
        SystemInfo {
            valid_extensions: extensions.map(|it| it.trim_matches('"').into()),
            // A playlist or a program names the files beside it, and an archive may hold a set.
            need_fullpath: true,
            block_extract: true,
            ..SystemInfo::new("msx1", env!("CARGO_PKG_VERSION"))
        }
    }

    fn on_set_environment(&mut self, environment: &mut Environment) {
        environment.set_support_no_game(true);
        environment
            .set_core_options(&options::definitions())
            .expect("no option has too many values");
    }

    fn init(&mut self, environment: &mut Environment) {
        self.logger = Some(environment.logger());
        if environment.disk_control_interface_version().is_some_and(|it| it.supports_extended()) {
            environment.set_disk_control_ext_interface();
        } else {
            environment.set_disk_control_interface();
        }
    }

    fn load_game(&mut self, game: Option<GameInfo>, runtime: &mut Runtime) -> bool {
        let mut environment = runtime.environment();
        let (path, options) =
            (game.and_then(|it| it.path_lossy()), Options::read(&mut environment));
        input::describe(&mut environment, &options);
        let saves = environment.save_directory().filter(|it| !it.is_empty()).map(Into::into);
        let loaded = Content::load(path.as_deref(), saves, options).map(|content| {
            let memory = &mut self.content.insert(content).memory;
            let ram = MemoryMapDescriptor::from_slice(None, 0, &mut memory.ram);
            environment.set_memory_maps(&[ram.with_flags(MemoryDescriptorFlag::SystemRam.into())]);
        });
        let is_loaded = self.report(loaded);
        self.show_messages(&mut environment);
        is_loaded && environment.set_pixel_format(PixelFormat::Xrgb8888)
    }

    fn unload_game(&mut self) {
        let finished = self.content.take().map_or(Ok(()), Content::finish);
        if let (Err(error), Some(logger)) = (finished, &self.logger) {
            logger.error(error.to_string());
        }
        *self = Self { logger: self.logger.take(), ..Self::default() };
    }

    fn av_info(&self) -> SystemAvInfo {
        self.content.as_ref().map(Content::av_info).unwrap_or_default()
    }

    fn region(&self) -> Region {
        if self.av_info().timing.fps < 55.0 { Region::Pal } else { Region::Ntsc }
    }

    fn run(&mut self, runtime: &mut Runtime) {
        let Some(content) = &mut self.content else { return };
        let mut environment = runtime.environment();
        if environment.variables_updated() {
            let options = Options::read(&mut environment);
            input::describe(&mut environment, &options);
            content.apply_options(options);
            environment.set_geometry(content.av_info().geometry);
        }
        content.run(runtime);
        self.show_messages(&mut runtime.environment());
    }

    fn reset(&mut self) {
        self.game().into_iter().for_each(HostedGame::reset);
    }

    fn serialize_size(&self) -> usize {
        self.content.as_ref().map_or(0, Content::state_size)
    }

    fn serialize(&self, buffer: &mut [u8]) -> bool {
        self.content.as_ref().is_some_and(|content| content.save_state(buffer))
    }

    fn unserialize(&mut self, state: &[u8]) -> bool {
        let loaded = self.content.as_mut().map(|content| content.load_state(state));
        loaded.is_some_and(|loaded| self.report(loaded))
    }

    fn memory_region(&mut self, region: MemoryRegion) -> Option<CoreMemory<'_>> {
        let memory = &mut self.content.as_mut()?.memory;
        match region {
            MemoryRegion::SystemRam => Some(CoreMemory::ReadWrite(&mut memory.ram)),
            MemoryRegion::SaveRam => Some(CoreMemory::ReadWrite(&mut memory.sram)),
            MemoryRegion::VideoRam => Some(CoreMemory::ReadWrite(&mut memory.vram)),
            _ => None,
        }
    }

    fn cheat_reset(&mut self) {
        self.cheats.clear();
        self.apply_cheats();
    }

    fn cheat_set(&mut self, index: CheatIndex, is_enabled: bool, code: Option<CheatCode>) {
        let code = code.filter(|_| is_enabled).map(CheatCode::to_string_lossy).unwrap_or_default();
        let taken = cheats::parse(&code).map(|bytes| _ = self.cheats.insert(index.get(), bytes));
        self.report(taken.map_err(|error| format!("cheat {}: {error}", index.get() + 1)));
        self.apply_cheats();
    }

    fn disk_tray_state(&mut self) -> DiskTrayState {
        DiskTrayState::from_ejected(self.game().and_then(|game| game.inserted()).is_none())
    }

    fn disk_set_tray_state(&mut self, state: DiskTrayState) -> bool {
        self.chosen_medium = self.disk_image_index().as_raw();
        let medium = u8::try_from(self.chosen_medium).ok().filter(|_| !state.is_ejected());
        let is_change = state != self.disk_tray_state();
        self.game().filter(|_| is_change).into_iter().for_each(|game| game.insert(medium));
        true
    }

    fn disk_image_index(&mut self) -> DiskIndex {
        self.game().and_then(|game| game.inserted()).map_or(self.chosen_medium, u32::from).into()
    }

    fn disk_set_image_index(&mut self, index: DiskIndex) -> bool {
        self.chosen_medium = index.as_raw();
        true
    }

    fn disk_image_count(&mut self) -> u32 {
        self.game().map_or(0, |game| game.media().len() as u32) + u32::from(self.has_empty_place)
    }

    fn disk_image_label(&mut self, index: DiskIndex) -> Option<String> {
        self.game()?.media().get(index.as_raw() as usize).cloned()
    }

    fn disk_add_image_index(&mut self) -> bool {
        !std::mem::replace(&mut self.has_empty_place, true)
    }

    /// Only the place that has just been made can be filled, since states name the others.
    fn disk_replace_image_index(&mut self, index: DiskIndex, file: Option<GameInfo>) -> bool {
        if !self.has_empty_place || index.as_raw() + 1 != self.disk_image_count() {
            return false;
        }
        self.has_empty_place = false;
        let added = match (&mut self.content, file.and_then(|file| file.path_lossy())) {
            (Some(content), Some(path)) => content.add(&path),
            _ => Ok(()),
        };
        self.report(added)
    }
}
