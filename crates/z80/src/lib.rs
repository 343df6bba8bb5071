//! A Z80 on a timed bus, and its disassembler.
