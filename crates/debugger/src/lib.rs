//! A debugger for the MSX1 that runs backwards, with no terminal or window of its own.

#![allow(dead_code)]

mod engine;
mod expression;
