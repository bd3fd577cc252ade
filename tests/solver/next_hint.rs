//! The hint button.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{
        Count, Tile,
        solver::{Hint, Rule, SolveError, Solver, hints, next_hint},
    },
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    positions::{hidden, layouts, possible, solutions, tangle, view},
};

fn is_news(view: &Grid<Tile>, hint: &Hint) -> bool {
    !hint.safe().is_empty() || hint.mines().iter().any(|&mine| view[mine] != Tile::Flagged)
}

/// A possible position in which most cells that are certainly mines have flags.
fn well_flagged() -> impl Strategy<Value = (Grid<Tile>, usize)> {
    (possible(), any::<u32>(), any::<u32>()).prop_map(|((mut view, total), a, b)| {
        let solutions = solutions(&view, total);
        for (bit, pos) in hidden(&view).into_iter().enumerate() {
            if (a | b) >> bit & 1 == 1 && solutions.iter().all(|layout| layout[pos]) {
                view[pos] = Tile::Flagged;
            }
        }
        (view, total)
    })
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn the_next_hint_is_right_new_and_simple((view, total) in prop_oneof![possible(), well_flagged()]) {
        let first_news = hints(&view, total).unwrap().into_iter().find(|hint| is_news(&view, hint));
        let next = next_hint(&view, total).unwrap();
        assert_eq!(next.is_some(), first_news.is_some());
        if let Some((hint, first_news)) = next.zip(first_news) {
            assert!(is_news(&view, &hint) && hint.rule() <= first_news.rule());
            let solutions = solutions(&view, total);
            // Its own numbers and the right flags must be enough, unless it rests on the total.
            let mut fitting = if hint.rule() == Rule::Total { solutions.clone() } else { layouts(&view, hint.numbers()) };
            for flag in view.find_all(|&tile| tile == Tile::Flagged) {
                if solutions.iter().all(|layout| layout[flag]) {
                    fitting.retain(|layout| layout[flag]);
                }
            }
            assert!(hint.mines().iter().all(|&pos| fitting.iter().all(|layout| layout[pos])));
            assert!(hint.safe().iter().all(|&pos| fitting.iter().all(|layout| !layout[pos])));
        }
    }
}

#[test]
fn flagged_mines_are_no_news_but_a_wrong_flag_is() {
    assert_eq!(next_hint(&view("1F"), 1), Ok(None));
    let hint = next_hint(&view("1F1F"), 1).unwrap().unwrap();
    assert_eq!(hint.safe(), [Pos::new(0, 3)]);
}

#[test]
fn a_hard_corner_does_not_hide_an_easy_hint() {
    let (lattice, total) = tangle(15);
    let mut view = Grid::from_fn(15, 18, |pos| lattice.get(pos).copied().unwrap_or_default());
    view[Pos::new(0, 17)] = Tile::Open(Count::Zero);
    let solver = Solver::new().with_work_limit(100_000);
    assert_eq!(solver.hints(&view, total), Err(SolveError::WorkLimit { limit: 100_000 }));
    let hint = solver.next_hint(&view, total).unwrap().unwrap();
    assert_eq!(hint.safe(), [Pos::new(0, 16), Pos::new(1, 16), Pos::new(1, 17)]);
}
