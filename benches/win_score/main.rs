//! Estimates the win rate from fewer games than counting needs, and compares two solvers.
//!
//! ```text
//! cargo bench --bench win_score -- 20000 expert/safe --save-baseline before
//! # change the solver
//! cargo bench --bench win_score -- 20000 expert/safe --baseline before
//! ```
//!
//! No game is lost here. A guess multiplies the game's score by its chance of being safe, and if
//! it would hit a mine, the layout is first drawn again from those in which it is safe. A small
//! endgame multiplies the score by its exact value. The mean score is the win rate, with less
//! variance (survival biasing).
//!
//! A baseline holds each game's score. Both solvers get the same layouts and random numbers, so
//! most of the luck cancels in their difference. Game `n` has seed 1,000,000,000 + `n`, which keeps
//! tuning away from the seeds that `win_rate` reports.
//!
//! A change belongs in the solver only if it gains at least three standard errors.

#[path = "../../tests/solver/game_tree.rs"]
#[expect(dead_code, reason = "only the value of a position is needed")]
mod game_tree;
#[path = "../common/games.rs"]
mod games;
mod redraw;

use std::{fs, iter::zip, path::PathBuf};

use game_tree::GameTree;
use games::Setting;
use gridpuzzle::{
    Grid,
    minesweeper::{Game, Status, Tile, solver},
};

const FIRST_SEED: u64 = 1_000_000_000;

/// So few cells have under a thousand layouts, which the solver plays perfectly.
const MAX_ENDGAME_CELLS: usize = 12;

fn main() {
    let mut arguments = games::arguments();
    let compared = take_option(&mut arguments, "--baseline");
    let saved = take_option(&mut arguments, "--save-baseline");
    let own_options = ["[--save-baseline NAME]", "[--baseline NAME]"];
    let (games, settings) = games::choose("win_score", &own_options, &arguments);
    println!("| Benchmark | Games | Win rate | Against the baseline |\n|---|--:|--:|--:|");
    for (name, setting) in settings {
        let (scores, _) =
            games::play_all(games, |game| score(setting, FIRST_SEED + u64::from(game)));
        let gain =
            compared.as_ref().map_or(String::new(), |baseline| match load(baseline, &name) {
                Some(before) => {
                    mean_and_error(zip(&scores, before).map(|(now, before)| now - before))
                }
                None => format!("none is saved as {baseline}"),
            });
        println!("| {name} | {games} | {} | {gain} |", mean_and_error(scores.iter().copied()));
        if let Some(baseline) = &saved {
            let json = serde_json::to_string(&scores).expect("scores are numbers");
            fs::write(path(baseline, &name), json).expect("the baseline can be written");
        }
    }
}

/// Removes `option` and the value after it from `arguments`, and returns the value.
fn take_option(arguments: &mut Vec<String>, option: &str) -> Option<String> {
    let at = arguments.windows(2).position(|pair| pair[0] == option)?;
    arguments.drain(at..at + 2).next_back()
}

fn score(Setting { level, start, first }: Setting, seed: u64) -> f64 {
    let total_mines = level.total_mines();
    let mut layout = level.generate(start, first, seed).expect("the first click is on the board");
    let (mut game, mut moves, mut score) = (Game::new(&layout), vec![first], 1.0);
    loop {
        for pos in moves {
            // A flood may win the game before the moves are all made.
            game.reveal(pos).ok();
        }
        if game.status() != Status::Playing {
            assert_eq!(game.status(), Status::Won, "a move that was called safe hit a mine");
            return score;
        }
        moves = solver::best_moves(game.view(), total_mines).expect("a real game has a move");
        let [guess] = moves[..] else { continue };
        let chances = solver::probabilities(game.view(), total_mines).expect("the game is real");
        let view = with_certain_mines(game.view(), &chances);
        if view.count(|&tile| tile == Tile::Hidden) <= MAX_ENDGAME_CELLS {
            let mut tree = GameTree::new(&view, total_mines);
            return score * float(tree.most_wins()) / float(tree.layouts.len());
        }
        score *= 1.0 - chances[guess];
        if layout[guess] {
            redraw::with_safe_cell(&mut layout, &view, guess, seed);
            game = Game::new(&layout);
            moves.extend(view.find_all(|tile| matches!(tile, Tile::Open(_))));
        }
    }
}

fn with_certain_mines(view: &Grid<Tile>, chances: &Grid<f64>) -> Grid<Tile> {
    let marked =
        view.zip_with(chances, |&tile, &chance| if chance < 1.0 { tile } else { Tile::Exploded });
    marked.expect("the chances have the view's shape")
}

/// In percentage points, with one standard error.
fn mean_and_error(samples: impl Iterator<Item = f64>) -> String {
    let samples: Vec<_> = samples.map(|sample| 100.0 * sample).collect();
    let count = float(samples.len());
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / count;
    format!("{mean:.3} ± {:.3}", (variance / count).sqrt())
}

fn load(baseline: &str, name: &str) -> Option<Vec<f64>> {
    serde_json::from_str(&fs::read_to_string(path(baseline, name)).ok()?).ok()
}

fn path(baseline: &str, name: &str) -> PathBuf {
    let file = format!("{name}/{baseline}.json").replace('/', "-");
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(file)
}

fn float(count: usize) -> f64 {
    u32::try_from(count).expect("counts are small").into()
}
