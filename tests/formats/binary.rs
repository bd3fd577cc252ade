//! Saves in postcard, which is binary, and in XDR, which is binary but says that it is readable.

use gridpuzzle::{
    Grid, Pos,
    kamen::Board,
    minesweeper::{Game, Level, Start},
};

use crate::{assert_is_the_stored_board, assert_is_the_stored_game};

/// Tests one format. Version 0.1.3 wrote its stored saves, and every later one must open them.
macro_rules! test_format {
    ($name:ident, $save:path, $load:path) => {
        mod $name {
            use super::*;

            #[test]
            fn an_old_game_opens_whole() {
                let stored = include_bytes!(concat!("level-game-v1.", stringify!($name)));
                let game: Game = $load(stored).unwrap();
                assert_eq!($save(&game).unwrap(), stored);
                assert_is_the_stored_game(game);
            }

            #[test]
            fn an_old_board_opens_whole() {
                let stored = include_bytes!(concat!("board-v1.", stringify!($name)));
                let board: Board = $load(stored).unwrap();
                assert_eq!($save(&board).unwrap(), stored);
                assert_is_the_stored_board(&board);
            }

            #[test]
            fn a_game_loads_with_any_seed() {
                for seed in [0, 7, (1 << 53) - 1, 1 << 53, u64::MAX] {
                    let game = Game::from_level(Level::BEGINNER, Start::Safe, seed);
                    let loaded: Game = $load(&$save(&game).unwrap()).unwrap();
                    assert_eq!(loaded.seeded(), Some((Level::BEGINNER, Start::Safe, seed)));
                }
            }
        }
    };
}

test_format!(postcard, ::postcard::to_vec, ::postcard::from_bytes);
test_format!(xdr, serde_xdr::to_bytes, serde_xdr::from_bytes);

/// Version 0.2.1 wrote these, with the shortest and the longest seed that it spelled as a string.
const XDR_WITH_16_DIGITS: &[u8] = include_bytes!("seed-of-16-digits-v1.xdr");
const XDR_WITH_20_DIGITS: &[u8] = include_bytes!("seed-of-20-digits-v1.xdr");

#[test]
fn an_xdr_game_whose_seed_is_a_string_opens_whole() {
    assert_is_the_stored_game(serde_xdr::from_bytes(XDR_WITH_20_DIGITS).unwrap());
    let game: Game = serde_xdr::from_bytes(XDR_WITH_16_DIGITS).unwrap();
    assert_eq!(game.seeded(), Some((Level::new(3, 5, 3).unwrap(), Start::Opening, (1 << 53) + 1)));
    assert_eq!(game.moves().count(), 2);
}

#[test]
fn an_xdr_number_that_starts_like_a_string_stays_a_number() {
    let game =
        Game::from_level(Level::BEGINNER, Start::Safe, u64::from_be_bytes(*b"\0\0\0\x101234"));
    let loaded: Game = serde_xdr::from_bytes(serde_xdr::to_bytes(&game).unwrap()).unwrap();
    assert_eq!(loaded.seeded(), game.seeded());
}

#[test]
fn xdr_games_load_from_inside_other_data() {
    let mut played = Game::new(&Grid::from_fn(2, 3, |pos| pos.col == 2));
    played.reveal(Pos::new(0, 0)).unwrap();
    let data = (vec![played, Game::from_level(Level::BEGINNER, Start::Safe, u64::MAX)], 7_u32);
    let loaded = serde_xdr::from_bytes(serde_xdr::to_bytes(&data).unwrap());
    assert_eq!(data, loaded.unwrap());
}

#[test]
fn an_xdr_game_that_is_cut_short_or_of_a_later_version_is_refused() {
    for len in 0..XDR_WITH_20_DIGITS.len() {
        assert!(serde_xdr::from_bytes::<_, Game>(&XDR_WITH_20_DIGITS[..len]).is_err(), "{len}");
    }
    let later = [&[0, 0, 0, 2], &XDR_WITH_20_DIGITS[4..]].concat();
    assert!(serde_xdr::from_bytes::<_, Game>(later).is_err());
}
