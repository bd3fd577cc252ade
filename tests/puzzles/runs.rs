//! A cart that must turn after a few steps in a straight line, and pays for each cell it enters.

use gridpuzzle::{Direction, Grid, Pos};

const TOLLS: &str = "
1111111
9922991
9999991";

fn least_toll(max_run: u8) -> Option<u64> {
    let tolls = &Grid::parse_with(TOLLS, |c| c.to_digit(10).map(u64::from)).unwrap();
    let goal = tolls.positions().last()?;
    let moves = |pos, (facing, run): (Direction, u8)| {
        let choices = [(facing, run + 1), (facing.turn_left(), 1), (facing.turn_right(), 1)];
        choices.into_iter().filter_map(move |(facing, run)| {
            let &toll = tolls.get(pos + facing)?;
            (run <= max_run).then_some((pos + facing, (facing, run), toll))
        })
    };
    // No toll is below 1, so this estimate is consistent.
    let estimate = |pos: Pos, _: &_| pos.manhattan_distance(goal) as u64;

    let start = (Pos::new(0, 0), (Direction::Right, 0));
    let end =
        tolls.explore_towards([start], moves, estimate).find(|reached| reached.pos == goal)?;
    Some(end.cost)
}

#[test]
fn a_shorter_run_forces_a_detour() {
    assert_eq!([6, 3, 0].map(least_toll), [Some(8), Some(12), None]);
}
