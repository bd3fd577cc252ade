//! How many moves a knight needs.

use gridpuzzle::{Adjacency, Distances, Grid, Offset, Pos};

const CORNER: Pos = Pos::new(0, 0);

fn moves_from_corner(board: &Grid<char>) -> Distances {
    let jumps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    let knight = Adjacency::new(&jumps.map(|(rows, cols)| Offset::new(rows, cols))).unwrap();
    board.distances([CORNER], knight, |_, &to| to == '.')
}

fn drawn(board: &str) -> String {
    let board: Grid<char> = board.parse().unwrap();
    let moves = moves_from_corner(&board);
    let cell = |pos| moves.get(pos).map_or(board[pos].to_string(), |moves| moves.to_string());
    Grid::from_fn(board.height(), board.width(), cell).to_string()
}

#[test]
fn the_far_corner_of_a_chessboard_is_the_furthest() {
    let moves = moves_from_corner(&Grid::filled(8, 8, '.'));
    assert_eq!(moves.entries().max_by_key(|&(_, moves)| moves), Some((Pos::new(7, 7), 6)));
    assert_eq!(moves.get(Pos::new(1, 1)), Some(4));
}

#[test]
fn the_centre_of_a_small_board_is_out_of_reach() {
    assert_eq!(drawn("...\n...\n..."), "032\n3.1\n214");
}

#[test]
fn a_knight_jumps_over_pieces_but_does_not_land_on_them() {
    assert_eq!(drawn(".#...\n##...\n.#..."), "0#432\n##1.5\n2#432");
}
