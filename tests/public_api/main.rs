//! Every public item, used as a dependent would use it, so that a break fails to compile.
//!
//! Add to these files as the API grows. A line that has to change is a broken promise.

mod errors;
mod grid;
mod kamen;
mod messages;
mod minesweeper;
mod traits;

type Tested = Result<(), Box<dyn std::error::Error>>;
