//! The traits of every public type, which the compiler checks.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    iter::FusedIterator,
    panic::RefUnwindSafe,
    slice,
};

use gridpuzzle::{
    Adjacency, AdjacencyError, Direction, Distances, Edge, EditError, Entries, Grid, GridView,
    GridViewMut, Neighbourhood, Neighbours, Offset, ParseCellError, ParseGridError, Pos, Positions,
    Ray, Rect, Region, Regions, Route, Rows, RowsMut, ShapeError, Touching,
    kamen::{Board, Cell, DropError},
    minesweeper::{
        Clue, Count, Game, GenerateError, Level, LevelError, Move, MoveError, Opened, Outcome,
        Start, Status, ThreeBvParts, Tile,
        mbf::{DecodeError, EncodeError},
        solver::{Hint, Rule, SolveError, Solver},
    },
};

/// Compiles only if each type has the traits in brackets, and those that all our types have.
macro_rules! have {
    ([$($bound:tt)*] $($type:ty),+) => {
        const _: () = {
            const fn check<T: Debug + Send + Sync + Unpin + RefUnwindSafe + $($bound)*>() {}
            $(check::<$type>();)+
        };
    };
}

have!([Copy + Ord + Hash] Pos, Offset, Direction, Count, Rule, Cell, Clue, Tile);
have!([Clone + Ord + Hash] Grid<u8>);
have!([Copy + Eq + Hash] Adjacency, Edge<u8>, Rect, Region);
have!([Copy + Eq + Hash] Level, Start, Status, ThreeBvParts, Solver);
have!([Clone + Eq + Hash] Regions, Route, Board, Game, Hint);
have!([Clone + Eq] Outcome, Opened);
have!([Copy + Eq] GridView<u8>);
have!([Copy] Neighbourhood<u8>);
have!([Clone] Distances, Positions, Touching, Neighbours, Ray, Rows<u8>, Entries<slice::Iter<u8>>);
have!([Sized] GridViewMut<u8>);

have!([Clone + FusedIterator<Item = gridpuzzle::Reached<u8>>]
    gridpuzzle::Explore<u8, fn(Pos, u8) -> Option<(Pos, u8, u64)>>);
have!([Copy + Eq + Hash] gridpuzzle::Reached<u8>);
have!([Clone] gridpuzzle::CheapestPaths<u8>);
have!([Copy + Eq + Display] gridpuzzle::Excerpt);

have!([Default] Grid<Clue>, Pos, Offset, Rect, Cell, Tile, Solver);
have!([Display] Grid<u8>, GridView<u8>, Pos, Count, Hint);
have!([Display + Into<char> + TryFrom<char, Error = ParseCellError>] Cell, Clue, Tile);

have!([DoubleEndedIterator + ExactSizeIterator + FusedIterator]
    Positions, Touching, Neighbours, Ray, Rows<u8>, RowsMut<u8>, Entries<slice::Iter<u8>>);

have!([Error + Copy + Eq] EditError, ParseGridError, ShapeError);
have!([Error + Copy + Eq] AdjacencyError, ParseCellError, DropError, DecodeError, EncodeError);
have!([Error + Copy + Eq] GenerateError, LevelError, MoveError, SolveError);

#[cfg(feature = "serde")]
have!([serde::Serialize + serde::de::DeserializeOwned]
    Grid<u8>, Pos, Offset, Rect, Direction, Cell, Board, Clue, Tile, Level, Start, Status, Game);

have!([Copy + Eq + Hash] Move);
#[cfg(feature = "serde")]
have!([serde::Serialize + serde::de::DeserializeOwned] Move);
#[cfg(feature = "serde")]
have!([serde::Serialize] Hint, Rule, Outcome);

#[test]
fn cells_take_one_byte() {
    assert_eq!([size_of::<Cell>(), size_of::<Clue>(), size_of::<Tile>()], [1; 3]);
}
