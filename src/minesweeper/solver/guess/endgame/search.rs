//! Searches the game tree of an endgame, by branch and bound with a transposition table.
//!
//! A cell is *live* if it can show more than one number, and so splits the layouts. Three facts
//! keep the tree small:
//!
//! - Only a live cell is worth opening: any other tells nothing, now or later, so it can wait until
//!   last. With no live cell left, the player has to pick one layout and hope, so one is won.
//! - A live cell that is safe costs nothing, so no other move need be tried.
//! - A guess wins at most the layouts that it survives. So guesses are tried safest first, and
//!   dropped as soon as they cannot beat the best so far, which is passed down as `to_beat`.
//!
//! An opened cell is no longer live, so the search is no deeper than a [`BitSet`] has bits.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{BitSet, layouts::Layout};
use crate::minesweeper::{
    bits::set_bits,
    solver::{SolveError, budget::Budget},
};

/// The steps charged for a visit to a set of layouts, on top of one for each.
const VISIT_STEPS: usize = 8;

/// The cell that wins the most of `layouts`, or `None` if no cell is live.
pub(super) fn best_guess(
    layouts: &[Layout],
    budget: &mut Budget,
) -> Result<Option<usize>, SolveError> {
    let layouts: Vec<_> = layouts.iter().collect();
    let mut search = Search { budget, transpositions: BTreeMap::new() };
    let best = search.best_live_cell(&layouts, Summary::of(&layouts).live, 0)?;
    Ok(best.map(|guess| guess.cell))
}

struct Guess {
    cell: usize,
    wins: usize,
}

/// What an earlier visit found out about a set of layouts.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

struct Search<'a> {
    budget: &'a mut Budget,
    /// By [`Summary::key`], since the same layouts are reached by the same moves in any order.
    transpositions: BTreeMap<u64, Wins>,
}

impl Search<'_> {
    /// How many of `layouts` the best play wins. A result of `to_beat` or less is only an upper
    /// bound, which is all that the caller then needs.
    fn wins(&mut self, layouts: &[&Layout], to_beat: usize) -> Result<usize, SolveError> {
        if layouts.len() <= to_beat.max(1) {
            return Ok(layouts.len());
        }
        self.budget.spend(VISIT_STEPS + layouts.len())?;
        let Summary { live, risky, key } = Summary::of(layouts);
        if live == 0 {
            return Ok(1);
        }
        if let Some(safe) = set_bits(live & !risky).next() {
            return self.wins_by(layouts, safe, to_beat);
        }
        match self.transpositions.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Ok(wins),
            _ => {}
        }
        let (wins, found) = match self.best_live_cell(layouts, live, to_beat)? {
            Some(Guess { wins, .. }) => (wins, Wins::Exactly(wins)),
            None => (to_beat, Wins::AtMost(to_beat)),
        };
        self.transpositions.insert(key, found);
        Ok(wins)
    }

    /// The best of the `live` cells, if it wins more than `to_beat`.
    fn best_live_cell(
        &mut self,
        layouts: &[&Layout],
        live: BitSet,
        mut to_beat: usize,
    ) -> Result<Option<Guess>, SolveError> {
        let mut best = None;
        for (losses, cell) in safest_first(layouts, live) {
            if layouts.len() - losses <= to_beat {
                break;
            }
            let wins = self.wins_by(layouts, cell, to_beat)?;
            if wins > to_beat {
                to_beat = wins;
                best = Some(Guess { cell, wins });
            }
        }
        Ok(best)
    }

    /// As [`wins`](Self::wins), when the next move opens `cell`.
    fn wins_by(
        &mut self,
        layouts: &[&Layout],
        cell: usize,
        to_beat: usize,
    ) -> Result<usize, SolveError> {
        self.budget.spend(VISIT_STEPS + layouts.len())?;
        let mut survivors = layouts.to_vec();
        survivors.retain(|layout| !layout.has_mine(cell));
        survivors.sort_unstable_by_key(|layout| layout.number(cell));
        // The layouts that show one number count as all won until they have been searched.
        let mut bound = survivors.len();
        for alike in survivors.chunk_by(|a, b| a.number(cell) == b.number(cell)) {
            let others = bound - alike.len();
            bound = others + self.wins(alike, to_beat.saturating_sub(others))?;
            if bound <= to_beat {
                break;
            }
        }
        Ok(bound)
    }
}

/// `(losses, cell)` for each of `cells`, fewest losses first. A loss is a layout with a mine there.
fn safest_first(layouts: &[&Layout], cells: BitSet) -> Vec<(usize, usize)> {
    let mut losses = [0; BitSet::BITS as usize];
    for layout in layouts {
        for cell in set_bits(layout.mines & cells) {
            losses[cell] += 1;
        }
    }
    let mut guesses: Vec<_> = set_bits(cells).map(|cell| (losses[cell], cell)).collect();
    guesses.sort_unstable();
    guesses
}

/// What one pass over a set of layouts tells.
struct Summary {
    live: BitSet,
    /// The cells that can be mines.
    risky: BitSet,
    /// The Zobrist hash of the set.
    key: u64,
}

impl Summary {
    fn of(layouts: &[&Layout]) -> Self {
        let (mut risky, mut key) = (0, 0);
        // For each binary digit, the cells that show it as one, and as zero, in some layout.
        let (mut ones, mut zeros) = ([0; 4], [0; 4]);
        for layout in layouts {
            for (place, digit) in layout.digits.iter().enumerate() {
                ones[place] |= digit & !layout.mines;
                zeros[place] |= !digit & !layout.mines;
            }
            risky |= layout.mines;
            key ^= layout.key;
        }
        let live = (0..4).fold(0, |live, place| live | ones[place] & zeros[place]);
        Self { live, risky, key }
    }
}
