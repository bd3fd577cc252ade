//! What is known of each cell of a board.
//!
//! Each number keeps the set of its neighbours that are still unknown, and how many mines it still
//! *needs* among them.

use alloc::vec::Vec;
use core::iter::zip;

use super::{CellId, CellSet, Mask};
use crate::{Edge, Grid, Pos, minesweeper::Tile, row_major};

/// Cells of padding on each side: as far apart as two numbers can be and share a neighbour.
const MARGIN: usize = 2;

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unknown,
    Mine,
    /// Known to be safe, and not yet opened.
    Safe,
    Open,
    Outside,
}

/// A board with padding, so that no step to a neighbour checks for an edge.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    stride: usize,
    states: Vec<State>,
    /// For a number, its unknown neighbours. Empty for other cells.
    unknown: Vec<Mask>,
    /// For a number, the mines among its unknown neighbours. Negative if it has too many.
    needs: Vec<i8>,
    mine_count: usize,
    unknown_count: usize,
}

impl Knowledge {
    /// What `view` shows, with nothing deduced yet.
    pub fn new(view: &Grid<Tile>) -> Self {
        let tiles = if view.is_empty() { &Grid::default() } else { view };
        let states = tiles.map(|&tile| state_of(tile)).padded(MARGIN, State::Outside);
        let unknown = states.map_neighbourhoods(Edge::Fill(State::Outside), |around| {
            let unknown = Mask::of(around.neighbours().map(|&state| state == State::Unknown));
            if *around.centre() == State::Open { unknown } else { Mask::EMPTY }
        });
        let mut knowledge = Self {
            stride: states.width(),
            unknown: unknown.into_vec(),
            needs: Self::by_cell(&tiles.map(|&tile| number_on(tile))),
            mine_count: states.count(|&state| state == State::Mine),
            unknown_count: states.count(|&state| state == State::Unknown),
            states: states.into_vec(),
        };
        for mine in knowledge.cells(State::Mine).collect::<Vec<_>>() {
            for number in knowledge.neighbours(mine) {
                knowledge.needs[number] -= i8::from(knowledge.states[number] == State::Open);
            }
        }
        knowledge
    }

    /// The cells of `grid`, indexed by [`CellId`].
    pub fn by_cell<T: Clone + Default>(grid: &Grid<T>) -> Vec<T> {
        grid.padded(MARGIN, T::default()).into_vec()
    }

    /// One more than the largest [`CellId`].
    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn cell(&self, pos: Pos) -> CellId {
        row_major::index(Pos::new(pos.row + MARGIN, pos.col + MARGIN), self.stride)
    }

    pub fn pos(&self, cell: CellId) -> Pos {
        let padded = row_major::pos(cell, self.stride);
        Pos::new(padded.row - MARGIN, padded.col - MARGIN)
    }

    /// In reading order, as [`Mask::of`] wants them.
    #[inline]
    pub fn neighbours(&self, cell: CellId) -> [CellId; 8] {
        let (above, below) = (cell - self.stride, cell + self.stride);
        [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
    }

    pub fn state(&self, cell: CellId) -> State {
        self.states[cell]
    }

    /// The cells in `state`, in reading order.
    pub fn cells(&self, state: State) -> impl Iterator<Item = CellId> {
        self.states.iter().enumerate().filter(move |&(_, &s)| s == state).map(|(cell, _)| cell)
    }

    /// The numbers that touch an unknown cell, in reading order.
    pub fn numbers(&self) -> Vec<CellId> {
        let mut numbers = Vec::with_capacity(64);
        let live = self.unknown.iter().enumerate().filter(|(_, mask)| !mask.is_empty());
        numbers.extend(live.map(|(number, _)| number));
        numbers
    }

    /// The unknown neighbours of a number; none for any other cell.
    pub fn unknown_around(&self, number: CellId) -> CellSet {
        CellSet { centre: number, mask: self.unknown[number], stride: self.stride }
    }

    /// The unknown neighbours of any cell of the board.
    pub fn unknown_neighbours(&self, cell: CellId) -> CellSet {
        self.neighbours_where(cell, |other| self.states[other] == State::Unknown)
    }

    /// The numbers beside any cell of the board.
    pub fn open_neighbours(&self, cell: CellId) -> CellSet {
        self.neighbours_where(cell, |other| self.states[other] == State::Open)
    }

    /// The neighbours of any cell of the board that are `wanted`.
    #[inline]
    pub fn neighbours_where(&self, cell: CellId, wanted: impl Fn(CellId) -> bool) -> CellSet {
        let mut chosen = [false; 8];
        for (chosen, other) in zip(&mut chosen, self.neighbours(cell)) {
            *chosen = wanted(other);
        }
        CellSet { centre: cell, mask: Mask::of(chosen), stride: self.stride }
    }

    /// The mines that a number still needs. If it already has too many, the result is larger than
    /// any number could need.
    pub fn need(&self, number: CellId) -> u8 {
        self.needs[number].cast_unsigned()
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown_count
    }

    /// Records whether an unknown cell is a mine, and returns the numbers that this changes.
    pub fn settle(&mut self, cell: CellId, is_mine: bool) -> CellSet {
        debug_assert_eq!(self.states[cell], State::Unknown);
        self.states[cell] = if is_mine { State::Mine } else { State::Safe };
        self.mine_count += usize::from(is_mine);
        self.unknown_count -= 1;
        let changed = self.open_neighbours(cell);
        for side in changed.mask.sides() {
            let number = side.of(cell, self.stride);
            self.unknown[number] = self.unknown[number] - side.opposite().into();
            self.needs[number] -= i8::from(is_mine);
        }
        changed
    }

    /// Makes a safe cell a number. `need` counts the mines among its unknown neighbours.
    pub fn open(&mut self, cell: CellId, need: impl FnOnce(CellSet) -> u8) {
        debug_assert_eq!(self.states[cell], State::Safe);
        let unknown = self.unknown_neighbours(cell);
        self.states[cell] = State::Open;
        self.unknown[cell] = unknown.mask;
        self.needs[cell] = need(unknown).cast_signed();
    }

    pub fn set_need(&mut self, number: CellId, need: u8) {
        self.needs[number] = need.cast_signed();
    }

    /// Makes a number unknown again.
    pub fn close(&mut self, cell: CellId) {
        debug_assert_eq!(self.states[cell], State::Open);
        self.states[cell] = State::Unknown;
        self.unknown[cell] = Mask::EMPTY;
        self.needs[cell] = 0;
        self.unknown_count += 1;
        for side in self.open_neighbours(cell).mask.sides() {
            let number = side.of(cell, self.stride);
            self.unknown[number] = self.unknown[number] | side.opposite().into();
        }
    }
}

fn state_of(tile: Tile) -> State {
    match tile {
        Tile::Hidden | Tile::Flagged => State::Unknown,
        Tile::Exploded => State::Mine,
        Tile::Open(_) => State::Open,
    }
}

fn number_on(tile: Tile) -> i8 {
    match tile {
        Tile::Open(count) => count.get().cast_signed(),
        _ => 0,
    }
}
