//! How the cache follows an undo.
//!
//! The cache may hold only what was true of the starting grid, or of the board after one of the
//! throws that are still in the history. So when a stone is taken back, the cache must forget what
//! it learnt while that stone was on the board. (It keeps the straight fall that a path starts
//! with, since removing a stone cannot make that wrong.)
//!
//! A throw learns before its own stone lands. It records what it learns in one of two ways:
//!
//! | Throw | What it learns | Where that is recorded | When that is forgotten |
//! |---|---|---|---|
//! | [`PathCache::learn`] | checkpoints and paths | in the [`UndoLog`] | when the throw before it is undone |
//! | [`PathCache::learn_last_band`] | a few moves of one path | as a count in its [`Throw`] | when it is itself undone |
//!
//! Most throws are of the second kind, and a count takes much less memory than a record in the log.
//! Their moves are still true just after the undo. They are forgotten even so, because the count
//! leaves the history together with the throw, and no later undo could find them.
//!
//! Moves that a throw popped off a path are not put back. A path that stops short is still right,
//! and the next throw walks on from its end.
//!
//! Forgetting a change costs no more than making it did.

use super::PathCache;
use crate::{
    Grid,
    kamen::{
        Cell,
        blocks::{Blocks, Slot},
        history::Throw,
        packed_stack::PackedStack,
    },
    row_major,
};

impl PathCache {
    /// Call this when the stone of `undone` has been taken off, and `throws_left` throws remain.
    #[inline]
    pub fn undo(&mut self, cells: &Grid<Cell>, undone: Throw, throws_left: usize) {
        while let Some(change) = self.undo_log.pop_made_after(throws_left) {
            match change {
                Change::CheckpointMoved { slot, old_checkpoint } => {
                    self.links.replace_checkpoint(slot, old_checkpoint);
                }
                Change::PathGrew { slot, from_row } => self.truncate_path(cells, slot, from_row),
            }
        }
        if undone.unlogged_moves > 0 {
            // The checkpoints are now as that throw found them, so they lead from the top of its
            // column to the path that it added to. Each move that it added went down one row.
            let rest = row_major::pos(undone.rest_index, cells.width());
            let from_row = rest.row - undone.unlogged_moves;
            self.truncate_path(cells, Slot::top_of(undone.col), from_row);
        }
    }

    /// Forgets the part below `row` of the path that the links lead to from `slot`.
    fn truncate_path(&mut self, cells: &Grid<Cell>, slot: Slot, row: usize) {
        self.links
            .follow_to_path_mut(slot)
            .expect("a path that has grown is stored")
            .truncate(cells, row);
    }
}

/// Something that a throw changed in the cache, with what is needed to change it back.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// An entry above level 0 got a new checkpoint.
    CheckpointMoved { slot: Slot, old_checkpoint: Slot },
    /// The path of an entry of level 0 got new moves below `from_row`.
    PathGrew { slot: Slot, from_row: usize },
}

/// The changes that an undo may have to take back, from the oldest to the newest.
#[derive(Clone, Debug)]
pub(super) struct UndoLog {
    /// Each record is the number of throws before a change, and then the two fields of the change.
    records: PackedStack,
    /// The slots of level 0 start here, so a record's slot tells which kind of change it is.
    first_band_slot: Slot,
    /// The number of throws before the one that is being worked out.
    throws_before: usize,
}

impl UndoLog {
    pub fn new(cells: &Grid<Cell>, blocks: &Blocks) -> Self {
        let (most_throws, slots) = (cells.as_slice().len(), blocks.slot_count());
        let records = PackedStack::new([most_throws, slots, slots.max(cells.height())]);
        Self { records, first_band_slot: blocks.first_band_slot(), throws_before: 0 }
    }

    /// Marks the changes that follow as made with `throws_before` thrown stones on the board.
    pub fn start_throw(&mut self, throws_before: usize) {
        self.throws_before = throws_before;
    }

    #[inline]
    pub fn push(&mut self, change: Change) {
        // What is learnt from the starting grid alone is never forgotten.
        if self.throws_before == 0 {
            return;
        }
        self.records.push(match change {
            Change::CheckpointMoved { slot, old_checkpoint } => {
                [self.throws_before, slot.0, old_checkpoint.0]
            }
            Change::PathGrew { slot, from_row } => [self.throws_before, slot.0, from_row],
        });
    }

    /// Removes the newest change, if more than `throws` thrown stones were on the board when it was
    /// made.
    #[inline]
    fn pop_made_after(&mut self, throws: usize) -> Option<Change> {
        match self.records.pop_if(|[throws_before, ..]| throws_before > throws)? {
            [_, slot, checkpoint] if Slot(slot) < self.first_band_slot => {
                Some(Change::CheckpointMoved { slot: Slot(slot), old_checkpoint: Slot(checkpoint) })
            }
            [_, slot, from_row] => Some(Change::PathGrew { slot: Slot(slot), from_row }),
        }
    }
}
