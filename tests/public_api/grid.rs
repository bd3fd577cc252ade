//! The grid and the types around it.

use std::{slice, vec};

use gridpuzzle::{
    Adjacency, Direction, Distances, Edge, Entries, Grid, GridView, GridViewMut, Neighbourhood,
    Neighbours, Offset, Pos, Positions, Ray, Rect, Region, Regions, Route, Rows, RowsMut, Touching,
};

use gridpuzzle::{CheapestPaths, Explore, Reached};

use crate::Tested;

const ORIGIN: Pos = Pos::new(0, 0);
const CORNER: Pos = Pos { row: 1, col: 2 };
const RIGHT: Offset = Offset::new(0, 1);
const SQUARE: Rect = Rect::new(ORIGIN, 2, 2);
const TORUS: Adjacency = Adjacency::EIGHT.wrapping();

fn letters() -> Grid<char> {
    "abc\ndef".parse().unwrap()
}

#[test]
fn building_and_reading() -> Tested {
    let mut grid: Grid<usize> = Grid::filled(1, 2, 7);
    assert_eq!(grid, Grid::from_fn(1, 2, |_: Pos| 7));
    assert_eq!(grid, Grid::from_vec(1, 2, vec![7, 7])?);
    assert_eq!(grid, Grid::from_rows([[7, 7]])?);
    assert_eq!(grid, Grid::parse_with("..", |_: char| Some(7))?);
    assert_eq!((grid.height(), grid.width()), (1_usize, 2_usize));
    assert!(grid.contains(ORIGIN) && Grid::<()>::default().is_empty());
    assert_eq!((grid.get(ORIGIN), grid[ORIGIN]), (Some(&7), 7));
    assert_eq!(grid.get_mut(CORNER), None::<&mut usize>);
    grid[ORIGIN] = 1;
    grid.as_mut_slice()[1] = 2;
    assert_eq!((grid.as_slice(), grid.to_string()), (&[1, 2][..], "12".to_owned()));
    assert_eq!(grid.into_vec(), vec![1, 2]);
    Ok(())
}

#[test]
fn iterating() {
    let mut grid = letters();
    let _: [slice::Iter<char>; 2] = [grid.iter(), (&grid).into_iter()];
    let _: slice::IterMut<char> = grid.iter_mut();
    let _: slice::IterMut<char> = (&mut grid).into_iter();
    let _: vec::IntoIter<char> = grid.clone().into_iter();
    let _: Entries<slice::Iter<char>> = grid.entries();
    let _: Entries<slice::IterMut<char>> = grid.entries_mut();
    let mut entries: Entries<vec::IntoIter<char>> = grid.clone().into_entries();
    assert_eq!(entries.next_back(), Some((CORNER, 'f')));
    let positions: Positions = grid.positions();
    assert_eq!(positions.len(), grid.count(char::is_ascii));
    assert_eq!(grid.find(|&c| c == 'f'), grid.find_all(char::is_ascii).next_back());

    let mut rows: Rows<char> = grid.rows();
    assert_eq!(rows.next(), grid.row(0));
    let mut rows: RowsMut<char> = grid.rows_mut();
    rows.next().unwrap()[0] = 'A';
    grid.row_mut(1).unwrap()[0] = 'D';
    let mut col = grid.col_mut(1).unwrap();
    assert_eq!((col.len(), col.next_back()), (2, Some(&mut 'e')));
    drop(col);
    let (col, cols) = (grid.col(0).unwrap(), grid.cols());
    assert_eq!((col.len(), cols.len(), cols.clone().next_back().unwrap().len()), (2, 3, 2));
    assert_eq!(col.clone().rev().collect::<String>(), "DA");
}

#[test]
fn moving() {
    let grid = letters();
    let far = Offset { rows: 1, cols: 2 };
    assert_eq!((ORIGIN.checked_add(far), ORIGIN.offset_to(CORNER)), (Some(CORNER), Some(far)));
    assert_eq!((ORIGIN.manhattan_distance(CORNER), ORIGIN.chebyshev_distance(CORNER)), (3, 2));
    assert_eq!(CORNER.to_string(), "(row 1, col 2)");
    assert_eq!(grid.step(ORIGIN, Direction::Right), grid.wrapping_step(ORIGIN, RIGHT));
    let mut ray: Ray = grid.ray(CORNER, Direction::Left);
    assert_eq!(ray.next_back(), Some(Pos::new(1, 0)));
    assert_eq!(SQUARE, Rect { top_left: ORIGIN, height: 2, width: 2 });
    assert!(!SQUARE.contains(CORNER));
}

#[test]
fn turning() {
    use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    const TURNS: [Direction; 5] =
        [Up.turn_right(), Up.turn_left(), Up.veer_right(), Up.veer_left(), Up.reverse()];
    assert_eq!(TURNS, [Right, Left, UpRight, UpLeft, Down]);
    assert_eq!((Direction::FOUR, Offset::from(Right)), ([Up, Right, Down, Left], RIGHT));
    let is_straight = |direction| match direction {
        Up | Right | Down | Left => true,
        UpRight | DownRight | DownLeft | UpLeft => false,
    };
    assert_eq!(Direction::EIGHT.map(is_straight)[..], [true, false].repeat(4));
}

#[test]
fn neighbours() -> Tested {
    let mut grid = letters();
    let touching: [Touching; 2] = [grid.neighbours4(ORIGIN), grid.neighbours8(ORIGIN)];
    let custom: Neighbours = grid.neighbours(ORIGIN, Adjacency::new(&[RIGHT])?);
    grid[ORIGIN] = 'A';
    assert_eq!((touching.map(Iterator::count), custom.len()), ([2, 3], 1));
    let entries = grid.neighbour_entries(ORIGIN, Adjacency::FOUR);
    assert_eq!((entries.len(), entries.clone().next_back()), (2, Some((Pos::new(1, 0), &'d'))));
    let counts: Grid<u8> = grid.count_neighbours(TORUS, |&c| c == 'z');
    assert_eq!(counts[ORIGIN], 0);

    let look = |around: Neighbourhood<char>| {
        let all: [&char; 8] = around.neighbours();
        (*around.centre(), around[Direction::Up], *all[0], around.count_neighbours(|&c| c == '.'))
    };
    assert_eq!(grid.map_neighbourhoods(Edge::Fill('.'), look)[ORIGIN], ('A', '.', '.', 5_u8));
    assert_eq!(grid.map_neighbourhoods(Edge::Wrap, look)[ORIGIN], ('A', 'd', 'f', 0));
    Ok(())
}

#[test]
fn reshaping() -> Tested {
    let mut grid = letters();
    assert_eq!(grid.zip_with(&grid.map(|_: &char| ()), |&c, &()| c)?, grid);
    assert_eq!(grid.transposed().flipped_left_right(), grid.rotated_right());
    assert_eq!(grid.transposed().flipped_up_down(), grid.rotated_left());
    assert_eq!(grid.padded(1, '#').width(), 5);
    grid.swap(ORIGIN, CORNER)?;
    grid.insert_row(2, "ghi".chars())?;
    grid.insert_col(3, ['j', 'k', 'l'])?;
    assert_eq!(
        (grid.remove_col(0)?, grid.remove_row(0)?),
        (vec!['f', 'd', 'g'], vec!['b', 'c', 'j'])
    );
    grid.fill('.');
    assert_eq!(grid.to_string(), "...\n...");
    Ok(())
}

#[test]
fn views() -> Tested {
    let mut grid = letters();
    let view: GridView<char> = grid.view(SQUARE)?;
    assert_eq!((view.height(), view.width(), view.get(CORNER), view[ORIGIN]), (2, 2, None, 'a'));
    let rows: Rows<char> = view.rows();
    assert!(rows.flatten().rev().eq(view.iter().clone().rev()));
    assert_eq!(view.to_grid().to_string(), view.to_string());

    let mut view: GridViewMut<char> = grid.view_mut(SQUARE)?;
    view.fill('.');
    view[ORIGIN] = 'A';
    *view.get_mut(Pos::new(0, 1)).unwrap() = 'B';
    let mut rows: RowsMut<char> = view.rows_mut();
    rows.next_back().unwrap()[0] = 'D';
    assert_eq!((view[ORIGIN], view.as_view().to_string()), ('A', "AB\nD.".to_owned()));
    Ok(())
}

#[test]
fn searching() {
    let (grid, four, any) = (letters(), Adjacency::FOUR, |_: &char, _: &char| true);
    let flooded: Vec<Pos> = grid.flood([ORIGIN], four, any);
    let distances: Distances = grid.distances([ORIGIN], four, any);
    assert_eq!((flooded.len(), distances.get(CORNER)), (6, Some(3_usize)));
    assert_eq!(distances.entries().clone().next_back(), Some((CORNER, 3)));
    let paths: [Option<Vec<Pos>>; 2] =
        [distances.path_to(CORNER), grid.shortest_path([ORIGIN], CORNER, four, any)];
    assert_eq!(paths.map(|path| path.unwrap().len()), [4, 4]);
    let Route { path, cost, .. } =
        grid.cheapest_path([ORIGIN], CORNER, four, |_: Pos, _: Pos| Some(2_u64)).unwrap();
    assert_eq!((path[3], cost), (CORNER, 6_u64));

    let regions: Regions = grid.regions(four, any);
    assert_eq!((regions.len(), regions.is_empty(), regions.labels()[CORNER]), (1, false, 0_usize));
    assert!(regions.iter().eq(&regions));
    let &Region { first, area, perimeter, bounds, .. } = regions.get(CORNER).unwrap();
    assert_eq!(
        (first, area, perimeter, bounds),
        (ORIGIN, 6_usize, 10_usize, Rect::new(ORIGIN, 2, 3))
    );
}

#[test]
fn exploring() {
    let grid = letters();
    let moves = |pos: Pos, steps: u8| grid.step(pos, RIGHT).map(|to| (to, steps + 1, 5_u64));
    let mut search: Explore<u8, _> = grid.explore([(ORIGIN, 0)], moves);
    let Reached { pos, state, cost, .. } = search.nth(1).unwrap();
    assert_eq!((pos, state, cost), (Pos::new(0, 1), 1_u8, 5_u64));
    assert_eq!(search.cost_to(pos, &state), Some(5_u64));
    assert_eq!(search.path_to(pos, &state), Some(vec![(ORIGIN, 0), (pos, 1)]));

    let estimate = |_: Pos, _: &u8| 0_u64;
    let guided: Explore<u8, _, _> = grid.explore_towards([(pos, state)], moves, estimate);
    assert_eq!((guided.count(), search.clone().count()), (2, 1));
}

#[test]
fn reading_ragged_and_separated_text() -> Tested {
    let padded: Grid<usize> = Grid::parse_padded("..\n.", 0, |_: char| Some(1))?;
    assert_eq!(padded, Grid::parse_fields("a,b\nc,", ',', |field: &str| Some(field.len()))?);
    Ok(())
}

#[test]
fn arrows_and_rectangles() {
    const UP: Option<Direction> = Direction::from_char('^');
    assert_eq!((UP, Direction::Right as usize), (Some(Direction::Up), 2));
    let positions: Positions = SQUARE.positions();
    assert_eq!(Rect::enclosing(positions), Some(SQUARE));
}

#[test]
fn every_cheapest_path() {
    let grid = letters();
    let moves = |pos: Pos, state: u8| [(pos + RIGHT, state, 5_u64)];
    let is_goal = |reached: &Reached<u8>| reached.pos.col == 1;
    let paths: CheapestPaths<u8> =
        grid.explore([(ORIGIN, 7)], moves).cheapest_paths(is_goal).unwrap();
    assert_eq!((paths.cost(), paths.count()), (5_u64, Some(1_u128)));
    let mut reached = paths.reached().clone();
    let last: &Reached<u8> = reached.next_back().unwrap();
    assert_eq!((last.cost, reached.len()), (5, 1));
    let listed: Vec<Vec<(Pos, u8)>> = paths.iter().collect();
    assert_eq!(listed, [[(ORIGIN, 7), (last.pos, 7)]]);
}

#[test]
fn position_arithmetic() {
    let offsets: [Offset; 4] =
        [RIGHT + RIGHT, -RIGHT * -2_isize, Direction::Right * 2_isize, RIGHT + Direction::Right];
    assert_eq!(offsets, [Offset::new(0, 2); 4]);
    let mut pos: Pos = ORIGIN + RIGHT + Direction::Up;
    pos += RIGHT;
    pos += Direction::Down;
    assert_eq!(pos, Pos::new(0, 2));
}

#[test]
fn subtraction() {
    let mut pos: Pos = CORNER - RIGHT - Direction::Down;
    pos -= RIGHT;
    pos -= Direction::Up;
    let mut offset: Offset = CORNER - pos;
    offset += RIGHT;
    offset += Direction::Down;
    offset -= RIGHT;
    offset -= Direction::Right;
    assert_eq!(offset - RIGHT - Direction::Down, Offset::new(0, 0));
    assert_eq!(-Direction::Up, Direction::Down);
}

#[test]
fn the_rectangle_around_a_cell() {
    let around: Rect = letters().rect_around(ORIGIN, 1_usize);
    assert_eq!(around, SQUARE);
}
