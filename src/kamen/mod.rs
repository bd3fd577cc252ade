//! Kamen, a puzzle in which stones are thrown into the top of a board and fall until they rest.
//!
//! Each cell is empty (`.`), a wall (`X`) or a stone (`O`). A thrown stone follows these rules
//! until it rests:
//!
//! 1. If the cell under it is empty, it moves down.
//! 2. If it is on a wall or in the bottom row, it rests.
//! 3. If it is on another stone, it tries to slide one cell sideways. It slides left if the cell to
//!    its left and the cell below that one are both empty. Otherwise it slides right if the same
//!    two cells on the right are empty. If it can slide neither way, it rests.
//!
//! ```
//! use gridpuzzle::kamen::Board;
//!
//! let before = "\
//! .....
//! .....
//! ..X..
//! .....";
//! let mut board = Board::new(before.parse()?);
//! for col in [2, 2, 2] {
//!     board.drop_stone(col)?;
//! }
//! let after = "\
//! .....
//! ..O..
//! ..X..
//! OO...";
//! assert_eq!(board.grid().to_string(), after);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `board` asks `skyline` where a stone rests, and falls back on `path_cache` when the skyline
// cannot tell. `path_cache` cuts the rows into bands, and stores each path through one as a
// `band_path`. `clear_bands` lets `skyline` and `path_cache` skip the bands in which a column is
// empty. The rules are in `moves`.
mod band_path;
mod blocks;
mod board;
mod cell;
mod clear_bands;
mod history;
mod moves;
mod packed_stack;
mod path_cache;
#[cfg(feature = "serde")]
mod save;
mod skyline;

pub use board::{Board, DropError};
pub use cell::Cell;
