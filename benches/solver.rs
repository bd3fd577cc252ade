//! The solver and no-guess generation. Each iteration takes the next of many positions or seeds.

use std::cell::LazyCell;

use criterion::{Criterion, criterion_group, criterion_main};
use gridpuzzle::{
    Grid, Pos,
    minesweeper::{
        Game, Level, Start, Status, Tile,
        solver::{self, SolveError},
    },
};

const FIRST: Pos = Pos::new(3, 3);

/// The view once half the safe cells are open or, if `until_stuck`, at the next guess after that.
fn mid_game(level: Level, seed: u64, until_stuck: bool) -> Option<Grid<Tile>> {
    let layout = level.generate(Start::Opening, FIRST, seed).unwrap();
    let mut game = Game::new(&layout);
    let half = usize::midpoint(game.unopened_count(), level.total_mines());
    game.reveal(FIRST).unwrap();
    while game.status() == Status::Playing {
        let chances = solver::probabilities(game.view(), level.total_mines()).unwrap();
        let hidden = || game.view().find_all(|&tile| tile == Tile::Hidden);
        let mut moves: Vec<_> = hidden().filter(|&pos| chances[pos] == 0.0).collect();
        if game.unopened_count() <= half && (moves.is_empty() || !until_stuck) {
            return Some(game.view().clone());
        }
        if moves.is_empty() {
            moves.extend(hidden().find(|&pos| !layout[pos]));
        }
        for pos in moves {
            game.reveal(pos).ok();
        }
    }
    None
}

/// Positions of one level.
struct Workload {
    level: Level,
    seeds: u64,
    until_stuck: bool,
}

const EXPERT: Workload = Workload { level: Level::EXPERT, seeds: 100, until_stuck: false };
const EXPERT_GUESS: Workload = Workload { until_stuck: true, ..EXPERT };

/// The positions are built on first use, so that a filtered run skips those it does not need.
fn bench<T>(
    c: &mut Criterion,
    name: &str,
    &Workload { level, seeds, until_stuck }: &Workload,
    solve: fn(&Grid<Tile>, usize) -> Result<T, SolveError>,
) {
    let views = LazyCell::new(|| -> Vec<_> {
        (0..seeds).filter_map(|seed| mid_game(level, seed, until_stuck)).collect()
    });
    c.bench_function(name, |b| {
        let mut views = views.iter().cycle();
        b.iter(|| views.next().map(|view| solve(view, level.total_mines()).unwrap()));
    });
}

fn solving(c: &mut Criterion) {
    bench(c, "probabilities/expert", &EXPERT, solver::probabilities);
    bench(c, "hints/expert", &EXPERT, solver::hints);
    let paper = include_str!("../tests/solver/paper-62-mines.txt").parse().unwrap();
    c.bench_function("hints/paper", |b| b.iter(|| solver::hints(&paper, 62).unwrap()));
    bench(c, "next_hint/expert", &EXPERT, solver::next_hint);
    bench(c, "best_move/expert", &EXPERT, solver::best_move);
    bench(c, "best_moves/expert", &EXPERT, solver::best_moves);
    bench(c, "best_move/expert guess", &EXPERT_GUESS, solver::best_move);
    let huge = Workload { level: Level::new(300, 300, 18_500).unwrap(), seeds: 1, ..EXPERT };
    bench(c, "probabilities/300x300", &huge, solver::probabilities);
}

fn no_guess(c: &mut Criterion) {
    let dense = Level::new(16, 30, 170).unwrap();
    for (name, level) in [("no_guess/expert", Level::EXPERT), ("no_guess/170 mines", dense)] {
        let mut seeds = (0..100).cycle();
        let generate = |seed| level.generate(Start::NoGuess, FIRST, seed).unwrap();
        c.bench_function(name, |b| b.iter(|| seeds.next().map(generate)));
    }
}

criterion_group!(benches, solving, no_guess);
criterion_main!(benches);
