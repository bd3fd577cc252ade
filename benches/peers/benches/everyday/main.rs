//! Races everyday calls against the same jobs on a `Vec<Vec<T>>`, and prints the speed-ups.
//!
//! Each figure is the range over `bool`, `u32` and `char` cells. Each pair's answers are compared
//! before it is timed. An argument picks the jobs whose names contain it.

mod job;
mod neighbours;
mod passes;
mod views;

use std::{env, hint::black_box};

use gridpuzzle::Grid;

use job::{Cell, Job};

const SHAPES: [(usize, usize); 2] = [(10, 12), (400, 500)];
/// A small grid repeats its job until it has covered this many cells.
const CELLS_IN_A_ROUND: usize = 200_000;
const ROUNDS: usize = 21;

fn main() {
    let by_type = [speed_ups::<bool>(), speed_ups::<u32>(), speed_ups::<char>()];
    let [small, large] = SHAPES.map(|(height, width)| format!("{height}×{width}"));
    println!("| Job | {small} | {large} |\n|---|--:|--:|");
    for (index, job) in chosen_jobs::<bool>().iter().enumerate() {
        let [small, large] =
            [0, 1].map(|shape| range(by_type.each_ref().map(|all| all[index][shape])));
        println!("| {} | {small} | {large} |", job.name);
    }
}

fn range(mut speed_ups: [f64; 3]) -> String {
    speed_ups.sort_by(f64::total_cmp);
    let [lowest, _, highest] = speed_ups.map(|speed_up| format!("{speed_up:.1}×"));
    if lowest == highest { lowest } else { format!("{lowest} to {highest}") }
}

/// Each value of `COPY` compiles the jobs again.
fn jobs<T: Cell, const COPY: u8>() -> Vec<Job<T>> {
    [neighbours::jobs::<T, COPY>(), passes::jobs::<T, COPY>(), views::jobs::<T, COPY>()].concat()
}

fn chosen_jobs<T: Cell>() -> Vec<Job<T>> {
    // The compiler always inlines a function that has one call site, which real programs lack.
    black_box(jobs::<T, 1>());
    let is_chosen = |name: &str| {
        env::args().skip(1).all(|arg| arg.starts_with("--") || name.contains(arg.as_str()))
    };
    jobs::<T, 0>().into_iter().filter(|job| is_chosen(job.name)).collect()
}

/// One entry for each job, with its speed-up on each shape.
fn speed_ups<T: Cell>() -> Vec<[f64; 2]> {
    let noise = peers::noise(1000);
    let grids = SHAPES
        .map(|(height, width)| Grid::from_fn(height, width, |pos| T::from_digit(noise[pos] % 10)));
    chosen_jobs().iter().map(|job| grids.each_ref().map(|grid| speed_up(job, grid))).collect()
}

fn speed_up<T: Cell>(job: &Job<T>, grid: &Grid<T>) -> f64 {
    let rows: Vec<Vec<T>> = grid.rows().map(<[T]>::to_vec).collect();
    let Job { name, ours, theirs } = *black_box(job);
    assert_eq!(ours(grid), theirs(&rows), "{name}: the answers differ");
    let repeats = 0..CELLS_IN_A_ROUND.div_ceil(grid.as_slice().len());
    let (ours, theirs) = peers::median_times(
        ROUNDS,
        |_| repeats.clone().map(|_| ours(grid)).sum::<usize>(),
        |_| repeats.clone().map(|_| theirs(&rows)).sum::<usize>(),
    );
    theirs.div_duration_f64(ours)
}
