//! Times two rivals in turns, so that a noisy machine slows both alike.

pub mod a_star;
pub mod by_hand;

use std::{
    env,
    hint::black_box,
    time::{Duration, Instant},
};

use gridpuzzle::Grid;

/// The same random bytes on every run.
#[must_use]
pub fn noise(side: usize) -> Grid<u8> {
    let mut state = 1_u64;
    Grid::from_fn(side, side, |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        state.to_be_bytes()[0]
    })
}

/// Prints a table row with the [`median_times`] of `ours` and `theirs`, and their ratio.
pub fn race<A, B>(
    name: &str,
    rounds: usize,
    ours: impl FnMut(usize) -> A,
    theirs: impl FnMut(usize) -> B,
) {
    let (ours, theirs) = median_times(rounds, ours, theirs);
    println!("| {name} | {ours:.2?} | {theirs:.2?} | {:.2}x |", theirs.div_duration_f64(ours));
}

/// Runs `ours` and `theirs` in turns, and returns the median time of each.
///
/// Each is given the number of the round.
pub fn median_times<A, B>(
    rounds: usize,
    mut ours: impl FnMut(usize) -> A,
    mut theirs: impl FnMut(usize) -> B,
) -> (Duration, Duration) {
    let (our_times, their_times) = (0..limit_rounds(rounds))
        .map(|round| (time(|| ours(round)), time(|| theirs(round))))
        .unzip();
    (median(our_times), median(their_times))
}

/// Returns `rounds`, or 1 with `--test` on the command line.
#[must_use]
pub fn limit_rounds(rounds: usize) -> usize {
    if env::args().any(|arg| arg == "--test") { 1 } else { rounds }
}

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

#[must_use]
pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}
