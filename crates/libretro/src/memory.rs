//! Copies of the machine's memory that stay in one place, since the front end keeps pointers to them.

use msx1_player::HostedGame;

pub struct SharedMemory {
    /// The front end's cheats write here.
    pub ram: Box<[u8]>,
    /// The front end puts the user's save here before the first frame.
    pub sram: Box<[u8]>,
    pub vram: Box<[u8]>,
}

impl SharedMemory {
    pub fn of(game: &HostedGame) -> Self {
        Self {
            ram: game.machine().slots().ram().into(),
            sram: game.sram().unwrap_or_default().into(),
            vram: game.machine().vdp().vram()[..].into(),
        }
    }

    /// Gives the game what the front end has written.
    pub fn write_back(&self, game: &mut HostedGame) {
        if game.machine().time() == 0 && game.sram().is_some_and(|sram| *sram != *self.sram) {
            game.start_with_sram(&self.sram).expect("it has the SRAM's size");
        }
        if *self.ram != *game.machine().slots().ram() {
            (0..=u16::MAX).zip(&self.ram).for_each(|(address, &it)| game.set_ram_byte(address, it));
        }
    }

    pub fn update(&mut self, game: &HostedGame) {
        self.ram.copy_from_slice(game.machine().slots().ram());
        self.vram.copy_from_slice(&game.machine().vdp().vram()[..]);
        if let Some(sram) = game.sram().filter(|sram| sram.len() == self.sram.len()) {
            self.sram.copy_from_slice(&sram);
        }
    }
}
