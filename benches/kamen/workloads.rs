//! Boards, and the columns to throw into.

use std::iter;

use gridpuzzle::{
    Grid, Pos,
    kamen::{Board, Cell},
};

#[derive(Clone, Copy)]
pub struct Size {
    pub height: usize,
    pub width: usize,
    pub stones: usize,
}

/// The limits of the original contest.
pub const CONTEST: Size = Size { height: 30_000, width: 30, stones: 100_000 };

pub const SIZES: [(&str, Size); 3] = [
    ("30000x30", CONTEST),
    ("300000x30", Size { height: 300_000, stones: 1_000_000, ..CONTEST }),
    ("30000x300", Size { width: 300, stones: 1_000_000, ..CONTEST }),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Empty,
    /// An empty board, with every stone thrown into the middle.
    OneColumn,
    /// One cell in forty is a wall, below the top fifth.
    Scattered,
    /// Every fourth row of the middle three fifths is a comb of walls, each offset from the last.
    Zigzag,
    /// Channels two columns wide, in which stones in mid-air force a turn in every second row.
    Slalom,
    /// Every second cell of every second row is a stone in mid-air.
    Lattice,
    /// Copies of [`TILE`]: a periodic board on which stones are slow to settle.
    Tiled,
    /// Copies of [`WORST_TILE`], with every stone thrown into the first column of a middle tile.
    Worst,
}

pub const KINDS: [Kind; 8] = [
    Kind::Empty,
    Kind::OneColumn,
    Kind::Scattered,
    Kind::Zigzag,
    Kind::Slalom,
    Kind::Lattice,
    Kind::Tiled,
    Kind::Worst,
];

const TILE: [&[u8; 5]; 8] =
    [b"O.O..", b"OOO..", b".....", b".....", b"..O..", b".....", b"...O.", b"....."];

/// From a search of some thousands of tiles for the one on which `Board` is furthest behind the
/// plain cache.
const WORST_TILE: [&[u8; 3]; 8] = [b"...", b"O.O", b"..X", b"O.X", b"O..", b"..X", b".OO", b"..."];

pub struct Workload {
    pub cells: Grid<Cell>,
    pub throws: Vec<usize>,
}

impl Kind {
    pub fn cells(self, Size { height, width, .. }: Size) -> Grid<Cell> {
        let mut random = random();
        Grid::from_fn(height, width, |Pos { row, col }| {
            let fifth = 5 * row / height;
            let is_tooth = row % 4 == 0 && (col + row / 4) % 2 == 0 && 0 < col && col < width - 1;
            match self {
                Self::Scattered if fifth > 0 && random(40) == 0 => Cell::Wall,
                Self::Zigzag if (1..4).contains(&fifth) && is_tooth => Cell::Wall,
                Self::Slalom if row > 0 && col % 3 == 2 => Cell::Wall,
                Self::Slalom if row > 0 && row % 2 == 0 && col % 3 == row / 2 % 2 => Cell::Stone,
                Self::Lattice if row > 0 && row % 2 == 0 && (col + row / 2) % 2 == 0 => Cell::Stone,
                Self::Tiled if row > 0 && TILE[row % 8][col % 5] == b'O' => Cell::Stone,
                Self::Worst if WORST_TILE[row % 8][col % 3] == b'O' => Cell::Stone,
                Self::Worst if WORST_TILE[row % 8][col % 3] == b'X' => Cell::Wall,
                _ => Cell::Empty,
            }
        })
    }

    /// The columns to try, without end.
    pub fn cols(self, width: usize) -> impl Iterator<Item = usize> {
        let mut random = random();
        iter::repeat_with(move || match self {
            Self::OneColumn => width / 2,
            Self::Worst => (width / 2).next_multiple_of(WORST_TILE[0].len()),
            _ => random(width),
        })
    }

    /// Blocked columns are left out of the throws.
    pub fn workload(self, size: Size) -> Workload {
        let cells = self.cells(size);
        let mut board = Board::new(cells.clone());
        let tries = self.cols(size.width).take(2 * size.stones);
        let throws: Vec<_> =
            tries.filter(|&col| board.drop_stone(col).is_ok()).take(size.stones).collect();
        assert_eq!(throws.len(), size.stones, "the {self:?} board is full");
        Workload { cells, throws }
    }
}

/// Gives numbers below its argument, from the high bits of a linear congruential generator.
fn random() -> impl FnMut(usize) -> usize {
    let mut state = 1_u64;
    move |limit| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    }
}
