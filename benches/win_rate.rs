//! Plays seeded games with `best_moves` on all cores, and counts the wins.
//!
//! ```text
//! cargo bench --bench win_rate -- [GAMES] [beginner|intermediate|expert] [safe|opening]
//! ```
//!
//! Game `n` has seed `n`. The solver is tuned on seeds from 1,000,000,000 up.

#[path = "common/games.rs"]
mod games;

use games::Setting;
use gridpuzzle::minesweeper::{Game, Status, solver};

fn main() {
    let (games, settings) = games::choose("win_rate", &[], &games::arguments());
    println!("| Benchmark | Games | Won | 95% interval | ms a game |\n|---|--:|--:|--:|--:|");
    for (name, setting) in settings {
        let (scores, ms) = games::play_all(games, |seed| is_won(setting, seed.into()).into());
        let wins: f64 = scores.iter().sum();
        let won = 100.0 * wins / f64::from(games);
        let [low, high] = wilson_interval(wins, games.into()).map(|share| 100.0 * share);
        println!("| {name} | {games} | {won:.2}% | {low:.2}% to {high:.2}% | {ms:.2} |");
    }
}

fn is_won(Setting { level, start, first }: Setting, seed: u64) -> bool {
    let mut game = Game::from_level(level, start, seed);
    game.reveal(first).expect("the first click is on the board");
    while game.status() == Status::Playing {
        let moves = solver::best_moves(game.view(), level.total_mines());
        for pos in moves.expect("a real game has a move") {
            if game.status() == Status::Playing {
                game.reveal(pos).expect("the move is on the board");
            }
        }
    }
    game.status() == Status::Won
}

/// The 95% interval for the chance of a win.
fn wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [centre - spread, centre + spread].map(|bound| bound / (games + Z * Z))
}
