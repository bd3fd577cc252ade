//! Short lists of weights, one for each count of mines, kept end to end in one vector.

use core::ops::Range;

/// Where the weights for `fewest`, `fewest + 1`, … mines are.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub fewest: usize,
    pub start: usize,
    pub len: usize,
}

impl Span {
    /// The counts of mines that have a weight.
    pub fn mines(self) -> Range<usize> {
        self.fewest..self.fewest + self.len
    }

    pub fn indices(self) -> Range<usize> {
        self.start..self.start + self.len
    }

    /// The index of the weight for `mines`.
    pub fn index(self, mines: usize) -> usize {
        self.start + mines - self.fewest
    }
}
