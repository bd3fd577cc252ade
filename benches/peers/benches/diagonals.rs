//! Races eight-way A*, plain and weighted, against pathfinding and two loops written by hand.
//!
//! A straight step costs 1000 times the toll of the cell that it enters, and a diagonal step 1414
//! times. No step may cut the corner of a wall. Every search returns its path.

use std::env;

use gridpuzzle::{Grid, Pos};
use pathfinding::prelude::astar;
use peers::{
    a_star::{self, DIAGONAL, STRAIGHT},
    noise,
};

/// A search that returns its path and the cost of that path.
type Rival<'a> = &'a dyn Fn() -> (Vec<Pos>, u64);

fn main() {
    let side = if env::args().any(|arg| arg == "--test") { 200 } else { 1000 };
    println!(
        "| Map, {side}x{side} | Estimate | Rival | Excess cost, ours | Theirs | gridpuzzle | \
              Rival's time | Speed-up |\n|---|---|---|--:|--:|--:|--:|--:|"
    );
    let noise = noise(side);
    // The edges have no walls, so that the corners are not shut in.
    let is_wall = |pos| noise[pos].is_multiple_of(4) && noise.neighbours4(pos).len() == 4;
    let walls = Grid::from_fn(side, side, |pos| u8::from(!is_wall(pos)));
    for (name, tolls) in [("25% walls", walls), ("tolls of 1 to 9", noise.map(|n| 1 + n % 9))] {
        for weight in [1, 2] {
            race(name, &tolls, weight);
        }
    }
}

fn race(map: &str, tolls: &Grid<u8>, weight: u64) {
    let (start, goal) = (Pos::new(0, 0), tolls.positions().last().unwrap());
    let moves = |from: Pos| {
        tolls.neighbours8(from).filter_map(move |to| Some((to, step_cost(tolls, from, to)?)))
    };
    let search = |weight: u64| {
        let moves = |from, ()| moves(from).map(|(to, cost)| (to, (), cost));
        let estimate = |pos, (): &()| weight * octile_distance(pos, goal);
        let mut search = tolls.explore_towards([(start, ())], moves, estimate);
        let end = search.find(|reached| reached.pos == goal).unwrap();
        (search.path_to(goal, &()).unwrap(), end.cost)
    };
    let estimate = |pos| weight * octile_distance(pos, goal);
    let rivals: [(&str, Rival); 3] = [
        ("pathfinding `astar`", &|| {
            astar(&start, |&pos| moves(pos), |&pos| estimate(pos), |&pos| pos == goal).unwrap()
        }),
        ("textbook loop", &|| a_star::textbook(tolls, start, goal, moves, estimate).unwrap()),
        ("tuned loop", &|| a_star::tuned(tolls, start, goal, estimate).unwrap()),
    ];

    let lowest = search(1).1;
    for (rival, theirs) in rivals {
        let [our_excess, their_excess] = [search(weight).1, theirs().1].map(|cost| {
            assert!((lowest..=weight * lowest).contains(&cost), "{map}, {rival}: a wrong cost");
            let per_mille = (cost - lowest) * 1000 / lowest;
            format!("{}.{}%", per_mille / 10, per_mille % 10)
        });
        let name = format!("{map} | {weight} x octile | {rival} | {our_excess} | {their_excess}");
        peers::race(&name, 11, |_| search(weight), |_| theirs());
    }
}

/// A toll of zero is a wall.
#[inline]
fn step_cost(tolls: &Grid<u8>, from: Pos, to: Pos) -> Option<u64> {
    let toll = Some(u64::from(tolls[to])).filter(|&toll| toll > 0)?;
    if from.row == to.row || from.col == to.col {
        return Some(STRAIGHT * toll);
    }
    let passed = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
    passed.iter().all(|&pos| tolls[pos] > 0).then_some(DIAGONAL * toll)
}

#[inline]
fn octile_distance(a: Pos, b: Pos) -> u64 {
    let (rows, cols) = (a.row.abs_diff(b.row) as u64, a.col.abs_diff(b.col) as u64);
    STRAIGHT * rows.max(cols) + (DIAGONAL - STRAIGHT) * rows.min(cols)
}
