//! Minesweeper: a complete game, a board generator and a solver.
//!
//! These pages use the following terms:
//!
//! - A cell is *safe* if it has no mine. Its *neighbours* are the cells that touch it, including
//!   diagonally.
//! - A cell is *open* once the player has revealed it. Until then it is *unopened*. An unopened
//!   cell is *flagged* if the player has marked it as a mine, and *hidden* if not.
//! - A *layout* says where the mines are. It is a `Grid<bool>` in which `true` is a mine.
//! - A *number* is what a safe cell shows once it is open: how many of its neighbours are mines. A
//!   *zero* is a safe cell with no mine next to it.
//! - A *view* is the board as the player sees it. It is a `Grid<Tile>`. When a view is written as
//!   text, `X` is a hidden cell, `F` is a flagged cell and `-` is an open zero.
//!
//! ```
//! use gridpuzzle::{Grid, Pos, minesweeper::{Game, solver}};
//!
//! let layout = "....*\n\
//!               .....\n\
//!               ...*.";
//! let mut game = Game::new(&Grid::parse_with(layout, |c| Some(c == '*'))?);
//!
//! game.reveal(Pos::new(0, 0))?;
//! let before = "---1X\n\
//!               --12X\n\
//!               --1XX";
//! assert_eq!(game.view().to_string(), before);
//!
//! game.toggle_flag(Pos::new(2, 3))?;
//! game.reveal(solver::best_move(game.view(), game.total_mines())?)?;
//! let after = "---1X\n\
//!              --12X\n\
//!              --1F1";
//! assert_eq!(game.view().to_string(), after);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Task | What to use |
//! |---|---|
//! | Generate a layout from a random seed and the first cell clicked | [`Level::generate`] |
//! | Count the mines next to each safe cell of a layout | [`annotate`] |
//! | Count the clicks that are needed to clear a layout | [`three_bv()`] |
//! | Write a layout to a file, or read one | [`mbf`] |
//! | Play a game, undo moves, or save and replay a game | [`Game`] |
//! | Get the chance of a mine in each cell, a hint or the best move | [`solver`] |
//!
//! A generated layout never has a mine in the first cell that the player clicks. The layout
//! therefore depends on that cell as well as on the seed. To give every player the same board, as
//! in a daily puzzle, fix both the seed and the first cell. [`Game::from_level`] has an example.

// A module imports only from the lines below its own:
//
//   game, solver                              play; analysis, which may improve in any release
//   level, no_guess                           generation, frozen: a seed gives one board for ever
//   deduce                                    the one- and two-number rules, frozen with the seeds
//   tile, clue, count, three_bv, mbf,         values and formats
//   random, bits

mod bits;
mod clue;
mod count;
mod deduce;
mod game;
mod level;
pub mod mbf;
mod no_guess;
mod random;
pub mod solver;
mod three_bv;
mod tile;

pub use clue::{Clue, annotate};
pub use count::Count;
pub use game::{Game, Move, MoveError, Opened, Outcome, Status};
pub use level::{GenerateError, Level, LevelError, Start};
pub use three_bv::{ThreeBvParts, three_bv, three_bv_parts};
pub use tile::Tile;
