// These come before the README's own links to files, and so replace them.
//! [examples/README.md]: manual::examples
//! [benches/README.md]: manual::benchmarks
//! [losses]: manual::benchmarks#where-this-crate-is-slower
//! [CHANGELOG.md]: manual::changelog
//! [`Grid`]: Grid
//! [searches]: Grid#choosing-a-search
//! [`explore`]: Grid::explore
//! [`cheapest_paths`]: Explore::cheapest_paths
//! [`annotate`]: minesweeper::annotate
//! [`Game`]: minesweeper::Game
//! [`solver`]: minesweeper::solver
//! [`Board`]: kamen::Board
//!
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, unnameable_types)]

extern crate alloc;

mod grid;
pub mod kamen;
pub mod minesweeper;
mod row_major;
#[cfg(feature = "serde")]
mod save_format;
#[cfg(feature = "serde")]
mod save_version;

pub use grid::{
    Adjacency, AdjacencyError, CheapestPaths, Direction, Distances, Edge, EditError, Entries,
    Excerpt, Explore, Grid, GridView, GridViewMut, Neighbourhood, Neighbours, Offset,
    ParseCellError, ParseGridError, Pos, Positions, Ray, Reached, Rect, Region, Regions, Route,
    Rows, RowsMut, ShapeError, Touching,
};

/// The other pages of the manual. These modules exist only in the docs.
#[cfg(doc)]
pub mod manual {
    #[doc = include_str!("../benches/README.md")]
    pub mod benchmarks {}
    #[doc = include_str!("../CHANGELOG.md")]
    pub mod changelog {}
    #[doc = include_str!("../examples/README.md")]
    pub mod examples {}
}
