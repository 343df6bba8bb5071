//! Ctrl-C as a request, which the program heeds when it is ready to.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};

static IS_PRESSED: AtomicBool = AtomicBool::new(false);

/// From now on it no longer ends the program.
pub fn catch() -> Result<()> {
    ctrlc::set_handler(press).context("cannot catch Ctrl-C")
}

/// For whoever reads it as a key, in which case there is no signal.
pub fn press() {
    IS_PRESSED.store(true, Relaxed);
}

/// Whether it has been pressed since this was last asked.
pub fn take() -> bool {
    IS_PRESSED.swap(false, Relaxed)
}
