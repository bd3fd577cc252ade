//! Repairs a layout until logic can clear it. Changing a step here changes the board of a seed.
//!
//! A layout is played from the first click by the rules of [`deduce`](super::deduce). Where they
//! stop does not depend on the order they are tried in, so nothing below depends on that either.
//! The layout is clear if the cells left unknown are all mines or all safe. Until it is:
//!
//! 1. List, in reading order, the mines in the way: the unknown ones beside an open cell or, if
//!    there are none, the known ones beside an unknown cell.
//! 2. Move a few of them, chosen at random, to random safe cells outside the first opening.
//! 3. Play the new layout from the start. Keep it if it leaves no more cells unknown, and now and
//!    then even if it does, to get out of dead ends.
//!
//! A round takes linear time, and an expert board takes about five. Sending the mines anywhere,
//! not just ahead of the player, keeps the far side of a dense board from filling up.

use alloc::vec::Vec;

use super::{
    Tile,
    deduce::{Deducer, Knowledge, State},
    random::Random,
};
use crate::{Adjacency, Grid, Pos};

/// A round moves one mine, plus one more for every this many mines that are in the way. Large
/// boards would otherwise need too many rounds.
const BLOCKERS_PER_MOVED_MINE: usize = 16;

/// A new layout that leaves more cells unknown is still kept, with a chance of one in this many.
const SETBACK_ODDS: usize = 50;

/// The number of rounds allowed is this budget divided by the number of cells, kept within the two
/// bounds below.
const CELL_BUDGET: usize = 50_000_000;
const MIN_ROUNDS: usize = 200;
const MAX_ROUNDS: usize = 20_000;

/// Returns a layout that has the same number of mines and needs no guess, or `None` if it gives up.
/// `first` and its neighbours must already be free of mines.
pub(super) fn repair(layout: Grid<bool>, first: Pos, random: &mut Random) -> Option<Grid<bool>> {
    let rounds = (CELL_BUDGET / layout.as_slice().len()).clamp(MIN_ROUNDS, MAX_ROUNDS);
    let mut kept = Attempt::new(layout, first);
    for _ in 0..rounds {
        if kept.is_clear {
            break;
        }
        let next = Attempt::new(kept.with_mines_moved(first, random), first);
        if next.is_clear || next.unknown <= kept.unknown || random.below(SETBACK_ODDS) == 0 {
            kept = next;
        }
    }
    kept.is_clear.then_some(kept.layout)
}

/// A layout, and how far logic gets with it.
struct Attempt {
    layout: Grid<bool>,
    states: Grid<State>,
    unknown: usize,
    is_clear: bool,
}

impl Attempt {
    fn new(layout: Grid<bool>, first: Pos) -> Self {
        let states = play_by_rules(&layout, first);
        let count = |wanted| states.count(|&state| state == wanted);
        let unknown = count(State::Unknown);
        let unknown_mines = layout.count(|&mine| mine) - count(State::Mine);
        Self { layout, states, unknown, is_clear: unknown_mines == 0 || unknown_mines == unknown }
    }

    fn with_mines_moved(&self, first: Pos, random: &mut Random) -> Grid<bool> {
        let mut blockers = self.mines_beside(State::Unknown, State::Open);
        if blockers.is_empty() {
            blockers = self.mines_beside(State::Mine, State::Unknown);
        }
        let safe = self.layout.find_all(|&mine| !mine);
        let mut vacant: Vec<_> = safe.filter(|pos| pos.chebyshev_distance(first) > 1).collect();
        let mut layout = self.layout.clone();
        // Some unknown cell is a mine and some other is safe, so neither list is empty.
        for _ in 0..(1 + blockers.len() / BLOCKERS_PER_MOVED_MINE).min(vacant.len()) {
            layout[blockers.swap_remove(random.below(blockers.len()))] = false;
            layout[vacant.swap_remove(random.below(vacant.len()))] = true;
        }
        layout
    }

    /// The mines whose state is `own` and that touch a cell in state `other`.
    fn mines_beside(&self, own: State, other: State) -> Vec<Pos> {
        let others = self.states.count_neighbours(Adjacency::EIGHT, |&state| state == other);
        let mines = self.layout.find_all(|&mine| mine);
        mines.filter(|&pos| self.states[pos] == own && others[pos] > 0).collect()
    }
}

/// What a player knows after opening `first`, and then every cell that the rules show to be safe.
fn play_by_rules(layout: &Grid<bool>, first: Pos) -> Grid<State> {
    let mut deducer = Deducer::new(&layout.map(|_| Tile::Hidden));
    let is_mine = Knowledge::by_cell(layout);
    deducer.settle(deducer.knowledge().cell(first), false);
    loop {
        while !deducer.safe().is_empty() {
            deducer.open_newest(|unknown| unknown.iter().map(|cell| u8::from(is_mine[cell])).sum());
        }
        let Ok(Some(deduction)) = deducer.next_deduction() else { break };
        deducer.apply(deduction);
    }
    let knowledge = deducer.knowledge();
    Grid::from_fn(layout.height(), layout.width(), |pos| knowledge.state(knowledge.cell(pos)))
}
