//! MBF files.

use gridpuzzle::{
    Grid,
    minesweeper::mbf::{EncodeError, decode, encode},
};
use proptest::{collection::vec, prelude::*};

use crate::{
    common::seeded,
    model::{layout, layouts},
};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_layout_comes_back(mines in layouts()) {
        assert_eq!(decode(&encode(&mines).unwrap()), Ok(mines));
    }

    #[test]
    fn a_file_that_is_read_loses_no_mine((width, height) in (0..5_u8, 0..5_u8), list in vec(0..4_u8, 0..7)) {
        let count = u8::try_from(list.len() / 2).unwrap();
        let file = [&[width, height, 0, count], &list[..]].concat();
        if let Ok(mines) = decode(&file) {
            assert_eq!((mines.count(|&mine| mine), list.len() % 2), (count.into(), 0));
        }
    }
}

#[test]
fn a_stored_file_opens_whole() {
    assert_eq!(decode(include_bytes!("layout.mbf")), Ok(layout("...*.\n*....\n....*")));
    assert_eq!(decode(include_bytes!("layout-hex.mbf")), decode(include_bytes!("layout.mbf")));
}

#[test]
fn the_largest_board_has_a_big_endian_count() {
    let full = Grid::filled(255, 255, true);
    let file = encode(&full).unwrap();
    assert_eq!((&file[..8], decode(&file)), (&[255, 255, 0xfe, 0x01, 0, 0, 1, 0][..], Ok(full)));
    for (height, width) in [(256, 1), (1, 256)] {
        let too_large = EncodeError::TooLarge { height, width };
        assert_eq!(encode(&Grid::filled(height, width, false)), Err(too_large));
    }
}

#[test]
fn a_bad_file_says_where_and_why() {
    let refusal = |file: &[u8]| decode(file).unwrap_err().to_string();
    assert_eq!(refusal(&[3, 2, 0]), "invalid MBF: expected a length of 4 bytes, found 3");
    assert_eq!(refusal(&[3, 2, 0, 1, 0]), "invalid MBF: expected a length of 6 bytes, found 5");
    assert_eq!(refusal(&[3, 2, 0, 0, 0]), "invalid MBF: expected a length of 4 bytes, found 5");
    assert_eq!(
        refusal(&[3, 2, 0, 1, 0, 2]),
        "invalid MBF at byte 4: the mine at (row 2, col 0) is outside the 2x3 board"
    );
    assert_eq!(
        refusal(&[3, 2, 0, 2, 2, 1, 2, 1]),
        "invalid MBF at byte 6: the mine at (row 1, col 2) is listed twice"
    );
}

#[test]
fn hex_text_gives_the_same_layout_as_its_bytes() {
    let mines = decode(&[0x1e, 2, 0, 1, 0x1b, 0]).unwrap();
    for text in [
        "1e 02 00 01 1b 00",
        "1E0200011B00",
        "\u{feff} 1e02\t0001\r\n1B\u{a0}00\r\n",
        "1e0\n200\n011\nb00\n",
    ] {
        assert_eq!(decode(text.as_bytes()).as_ref(), Ok(&mines), "{text:?}");
    }
}

#[test]
fn bad_hex_text_says_where_and_why() {
    let refusal = |text: &str| decode(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(
        refusal("03 02 00 0g"),
        "invalid MBF text at byte 10: expected a hex digit, two for each byte"
    );
    assert_eq!(
        refusal("03 02 00 0"),
        "invalid MBF text at byte 10: expected a hex digit, two for each byte"
    );
    assert_eq!(refusal("03 02 00 01 02"), "invalid MBF: expected a length of 6 bytes, found 5");
}
