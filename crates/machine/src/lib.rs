//! An MSX1 computer, exact to the T-state.
