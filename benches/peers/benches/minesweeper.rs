//! Races the flood and the solver against `ms_toollib`.
//!
//! Its generators are not raced. The `js` feature, which spares us building a neural-network
//! runtime, slows them with a system call for every random number.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{Game, Level, Start, Status, Tile, solver},
};
use ms_toollib::{cal_probability_enum, mark_board, refresh_board};
use peers::race;

const LEVEL: Level = Level::EXPERT;
const FIRST: Pos = Pos::new(8, 15);
const ROUNDS: usize = 1_001;

/// How `ms_toollib` writes a hidden cell.
const HIDDEN: i32 = 10;

fn main() {
    println!("| Task | gridpuzzle | ms_toollib | Ratio |\n|---|--:|--:|--:|");
    race_floods();
    race_probabilities();
}

fn race_floods() {
    const SIDE: usize = 1_000;
    const FLOODS: usize = 15;
    let middle = Pos::new(SIDE / 2, SIDE / 2);
    let mut games = vec![Game::new(&Grid::filled(SIDE, SIDE, false)); FLOODS];
    let (zeros, mut boards) = (vec![vec![0; SIDE]; SIDE], vec![to_board(games[0].view()); FLOODS]);
    race(
        "flood of an empty 1000x1000 board",
        FLOODS,
        |round| games[round].reveal(middle).unwrap(),
        |round| refresh_board(&zeros, &mut boards[round], vec![(middle.row, middle.col)]),
    );
    assert_eq!(to_board(games[0].view()), boards[0]);
}

fn race_probabilities() {
    let views: Vec<_> = (0..).filter_map(mid_game).take(ROUNDS).collect();
    let mut boards: Vec<_> = views.iter().map(to_board).collect();
    let total = f64::from(u32::try_from(LEVEL.total_mines()).unwrap());
    let theirs = |board: &mut Vec<Vec<i32>>| {
        mark_board(board, false).unwrap();
        cal_probability_enum(board, total).unwrap().0
    };
    let ours = |view| solver::probabilities(view, LEVEL.total_mines()).unwrap();
    for view in &views {
        let chances = ours(view);
        for ((row, col), chance) in theirs(&mut to_board(view)) {
            assert!((chance - chances[Pos::new(row, col)]).abs() < 1e-6, "they differ on\n{view}");
        }
    }
    race(
        "probabilities, expert half cleared",
        ROUNDS,
        |round| ours(&views[round]),
        |round| theirs(&mut boards[round]),
    );
}

/// The view once half the safe cells are open, if the solver survives that long.
fn mid_game(seed: u64) -> Option<Grid<Tile>> {
    let mut game = Game::from_level(LEVEL, Start::Opening, seed);
    let half = usize::midpoint(game.unopened_count(), LEVEL.total_mines());
    game.reveal(FIRST).unwrap();
    while game.status() == Status::Playing && game.unopened_count() > half {
        game.reveal(solver::best_move(game.view(), LEVEL.total_mines()).unwrap()).unwrap();
    }
    (game.status() == Status::Playing).then(|| game.view().clone())
}

fn to_board(view: &Grid<Tile>) -> Vec<Vec<i32>> {
    let code = |tile: &Tile| if let Tile::Open(count) = tile { count.get().into() } else { HIDDEN };
    view.rows().map(|row| row.iter().map(code).collect()).collect()
}
