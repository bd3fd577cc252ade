//! Many seeded Minesweeper games, on all cores.

use std::{
    env,
    io::{IsTerminal, stderr},
    num::NonZero,
    process,
    sync::{
        atomic::{AtomicU32, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use gridpuzzle::{
    Pos,
    minesweeper::{Level, Start},
};

const DEFAULT_GAMES: u32 = 2_000;

/// A level, and how its games begin.
#[derive(Clone, Copy)]
pub struct Setting {
    pub level: Level,
    pub start: Start,
    pub first: Pos,
}

/// Every setting, named as in `bench/expert/safe`.
fn settings(bench: &str) -> Vec<(String, Setting)> {
    // A corner is likeliest to be a zero. When a zero is promised, one further in opens more.
    let levels = [
        ("beginner", Level::BEGINNER, 2),
        ("intermediate", Level::INTERMEDIATE, 2),
        ("expert", Level::EXPERT, 3),
    ];
    let mut settings = Vec::new();
    for (name, level, inset) in levels {
        let safe = Setting { level, start: Start::Safe, first: Pos::new(0, 0) };
        let opening = Setting { level, start: Start::Opening, first: Pos::new(inset, inset) };
        settings.push((format!("{bench}/{name}/safe"), safe));
        settings.push((format!("{bench}/{name}/opening"), opening));
    }
    settings
}

/// The command line, less the `--bench` that cargo adds.
pub fn arguments() -> Vec<String> {
    env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

/// The number of games, and the settings to play.
///
/// A number among `arguments` is the number of games. Any other argument keeps only the settings
/// whose names contain it. If none is left, this prints a usage line and exits. That line ends with
/// `own_options`, the options that the caller has already taken out of `arguments`.
pub fn choose(
    bench: &str,
    own_options: &[&str],
    arguments: &[String],
) -> (u32, Vec<(String, Setting)>) {
    let (mut games, mut settings) = (DEFAULT_GAMES, settings(bench));
    for argument in arguments {
        match argument.parse::<NonZero<u32>>() {
            Ok(count) => games = count.get(),
            Err(_) => settings.retain(|(name, _)| name.contains(argument)),
        }
        if settings.is_empty() {
            eprintln!("`{argument}` leaves nothing to play");
            let shared_options = ["[GAMES]", "[beginner|intermediate|expert]", "[safe|opening]"];
            eprintln!("usage: {bench} {}", [&shared_options, own_options].concat().join(" "));
            process::exit(2);
        }
    }
    (games, settings)
}

/// Returns the score of each game, from 0 to 1, and the mean milliseconds that a game took.
pub fn play_all(games: u32, score: impl Fn(u32) -> f64 + Sync) -> (Vec<f64>, f64) {
    let (next_game, score) = (&AtomicU32::new(0), &score);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            let sender = sender.clone();
            scope.spawn(move || {
                let numbers = std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
                for game in numbers.take_while(|&game| game < games) {
                    let began = Instant::now();
                    let result = (game, score(game), began.elapsed());
                    sender.send(result).expect("the results are read to the end");
                }
            });
        }
        drop(sender);

        let mut scores = vec![0.0; games as usize];
        let (mut time, mut shown) = (Duration::ZERO, Instant::now());
        // A terminal has one line that is overwritten; a log gets a new one, less often.
        let (pause, end) = if stderr().is_terminal() { (0.2, '\r') } else { (10.0, '\n') };
        for (played, (game, score, took)) in (1_u32..).zip(results) {
            scores[game as usize] = score;
            time += took;
            if shown.elapsed().as_secs_f64() > pause {
                let won = 100.0 * scores.iter().sum::<f64>() / f64::from(played);
                eprint!("{played} of {games} played, {won:.2}% won{end}");
                shown = Instant::now();
            }
        }
        (scores, 1e3 * time.as_secs_f64() / f64::from(games))
    })
}
