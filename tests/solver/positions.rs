//! Positions to solve, and the literal answer for small ones.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{Clue, Count, Game, Level, Start, Tile, annotate, solver},
};
use proptest::{collection::vec, prelude::*};

/// The most hidden cells that [`layouts`] is asked to try every way.
const MOST_HIDDEN: usize = 14;

pub fn view(text: &str) -> Grid<Tile> {
    text.parse().unwrap()
}

pub fn hidden(view: &Grid<Tile>) -> Vec<Pos> {
    view.find_all(|tile| matches!(tile, Tile::Hidden | Tile::Flagged)).collect()
}

/// A small view of a real layout, with flags both right and wrong, and its number of mines.
pub fn possible() -> impl Strategy<Value = (Grid<Tile>, usize)> {
    (1..=5_usize, 1..=6_usize, 0.1..0.5, 0.2..0.8)
        .prop_flat_map(|(height, width, mined, opened)| {
            let cell = (prop::bool::weighted(mined), prop::bool::weighted(opened), 0..30_u8);
            vec(cell, height * width).prop_map(move |c| Grid::from_vec(height, width, c).unwrap())
        })
        .prop_map(|cells| {
            let clues = annotate(&cells.map(|cell| cell.0));
            let mut hidden = 0;
            let tile = |&(_, is_open, oddity): &(bool, bool, u8), &clue: &Clue| match clue {
                Clue::Safe(count) if is_open || hidden == MOST_HIDDEN => Tile::Open(count),
                Clue::Mine if oddity == 0 || hidden == MOST_HIDDEN => Tile::Exploded,
                _ => {
                    hidden += 1;
                    if oddity < 4 { Tile::Flagged } else { Tile::Hidden }
                }
            };
            (cells.zip_with(&clues, tile).unwrap(), cells.find_all(|cell| cell.0).count())
        })
}

/// A [`possible`] position, often with one number or the total made wrong.
pub fn doubtful() -> impl Strategy<Value = (Grid<Tile>, usize)> {
    (possible(), 0..60_usize, 0..5_u8, -2..=2_isize).prop_map(|((mut view, total), at, to, by)| {
        if let Some(Tile::Open(count)) = view.as_mut_slice().get_mut(at) {
            *count = Count::new(to).unwrap();
        }
        (view, total.saturating_add_signed(by))
    })
}

/// Every way to fill the hidden cells that fits `numbers`, whatever its total.
pub fn layouts(view: &Grid<Tile>, numbers: &[Pos]) -> Vec<Grid<bool>> {
    let hidden = hidden(view);
    let mut layout = view.map(|&tile| tile == Tile::Exploded);
    let mut fitting = Vec::new();
    for bits in 0..1_u32 << hidden.len() {
        for (bit, &pos) in hidden.iter().enumerate() {
            layout[pos] = bits >> bit & 1 == 1;
        }
        let around = |pos| layout.neighbours8(pos).filter(|&other| layout[other]).count();
        let fits = |&pos: &Pos| matches!(view[pos], Tile::Open(n) if around(pos) == n.get().into());
        if numbers.iter().all(fits) {
            fitting.push(layout.clone());
        }
    }
    fitting
}

pub fn numbers(view: &Grid<Tile>) -> Vec<Pos> {
    view.find_all(|tile| matches!(tile, Tile::Open(_))).collect()
}

/// Every layout that fits the whole position.
pub fn solutions(view: &Grid<Tile>, total_mines: usize) -> Vec<Grid<bool>> {
    let mut solutions = layouts(view, &numbers(view));
    solutions.retain(|layout| layout.find_all(|&mine| mine).count() == total_mines);
    solutions
}

/// The hidden cells whose chance of a mine is zero.
pub fn safe_cells(view: &Grid<Tile>, total_mines: usize) -> Vec<Pos> {
    let chances = solver::probabilities(view, total_mines).unwrap();
    hidden(view).into_iter().filter(|&pos| chances[pos] == 0.0).collect()
}

/// A large game, opened at scattered places and then played by logic for up to `rounds`.
pub fn mid_game(level: Level, seed: u64, rounds: usize) -> (Game, Grid<bool>) {
    let layout = level.generate(Start::Opening, Pos::new(3, 3), seed).unwrap();
    let mut game = Game::new(&layout);
    for (pos, &clue) in annotate(&layout).entries() {
        if clue == Clue::Safe(Count::Zero) && pos.row % 6 == 3 && pos.col % 6 == 3 {
            game.reveal(pos).unwrap();
        }
    }
    for _ in 0..rounds {
        let safe = safe_cells(game.view(), level.total_mines());
        if safe.is_empty() {
            break;
        }
        for pos in safe {
            game.reveal(pos).ok();
        }
    }
    (game, layout)
}

/// A lattice of numbers that all depend on each other and settle nothing, and its total.
pub fn tangle(side: usize) -> (Grid<Tile>, usize) {
    let is_number = |pos: Pos| pos.row % 2 == 1 && pos.col % 2 == 1;
    let tile = |pos| if is_number(pos) { Tile::Open(Count::Three) } else { Tile::Hidden };
    (Grid::from_fn(side, side, tile), side * side * 3 / 10)
}
