//! Shares the board's mines among components, which only the total ties together.
//!
//! A component's layouts by count of mines are the coefficients of a polynomial, and those of two
//! components together are the product. Components are multiplied in pairs, up to a root:
//!
//! ```text
//!       2x² + 6x³ + 4x⁴          2 layouts with two mines, 6 with three, 4 with four
//!        /         \
//!    x + 2x²     2x + 2x²
//! ```
//!
//! Then each node learns its *outside*: for each count of its own mines, the layouts of all the
//! rest of the board. A child's outside is its parent's, combined with the child's sibling.
//!
//! In a large tree, a node keeps only its [likely totals](super::likely_totals).

use alloc::vec::Vec;
use core::ops::Range;

use super::{
    likely_totals::{LikelyTotals, MIN_SPREAD},
    span::Span,
    trellis::Trellis,
    weight::Weight,
};
use crate::minesweeper::solver::{SolveError, budget::Budget};

/// Used in this order: `build`, `set_interior` for each total, `descend`, and then `outside`.
pub(super) struct ProductTree<W> {
    /// The leaves, and then the product of nodes 0 and 1, that of 2 and 3, and so on to the root.
    nodes: Vec<Span>,
    /// The layouts of each node's own components.
    inside: Vec<W>,
    outside: Vec<W>,
}

impl<W: Weight> ProductTree<W> {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), inside: Vec::new(), outside: Vec::new() }
    }

    /// Replaces the tree with that of `components`, which share `mines` with `interior` cells.
    pub fn build(
        &mut self,
        components: &[Trellis<W>],
        (mines, interior): (usize, usize),
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        self.nodes.clear();
        self.nodes.reserve(2 * components.len());
        self.inside.clear();
        self.inside.reserve(2 * components.len());
        for component in components {
            self.add_leaf(component.totals().start, component.layouts());
        }
        if components.is_empty() {
            self.add_leaf(0, &[W::ONE]);
        }
        // The highest total less the lowest: one less than its length, from each leaf.
        let spread = self.inside.len() - self.nodes.len();
        let mut likely =
            if spread < MIN_SPREAD { None } else { LikelyTotals::new(components, mines, interior) };
        for left in (0..self.nodes.len() - 1).map(|pair| 2 * pair) {
            let (a, b) = (self.nodes[left], self.nodes[left + 1]);
            budget.spend(a.len * b.len)?;
            let mut totals = a.fewest + b.fewest..a.mines().end + b.mines().end - 1;
            if let Some(likely) = &mut likely {
                totals = overlap(totals, likely.join(left, left + 1));
            }
            self.add_product(a, b, totals);
        }
        self.outside.clear();
        self.outside.resize(self.inside.len(), W::ZERO);
        Ok(())
    }

    fn add_leaf(&mut self, fewest: usize, layouts: &[W]) {
        self.nodes.push(Span { fewest, start: self.inside.len(), len: layouts.len() });
        self.inside.extend_from_slice(layouts);
    }

    fn add_product(&mut self, a: Span, b: Span, totals: Range<usize>) {
        self.nodes.push(Span { fewest: totals.start, start: self.inside.len(), len: totals.len() });
        for total in totals {
            let mut layouts = W::ZERO;
            for in_a in shares(total, a, b) {
                layouts += self.inside[a.index(in_a)] * self.inside[b.index(total - in_a)];
            }
            self.inside.push(layouts);
        }
    }

    /// The counts of mines that the components may hold together.
    pub fn totals(&self) -> Range<usize> {
        self.root().mines()
    }

    /// Sets the layouts of the `interior` that go with a `total`, and returns those of the board.
    pub fn set_interior(&mut self, total: usize, interior: W) -> W {
        let index = self.root().index(total);
        self.outside[index] = interior;
        self.inside[index] * interior
    }

    /// Works out every node's outside from that of the root.
    pub fn descend(&mut self) {
        let leaves = self.nodes.len().div_ceil(2);
        for pair in (0..leaves - 1).rev() {
            let parent = self.nodes[leaves + pair];
            let (a, b) = (self.nodes[2 * pair], self.nodes[2 * pair + 1]);
            for total in parent.mines() {
                let outside = self.outside[parent.index(total)];
                for in_a in shares(total, a, b) {
                    let (a, b) = (a.index(in_a), b.index(total - in_a));
                    self.outside[a] += outside * self.inside[b];
                    self.outside[b] += outside * self.inside[a];
                }
            }
        }
    }

    /// The outside of the component at `index`.
    pub fn outside(&self, index: usize) -> &[W] {
        &self.outside[self.nodes[index].indices()]
    }

    fn root(&self) -> Span {
        self.nodes[self.nodes.len() - 1]
    }
}

/// The counts of mines that `a` can hold when `b` holds the rest of `total`.
fn shares(total: usize, a: Span, b: Span) -> Range<usize> {
    overlap(a.mines(), (total + 1).saturating_sub(b.mines().end)..total + 1 - b.fewest)
}

fn overlap(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}
