//! [`Grid`] and its geometry. This module has no code for any particular puzzle.

// Rustdoc lists the methods of `Grid` in the order of these lines, so they follow the table of
// tasks in its docs. The blank lines keep rustfmt from sorting them.
mod storage;

mod parse;

mod fields;

mod access;
mod iter;
mod rows;

mod ray;

mod neighbours;

mod map;

mod counts;
mod neighbourhood;
mod view;

mod transpose;

mod transform;

mod edit;
mod search;

// These add no methods to `Grid`.
mod adjacency;
mod direction;
mod excerpt;
mod find_all;
mod lines;
mod offset;
mod pos;
mod positions;
mod print;
mod pure_map;
mod rect;
#[cfg(feature = "serde")]
mod save;
mod shape;

pub use adjacency::{Adjacency, AdjacencyError};
pub use direction::Direction;
pub use edit::EditError;
pub use excerpt::Excerpt;
pub use iter::Entries;
pub use neighbourhood::{Edge, Neighbourhood};
pub use neighbours::{Neighbours, Touching};
pub use offset::Offset;
pub use parse::{ParseCellError, ParseGridError};
pub use pos::Pos;
pub use positions::Positions;
pub use ray::Ray;
pub use rect::Rect;
pub use rows::{Rows, RowsMut};
pub use search::{CheapestPaths, Distances, Explore, Reached, Region, Regions, Route};
pub use shape::ShapeError;
pub use storage::Grid;
pub use view::{GridView, GridViewMut};
