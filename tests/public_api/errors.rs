//! Every error, with its fields, from a call that returns it.

use gridpuzzle::{
    Adjacency, AdjacencyError, EditError, Grid, Offset, ParseCellError, ParseGridError, Pos, Rect,
    ShapeError,
    kamen::{Board, Cell, DropError},
    minesweeper::{
        Game, GenerateError, Level, LevelError, MoveError, Start,
        mbf::{self, DecodeError, EncodeError},
        solver::{self, SolveError, Solver},
    },
};

const ORIGIN: Pos = Pos::new(0, 0);
const FAR: Pos = Pos::new(5, 5);

#[track_caller]
fn fails<T, E: PartialEq + std::fmt::Debug>(result: Result<T, E>, error: E) {
    assert_eq!(result.err(), Some(error));
}

#[test]
fn shapes() {
    let (grid, height, width) = (Grid::filled(1, 2, 0), 1, 2);
    fails(Grid::from_vec(1, 2, vec![0]), ShapeError::CellCount { height, width, found: 1 });
    let ragged = ShapeError::RaggedRow { row: 1, expected: 1, found: 0 };
    fails(Grid::from_rows([vec![0], vec![]]), ragged);
    let mismatch = ShapeError::Mismatch { height, width, other_height: 2, other_width: 1 };
    fails(grid.zip_with(&grid.transposed(), |a, b| a + b), mismatch);
    let rect = Rect::new(FAR, 1, 1);
    fails(grid.view(rect), ShapeError::RectOutside { rect, height, width });
}

#[test]
fn edits() {
    let (mut grid, height, width) = (Grid::filled(1, 2, 0), 1, 2);
    fails(grid.swap(ORIGIN, FAR), EditError::Outside { pos: FAR, height, width });
    fails(grid.remove_row(1), EditError::RowOutside { row: 1, height });
    fails(grid.remove_col(2), EditError::ColOutside { col: 2, width });
    fails(grid.insert_row(0, [0]), EditError::TooFewCells { expected: 2, found: 1 });
    fails(grid.insert_col(0, [0, 0]), EditError::TooManyCells { expected: 1 });
}

#[test]
fn text() {
    const FOREIGN: ParseCellError = ParseCellError::new('?');
    fails(Cell::try_from(FOREIGN.found), FOREIGN);
    fails(".?".parse::<Grid<Cell>>(), ParseGridError::BadCell { line: 1, column: 2, found: '?' });
    let ragged = ParseGridError::RaggedRow { line: 2, expected: 2, found: 1 };
    fails("..\n.".parse::<Grid<Cell>>(), ragged);
}

#[test]
fn fields() {
    let error = Grid::<u8>::parse_fields("1,x", ',', |field| field.parse().ok()).unwrap_err();
    let ParseGridError::BadField { line, column, found, separator, .. } = error else { panic!() };
    let found: gridpuzzle::Excerpt = found;
    assert_eq!((line, column, separator), (1_usize, 3_usize, ','));
    assert_eq!(found.to_string(), "x");
}

#[test]
fn padding() {
    let text = "a".repeat(300_000) + &"\na".repeat(200_000);
    let error = Grid::parse_padded(&text, ' ', Some).err().unwrap();
    let copy = error;
    let ParseGridError::TooMuchPadding { line, height, width, .. } = copy else { panic!() };
    assert_eq!((line, height, width, copy), (1_usize, 200_001_usize, 300_000_usize, error));
}

#[test]
fn adjacencies() {
    let line: Vec<_> = (1..=128).map(|cols| Offset::new(0, cols)).collect();
    fails(Adjacency::new(&line[..49]), AdjacencyError::TooMany(49));
    fails(Adjacency::new(&line[127..]), AdjacencyError::TooFar(line[127]));
    fails(Adjacency::new(&[line[0]; 2]), AdjacencyError::Repeated(line[0]));
}

#[test]
fn throws() {
    let mut board = Board::new("X".parse().unwrap());
    fails(board.drop_stone(0), DropError::Blocked { col: 0 });
    fails(board.drop_stone(1), DropError::Outside { col: 1, width: 1 });
}

#[test]
fn levels_and_moves() {
    fails(Level::new(usize::MAX, 2, 0), LevelError::TooLarge { height: usize::MAX, width: 2 });
    fails(Level::new(1, 2, 2), LevelError::NoSafeCell { mines: 2, cells: 2 });
    let (level, height, width) = (Level::new(1, 2, 1).unwrap(), 1, 2);
    fails(level.generate(Start::Safe, FAR, 0), GenerateError::Outside { pos: FAR, height, width });
    let coin_flip = Level::new(2, 3, 1).unwrap().generate(Start::NoGuess, ORIGIN, 0);
    fails(coin_flip, GenerateError::NeedsGuess { mines: 1 });

    let mut game = Game::from_level(level, Start::Opening, 0);
    fails(game.reveal(FAR), MoveError::Outside { pos: FAR, height, width });
    let no_room = GenerateError::NoRoom { mines: 1, room: 0 };
    fails(game.reveal(ORIGIN), MoveError::Generate(no_room));
    fails(game.reveal(ORIGIN), no_room.into());
    fails(Game::new(&Grid::filled(1, 1, true)).reveal(ORIGIN), MoveError::GameOver);
}

#[test]
fn files() {
    let (height, width) = (1, 256);
    fails(mbf::encode(&Grid::filled(1, 256, false)), EncodeError::TooLarge { height, width });
    fails(mbf::decode(&[]), DecodeError::Length { expected: 4, found: 0 });
    let outside = DecodeError::Outside { offset: 4, pos: FAR, height, width: 2 };
    fails(mbf::decode(&[2, 1, 0, 1, 5, 5]), outside);
    fails(mbf::decode(&[2, 1, 0, 2, 0, 0, 0, 0]), DecodeError::Repeated { offset: 6, pos: ORIGIN });
}

#[test]
fn positions() {
    let view = |text: &str| text.parse().unwrap();
    fails(solver::probabilities(&view("2X"), 1), SolveError::Contradiction { pos: ORIGIN });
    fails(solver::hints(&view("1X"), 2), SolveError::WrongTotal { total_mines: 2 });
    fails(solver::best_move(&view("1X"), 1), SolveError::NoMove);
    let idle = Solver::new().with_work_limit(0);
    fails(idle.probabilities(&view("X1X"), 1), SolveError::WorkLimit { limit: 0 });
}
