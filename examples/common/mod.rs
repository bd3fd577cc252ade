//! What every example needs: its arguments, input and output, notes, and the exit status.

mod args;
mod input;
mod output;

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

pub use self::{args::Args, input::Input, output::Output};

/// An [`io::Error`] in here always means a failure to write. A failure to read is turned into a
/// message where it happens.
pub type Error = Box<dyn std::error::Error>;
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Runs `main`, or prints `help` if asked, and reports how it ended.
pub fn run(help: &str, flags: &[&str], main: impl Fn(&Args, &mut Output) -> Result) -> ExitCode {
    let mut output = Output::stdout();
    let result = match args::parse(flags) {
        Ok(args) if args.wants_help => output.line(help),
        Ok(args) => main(&args, &mut output),
        Err(error) => Err(error.into()),
    };
    // The output from before an error must still be printed.
    let flushed = output.sink.flush().map_err(Error::from);
    let Err(error) = result.and(flushed) else { return ExitCode::SUCCESS };
    match error.downcast_ref().map(io::Error::kind) {
        Some(ErrorKind::BrokenPipe) => return ExitCode::SUCCESS,
        Some(_) => report("error: cannot write the output", error),
        None => report("error", error),
    }
    ExitCode::FAILURE
}

/// Tells the user what was skipped, or where the coordinates count from.
#[allow(dead_code, reason = "`play` skips nothing")]
pub fn note(message: impl Display) {
    report("note", message);
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn report(label: &str, message: impl Display) {
    let _ = io::stderr().write_all(format!("{label}: {message}\n").as_bytes());
}
