//! The TMS9918A family of video display processors.
