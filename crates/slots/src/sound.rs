//! Holds the sound that cartridges make between two calls of the listener.

use crate::{Time, scc::Scc};

#[derive(Clone, Debug, Default)]
pub(crate) struct Sound {
    pub listening: bool,
    /// Changes of level not yet handed over.
    pub steps: Vec<(Time, i32)>,
}

impl Sound {
    /// Brings the chip up to `at` and lets `access` act on it, keeping every step that results.
    pub fn access<T>(&mut self, scc: &mut Scc, at: Time, access: impl FnOnce(&mut Scc) -> T) -> T {
        scc.run_until(at, self.listening, |time, delta| self.steps.push((time, delta)));
        if !self.listening {
            return access(scc);
        }
        let before = scc.level();
        let result = access(scc);
        let delta = scc.level() - before;
        if delta != 0 {
            self.steps.push((scc.time(), delta));
        }
        result
    }
}
