//! One module per subcommand, each with its `Arguments` and an `execute`.

pub mod completions;
#[cfg(feature = "window")]
pub mod config;
pub mod dap;
pub mod debug;
#[cfg(all(feature = "window", target_os = "linux"))]
pub mod desktop_entry;
pub mod disasm;
pub mod export;
pub mod info;
pub mod manual;
pub mod play;
pub mod run;
pub mod test;

/// How tests, or a strict run, came out. Input that cannot be used is an error instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed,
}

impl Verdict {
    fn passed_if(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}
