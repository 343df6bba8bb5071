//! The calls under way, kept beside the machine's own stack, which holds much else.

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

#[derive(Clone, Default)]
pub(super) struct CallStack(Vec<Frame>);

impl CallStack {
    /// Drops the frames below `sp`, however they were left, and returns the outermost of them.
    #[inline]
    pub fn unwind(&mut self, sp: u16) -> Option<Frame> {
        let mut outermost = None;
        while let Some(frame) = self.0.pop_if(|frame| frame.is_below(sp)) {
            outermost = Some(frame);
        }
        outermost
    }

    #[inline]
    pub fn push(&mut self, frame: Frame) {
        if self.0.len() == DEEPEST {
            self.0.remove(0);
        }
        self.0.push(frame);
    }

    pub fn innermost(&self) -> Option<&Frame> {
        self.0.last()
    }

    pub fn contains(&self, frame: &Frame) -> bool {
        self.0.contains(frame)
    }

    /// Innermost first, less those whose return address has been popped.
    pub fn live(&self, sp: u16) -> impl Iterator<Item = Frame> {
        self.0.iter().rev().copied().skip_while(move |frame| frame.is_below(sp))
    }
}
