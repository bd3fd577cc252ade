//! What the cache knows about each entry: its checkpoint, its path, or nothing yet.

use alloc::{vec, vec::Vec};
use core::mem;

use crate::kamen::{band_path::BandPath, blocks::Slot};

/// The link of an entry that has needed no path yet. It is past the end of any `Vec`.
const NO_LINK: usize = usize::MAX;

/// One link for each slot, and the paths that the links lead to.
///
/// A link is a single number, so that following a chain of them takes one comparison a step. With
/// `n` slots, it means:
///
/// | Link | Entry | Meaning |
/// |---|---|---|
/// | below `n` | above level 0 | the slot of its checkpoint |
/// | `n + i` | of level 0 | its path is `paths[i]` |
/// | [`NO_LINK`] | of level 0 | it has no path yet |
#[derive(Clone, Debug)]
pub(super) struct Links {
    by_slot: Vec<usize>,
    paths: Vec<BandPath>,
}

impl Links {
    /// The caller then gives a checkpoint to every entry above level 0.
    pub fn new(slot_count: usize) -> Self {
        Self { by_slot: vec![NO_LINK; slot_count], paths: Vec::new() }
    }

    /// The checkpoint of an entry above level 0.
    #[inline]
    pub fn checkpoint(&self, slot: Slot) -> Slot {
        Slot(self.by_slot[slot.0])
    }

    /// Sets the checkpoint of an entry above level 0, and returns the one that it had.
    #[inline]
    pub fn replace_checkpoint(&mut self, slot: Slot, checkpoint: Slot) -> Slot {
        Slot(mem::replace(&mut self.by_slot[slot.0], checkpoint.0))
    }

    /// Follows the checkpoints from `slot` down to level 0, and returns the path of that entry if
    /// it has one. It does not check that the checkpoints are still empty.
    #[inline]
    pub fn follow_to_path(&self, slot: Slot) -> Option<&BandPath> {
        self.paths.get(self.path_index(slot))
    }

    /// Like [`follow_to_path`](Self::follow_to_path), but the path can be changed.
    #[inline]
    pub fn follow_to_path_mut(&mut self, slot: Slot) -> Option<&mut BandPath> {
        let index = self.path_index(slot);
        self.paths.get_mut(index)
    }

    /// Sets the path of an entry of level 0.
    #[inline]
    pub fn set_path(&mut self, slot: Slot, path: BandPath) {
        if let Some(known) = self.follow_to_path_mut(slot) {
            *known = path;
        } else {
            self.by_slot[slot.0] = self.by_slot.len() + self.paths.len();
            self.paths.push(path);
        }
    }

    /// The index is past the end of `paths` if the chain ends at [`NO_LINK`].
    #[inline]
    fn path_index(&self, slot: Slot) -> usize {
        let mut link = slot.0;
        while let Some(&next) = self.by_slot.get(link) {
            link = next;
        }
        link - self.by_slot.len()
    }
}
