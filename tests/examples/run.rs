//! Builds the examples and runs them.

use std::{
    collections::HashMap,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
    thread,
};

use serde_json::Value;

pub const KAMEN: &str = "kamen";
pub const ANNOTATE: &str = "minesweeper_annotate";
pub const GAME: &str = "minesweeper_game";
pub const SOLVERS: [&str; 3] = [KAMEN, ANNOTATE, GAME];

/// Cargo is asked for the binaries, so none can be stale, whichever tests were selected.
static BINARIES: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| {
    let build = Command::new(env!("CARGO"))
        .args(["build", "--examples", "--profile=test", "--message-format=json"])
        .args(cfg!(feature = "serde").then_some("--all-features"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
    let binary = |message: Value| {
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    };
    let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter();
    messages.map(Result::unwrap).filter_map(binary).collect()
});

#[derive(Debug, PartialEq, Eq)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn success(stdout: &str) -> Self {
        Self { status: Some(0), stdout: stdout.into(), stderr: String::new() }
    }

    pub fn failure(stdout: &str, error: &str) -> Self {
        Self { status: Some(1), stdout: stdout.into(), stderr: format!("error: {error}\n") }
    }
}

pub fn command(example: &str) -> Command {
    let mut command = Command::new(&BINARIES[example]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(example: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(&mut command(example), input)
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // A solver that refuses its input may stop reading it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn sample(example: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("examples/samples/{example}.txt"))
}
