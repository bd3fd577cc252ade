//! Finds where a stone rests without walking it down: a skip list over the paths through bands.
//!
//! [`blocks`](super::blocks) explains bands, blocks, levels and entries. An [`Entry`] of level 0
//! links to its [`BandPath`]. Any other entry links to its *checkpoint*, which is the entry of the
//! last sub-block that its stones are known to reach. If a block had only two sub-blocks:
//!
//! ```text
//! level 2   level 1   level 0
//! a         a         a          A stone thrown in at a passes b, c and d, and rests at e.
//! |         |         b          On level 2, the checkpoint of a is c.
//! |         c         c          On level 1, that of c is d.
//! |         |         d          So three links lead to the path of d, which ends at e.
//! |         |        (e)         a to d are entries, and e is a cell in the band of d.
//! ```
//!
//! Columns whose paths have merged reach the same entries, and share all the work below them.
//!
//! **Invariant.** Everything in the cache was true of the board at some earlier time, and stones
//! have only been added since then. The [`undo`] module keeps this so when a stone is taken back.
//!
//! That is enough, because a path fills from its end backwards. A checkpoint is right for as long
//! as its cell is empty, and if the last checkpoint of a chain is empty, so are the others. So a
//! throw repairs nothing in advance. When it finds a checkpoint filled, it crosses that block
//! again.
//!
//! **Cost.** `new` computes every checkpoint, and an undo restores the earlier ones. So even
//! `landing`, which takes `&self` and so stores nothing, rarely has far to go. It crosses at most
//! 16 sub-blocks on each level, for each place where other stones have changed its path.

mod links;
mod undo;

use self::{
    links::Links,
    undo::{Change, UndoLog},
};
use super::{
    Cell,
    band_path::BandPath,
    blocks::{Blocks, Entry, Slot},
    clear_bands::ClearBands,
    moves::Cursor,
};
use crate::Grid;

#[derive(Clone, Debug)]
pub(super) struct PathCache {
    blocks: Blocks,
    links: Links,
    clear_bands: ClearBands,
    undo_log: UndoLog,
}

/// How a stone's way through a block ends.
#[derive(Clone, Copy)]
enum End {
    Rest(Cursor),
    /// In the first row of the next block.
    Exit {
        col: usize,
    },
}

impl PathCache {
    /// The board must have at least one cell.
    pub fn new(cells: &Grid<Cell>, clear_bands: ClearBands) -> Self {
        let blocks = Blocks::new(cells.height(), cells.width());
        let mut cache = Self {
            blocks: blocks.clone(),
            links: Links::new(blocks.slot_count()),
            clear_bands,
            undo_log: UndoLog::new(cells, &blocks),
        };
        // The lowest level comes first, so that each block finds its sub-blocks ready.
        for entry in blocks.upper_entries() {
            // `learn_block` resumes from the checkpoint, so that must start at the first sub-block.
            cache
                .links
                .replace_checkpoint(blocks.slot(entry), blocks.slot(entry.first_sub_entry()));
            if cells[entry.pos()] == Cell::Empty {
                cache.learn_block(cells, entry);
            }
        }
        cache
    }

    /// Where a stone thrown into the open column `col` rests.
    pub fn landing(&self, cells: &Grid<Cell>, col: usize) -> Cursor {
        match self.links.follow_to_path(Slot::top_of(col)).and_then(|path| path.updated(cells)) {
            Some((path, _)) if !path.has_exit() => path.end,
            _ => self.cross(cells, self.blocks.top(col)).rest(),
        }
    }

    /// The quick way to throw. It works if the links already lead to the band where the stone
    /// rests, as they mostly do, and otherwise returns `None`.
    ///
    /// It returns the [`landing`](Self::landing), and the number of moves that it has added to the
    /// path in that band. Those moves are not logged, so the caller keeps their number for
    /// [`undo`].
    #[expect(clippy::inline_always, reason = "a call costs as much as the usual step or two")]
    #[inline(always)]
    pub fn learn_last_band(&mut self, cells: &Grid<Cell>, col: usize) -> Option<(Cursor, usize)> {
        let known = self.links.follow_to_path_mut(Slot::top_of(col))?;
        let (path, new_moves) = known.updated(cells).filter(|(path, _)| !path.has_exit())?;
        *known = path;
        Some((path.end, new_moves))
    }

    /// The way to throw that always works. It returns the [`landing`](Self::landing), remembers the
    /// way there, and logs what an [`undo`] must forget.
    pub fn learn(&mut self, cells: &Grid<Cell>, col: usize, throws_before: usize) -> Cursor {
        self.undo_log.start_throw(throws_before);
        self.learn_entry(cells, self.blocks.top(col)).rest()
    }

    /// Takes a stone through the block of an empty `entry`. It recurses once for each level.
    fn cross(&self, cells: &Grid<Cell>, entry: Entry) -> End {
        if self.clear_bands.falls_through(cells, entry) {
            return End::Exit { col: entry.col };
        } else if entry.level == 0 {
            return End::of(self.updated_path(cells, entry).0);
        }
        let mut checkpoint = self.resume(cells, entry);
        loop {
            let end = self.cross(cells, checkpoint);
            let Some(next) = end.onward(checkpoint) else { return end };
            checkpoint = next;
        }
    }

    /// Like [`cross`](Self::cross), but it remembers the way.
    #[inline]
    fn learn_entry(&mut self, cells: &Grid<Cell>, entry: Entry) -> End {
        if self.clear_bands.falls_through(cells, entry) {
            End::Exit { col: entry.col }
        } else if entry.level == 0 {
            self.learn_band(cells, entry)
        } else {
            self.learn_block(cells, entry)
        }
    }

    /// Crosses the sub-blocks of an entry above level 0, and makes the last one its checkpoint.
    fn learn_block(&mut self, cells: &Grid<Cell>, entry: Entry) -> End {
        let mut checkpoint = self.resume(cells, entry);
        loop {
            let end = self.learn_entry(cells, checkpoint);
            let Some(next) = end.onward(checkpoint) else {
                self.move_checkpoint(entry, checkpoint);
                return end;
            };
            checkpoint = next;
        }
    }

    #[inline]
    fn move_checkpoint(&mut self, entry: Entry, checkpoint: Entry) {
        let (slot, new_checkpoint) = (self.blocks.slot(entry), self.blocks.slot(checkpoint));
        let old_checkpoint = self.links.replace_checkpoint(slot, new_checkpoint);
        if old_checkpoint != new_checkpoint {
            self.undo_log.push(Change::CheckpointMoved { slot, old_checkpoint });
        }
    }

    /// Brings the path of an entry of level 0 up to date, and stores it.
    fn learn_band(&mut self, cells: &Grid<Cell>, entry: Entry) -> End {
        let slot = self.blocks.slot(entry);
        let (path, new_moves) = self.updated_path(cells, entry);
        self.links.set_path(slot, path);
        if new_moves > 0 {
            let from_row = path.end.pos(cells).row - new_moves;
            self.undo_log.push(Change::PathGrew { slot, from_row });
        }
        End::of(path)
    }

    /// The path of an empty `entry` of level 0 as it is now, and how many of its moves are new.
    #[expect(clippy::inline_always, reason = "most paths need no work")]
    #[inline(always)]
    fn updated_path(&self, cells: &Grid<Cell>, entry: Entry) -> (BandPath, usize) {
        let known = self.links.follow_to_path(self.blocks.slot(entry)).copied();
        let path = known.unwrap_or_else(|| BandPath::new(cells, entry.pos()));
        path.updated(cells).expect("the entry is empty")
    }

    /// Where to start crossing the block of `entry`: at its checkpoint if that is still empty, or
    /// else at its first sub-block.
    #[inline]
    fn resume(&self, cells: &Grid<Cell>, entry: Entry) -> Entry {
        let slot = self.links.checkpoint(self.blocks.slot(entry));
        let checkpoint = self.blocks.entry(entry.level - 1, slot);
        if cells[checkpoint.pos()] == Cell::Empty { checkpoint } else { entry.first_sub_entry() }
    }
}

impl End {
    fn of(path: BandPath) -> Self {
        if path.has_exit() { Self::Exit { col: path.end.col } } else { Self::Rest(path.end) }
    }

    /// The entry of the sub-block that a stone crosses after that of `entry`. `None` if it has come
    /// to rest, or if `entry` was in the last sub-block.
    fn onward(self, entry: Entry) -> Option<Entry> {
        let Self::Exit { col } = self else { return None };
        entry.next_sibling(col)
    }

    fn rest(self) -> Cursor {
        let Self::Rest(rest) = self else { unreachable!("no stone leaves the top block") };
        rest
    }
}
