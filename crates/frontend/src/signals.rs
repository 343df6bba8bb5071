//! Ctrl-C, and the signals that ask the program to end, as requests that it acts on when it is ready.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use signal_hook::{consts, flag};

static CTRL_C: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static END: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on they no longer end the program.
pub fn catch() -> Result<()> {
    flag::register(consts::SIGINT, CTRL_C.clone()).context("cannot catch Ctrl-C")?;
    flag::register(consts::SIGTERM, END.clone()).context("cannot catch SIGTERM")?;
    #[cfg(unix)]
    if !ignores_hang_up() {
        flag::register(consts::SIGHUP, END.clone()).context("cannot catch SIGHUP")?;
    }
    Ok(())
}

/// Whether Linux says that the program was started to outlive its terminal, as by `nohup`.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (consts::SIGHUP - 1) & 1 != 0)
}

/// For whoever reads Ctrl-C as a key, in which case there is no signal.
pub fn press_ctrl_c() {
    CTRL_C.store(true, Relaxed);
}

/// Whether Ctrl-C has been pressed since this was last asked.
pub fn take_ctrl_c() -> bool {
    CTRL_C.swap(false, Relaxed)
}

/// Whether the program has been told to end, or its terminal has closed.
pub fn is_told_to_end() -> bool {
    END.load(Relaxed)
}
