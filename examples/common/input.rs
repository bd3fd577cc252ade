//! Opens the input, and decodes it from UTF-8 or UTF-16.

use std::{
    fs::File,
    io::{self, ErrorKind, IsTerminal, Read},
};

use encoding_rs::{Decoder, UTF_8};

use super::{Args, Result};

const BUFFER_BYTES: usize = 1 << 15;
/// Ctrl-Z, with which DOS marks the end of a file.
const END_MARK: u8 = 0x1a;

pub struct Input {
    pub name: String,
    /// Whether the input comes from a terminal. Someone who types should not have to mark its end.
    #[allow(dead_code, reason = "`play` and `analyse` read a terminal as they read a file")]
    pub is_typed: bool,
    /// `None` once the input has ended.
    source: Option<Box<dyn Read>>,
    buffer: Vec<u8>,
    decoder: Decoder,
}

impl Input {
    /// Opens the file that `args` name, or standard input if there is none or it is `-`.
    pub fn open(args: &Args) -> Result<Self> {
        match &args.operands[..] {
            [_, _, ..] => Err("more than one input file; try --help".into()),
            [path] if path != "-" => {
                let name = path.display().to_string();
                let file = File::open(path).map_err(|why| format!("cannot open {name}: {why}"))?;
                Ok(Self::new(&name, file.is_terminal(), file))
            }
            _ => Ok(Self::new("standard input", io::stdin().is_terminal(), io::stdin())),
        }
    }

    pub fn new(name: &str, is_typed: bool, source: impl Read + 'static) -> Self {
        Self {
            name: name.into(),
            is_typed,
            source: Some(Box::new(source)),
            buffer: vec![0; BUFFER_BYTES],
            // A byte-order mark switches it to UTF-16.
            decoder: UTF_8.new_decoder(),
        }
    }

    /// Waits for more text and puts it in `piece`, or returns `false` at the end of the input.
    /// Bytes that cannot be decoded become U+FFFD, and the DOS end mark becomes a line end.
    pub fn read_piece(&mut self, piece: &mut String) -> Result<bool> {
        piece.clear();
        while piece.is_empty()
            && let Some(source) = &mut self.source
        {
            let len = match source.read(&mut self.buffer) {
                Ok(len) => len,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(format!("cannot read {}: {error}", self.name).into()),
            };
            self.source.take_if(|_| len == 0);
            piece.reserve(self.decoder.max_utf8_buffer_length(len).expect("the buffer is small"));
            let _ = self.decoder.decode_to_string(&self.buffer[..len], piece, len == 0);
        }
        // A fold into a `u8` vectorises. One into a `bool` does not, and nor does `contains`.
        if piece.bytes().fold(0, |found, byte| found | u8::from(byte == END_MARK)) != 0 {
            *piece = piece.replace(char::from(END_MARK), "\r");
        }
        Ok(!piece.is_empty())
    }
}
