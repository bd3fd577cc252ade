//! Positions as indices into rows that lie `stride` cells apart.

use crate::Pos;

#[inline]
pub(crate) fn index(pos: Pos, stride: usize) -> usize {
    pos.row * stride + pos.col
}

/// The inverse of [`index`].
#[inline]
pub(crate) fn pos(index: usize, stride: usize) -> Pos {
    Pos::new(index / stride, index % stride)
}
