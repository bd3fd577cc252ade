//! `Grid`, compared with naive models on small grids of every shape.

#[path = "../common/mod.rs"]
mod common;

mod cheapest_paths;
mod editing;
mod explore;
mod fields;
mod folds;
mod geometry;
mod graphs;
mod huge;
mod model;
mod neighbours;
mod regions;
mod reopening;
#[cfg(feature = "serde")]
mod saving;
mod search;
mod storage;
mod text;
mod transforms;
mod views;
mod zero_cost;
