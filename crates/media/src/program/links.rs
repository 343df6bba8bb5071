//! The links from line to line of a tokenised program.

use crate::sniff::HEAD_SIZE;
use crate::word_at;

/// The RAM starts at a multiple of this.
const RAM_BLOCK: usize = 0x2000;

/// Whether the first [`HEAD_SIZE`] bytes of a file are those of a tokenised program.
pub fn has_linked_lines(head: &[u8]) -> bool {
    match follow_links(head) {
        LinkedLines::Whole | LinkedLines::WithoutLastLink => true,
        LinkedLines::CutShort => head.len() == HEAD_SIZE,
        LinkedLines::Broken => false,
    }
}

/// Where the links of a tokenised program lead.
pub enum LinkedLines {
    /// To a link of 0.
    Whole,
    /// To the end of the file.
    WithoutLastLink,
    /// Beyond the end of the file.
    CutShort,
    /// Not from line to line.
    Broken,
}

/// After 0xFF, each line links to the next as it does in memory.
pub fn follow_links(file: &[u8]) -> LinkedLines {
    /// A link, a line number and a final zero.
    const SHORTEST_LINE: usize = 5;
    const LONGEST_LINE: usize = 320;
    let link_at = |offset| word_at(file, offset).map(usize::from);
    let (Some(0xFF), Some(first_link @ 0x8000..)) = (file.first(), link_at(1)) else {
        return LinkedLines::Broken;
    };
    // A program starts one byte into the RAM, where the file has its second byte.
    let ram_start = first_link & !(RAM_BLOCK - 1);
    let mut line = 1;
    while let Some(link @ 1..) = link_at(line) {
        let next = link.wrapping_sub(ram_start);
        let has_usual_length = (line + SHORTEST_LINE..line + LONGEST_LINE).contains(&next);
        if !has_usual_length || file.get(next - 1).is_some_and(|&end| end != 0) {
            return LinkedLines::Broken;
        }
        line = next;
    }
    match file.len().checked_sub(line) {
        None => LinkedLines::CutShort,
        Some(0 | 1) => LinkedLines::WithoutLastLink,
        Some(_) => LinkedLines::Whole,
    }
}
