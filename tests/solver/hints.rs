use gridpuzzle::{
    Grid, Pos,
    minesweeper::{
        Level, Tile,
        solver::{Hint, Rule, hints, probabilities},
    },
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    positions::{doubtful, hidden, layouts, mid_game, numbers, possible, view},
};

/// The cells of a hint, and whether each is a mine.
fn findings(hint: &Hint) -> impl Iterator<Item = (Pos, bool)> {
    hint.mines().iter().map(|&pos| (pos, true)).chain(hint.safe().iter().map(|&pos| (pos, false)))
}

fn assert_agree(view: &Grid<Tile>, total_mines: usize) {
    let told = hints(view, total_mines).map(|hints| {
        let mut told: Vec<_> = hints.iter().flat_map(findings).collect();
        told.sort_unstable();
        told
    });
    let certain = probabilities(view, total_mines).map(|chances| {
        let certain = hidden(view).into_iter().filter(|&pos| chances[pos].fract() == 0.0);
        certain.map(|pos| (pos, chances[pos] > 0.0)).collect()
    });
    assert_eq!(told, certain);
}

/// The cells that `numbers` settle, beyond those `told` already.
fn settled(view: &Grid<Tile>, told: &[(Pos, bool)], numbers: &[Pos]) -> Vec<(Pos, bool)> {
    let mut layouts = layouts(view, numbers);
    layouts.retain(|layout| told.iter().all(|&(pos, mine)| layout[pos] == mine));
    let first = hidden(view).into_iter().map(|pos| (pos, layouts[0][pos]));
    let agreed = first.filter(|&(pos, mine)| layouts.iter().all(|layout| layout[pos] == mine));
    agreed.filter(|finding| !told.contains(finding)).collect()
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn hints_name_exactly_the_certain_cells((view, total) in prop_oneof![possible(), doubtful()]) {
        assert_agree(&view, total);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_hint_follows_from_its_numbers_and_none_is_simpler((view, total) in possible()) {
        let (all, mut told) = (numbers(&view), Vec::new());
        for hint in hints(&view, total).unwrap() {
            let settled = |numbers: &[Pos]| settled(&view, &told, numbers);
            match (hint.rule(), hint.numbers().len()) {
                (Rule::Total, 0) => assert_eq!(settled(&all), []),
                (Rule::Single, 1) | (Rule::Pair, 2) | (Rule::Group, 3..) => {
                    let settled = settled(hint.numbers());
                    assert!(findings(&hint).all(|finding| settled.contains(&finding)));
                }
                _ => panic!("the wrong count of numbers: {hint}"),
            }
            if hint.rule() > Rule::Single {
                assert!(all.iter().all(|&number| settled(&[number]).is_empty()));
            }
            if hint.rule() == Rule::Group {
                assert!(all.iter().all(|&a| all.iter().all(|&b| settled(&[a, b]).is_empty())));
            }
            told.extend(findings(&hint));
        }
    }
}

#[test]
fn hints_agree_with_probabilities_in_real_games() {
    for seed in 0..100 {
        let (game, _) = mid_game(Level::EXPERT, seed, 2);
        assert_agree(game.view(), game.total_mines());
    }
    let (game, _) = mid_game(Level::new(300, 300, 18_500).unwrap(), 1, 3);
    assert_agree(game.view(), game.total_mines());
}

/// Every cell is certain, but proving each from the numbers alone would pass the work limit.
#[test]
fn a_puzzle_for_paper_gets_a_hint_for_every_cell() {
    let puzzle = view(include_str!("paper-62-mines.txt"));
    assert_agree(&puzzle, 62);
    let hints = hints(&puzzle, 62).unwrap();
    assert_eq!(hints.iter().flat_map(findings).count(), hidden(&puzzle).len());
}

#[test]
fn each_rule_has_its_sentence() {
    let first = |text, total_mines| hints(&view(text), total_mines).unwrap()[0].to_string();
    assert_eq!(
        first("X2F", 2),
        "The 2 at (row 0, col 1) needs 2 mines and touches only 2 cells that could be mines, \
         so (row 0, col 0) and (row 0, col 2) are mines."
    );
    assert_eq!(
        first("*2X", 2),
        "Given that (row 0, col 0) is a mine, the 2 at (row 0, col 1) needs 1 more mine and \
         touches only 1 other cell that could be a mine, so (row 0, col 2) is a mine."
    );
    assert_eq!(
        first("XXXX\nX13X", 3),
        "The 3 at (row 1, col 2) needs 3 mines and can get only 1 from the cells it shares with \
         the 1 at (row 1, col 1), so (row 0, col 3) and (row 1, col 3) are mines. The shared cells \
         then give the 1 at (row 1, col 1) all the mines it needs, so (row 0, col 0) and \
         (row 1, col 0) are safe."
    );
    assert_eq!(
        first("1X2X1\n1XXX1", 2),
        "The 1 at (row 0, col 0), the 2 at (row 0, col 2) and the 1 at (row 0, col 4) cannot all \
         be satisfied otherwise, so (row 1, col 2) is safe."
    );
    assert_eq!(
        first("X1XX", 2),
        "The board has 2 mines left to find, which cannot fit the numbers otherwise, \
         so (row 0, col 3) is a mine."
    );
    assert_eq!(
        first("XXXXX\nXXXXX", 0),
        "The board has no mines left to find, so (row 0, col 0), (row 0, col 1), (row 0, col 2), \
         (row 0, col 3), (row 0, col 4), (row 1, col 0), (row 1, col 1) and 3 other cells are safe."
    );
}

#[test]
fn a_guess_has_no_hints() {
    assert_eq!(hints(&view("XX\n11"), 1), Ok(vec![]));
    assert_eq!(hints(&Grid::filled(0, 3, Tile::Hidden), 0), Ok(vec![]));
}
