//! One module per subcommand, each with its `Arguments` and an `execute`.

pub mod completions;
#[cfg(feature = "window")]
pub mod config;
pub mod dap;
pub mod debug;
pub mod disasm;
pub mod info;
pub mod manual;
pub mod play;
pub mod run;
pub mod test;
