//! Numbering and rating a layout, and cells as text.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{Clue, Level, Start, Tile, annotate, three_bv, three_bv_parts},
};
use proptest::prelude::*;

use crate::{common::seeded, model::layouts, rules};

/// The clicks that a perfect player makes: on zeros first, and then on what is left.
fn clicks(mines: &Grid<bool>) -> [usize; 2] {
    let mut game = rules::Game::new(mines);
    [0..=0, 1..=8].map(|numbers| {
        let mut clicks = 0;
        for pos in mines.positions() {
            if !mines[pos] && game.view[pos] == 'X' && numbers.contains(&rules::number(mines, pos))
            {
                game.reveal(pos);
                clicks += 1;
            }
        }
        clicks
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn annotate_follows_the_rules(mines in layouts()) {
        assert_eq!(annotate(&mines).map(|&clue| char::from(clue)), rules::annotate(&mines));
    }

    #[test]
    fn three_bv_is_the_clicks_of_a_perfect_player(mines in layouts()) {
        let (parts, clicks) = (three_bv_parts(&mines), clicks(&mines));
        assert_eq!([parts.openings, parts.isolated_numbers], clicks);
        assert_eq!(three_bv(&mines), clicks[0] + clicks[1]);
    }
}

/// These are counted in several bands of rows.
#[test]
fn annotate_follows_the_rules_on_large_layouts() {
    for (height, width) in [(150, 130), (3, 9_000), (17_000, 1)] {
        let level = Level::new(height, width, height * width / 3).unwrap();
        let mines = level.generate(Start::Safe, Pos::new(0, 0), 1).unwrap();
        assert_eq!(annotate(&mines).map(|&clue| char::from(clue)), rules::annotate(&mines));
    }
}

#[test]
fn cells_are_one_byte_and_one_character() {
    fn alphabet<T: TryFrom<char> + ToString>() -> String {
        assert_eq!(size_of::<T>(), 1);
        let cells = ('\0'..'\u{1000}').filter_map(|c| Some((c, T::try_from(c).ok()?)));
        cells
            .inspect(|(c, cell)| assert_eq!(cell.to_string(), c.to_string()))
            .map(|(c, _)| c)
            .collect()
    }
    assert_eq!(alphabet::<Clue>(), "*012345678");
    assert_eq!(alphabet::<Tile>(), "*-12345678FX");
}
