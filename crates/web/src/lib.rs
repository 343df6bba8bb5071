//! The player as a WebAssembly module. The page that works it is in `page/`.

mod dropped;
mod emulator;
mod files;
mod input;
mod picture;
mod store;
