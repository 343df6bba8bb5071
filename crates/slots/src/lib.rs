//! MSX slots, RAM, cartridge mappers and the Konami SCC.
