//! Lists the layouts of an endgame, each with the number that every cell would show.

use alloc::{vec, vec::Vec};

use super::BitSet;
use crate::minesweeper::{
    bits::set_bits,
    deduce::{CellId, Knowledge},
    solver::{SolveError, budget::Budget},
};

pub(super) struct Layout {
    pub mines: BitSet,
    /// The cells' numbers, bit-sliced: `digits[d]` holds the cells whose number has binary digit
    /// `d` set. Only unknown neighbours are counted, since the others add alike to every layout.
    pub digits: [BitSet; 4],
    /// For Zobrist hashing: the exclusive or of these keys names a set of layouts. Collisions of 64
    /// bits are too rare to check for.
    pub key: u64,
}

impl Layout {
    /// `neighbours` gives those of each cell.
    fn new(mines: BitSet, neighbours: &[BitSet]) -> Self {
        let mut digits = [0; 4];
        for mine in set_bits(mines) {
            // A ripple-carry adder, which adds one to every neighbour's number at once.
            let mut carry = neighbours[mine];
            for digit in &mut digits {
                let sum = *digit ^ carry;
                carry &= *digit;
                *digit = sum;
            }
        }
        Self { mines, digits, key: scramble(mines) }
    }

    pub fn has_mine(&self, cell: usize) -> bool {
        self.mines >> cell & 1 == 1
    }

    pub fn number(&self, cell: usize) -> usize {
        self.digits.iter().rfold(0, |high, digit| 2 * high + usize::from(digit >> cell & 1 == 1))
    }
}

/// The 64-bit finaliser of `MurmurHash3`, in which each bit of the input changes all of the output.
fn scramble(mut bits: u64) -> u64 {
    for factor in [0xff51_afd7_ed55_8ccd, 0xc4ce_b9fe_1a85_ec53] {
        bits = (bits ^ bits >> 33).wrapping_mul(factor);
    }
    bits ^ bits >> 33
}

/// These `cells` hold exactly this many `mines`.
struct Constraint {
    cells: BitSet,
    mines: usize,
}

impl Constraint {
    /// Whether it can still be met, given the mines that are `placed` in the cells up to `last`.
    fn allows(&self, placed: BitSet, last: usize) -> bool {
        let held = (self.cells & placed).count_ones() as usize;
        let undecided = (self.cells >> last >> 1).count_ones() as usize;
        (held..=held + undecided).contains(&self.mines)
    }
}

/// Every way to put `mines` in `cells` that fits `numbers`. There is at least one cell.
pub(super) fn list(
    knowledge: &Knowledge,
    numbers: &[CellId],
    cells: &[CellId],
    mines: usize,
    budget: &mut Budget,
) -> Result<Vec<Layout>, SolveError> {
    let all_cells = BitSet::MAX >> (BitSet::BITS as usize - cells.len());
    let mut constraints = vec![Constraint { cells: all_cells, mines }];
    for &number in numbers {
        let mines = knowledge.need(number).into();
        constraints.push(Constraint { cells: around(knowledge, cells, number), mines });
    }

    // Each cell doubles the partial layouts, and its constraints thin them out again.
    let mut partial: Vec<BitSet> = vec![0];
    for cell in 0..cells.len() {
        budget.spend(2 * partial.len())?;
        partial = partial.iter().flat_map(|&placed| [placed, placed | 1 << cell]).collect();
        for constraint in constraints.iter().filter(|constraint| constraint.cells >> cell & 1 == 1)
        {
            partial.retain(|&placed| constraint.allows(placed, cell));
        }
    }

    let neighbours: Vec<_> = cells.iter().map(|&cell| around(knowledge, cells, cell)).collect();
    Ok(partial.into_iter().map(|mines| Layout::new(mines, &neighbours)).collect())
}

/// Those of `cells` that touch `centre`.
pub(super) fn around(knowledge: &Knowledge, cells: &[CellId], centre: CellId) -> BitSet {
    let neighbours = knowledge.neighbours(centre);
    cells.iter().rfold(0, |later, cell| later << 1 | BitSet::from(neighbours.contains(cell)))
}
