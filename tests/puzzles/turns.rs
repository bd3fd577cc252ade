//! A race through a maze in which a step costs 1 and a turn 1000.

use gridpuzzle::{CheapestPaths, Direction, Grid};

const MAZE: &str = "
##########
#.......E#
#.#.###.##
#.#...#.##
#.#.#.#.##
#S..#...##
##########";

fn best_paths(maze: &Grid<char>) -> Option<CheapestPaths<Direction>> {
    let (start, end) = (maze.find(|&c| c == 'S')?, maze.find(|&c| c == 'E')?);
    let moves = |pos, facing: Direction| {
        let ahead = (maze[pos + facing] != '#').then_some((pos + facing, facing, 1));
        ahead.into_iter().chain([(pos, facing.turn_left(), 1000), (pos, facing.turn_right(), 1000)])
    };
    maze.explore([(start, Direction::Right)], moves).cheapest_paths(|reached| reached.pos == end)
}

#[test]
fn two_ways_tie_with_two_turns_each() {
    let mut maze: Grid<char> = MAZE.parse().unwrap();
    let paths = best_paths(&maze).unwrap();
    assert_eq!((paths.cost(), paths.count()), (2011, Some(2)));

    for reached in paths.reached() {
        maze[reached.pos] = 'O';
    }
    let seats = "\
##########
#OOOOOOOO#
#O#O###.##
#O#O..#.##
#O#O#.#.##
#OOO#...##
##########";
    assert_eq!(maze.to_string(), seats);
}
