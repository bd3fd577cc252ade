//! Eleven puzzles solved on `Grid`, none of them with index arithmetic.

mod cylinder;
mod fences;
mod hill;
mod keys;
mod knight;
mod life;
mod rocks;
mod runs;
mod sliding;
mod turns;
mod words;
