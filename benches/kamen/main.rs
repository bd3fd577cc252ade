//! Times `kamen::Board`: throws, previews and undos.
//!
//! | Filter | What is timed |
//! |---|---|
//! | `drop` | 100,000 stones into a 30000×30 board, by `Board` and in two other ways |
//! | `scaling` | `Board` alone, with ten times the stones on ten times the rows or the columns |
//! | `landing` | one `landing`, on a short board and a tall one |
//! | `undo` | one throw and its `undo`, on the same boards |
//!
//! A workload is built when a benchmark first runs on it, so one that is filtered out takes no
//! time.

mod drop;
#[path = "../../tests/kamen/rules.rs"]
mod rules;
mod ways;
mod workloads;

use std::{cell::LazyCell, hint::black_box, time::Duration};

use criterion::{BatchSize, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use gridpuzzle::kamen::Board;
use workloads::{CONTEST, KINDS, Kind, SIZES, Size, Workload};

fn scaling(c: &mut Criterion) {
    for kind in KINDS {
        let mut group = c.benchmark_group(format!("scaling/{kind:?}"));
        group.sampling_mode(SamplingMode::Flat);
        for (name, size) in SIZES {
            let work = LazyCell::new(|| kind.workload(size));
            group.throughput(Throughput::Elements(size.stones as u64));
            group.bench_function(name, |b| {
                let play = |cells| ways::board(cells, &work.throws);
                b.iter_batched(|| work.cells.clone(), play, BatchSize::PerIteration);
            });
        }
    }
}

/// A board in the middle of a game: a tenth of its cells have been filled by throws.
fn played(kind: Kind, height: usize) -> Board {
    let size = Size { height, stones: height * CONTEST.width / 10, ..CONTEST };
    let Workload { cells, throws } = kind.workload(size);
    ways::board(cells, &throws)
}

/// Times `call` on each open column in turn, at two heights.
fn by_height<T>(c: &mut Criterion, name: &str, call: impl Fn(&mut Board, usize) -> T) {
    for kind in [Kind::Empty, Kind::Scattered, Kind::Slalom] {
        let mut group = c.benchmark_group(format!("{name}/{kind:?}"));
        for height in [3_000, 300_000] {
            let mut board = None;
            group.bench_function(format!("{height} rows"), |b| {
                let board = board.get_or_insert_with(|| played(kind, height));
                let open: Vec<_> = board.open_cols().collect();
                let mut cols = open.iter().cycle();
                b.iter(|| call(board, black_box(*cols.next().unwrap())));
            });
        }
    }
}

fn landing(c: &mut Criterion) {
    by_height(c, "landing", |board, col| board.landing(col).unwrap());
}

fn throw_and_undo(c: &mut Criterion) {
    by_height(c, "undo", |board, col| (board.drop_stone(col).unwrap(), board.undo()));
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = drop::against_rivals, scaling, landing, throw_and_undo
}
criterion_main!(benches);
