//! Numbering a layout, beside a hand-tuned loop, and flooding a board.

use std::{cell::LazyCell, hint::black_box, iter::zip};

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use gridpuzzle::{
    Grid, Pos, Rect,
    minesweeper::{Clue, Game, Level, Start, annotate},
};

const SIDE: usize = 1000;
const CELLS: usize = SIDE * SIDE;
const MIDDLE: Pos = Pos::new(SIDE / 2, SIDE / 2);
/// The judge's sample, an expert board, the two judges' largest boards, and a large one.
const ANNOTATED_SHAPES: [(usize, usize); 5] =
    [(4, 4), (16, 30), (50, 50), (100, 100), (SIDE, SIDE)];
/// How the hand-tuned loop writes a mine.
const MINE: u8 = 9;

fn layout(mines: usize) -> Grid<bool> {
    Level::new(SIDE, SIDE, mines).unwrap().generate(Start::Opening, MIDDLE, 1).unwrap()
}

/// Sums three rows into a padded one, then three columns of that. Both loops vectorise.
fn hand_tuned(mines: &[u8], width: usize) -> Vec<u8> {
    let (blank, mut sums) = (vec![0; width], vec![0; width + 2]);
    let line = |row: usize| mines.chunks_exact(width).nth(row).unwrap_or(&blank);
    let mut clues = Vec::with_capacity(mines.len());
    for row in 0..mines.len() / width {
        let three = zip(line(row.wrapping_sub(1)), zip(line(row), line(row + 1)));
        zip(&mut sums[1..], three).for_each(|(sum, (a, (b, c)))| *sum = a + b + c);
        let three = zip(&sums, zip(&sums[1..], &sums[2..])).map(|(a, (b, c))| a + b + c);
        clues.extend(zip(three, line(row)).map(|(sum, &mine)| if mine == 0 { sum } else { MINE }));
    }
    clues
}

fn numbering(c: &mut Criterion) {
    for (height, width) in ANNOTATED_SHAPES {
        // Workloads are built on first use, so that a filtered run skips those it does not need.
        let workload = LazyCell::new(|| {
            let mines = layout(CELLS / 5);
            let mines = mines.view(Rect::new(Pos::new(0, 0), height, width)).unwrap().to_grid();
            let bytes = mines.map(|&mine| u8::from(mine)).into_vec();
            let code = |clue: &Clue| if let Clue::Safe(count) = clue { count.get() } else { MINE };
            assert!(annotate(&mines).map(code).into_vec() == hand_tuned(&bytes, width));
            (mines, bytes)
        });
        let mut group = c.benchmark_group(format!("annotate/{height}x{width}"));
        group.throughput(Throughput::Elements((height * width) as u64));
        group.bench_function("gridpuzzle", |b| {
            let (mines, _) = &*workload;
            b.iter(|| annotate(black_box(mines)));
        });
        group.bench_function("hand-tuned", |b| {
            let (_, bytes) = &*workload;
            b.iter(|| hand_tuned(bytes, black_box(width)));
        });
    }
}

fn flooding(c: &mut Criterion) {
    for (name, mines) in [("flood/empty", 0), ("flood/3% mines", CELLS * 3 / 100)] {
        let game = LazyCell::new(|| Game::new(&layout(mines)));
        let click = |game: &mut Game| game.reveal(MIDDLE).unwrap();
        c.bench_function(name, |b| {
            b.iter_batched_ref(|| Game::clone(&game), click, BatchSize::PerIteration);
        });
    }
}

criterion_group!(benches, numbering, flooding);
criterion_main!(benches);
