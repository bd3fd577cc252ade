//! `kamen::Board`, compared with the literal rules after every move.

#[path = "../common/mod.rs"]
mod common;

#[path = "../../benches/kamen/workloads.rs"]
#[expect(dead_code, reason = "the tests use smaller sizes")]
mod workloads;

mod cases;
mod model;
mod play;
mod rules;
#[cfg(feature = "serde")]
mod saving;
mod tall;
