//! The 30000×30 drop: `Board` against two other ways, with a description first and a summary last.

use std::{
    cell::LazyCell,
    hint::black_box,
    io::{IsTerminal, stdout},
    sync::Once,
    time::{Duration, Instant},
};

use criterion::{Bencher, Criterion, SamplingMode};
use gridpuzzle::{Grid, kamen::Cell};

use crate::{
    ways,
    workloads::{CONTEST, KINDS, Kind, Workload},
};

/// The literal rules would take seconds over all the stones, so they get only this many.
const LITERAL_STONES: usize = 1_000;
/// The time of the literal rules is multiplied by this, to stand for all the stones.
const LITERAL_SCALE: u32 = 100;
const _: () = assert!(LITERAL_STONES * LITERAL_SCALE as usize == CONTEST.stones);

const DESCRIPTION: &str = "\
The stone drop: 100,000 stones are thrown, one at a time, into a board of 30,000 rows
and 30 columns. Each stone falls until it rests. It slides off stones, but not off walls.

Three ways to work out where the stones rest are timed. Each time includes the set-up.
  Board          this crate's kamen::Board, whose cache of paths is shared by all columns
  plain cache    the usual solution, which remembers the last path of each column
  literal rules  no cache: moves each stone one cell at a time; gets only 1,000 stones

There are eight boards. The stones go into random columns, unless one column is named.
  Empty          no walls
  OneColumn      no walls, and every stone goes into the middle column
  Scattered      walls at random, in about one cell of fifty
  Zigzag         rows of walls with gaps, each row shifted from the one above
  Slalom         narrow channels, where fixed stones force a turn in every second row
  Lattice        a regular pattern of fixed stones
  Tiled          another such pattern, on which the paths of the stones keep changing
  Worst          where we found Board furthest behind the plain cache; middle column only

A timing reads [lower bound, mean, upper bound]. A table of medians follows the timings.
";

/// The time of every run on one board, for each way. A way that was filtered out has none.
#[derive(Default)]
struct Runs {
    board: Vec<Duration>,
    plain_cache: Vec<Duration>,
    literal_rules: Vec<Duration>,
}

pub fn against_rivals(c: &mut Criterion) {
    let all_runs = KINDS.map(|kind| (kind, time_all_ways(c, kind)));
    print_summary(&all_runs);
}

fn time_all_ways(c: &mut Criterion, kind: Kind) -> Runs {
    let work = LazyCell::new(|| {
        print_description_once();
        checked_workload(kind)
    });
    let mut runs = Runs::default();
    let mut group = c.benchmark_group(format!("drop/{kind:?}"));
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("Board", |b| {
        time(b, &work.cells, &mut runs.board, |cells| ways::board(cells, &work.throws));
    });
    group.bench_function("plain cache", |b| {
        time(b, &work.cells, &mut runs.plain_cache, |cells| ways::plain_cache(cells, &work.throws));
    });
    group.bench_function("literal rules, only 1,000 stones", |b| {
        let few = &work.throws[..LITERAL_STONES];
        time(b, &work.cells, &mut runs.literal_rules, |cells| ways::literal_rules(cells, few));
    });
    runs
}

/// The contest's workload, on which all three ways leave the same board.
fn checked_workload(kind: Kind) -> Workload {
    let Workload { cells, throws } = kind.workload(CONTEST);
    let on_board = |throws| ways::board(cells.clone(), throws).grid().clone();
    let few = &throws[..LITERAL_STONES];
    assert_eq!(on_board(&throws), ways::plain_cache(cells.clone(), &throws));
    assert_eq!(on_board(few), ways::literal_rules(cells.clone(), few));
    Workload { cells, throws }
}

/// Times `play` on fresh copies of `cells`. Criterion does not hand its results back, so each time
/// is also added to `runs`.
fn time<T>(
    b: &mut Bencher,
    cells: &Grid<Cell>,
    runs: &mut Vec<Duration>,
    play: impl Fn(Grid<Cell>) -> T,
) {
    let mut run_once = || {
        let copy = cells.clone();
        let start = Instant::now();
        let _freed_after_timing = black_box(play(copy));
        let elapsed = start.elapsed();
        runs.push(elapsed);
        elapsed
    };
    b.iter_custom(|count| (0..count).map(|_| run_once()).sum());
}

/// This is called when a benchmark first runs, so `--list` and other filters print nothing extra.
fn print_description_once() {
    static PRINTED: Once = Once::new();
    PRINTED.call_once(|| {
        if stdout().is_terminal() {
            // Erase criterion's unfinished line of progress.
            eprint!("\r\x1b[2K");
        }
        println!("\n{DESCRIPTION}");
    });
}

/// Prints a row for each board on which all three ways were timed.
fn print_summary(all_runs: &[(Kind, Runs)]) {
    let rows: Vec<_> =
        all_runs.iter().filter_map(|(kind, runs)| summary_row(*kind, runs)).collect();
    if rows.is_empty() {
        return;
    }
    println!("\nMedian time to drop 100,000 stones into a 30000x30 board (less is better):\n");
    println!("                 Board  plain cache  literal rules*  fastest");
    println!("{}", rows.join("\n"));
    println!("\n* An estimate: {LITERAL_SCALE} times the time of the first 1,000 stones.");
    println!(
        "Where Board loses, it is because it also keeps an undo history and an index of paths."
    );
}

fn summary_row(kind: Kind, runs: &Runs) -> Option<String> {
    let board = median_ms(&runs.board)?;
    let cache = median_ms(&runs.plain_cache)?;
    let literal = median_ms(&runs.literal_rules)? * f64::from(LITERAL_SCALE);
    let fastest = if board <= cache {
        format!("Board, {:.1} times as fast as the plain cache", cache / board)
    } else {
        format!("plain cache, {:.1} times as fast as Board", board / cache)
    };
    let name = format!("{kind:?}");
    Some(format!("  {name:10} {board:6.2} ms {cache:9.2} ms {literal:11.0} ms   {fastest}"))
}

fn median_ms(runs: &[Duration]) -> Option<f64> {
    let mut sorted = runs.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len() / 2).map(|median| 1e3 * median.as_secs_f64())
}
