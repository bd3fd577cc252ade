//! Saves made through `erased-serde`, which hides from a game what the format is.

use gridpuzzle::{
    Pos,
    minesweeper::{Game, Level, Start},
};

/// Games with a seed on each side of the largest that text formats write as a number.
fn games() -> impl Iterator<Item = Game> {
    [0, 7, (1 << 53) - 1, 1 << 53, u64::MAX].into_iter().flat_map(|seed| {
        let fresh = Game::from_level(Level::BEGINNER, Start::Safe, seed);
        let mut played = fresh.clone();
        played.reveal(Pos::new(4, 4)).unwrap();
        [fresh, played]
    })
}

fn erased(game: &Game) -> &dyn erased_serde::Serialize {
    game
}

#[track_caller]
fn assert_is_whole(loaded: &Game, game: &Game) {
    assert_eq!((loaded, loaded.seeded()), (game, game.seeded()));
    assert!(loaded.moves().eq(game.moves()));
}

#[test]
fn xml_loads_with_its_own_reader() {
    for game in games() {
        let saved = serde_xml_rs::to_string(&erased(&game)).unwrap();
        assert_is_whole(&serde_xml_rs::from_str(&saved).unwrap(), &game);
    }
}

#[test]
fn xdr_loads_with_its_own_reader() {
    for game in games() {
        let saved = serde_xdr::to_bytes(&erased(&game)).unwrap();
        assert_is_whole(&serde_xdr::from_bytes(saved).unwrap(), &game);
    }
}
