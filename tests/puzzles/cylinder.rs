//! A world map whose east and west edges join, but whose poles do not.

use gridpuzzle::{Direction, Grid};

fn voyage(map: &str) -> Option<u64> {
    let map: &Grid<char> = &map.parse().unwrap();
    let sail = |pos, direction| match direction {
        Direction::Left | Direction::Right => map.wrapping_step(pos, direction),
        _ => map.step(pos, direction),
    };
    let moves = |pos, ()| {
        let around = Direction::FOUR.into_iter().filter_map(move |direction| sail(pos, direction));
        around.filter(|&to| map[to] != '#').map(|to| (to, (), 1))
    };
    let start = map.find(|&c| c == 'S')?;
    let end = map.explore([(start, ())], moves).find(|reached| map[reached.pos] == 'E')?;
    Some(end.cost)
}

#[test]
fn a_ship_sails_west_to_reach_the_east() {
    assert_eq!(voyage(".S#..\n..#E."), Some(4));
}

#[test]
fn no_ship_sails_over_a_pole() {
    assert_eq!(voyage(".S.\n###\n.E."), None);
}
