//! The Minesweeper solver, against brute force on small boards and at scale on large ones.

#[path = "../common/mod.rs"]
mod common;

mod best_move;
mod best_moves;
mod game_tree;
mod guesses;
mod hints;
mod impossible;
mod next_hint;
mod no_guess;
mod positions;
mod probabilities;
mod seeds;
