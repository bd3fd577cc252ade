//! The steps of a count, with the scratch space that makes many counts on one board cheap.

use alloc::{vec, vec::Vec};

use super::{
    Odds,
    frontier::{Grouper, MAX_NEED},
    product_tree::ProductTree,
    states::StateGraph,
    trellis::{Trellis, Trellises},
    weight::{Binomial, Tally, Weight},
};
use crate::minesweeper::{
    deduce::{CellId, CellSet, Knowledge},
    solver::{SolveError, budget::Budget},
};

/// After an error it is of no more use, since its frontier is left half split.
pub(crate) struct Counter<W> {
    grouper: Grouper,
    graph: StateGraph,
    tree: ProductTree<W>,
    binomial: Binomial<W>,
    leading: Vec<W>,
}

impl<W: Weight> Counter<W> {
    pub fn new(knowledge: &Knowledge) -> Self {
        Self {
            grouper: Grouper::new(knowledge),
            graph: StateGraph::default(),
            tree: ProductTree::new(),
            binomial: Binomial::new(),
            leading: Vec::new(),
        }
    }

    /// A trellis for each component beside `numbers`, in the order of their first numbers.
    ///
    /// If `supposed` is the first number, its component has one for each need that it can have.
    pub fn trellises(
        &mut self,
        knowledge: &Knowledge,
        numbers: &[CellId],
        supposed: Option<CellId>,
        budget: &mut Budget,
    ) -> Result<Trellises<W>, SolveError> {
        let mut trellises = Trellises::with_capacity(numbers.len());
        self.grouper.start(knowledge, numbers);
        for &first in numbers {
            let component = self.grouper.take_component(knowledge, first);
            let Some(component) = component.map_err(|_| budget.exceeded())? else { continue };
            let needs = if supposed == Some(first) {
                0..knowledge.unknown_around(first).mask.len().min(MAX_NEED) + 1
            } else {
                knowledge.need(first)..knowledge.need(first) + 1
            };
            self.graph.build(knowledge, needs, &component.groups, budget)?;
            trellises.add(component, &self.graph, budget)?;
        }
        Ok(trellises)
    }

    /// The odds when `components` make up the frontier and `mines` are left to find, or `None` if
    /// no layout has that many.
    pub fn odds(
        &mut self,
        knowledge: &Knowledge,
        components: &[Trellis<W>],
        mines: usize,
        budget: &mut Budget,
    ) -> Result<Option<Odds>, SolveError> {
        let frontier: usize = components.iter().map(|component| component.cell_count()).sum();
        let interior = knowledge.unknown_count() - frontier;
        let totals = components.iter().map(|component| component.totals());
        let (fewest, most) =
            totals.fold((0, 0), |sum, own| (sum.0 + own.start, sum.1 + own.end - 1));
        if !(fewest..=most + interior).contains(&mines) {
            return Ok(None);
        }
        self.tree.build(components, (mines, interior), budget)?;

        let (mut layouts, mut tally) = (W::ZERO, Tally::NONE);
        for total in self.tree.totals() {
            if let Some(rest) = mines.checked_sub(total).filter(|&rest| rest <= interior) {
                let found = self.tree.set_interior(total, self.binomial.choose(interior, rest));
                layouts += found;
                tally.add(found, rest, interior - rest);
            }
        }
        if layouts == W::ZERO {
            return Ok(None);
        }

        self.tree.descend();
        let groups = components.iter().map(|component| component.group_count()).sum();
        let mut chances = Vec::with_capacity(groups);
        for (index, component) in components.iter().enumerate() {
            component.add_chances(self.tree.outside(index), &mut self.leading, &mut chances);
        }
        let interior = (interior > 0).then(|| tally.chance());
        Ok(Some(Odds { layouts: layouts.widen(), frontier: chances, interior }))
    }

    /// The chance in each group beside `numbers` if the board could hold any number of mines.
    pub fn chances_with_any_total(
        &mut self,
        knowledge: &Knowledge,
        numbers: &[CellId],
        budget: &mut Budget,
    ) -> Result<Vec<(CellSet, f64)>, SolveError> {
        let mut chances = Vec::new();
        for component in self.trellises(knowledge, numbers, None, budget)?.iter() {
            let outside = vec![W::ONE; component.layouts().len()];
            component.add_chances(&outside, &mut self.leading, &mut chances);
        }
        Ok(chances)
    }
}
