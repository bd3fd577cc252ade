//! Minesweeper layouts and games, compared with the literal rules.

#[path = "../common/mod.rs"]
mod common;

mod cases;
mod end_screen;
mod generation;
mod layouts;
mod mbf;
mod model;
mod play;
mod replay;
mod rules;
#[cfg(feature = "serde")]
mod saving;
