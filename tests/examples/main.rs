//! The examples, run as a user runs them, and their shared reader.

#[path = "../../examples/common/mod.rs"]
#[allow(dead_code, unused_imports, reason = "only the reader is tested without a command line")]
mod common;
#[path = "../common/mod.rs"]
mod proptests;

mod added_text;
mod analyse;
mod analyse_refusals;
mod command_line;
mod formats;
mod inputs;
mod maze;
mod play;
mod reader;
mod refusals;
mod remarked_rows;
mod run;
mod spelling;
mod typed_mazes;
mod typed_positions;
