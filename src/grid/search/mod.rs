//! Searches over a grid.
//!
//! None of them is recursive. Those that can stop early take time and memory in proportion to what
//! they visit. This table shows which modules each search uses:
//!
//! ```text
//! method                            defined in   algorithm        record   queue
//! flood, distances, shortest_path   steps        breadth_first    tree
//! cheapest_path                     cheapest     cheapest         tree     bucket_queue
//! explore, explore_towards          explore      dijkstra         nodes    bucket_queue
//! cheapest_paths                    explore      cheapest_paths   nodes    bucket_queue
//! regions                           regions      union_find
//! ```
//!
//! A *record* holds how each visited cell was reached. These modules serve the ones above:
//!
//! ```text
//! module          what it is                          used by
//! reopening       when A* expands a node again        dijkstra
//! path_graph      all the cheapest paths, as a type   cheapest_paths
//! digraph         a directed graph                    cheapest_paths, path_graph
//! buffered_heap   a binary heap                       bucket_queue
//! cell_map        a value for each cell               tree
//! index_map       a hash map                          cell_map, nodes
//! hash            that map's hash function            index_map
//! ```

// In the order in which rustdoc is to list their methods.
mod steps;

mod cheapest;
mod explore;
mod regions;

mod breadth_first;
mod bucket_queue;
mod buffered_heap;
mod cell_map;
mod cheapest_paths;
mod digraph;
mod dijkstra;
mod hash;
mod index_map;
mod nodes;
mod path_graph;
mod reopening;
mod tree;
mod union_find;

pub use cheapest::Route;
pub use explore::{Explore, Reached};
pub use path_graph::CheapestPaths;
pub use regions::{Region, Regions};
pub use steps::Distances;
