//! The nodes of a search, each a position and a state, numbered as they are met.
//!
//! A hash map has one entry for each state and 4×4 *tile* of the grid that have a node. The entry
//! holds its first node itself, and gets a *page* of sixteen from its second:
//!
//! ```text
//! state    tile   nodes             page 0
//! no key   0      page 0            0 1 - -
//! no key   1      only node 3       2 4 - -
//! key      0      only node 5       - - - -
//!                                   - - - -
//! ```
//!
//! So a state that is met once, as a whole board is, pays for no page. One that spreads over the
//! map is stored once a tile, and finds its neighbours in one cache line.
//!
//! With a state of `()`, a tile has at most one entry. Once such a search has spread far enough to
//! pay for it, a *directory* with a slot for every tile leads to the pages without hashing.

use alloc::{vec, vec::Vec};
use core::{
    hash::Hash,
    iter::successors,
    ops::{Index, IndexMut},
};

use super::{
    Reached,
    index_map::{IndexMap, narrow},
};
use crate::grid::{Pos, shape::Shape};

const SIDE: usize = 4;
const TILE: Shape = Shape { height: SIDE, width: SIDE };

/// The directory is made when one tile in this many has a page. It then takes about a quarter as
/// much memory as the nodes do.
const TILES_PER_PAGE: usize = 32;
const NO_PAGE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId(u32);

impl NodeId {
    const NONE: Self = Self(u32::MAX);

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    /// A node keeps this status only if the estimate for it panics.
    Unreached,
    Queued,
    Settled,
    /// The node was settled, and this record of a cheaper way to it waits for a repair.
    Deferred,
    /// The node was settled, and this record of a cheaper way to it is due to be expanded.
    Reopened,
    /// The node has a newer record. This one stays as the parent of its children.
    Superseded,
}

impl Status {
    /// Whether this is the newest record of a node that has been settled at least once.
    #[inline]
    pub fn is_yielded(self) -> bool {
        matches!(self, Self::Settled | Self::Deferred | Self::Reopened)
    }
}

/// Packed into 20 bytes, since a search spends much of its time waiting for memory.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Node {
    pub status: Status,
    /// The cost of the best path to this node so far, or `u64::MAX` while there is none.
    pub cost: u64,
    /// The node before this one on that path. A start is its own parent.
    pub parent: NodeId,
    /// The index of its state and tile in the hash map.
    entry: u32,
    /// Its row-major index within the tile.
    cell: u8,
}

/// The nodes of one state in one tile.
#[derive(Clone, Copy)]
enum Members {
    Only { cell: u8, node: NodeId },
    Page(u32),
}

#[derive(Clone)]
struct Page {
    /// The index of its state and tile in the hash map.
    entry: u32,
    nodes: [NodeId; SIDE * SIDE],
}

#[derive(Clone)]
pub(super) struct Nodes<S> {
    grid: Shape,
    /// The number of low bits that hold the column in a tile's number. The higher bits hold the
    /// row.
    col_bits: u32,
    by_tile: IndexMap<(S, usize), Members>,
    pages: Vec<Page>,
    /// The index of each tile's page, or [`NO_PAGE`]. It is empty until it is made.
    directory: Vec<u32>,
    list: Vec<Node>,
}

#[expect(clippy::inline_always, reason = "a call costs as much as a move")]
impl<S: Eq + Hash> Nodes<S> {
    const IS_STATELESS: bool = size_of::<S>() == 0;

    pub fn new(grid: Shape) -> Self {
        Self {
            grid,
            col_bits: (grid.width / SIDE).bit_width(),
            by_tile: IndexMap::new(),
            pages: Vec::with_capacity(16),
            directory: Vec::new(),
            list: Vec::with_capacity(64),
        }
    }

    /// The newest record of a node, if the search has yielded that node.
    #[inline]
    pub fn find_yielded(&self, pos: Pos, state: &S) -> Option<NodeId> {
        let id = self.grid.contains(pos).then(|| self.find(pos, state))?;
        id.filter(|&id| self[id].status.is_yielded())
    }

    /// The newest record of the node that `id` is a record of.
    pub fn newest(&self, id: NodeId) -> NodeId {
        self.find(self.pos(id), self.state(id)).unwrap_or(id)
    }

    /// The node at a position that is inside the grid, if there is one.
    #[inline]
    fn find(&self, pos: Pos, state: &S) -> Option<NodeId> {
        let (tile, cell) = self.split(pos);
        let id = match *self.by_tile.find(&(state, tile), |key| key.1 == tile && key.0 == *state)? {
            Members::Only { cell: only, node } => (only == cell).then_some(node)?,
            Members::Page(page) => self.pages[page as usize].nodes[usize::from(cell)],
        };
        (id != NodeId::NONE).then_some(id)
    }

    /// The node at a position that is inside the grid, which is added if need be. It takes no
    /// hashing if its state and tile are those of `near`.
    #[inline(always)]
    pub fn find_or_add(&mut self, pos: Pos, state: S, near: Option<NodeId>) -> NodeId {
        let (tile, cell) = self.split(pos);
        if Self::IS_STATELESS
            && let Some(&page) = self.directory.get(tile)
            && page != NO_PAGE
        {
            return self.find_or_add_in_page(page, cell);
        }
        let new = NodeId(narrow(self.list.len()));
        let near = near.filter(|&near| self.key(near).1 == tile && self.key(near).0 == state);
        let entry = match near {
            Some(near) => self[near].entry,
            None => {
                self.by_tile.index_or_insert((state, tile), || Members::Only { cell, node: new })
            }
        };
        let page = match *self.by_tile.value_mut(entry) {
            // The entry was made just now.
            Members::Only { node, .. } if node == new => return self.add(entry, cell),
            Members::Only { cell: only, node } if only == cell => return node,
            Members::Only { node, .. } => self.add_page(node),
            Members::Page(page) => page,
        };
        self.find_or_add_in_page(page, cell)
    }

    #[inline(always)]
    fn find_or_add_in_page(&mut self, page: u32, cell: u8) -> NodeId {
        let Page { entry, ref mut nodes } = self.pages[page as usize];
        let id = &mut nodes[usize::from(cell)];
        if *id != NodeId::NONE {
            return *id;
        }
        *id = NodeId(narrow(self.list.len()));
        self.add(entry, cell)
    }

    #[inline(always)]
    fn add(&mut self, entry: u32, cell: u8) -> NodeId {
        let id = NodeId(narrow(self.list.len()));
        self.list.push(Node { status: Status::Unreached, cost: u64::MAX, parent: id, entry, cell });
        id
    }

    /// Gives a page to the entry that holds `only` alone, and returns the index of that page.
    #[inline]
    fn add_page(&mut self, only: NodeId) -> u32 {
        let (Node { entry, cell, .. }, page) = (self[only], narrow(self.pages.len()));
        let added = self.pages.push_mut(Page { entry, nodes: [NodeId::NONE; SIDE * SIDE] });
        added.nodes[usize::from(cell)] = only;
        *self.by_tile.value_mut(entry) = Members::Page(page);
        if Self::IS_STATELESS {
            self.add_to_directory(self.key(only).1, page);
        }
        page
    }

    fn add_to_directory(&mut self, tile: usize, page: u32) {
        let tiles = self.grid.height.div_ceil(SIDE) << self.col_bits;
        if let Some(slot) = self.directory.get_mut(tile) {
            *slot = page;
        } else if self.pages.len() > tiles / TILES_PER_PAGE {
            self.directory = vec![NO_PAGE; tiles];
            for &((_, tile), members) in self.by_tile.entries() {
                if let Members::Page(page) = members {
                    self.directory[tile] = page;
                }
            }
        }
    }
}

impl<S> Nodes<S> {
    /// Copies the record `old`, and makes the copy the one that is found from now on.
    pub fn supersede(&mut self, old: NodeId) -> NodeId {
        let (record, new) = (self[old], NodeId(narrow(self.list.len())));
        self.list.push(record);
        self[old].status = Status::Superseded;
        match self.by_tile.value_mut(record.entry) {
            Members::Only { node, .. } => *node = new,
            Members::Page(page) => self.pages[*page as usize].nodes[usize::from(record.cell)] = new,
        }
        new
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = NodeId> + Clone + use<S> {
        (0..narrow(self.list.len())).map(NodeId)
    }

    #[inline]
    pub fn pos(&self, id: NodeId) -> Pos {
        let tile = self.key(id).1;
        let (row, col) = (tile >> self.col_bits, tile % (1 << self.col_bits));
        let within = TILE.pos(self[id].cell.into());
        Pos::new(row * SIDE + within.row, col * SIDE + within.col)
    }

    #[inline]
    pub fn state(&self, id: NodeId) -> &S {
        &self.key(id).0
    }

    #[inline]
    pub fn reached(&self, id: NodeId) -> Reached<S>
    where
        S: Clone,
    {
        Reached { pos: self.pos(id), state: self.state(id).clone(), cost: self[id].cost }
    }

    /// `None` for a start.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self[id].parent).filter(|&parent| parent != id)
    }

    /// The way back from `end` to its start, both included.
    pub fn trail(&self, end: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(end), |&id| self.parent(id))
    }

    #[inline]
    fn key(&self, id: NodeId) -> &(S, usize) {
        &self.by_tile.entries()[self[id].entry as usize].0
    }

    /// The number of the tile of `pos`, and the row-major index of `pos` within that.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a tile has 16 cells")]
    fn split(&self, pos: Pos) -> (usize, u8) {
        let tile = ((pos.row / SIDE) << self.col_bits) | (pos.col / SIDE);
        (tile, TILE.index(Pos::new(pos.row % SIDE, pos.col % SIDE)) as u8)
    }
}

impl<S> Index<NodeId> for Nodes<S> {
    type Output = Node;

    #[inline]
    fn index(&self, id: NodeId) -> &Node {
        &self.list[id.index()]
    }
}

impl<S> IndexMut<NodeId> for Nodes<S> {
    #[inline]
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.list[id.index()]
    }
}
