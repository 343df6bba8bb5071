//! One module per subcommand, each with its `Arguments` and an `execute`.

pub mod debug;
pub mod info;
pub mod play;
pub mod run;
pub mod test;
