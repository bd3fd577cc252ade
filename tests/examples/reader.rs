//! The shared reader, fed in pieces. Pieces of one byte leave its fast paths nothing to take, so
//! this also compares them with the slow ones, down to the line that an error names.

#[path = "../../examples/judge/mod.rs"]
#[allow(dead_code, reason = "it is tested without a command line")]
mod judge;

use std::io::{self, Cursor, ErrorKind, Read};

use judge::Reader;
use proptest::{collection::vec, prelude::*};

use crate::{
    common::{Input, Result},
    inputs::{games, spelled, spoiled},
    proptests::seeded,
};

/// Gives its bytes in pieces of these sizes, over and over. A zero is an interrupted read.
struct Pieces {
    bytes: Cursor<Vec<u8>>,
    sizes: Vec<usize>,
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.sizes.rotate_left(1);
        match self.sizes[0].min(buffer.len()) {
            0 => Err(ErrorKind::Interrupted.into()),
            size => self.bytes.read(&mut buffer[..size]),
        }
    }
}

/// All that is read from a file of games, and then the error if there is one.
fn transcript(source: impl Read + 'static) -> Vec<String> {
    let mut seen = Vec::new();
    let read = Reader::new(Input::new("games", false, source), drop)
        .and_then(|input| read_games(input, &mut seen));
    seen.extend(read.err().map(|error| error.to_string()));
    seen
}

fn read_games(mut input: Reader, seen: &mut Vec<String>) -> Result {
    while let Some(size) = input.size()? {
        let mines = input.mines(size)?;
        seen.push(mines.map(|&mine| u8::from(mine)).to_string());
        for _ in 0..input.number("clicks", 0..=usize::MAX)? {
            seen.push(input.number("a row", 1..=mines.height())?.to_string());
            seen.push(input.number("a column", 1..=mines.width())?.to_string());
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn pieces_of_any_size_read_alike(
        (_, bytes) in prop_oneof![spelled(games()), spoiled(games())],
        mut sizes in vec(0..40_usize, 0..4),
    ) {
        sizes.push(1);
        let whole = transcript(Cursor::new(bytes.clone()));
        prop_assert_eq!(transcript(Pieces { bytes: Cursor::new(bytes), sizes }), whole);
    }
}

#[test]
fn endless_tokens_are_refused() {
    let last =
        |start: &'static str, byte| transcript(start.as_bytes().chain(io::repeat(byte))).pop();
    let ones = "1".repeat(40);
    assert_eq!(
        last("", b'1').unwrap(),
        format!("line 1: expected the number of rows (0 to 100000000), found \"{ones}...\"")
    );
    assert_eq!(
        last("1 2\n", b'*').unwrap(),
        "line 2: expected a length of 2 for row 1, found 42 or more"
    );
    assert_eq!(
        last("", b'a').unwrap(),
        "line 1: expected the number of rows, found a title of over 100000 characters"
    );
}

/// Gives one line a read, as a terminal does. An empty line is Ctrl-D.
struct Terminal {
    lines: std::vec::IntoIter<&'static str>,
    unread: &'static [u8],
}

impl Read for Terminal {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            self.unread =
                self.lines.next().expect("the reader waits for more than was typed").as_bytes();
        }
        self.unread.read(buffer)
    }
}

fn typed(lines: &[&'static str]) -> Reader {
    let terminal = Terminal { lines: Vec::from(lines).into_iter(), unread: b"" };
    Reader::new(Input::new("a terminal", true, terminal), drop).unwrap()
}

#[test]
fn typed_input_is_not_waited_for_once_it_is_complete() {
    assert!(typed(&[""]).size().unwrap().is_none());
    assert!(typed(&["0 0\n"]).size().unwrap().is_none());
    for (line, is_complete) in [("123\n", true), ("123 4\n", false)] {
        let mut reader = typed(&[line]);
        assert_eq!(reader.number("a throw", 0..=999).unwrap(), 123);
        assert_eq!(reader.end("the throw").is_ok(), is_complete);
    }
}
