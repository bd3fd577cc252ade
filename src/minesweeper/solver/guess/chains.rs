//! Finds the swaps that are chains of pairs, of any length or shape.
//!
//! A number with just two unknown cells ties them together: one is a mine and the other is not.
//! Such pairs can link up, so that a whole chain has its mines on every `a` or on every `b`. Here
//! each `n` is such a number, and each `*` is a known mine:
//!
//! ```text
//! * * * * *
//! a n b n a      Three numbers tie four cells together. Too long for a picture of a swap,
//! * * * * n      it is a 50/50 all the same if nothing else can see the difference.
//! * * * * b
//! ```

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec,
    vec::Vec,
};

use super::swap::Swap;
use crate::minesweeper::deduce::{CellId, Knowledge, State};

/// Each cell of a chain, with 1 for an `a` and -1 for a `b`.
type Chain = BTreeMap<CellId, i32>;

/// Finds the swaps that are chains of two or more pairs. A single pair and a square are left out,
/// because the pictures in [`fifty_fifty`](super::fifty_fifty) cover them.
pub(super) fn swaps(knowledge: &Knowledge) -> Vec<Swap> {
    let (mut swaps, mut seen) = (Vec::new(), BTreeSet::new());
    for [first, _] in knowledge.numbers().into_iter().filter_map(|number| pair(knowledge, number)) {
        if !seen.contains(&first) {
            let chain = chain_through(knowledge, first);
            seen.extend(chain.keys().copied());
            swaps.extend(as_swap(knowledge, &chain));
        }
    }
    swaps
}

/// The unknown cells of a number that has just two.
fn pair(knowledge: &Knowledge, number: CellId) -> Option<[CellId; 2]> {
    let mut cells = knowledge.unknown_around(number).iter();
    let pair = [cells.next()?, cells.next()?];
    cells.next().is_none().then_some(pair)
}

fn chain_through(knowledge: &Knowledge, first: CellId) -> Chain {
    let (mut chain, mut stack) = (Chain::new(), vec![(first, 1)]);
    while let Some((cell, side)) = stack.pop() {
        if chain.insert(cell, side).is_none() {
            let pairs = knowledge.neighbours(cell).into_iter().filter_map(|n| pair(knowledge, n));
            stack
                .extend(pairs.flatten().filter(|&other| other != cell).map(|other| (other, -side)));
        }
    }
    chain
}

/// `None` if a picture covers the chain, or the total or a number tells its two ways apart already.
fn as_swap(knowledge: &Knowledge, chain: &Chain) -> Option<Swap> {
    let (a, b): (Vec<CellId>, Vec<CellId>) = chain.keys().partition(|cell| chain[cell] > 0);
    if a.len() != b.len() || a.len() < 2 || is_square(chain, knowledge.stride()) {
        return None;
    }
    let around: BTreeSet<_> = chain.keys().flat_map(|&cell| knowledge.neighbours(cell)).collect();
    let mut observers = Vec::new();
    for cell in around.into_iter().filter(|cell| !chain.contains_key(cell)) {
        match knowledge.state(cell) {
            State::Mine | State::Outside => {}
            _ if sees_both_sides_alike(knowledge, chain, cell) => {}
            State::Unknown => observers.push(cell),
            State::Safe | State::Open => return None,
        }
    }
    Some(Swap { a, b, observers })
}

fn is_square(chain: &Chain, stride: usize) -> bool {
    chain.first_key_value().is_some_and(|(&corner, _)| {
        chain.keys().map(|cell| cell - corner).eq([0, 1, stride, stride + 1])
    })
}

fn sees_both_sides_alike(knowledge: &Knowledge, chain: &Chain, cell: CellId) -> bool {
    knowledge.neighbours(cell).iter().filter_map(|other| chain.get(other)).sum::<i32>() == 0
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::swaps;
    use crate::{Pos, minesweeper::deduce::Knowledge};

    /// The `a` cells of each swap.
    fn found(view: &str) -> Vec<Vec<Pos>> {
        let knowledge = Knowledge::new(&view.parse().unwrap());
        let swaps = swaps(&knowledge).into_iter();
        swaps.map(|swap| swap.a.iter().map(|&cell| knowledge.pos(cell)).collect()).collect()
    }

    #[test]
    fn a_square_is_left_to_its_picture() {
        assert_eq!(found("*3**\n3XX5\n*XX*\n****"), Vec::<Vec<Pos>>::new());
    }

    #[test]
    fn a_zigzag_whose_ends_lie_as_those_of_a_square_is_a_swap() {
        let zigzag = "***4**\n*7X*X*\n*X*X**\n**4***";
        assert_eq!(found(zigzag), [[Pos::new(1, 2), Pos::new(2, 3)]]);
    }
}
