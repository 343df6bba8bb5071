//! Putting another machine in the place of the one in play, with nothing lost.

use std::mem;
use std::path::Path;

use msx1_machine::{Action, Drive, Machine};
use msx1_media::MAX_SET_SIZE;

use super::Player;
use super::states::{SavePoint, Undo};
use crate::error::{About, Error, Result};
use crate::games::{Games, OpenGame, Recent};
use crate::library::GameSource;
use crate::settings::{GameNames, Preferences};
use crate::setup::{Game, Medium, Setup, UserData};
use crate::{Interface, Session};

const NO_LIBRARY: &str = "this program cannot open files";

impl Player {
    pub(crate) fn games(&self) -> Result<&Games> {
        self.games.as_ref().ok_or(Error::new(NO_LIBRARY))
    }

    pub(crate) fn games_mut(&mut self) -> Result<&mut Games> {
        self.games.as_mut().ok_or(Error::new(NO_LIBRARY))
    }

    /// The machine of the game that the host started: as it is, or as it was left for another.
    pub fn first_machine(&self) -> &Machine {
        let away = self.games.as_ref().filter(|games| !games.is_first(&games.current));
        away.and_then(|games| games.first_machine.as_deref()).unwrap_or(self.machine())
    }

    /// Starts the first of the `games`, as the `preferences` have it.
    pub fn start(mut games: Games, preferences: Preferences) -> Result<Self> {
        let (storage, mut messages) = (games.storage.clone(), Vec::new());
        let setup = games.first_setup(&preferences, &mut messages);
        let Game { machine, mut session, notices } = setup.start(storage).map_err(Error::new)?;
        messages.extend(setup.messages(&notices));
        session.name.clone_from(&games.first.name);
        let settings = preferences.settings(&GameNames::of(&machine, &session));
        let interface = Interface::new(&machine, &session.name, settings);
        let mut player = Self::new(machine, session, interface, None);
        (player.preferences, player.games) = (preferences, Some(games));
        player.interface.tell_all(messages);
        Ok(player)
    }

    /// Leaves this game as quitting does, and goes on with another from where that was left. For an
    /// archive of several titles, the menu asks which. After an error this game goes on.
    pub fn open(&mut self, source: GameSource) -> Result {
        match source {
            GameSource::File(path) => self.open_in_menu(&path),
            _ => self.switch_to(self.games()?.read_game(source)?),
        }
    }

    pub(crate) fn switch_to(&mut self, game: OpenGame) -> Result {
        let mut messages = Vec::new();
        let setup = self.games()?.with_settings(&game, &self.preferences, &mut messages);
        let left = self.timeline.at_frame_start();
        let Game { machine, mut session, notices } = self.start_next(&setup, true)?;
        session.name.clone_from(&game.name);
        self.replace_game(machine, session);

        let games = self.games_mut()?;
        let old = mem::replace(&mut games.current, game);
        if games.is_first(&old) {
            (games.first, games.first_machine) = (old, Some(left.into()));
        }
        messages.extend(setup.messages(&notices));
        games.running = setup;
        self.close_menu();
        self.resume();
        self.interface.tell_all(messages);
        Ok(())
    }

    /// Switches the machine off and on, as the settings now have it. That can be undone.
    pub(crate) fn restart(&mut self) -> Result {
        let (games, mut messages) = (self.games()?, Vec::new());
        let mut setup = games.with_settings(&games.current, &self.preferences, &mut messages);
        games.added_media().into_iter().for_each(|medium| setup.add(medium));
        self.restart_with(setup)?;
        self.interface.tell_all(messages);
        Ok(())
    }

    fn restart_with(&mut self, setup: Setup) -> Result {
        let point = SavePoint::of(self.save_point().state);
        self.rebuild(setup, true, Some)?;
        self.undo = Some(Undo::Load(point));
        self.interface.flash("restarted; Undo, on the Load page, goes back");
        Ok(())
    }

    /// Builds this game's machine anew. `place` takes it from power-on to where it is to go on.
    pub(super) fn rebuild(
        &mut self,
        setup: Setup,
        keeps_place: bool,
        place: impl FnOnce(Machine) -> Option<Machine>,
    ) -> Result {
        let Game { machine, mut session, .. } = self.start_next(&setup, keeps_place)?;
        session.name.clone_from(&self.session.name);
        let machine = place(machine).ok_or(Error::new("the machine cannot take that"))?;
        let old = self.replace_game(machine, session);
        (self.slot_number, self.undo, self.last_replay) =
            (old.slot_number, old.undo, old.last_replay);
        self.cheats = old.cheats;
        self.timeline.freeze(self.cheats.frozen());
        self.games_mut()?.running = setup;
        self.show_next_frame();
        Ok(())
    }

    /// Saves what the present game has, and starts the next beside it.
    fn start_next(&mut self, setup: &Setup, keeps_place: bool) -> Result<Game> {
        // The next game may have the same battery file.
        let flushed = self.session.save_batteries(&self.timeline.at_frame_start());
        self.refuse_once(flushed)?;
        let claims = self.session.batteries.release_claims();
        let started =
            setup.start(self.session.storage.clone()).map_err(Error::new).and_then(|game| {
                let kept =
                    if keeps_place && self.is_own_game() { self.keep_place() } else { Ok(()) };
                let stopped = kept.and_then(|()| self.stop_recording());
                self.refuse_once(stopped).map(|()| game)
            });
        started.inspect_err(|_| self.session.batteries.claim_again(&claims))
    }

    /// A failure to save holds the user back once, so that a full disk does not shut them in.
    fn refuse_once(&mut self, saved: Result) -> Result {
        let Err(error) = saved else { return Ok(()) };
        if !mem::replace(&mut self.games_mut()?.has_warned, true) {
            return Err(Error::new(format_args!("{error}; choose it again to go on all the same")));
        }
        self.interface.tell(error.to_string());
        Ok(())
    }

    /// Whether the menu has opened the game, or the host has started it with the user's saves.
    pub(super) fn is_own_game(&self) -> bool {
        self.games.as_ref().is_some_and(|it| it.running.user_data == UserData::ChoicesAndSaves)
    }

    /// Makes this the player of another machine. Returns what is left of the old player.
    fn replace_game(&mut self, machine: Machine, mut session: Session) -> Self {
        let mut settings = self.preferences.settings(&GameNames::of(&machine, &session));
        // What hotkeys have changed, such as the volume, stays.
        let unchanged = self.preferences.settings(&self.game_names()).values();
        let values = self.interface.settings.values().into_iter();
        values.filter(|it| !unchanged.contains(it)).for_each(|it| settings.set(it));
        settings.fullscreen = self.interface.settings.fullscreen;

        let mut interface = Interface::new(&machine, &session.name, settings);
        interface.take_over(&mut self.interface, session.key == self.session.key);
        let configs = [self.timeline.machine().config(), machine.config()];
        interface.tell_all(self.session.take_messages());
        for saved in session.take_over(&mut self.session, configs) {
            interface.tell_saved(saved);
        }

        let mut old = mem::replace(self, Self::new(machine, session, interface, None));
        mem::swap(&mut self.menu, &mut old.menu);
        mem::swap(&mut self.preferences, &mut old.preferences);
        self.owns_window = old.owns_window;
        (self.scope, self.games) = (old.scope, old.games.take());
        self.games.iter_mut().for_each(|games| games.has_warned = false);
        old
    }

    /// Adds tapes or disks to the machine's, and puts the first into the deck or into `drive`. A
    /// machine with no drive has to restart to get one.
    pub(crate) fn insert(&mut self, set: Vec<Medium>, drive: Drive, from: Option<&Path>) -> Result {
        let (games, Some(first)) = (self.games()?, set.first()) else { return Ok(()) };
        let mut setup = games.running.clone();
        // Every blank disk is another one.
        let is_new = |it: &&Medium| from.is_none() || games.running.media.index_of(it).is_none();
        let new: Vec<_> = set.iter().filter(is_new).collect();
        new.iter().for_each(|&medium| setup.add(medium.clone()));
        if setup.media.tapes.len().max(setup.media.all_disks().count()) > MAX_SET_SIZE {
            return Err(Error::new(format_args!(
                "a machine takes {MAX_SET_SIZE} tapes or disks at most"
            )));
        }
        let index = setup.media.index_of(first);
        let (action, name) = match first {
            Medium::Tape(tape) => (Action::InsertTape(index), &tape.name),
            Medium::Disk(disk) => (Action::InsertDisk { drive, disk: index }, &disk.name),
        };
        if let Some(path) = from {
            self.note_inserted(new.iter().map(|medium| medium.hash()), path);
        }
        if setup.media.has_floppy() && self.machine().floppy().is_none() {
            return self.restart_with(setup);
        }
        if !new.is_empty() {
            let present = self.timeline.at_frame_start();
            self.rebuild(setup, false, |next| present.with_media_of(&next))?;
        }
        self.change_medium(action);
        let notices = first.notices().iter().map(|notice| format!("; {notice}"));
        self.interface.flash(format!("inserted {name}{}", String::from_iter(notices)));
        Ok(())
    }

    /// Notes where images are, so that the states that are saved with them can find them again.
    pub(crate) fn note_inserted(&mut self, hashes: impl Iterator<Item = String>, path: &Path) {
        let note = |recent: &mut Recent| hashes.for_each(|hash| recent.add_inserted(hash, path));
        if let Err(error) = Recent::update(&*self.session.storage, note).about(path.display()) {
            self.interface.tell(format!("a saved state will need this inserted again: {error}"));
        }
    }

    /// Inserts, ejects or winds. The menu is to show the result, so it does not wait for the game.
    pub(crate) fn change_medium(&mut self, action: Action) {
        self.timeline.stop_replay();
        self.timeline.input(action);
        while self.menu.is_open() && self.timeline.has_pending_input() && !self.is_over() {
            self.advance(1, false);
        }
    }
}
