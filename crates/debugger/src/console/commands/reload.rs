//! `reload`: the rebuilt program takes the old one's place, and is given the same input.

use std::mem;

use msx1_machine::text::plural;
use msx1_machine::{Action, Machine, Time};

use super::relocation::{self, Relocation};
use super::rom;
use crate::console::context::Context;
use crate::console::program::{Program, RomFile};
use crate::console::{Console, ErrorKind, Result, stops};
use crate::engine::{Point, Trigger};
use crate::memory::{Location, MemoryView};
use crate::{Host, views};

/// A build that is a little quicker or slower may meet a point so many frames from the old one.
const FRAMES_OF_DRIFT: u64 = 60;

/// Where the machine stood, in terms that outlast a build.
#[derive(Clone)]
pub struct Bookmark {
    time: Time,
    /// When it was at that place in the last build. After one reload that may differ from `time`.
    last_time: Time,
    /// What it was stopped at, and how often it had met that before in the frame.
    stop: Option<(Mark, usize)>,
}

#[derive(Clone)]
enum Mark {
    Point(u32),
    Label(String),
}

pub fn reload(cx: &mut Context) -> Result {
    cx.end()?;
    let bookmark = cx.console.load_new_build(cx.host);
    let bookmark = bookmark.map_err(|cause| cx.error(ErrorKind::Invalid, cause))?;
    let (report, _) = cx.console.return_to(bookmark);
    cx.say(format!("{report}\n{}", stops::clock_and_location(cx)));
    Ok(())
}

fn is_same_build(one: &Machine, other: &Machine) -> bool {
    let images = [one, other].map(|it| it.config().cartridges[0].as_ref().map(|it| it.image()));
    images[0] == images[1] && one.part_needed_for(&other.save_state()).is_none()
}

impl Console {
    /// The first half of a reload: the machine is at the start of the new build, with the old input
    /// to come and the console's points resolved. After an error nothing has changed.
    pub(crate) fn load_new_build(
        &mut self,
        host: &mut dyn Host,
    ) -> std::result::Result<Bookmark, String> {
        let file =
            self.program.rom.clone().ok_or("no file has been loaded; cartridge FILE does that")?;
        let RomFile { path, options, folder } = &file;
        let built = host.rebuilt_machine(path, options, folder)?;
        let mut bookmark = self.bookmark();
        let start = &self.start.machine;
        let (is_same, mut input) = (is_same_build(start, &built), self.all_input());
        if self.original_image.is_some() {
            host.print("The changes that were made to the ROM are gone.\n");
        }
        let start = if is_same {
            start.clone()
        } else if start.time() > 0 {
            host.print("History began with a state of the old build, so this one starts afresh.\n");
            (bookmark, input) = (Bookmark { time: 0, last_time: 0, stop: None }, Vec::new());
            built
        } else {
            // A build that has keys of its own to start it does without the old one's.
            if !built.autostart_keys().is_empty() {
                input.retain(|it| !start.autostart_keys().contains(&(it.time, it.action)));
            }
            // The old start has what the battery held.
            let cartridge = built.config().cartridges[0].clone();
            cartridge.and_then(|it| rom::with_cartridge(start, it)).unwrap_or(built)
        };
        let program = self.program.read_again(file, &start, host);
        let old = self.begin_with(start, program, host);
        if !is_same {
            rom::warn_of_battery(self.machine(), host);
            input =
                Relocation { old: &old.symbols, new: &self.program.symbols }.input(&input, host);
        }
        self.schedule_again(input);
        Ok(bookmark)
    }

    /// Starts a new history with another program, and returns the old one.
    pub(in crate::console) fn begin_with(
        &mut self,
        machine: Machine,
        program: Program,
        host: &mut dyn Host,
    ) -> Program {
        self.close_coverage();
        let descriptions = relocation::descriptions(self);
        self.begin_history(machine);
        let old = mem::replace(&mut self.program, program);
        (self.finder, self.original_image, self.builds) = (None, None, self.builds + 1);
        self.share_names(host);
        relocation::resolve_all(self, &old.symbols, &descriptions, host);
        old
    }

    /// The second half: runs to the same place, and says how that went and at which point it is.
    pub(crate) fn return_to(&mut self, bookmark: Bookmark) -> (String, Option<u32>) {
        let (mut time, mut report, mut point) = (bookmark.time, String::new(), None);
        if let Some((mark, earlier)) = &bookmark.stop {
            let found =
                self.point_for(mark).and_then(|point| self.find_again(point, time, *earlier));
            report = match (mark, found) {
                (Mark::Point(number), Some(_)) => {
                    point = Some(*number);
                    format!(" Back at breakpoint {number}.")
                }
                (Mark::Point(number), None) => {
                    format!(" Breakpoint {number} is not met near here now.")
                }
                (Mark::Label(_), _) => report,
            };
            time = found.unwrap_or(time);
        }
        self.engine.skip_to(time);
        self.bring_pokes_forward(bookmark.last_time);
        self.last_stop = self.machine().time();
        self.last_bookmark = Some((self.last_stop, bookmark));
        let frames = plural(self.machine().frame() - self.start.machine.frame(), "frame");
        (format!("Reloaded, and replayed {frames}.{report}"), point)
    }

    /// A build may reach the stop sooner, and what was poked there must not be left in the future.
    fn bring_pokes_forward(&mut self, stop: Time) {
        let now = self.machine().time();
        let future = self.all_input().into_iter().filter(|it| it.time > now && !it.is_planned);
        let (pokes, others): (Vec<_>, Vec<_>) = future.partition(|it| {
            it.time == stop
                && matches!(
                    it.action,
                    Action::Poke { .. } | Action::Freeze(_) | Action::Unfreeze(_)
                )
        });
        if !pokes.is_empty() {
            // Applying them forgets the future, so the rest of it is scheduled again.
            pokes.into_iter().for_each(|it| self.engine.apply(it.action));
            others.into_iter().for_each(|it| self.history_mut().schedule(it.time, it.action));
        }
    }

    fn bookmark(&mut self) -> Bookmark {
        let (machine, time) = (self.machine(), self.machine().time());
        // A build that was broken does not make the next one lose the place.
        if let Some((_, bookmark)) = self.last_bookmark.as_ref().filter(|it| it.0 == time) {
            return Bookmark { last_time: time, ..bookmark.clone() };
        }
        let label = views::label(MemoryView::from(machine), self.symbols(), machine.cpu().pc);
        let enabled = self.engine.points.iter().filter(|(_, point)| point.enabled);
        let marks: Vec<_> =
            enabled.map(|(&it, _)| Mark::Point(it)).chain(label.map(Mark::Label)).collect();
        let first = self.frame_start(time);
        let stop = marks.into_iter().find_map(|mark| {
            let times = self.engine.hit_times(self.point_for(&mark)?, first, time);
            (times.last() == Some(&time)).then(|| (mark, times.len() - 1))
        });
        Bookmark { time, last_time: time, stop }
    }

    fn frame_start(&self, time: Time) -> Time {
        time - time % self.machine().config().standard.frame_length()
    }

    fn point_for(&self, mark: &Mark) -> Option<Point> {
        match mark {
            Mark::Point(number) => self.engine.points.get(number).cloned(),
            Mark::Label(name) => (self.symbols().get(name)).map(|Location { address, bank }| {
                Point::new(Trigger::Execute { address, slot: None, bank })
            }),
        }
    }

    /// When `point` is met after `earlier` times in the frame of `time`, or else nearest to `time`.
    fn find_again(&mut self, point: Point, time: Time, earlier: usize) -> Option<Time> {
        let (first, length) =
            (self.frame_start(time), self.machine().config().standard.frame_length());
        let in_frame = self.engine.hit_times(point.clone(), first, first + length - 1);
        in_frame.get(earlier).copied().or_else(|| {
            let drift = FRAMES_OF_DRIFT * length;
            let near = self.engine.hit_times(point, time.saturating_sub(drift), time + drift);
            near.into_iter().min_by_key(|other| other.abs_diff(time))
        })
    }
}
