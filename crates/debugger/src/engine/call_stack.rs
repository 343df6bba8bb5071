//! The calls under way, kept beside the machine's own stack, which holds much else.

use std::borrow::Borrow;

use msx1_machine::Time;

/// Runaway recursion keeps only its innermost calls.
const DEEPEST: usize = 256;

/// A call, restart or interrupt that has not returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub is_interrupt: bool,
    /// The address of the call, or of the instruction that was interrupted.
    pub caller: u16,
    pub target: u16,
    pub return_address: u16,
    /// Where the return address is.
    pub sp: u16,
    /// When the call began.
    pub time: Time,
}

impl Frame {
    /// Whether a stack pointer has left this frame behind. A stack may start at 0x0000.
    pub(super) fn is_below(&self, sp: u16) -> bool {
        sp.wrapping_sub(self.sp) as i16 > 0
    }
}

/// Frames, each perhaps with more that its user keeps about the call.
#[derive(Clone)]
pub struct CallStack<T = Frame>(Vec<T>);

impl<T> Default for CallStack<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Borrow<Frame>> CallStack<T> {
    /// Drops the frames below `sp`, however they were left, and returns the outermost of them.
    #[inline]
    pub fn unwind(&mut self, sp: u16) -> Option<T> {
        let mut outermost = None;
        while let Some(frame) = self.pop_if(|frame| frame.borrow().is_below(sp)) {
            outermost = Some(frame);
        }
        outermost
    }

    /// A new return address is at `sp`, so whatever was kept there has been abandoned.
    #[inline]
    pub fn abandon(&mut self, sp: u16) -> Option<T> {
        self.unwind(sp.wrapping_add(2))
    }

    #[inline]
    pub fn pop_if(&mut self, is_over: impl FnOnce(&T) -> bool) -> Option<T> {
        self.0.pop_if(|frame| is_over(frame))
    }

    #[inline]
    pub fn push(&mut self, frame: T) {
        if self.0.len() == DEEPEST {
            self.0.remove(0);
        }
        self.0.push(frame);
    }

    pub fn innermost(&self) -> Option<&T> {
        self.0.last()
    }

    pub fn innermost_mut(&mut self) -> Option<&mut T> {
        self.0.last_mut()
    }

    /// Outermost first.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }
}

impl CallStack {
    pub fn contains(&self, frame: &Frame) -> bool {
        self.0.contains(frame)
    }

    /// Innermost first, less those whose return address has been popped.
    pub fn live(&self, sp: u16) -> impl Iterator<Item = Frame> {
        self.0.iter().rev().copied().skip_while(move |frame| frame.is_below(sp))
    }
}
