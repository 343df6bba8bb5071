//! The AY-3-8910 and YM2149 sound generators.
