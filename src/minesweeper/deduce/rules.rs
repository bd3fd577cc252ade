//! The two rules, and the work lists that apply them.
//!
//! - **Single:** a number that needs none of its unknown cells, or all of them, settles them.
//! - **Pair:** if `A` needs as many more mines than `B` as it has cells that `B` does not touch,
//!   those cells are mines, and the cells of `B` that `A` does not touch are safe.
//!
//! A rule that applies goes on applying as more becomes known, so the rules end in the same place
//! in any order. A number is looked at again only when a neighbour is settled, so reaching that
//! place takes linear time.

use alloc::{collections::VecDeque, vec, vec::Vec};

use super::{CellId, CellSet, Knowledge, Mask};
use crate::{Grid, Pos, minesweeper::Tile};

/// The number at this position needs more mines than it has room for, or has too many.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contradiction(pub Pos);

/// One use of a rule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deduction {
    /// The cells proved to be mines. The set is centred on the number that needs those mines.
    pub mines: CellSet,
    /// The cells proved to be safe. The set is centred on the number that needs no mine in them.
    /// Under the single rule, both sets are centred on the same number.
    pub safe: CellSet,
}

/// [`Knowledge`], with the numbers that a rule may apply to.
#[derive(Clone, Debug)]
pub(crate) struct Deducer {
    knowledge: Knowledge,
    /// Numbers that the single rule settles, or that cannot be met.
    singles: VecDeque<CellId>,
    /// Numbers that have changed since they were last compared with those near them.
    pairs: VecDeque<CellId>,
    in_pairs: Vec<bool>,
    safe: Vec<CellId>,
}

impl Deducer {
    /// What `view` shows, with nothing deduced yet.
    pub fn new(view: &Grid<Tile>) -> Self {
        let knowledge = Knowledge::new(view);
        let mut deducer = Self {
            singles: VecDeque::with_capacity(128),
            pairs: VecDeque::with_capacity(128),
            in_pairs: vec![false; knowledge.len()],
            safe: Vec::new(),
            knowledge,
        };
        for cell in 0..deducer.knowledge.len() {
            deducer.enqueue(cell);
        }
        deducer
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// The cells that are known to be safe and not yet opened, in the order they were found.
    pub fn safe(&self) -> &[CellId] {
        &self.safe
    }

    /// Records whether an unknown cell is a mine.
    pub fn settle(&mut self, cell: CellId, is_mine: bool) {
        if !is_mine {
            self.safe.push(cell);
        }
        for number in self.knowledge.settle(cell, is_mine).iter() {
            self.enqueue(number);
        }
    }

    /// Opens the newest of the [`safe`](Self::safe) cells, as [`Knowledge::open`] does.
    pub fn open_newest(&mut self, need: impl FnOnce(CellSet) -> u8) {
        if let Some(cell) = self.safe.pop() {
            self.knowledge.open(cell, need);
            self.enqueue(cell);
        }
    }

    /// Applies the rules until neither has more to say.
    pub fn deduce_all(&mut self) -> Result<(), Contradiction> {
        while let Some(deduction) = self.next_deduction()? {
            self.apply(deduction);
        }
        Ok(())
    }

    /// The oldest use of the single rule, or else of the pair rule, for the caller to apply.
    pub fn next_deduction(&mut self) -> Result<Option<Deduction>, Contradiction> {
        while let Some(number) = self.singles.pop_front() {
            if let Some(deduction) = single_rule(&self.knowledge, number)? {
                return Ok(Some(deduction));
            }
        }
        while let Some(&number) = self.pairs.front() {
            if let Some(deduction) = pair_rule(&self.knowledge, number) {
                return Ok(Some(deduction));
            }
            self.pairs.pop_front();
            self.in_pairs[number] = false;
        }
        Ok(None)
    }

    pub fn apply(&mut self, deduction: Deduction) {
        deduction.mines.iter().for_each(|cell| self.settle(cell, true));
        deduction.safe.iter().for_each(|cell| self.settle(cell, false));
    }

    /// Queues a cell, if it is an unfinished number, for the rule that may now apply.
    #[inline]
    fn enqueue(&mut self, cell: CellId) {
        let (need, unknown) = (self.knowledge.need(cell), self.knowledge.unknown_around(cell).mask);
        if need == 0 && unknown.is_empty() {
            return;
        }
        if need == 0 || need >= unknown.len() {
            self.singles.push_back(cell);
        } else if !self.in_pairs[cell] {
            self.in_pairs[cell] = true;
            self.pairs.push_back(cell);
        }
    }
}

fn single_rule(knowledge: &Knowledge, number: CellId) -> Result<Option<Deduction>, Contradiction> {
    let unknown = knowledge.unknown_around(number);
    let none = CellSet { mask: Mask::EMPTY, ..unknown };
    match (knowledge.need(number), unknown.mask.len()) {
        (need, room) if need > room => Err(Contradiction(knowledge.pos(number))),
        (0, 1..) => Ok(Some(Deduction { mines: none, safe: unknown })),
        (need @ 1.., room) if need == room => Ok(Some(Deduction { mines: unknown, safe: none })),
        _ => Ok(None),
    }
}

/// Compares `number` with each number in the 5×5 block around it.
fn pair_rule(knowledge: &Knowledge, number: CellId) -> Option<Deduction> {
    let own = knowledge.unknown_around(number);
    if own.mask.is_empty() {
        return None;
    }
    for rows in -2..=2 {
        let middle = number.wrapping_add_signed(rows * knowledge.stride().cast_signed());
        for cols in -2..=2 {
            let other = knowledge.unknown_around(middle.wrapping_add_signed(cols));
            let shared = own.mask.shared_with(other.mask, rows, cols);
            if shared.is_empty() {
                continue;
            }
            let shared_from_there = other.mask.shared_with(own.mask, -rows, -cols);
            let only_own = CellSet { mask: own.mask - shared, ..own };
            let only_other = CellSet { mask: other.mask - shared_from_there, ..other };
            for (mines, safe) in [(only_own, only_other), (only_other, only_own)] {
                if is_forced(knowledge, mines, safe) {
                    return Some(Deduction { mines, safe });
                }
            }
        }
    }
    None
}

/// Whether the pair rule settles the cells that two overlapping numbers do not share, if any.
fn is_forced(knowledge: &Knowledge, mines: CellSet, safe: CellSet) -> bool {
    !(mines.mask.is_empty() && safe.mask.is_empty())
        && knowledge.need(mines.centre) == knowledge.need(safe.centre) + mines.mask.len()
}
