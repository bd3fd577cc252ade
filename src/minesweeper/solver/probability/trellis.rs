//! Counts the layouts of one component without listing them, by the forward-backward algorithm.
//!
//! The component's groups are filled in turn. Partial layouts that leave the pending numbers with
//! the same needs have the same future, so they share a state, and a layout is a path through the
//! states. For the 1 and 2 of [`frontier`](super::frontier), with its groups of 2, 2 and 5 cells:
//!
//! ```text
//!                 a                 b                  c
//! the 1 needs 1 ──0──▶ 1 needs 1 ──1──▶ 2 needs 1 ──1──▶ done     1 × 2 × 5 ways, with 2 mines
//!             └───1──▶ 1 needs 0 ──0──▶ 2 needs 2 ──2──▶ done     2 × 1 × 10 ways, with 3 mines
//! ```
//!
//! Each arc puts some mines in a group, in a binomial number of ways. The *backward* pass gives
//! each state its *completions*: the ways to get from it to the end, for each count of mines. Those
//! of the first state count the component's layouts, here 10 with two mines and 20 with three.
//!
//! The rest of the board can be filled in some number of ways for each total. Starting from those,
//! the *forward* pass gives each state the ways to fill all but the groups after it. Across an arc,
//! the product of the two passes counts the whole-board layouts that use the arc, and so how often
//! its group holds mines.
//!
//! The graph may have several first states, its *sources*: one for each need that its first number
//! might have. Each source starts a trellis, and one backward pass serves them all, so every
//! outcome of a guess is counted at once.

use alloc::{vec, vec::Vec};
use core::{iter::zip, ops::Range};

use super::{
    frontier::Component,
    span::Span,
    states::{Arc, StateGraph},
    weight::{Tally, Weight},
};
use crate::minesweeper::{
    deduce::{CellId, CellSet},
    solver::{SolveError, budget::Budget},
};

/// Trellises whose backward passes are done. They lie end to end in shared vectors, since a small
/// component takes less time to count than to allocate.
pub(crate) struct Trellises<W> {
    entries: Vec<Entry>,
    numbers: Vec<CellId>,
    /// A component's last group comes first.
    layers: Vec<Layer>,
    transitions: Vec<Transition>,
    completions: Vec<W>,
}

/// Where one trellis lies in the vectors of [`Trellises`].
struct Entry {
    numbers: Range<usize>,
    layers: Range<usize>,
    /// Those of all the component's states.
    completions: Range<usize>,
    /// The completions of the source.
    layouts: Span,
    first_need: u8,
    cell_count: usize,
    transition_count: usize,
}

/// A group, and the transitions that fill it.
struct Layer {
    cells: CellSet,
    transitions: Range<usize>,
}

/// An arc from which the end can be reached. It lines up two runs of `len` completions.
struct Transition {
    /// The index of the first in the run of the state before the arc.
    before_start: usize,
    /// The same for the state after it, whose completions each have `mines` fewer.
    after_start: usize,
    len: usize,
    mines: u8,
    ways: u16,
}

impl<W: Weight> Trellises<W> {
    /// With room for this many `numbers`, if each is a component of its own.
    pub(super) fn with_capacity(numbers: usize) -> Self {
        Self {
            entries: Vec::with_capacity(numbers),
            numbers: Vec::with_capacity(numbers),
            layers: Vec::with_capacity(numbers),
            transitions: Vec::with_capacity(numbers),
            completions: Vec::with_capacity(2 * numbers),
        }
    }

    /// The backward pass over the `graph` of a `component`. Adds a trellis for each source from
    /// which the end can be reached.
    pub(super) fn add(
        &mut self,
        Component { numbers, groups }: &Component,
        graph: &StateGraph,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let (first_transition, first_completion) = (self.transitions.len(), self.completions.len());
        self.layers.reserve(groups.len());
        self.transitions.reserve(graph.arc_count());
        self.completions.reserve(2 * graph.state_count());

        // Where each state's completions are. The last state is the end, which is completed in one
        // way, with no mines. A dead end keeps an empty span.
        let mut spans = vec![Span::default(); graph.state_count()];
        spans[graph.state_count() - 1] = Span { fewest: 0, start: first_completion, len: 1 };
        self.completions.push(W::ONE);
        for (index, group) in groups.iter().enumerate().rev() {
            let first = self.transitions.len();
            for arcs in graph.arcs(index).chunk_by(|a, b| a.from == b.from) {
                spans[arcs[0].from] =
                    self.complete(arcs, group.cells.mask.len(), &spans, budget)?;
            }
            let transitions = first..self.transitions.len();
            self.layers.push(Layer { cells: group.cells, transitions });
        }

        self.numbers.extend_from_slice(numbers);
        let sources = zip(graph.first_needs(), spans).filter(|(_, layouts)| layouts.len > 0);
        self.entries.extend(sources.map(|(first_need, layouts)| Entry {
            numbers: self.numbers.len() - numbers.len()..self.numbers.len(),
            layers: self.layers.len() - groups.len()..self.layers.len(),
            completions: first_completion..self.completions.len(),
            layouts,
            first_need,
            cell_count: groups.iter().map(|group| group.cells.len()).sum(),
            transition_count: self.transitions.len() - first_transition,
        }));
        Ok(())
    }

    /// Adds the completions of the state that `arcs` leave, through a group of `size` cells.
    fn complete(
        &mut self,
        arcs: &[Arc],
        size: u8,
        spans: &[Span],
        budget: &mut Budget,
    ) -> Result<Span, SolveError> {
        let onward = arcs.iter().map(|arc| (arc.mines, spans[arc.to]));
        let live = onward.filter(|(_, after)| after.len > 0);
        let (mut fewest, mut end) = (usize::MAX, 0);
        for (mines, after) in live.clone() {
            budget.spend(after.len)?;
            fewest = fewest.min(after.mines().start + usize::from(mines));
            end = end.max(after.mines().end + usize::from(mines));
        }
        if end == 0 {
            return Ok(Span::default());
        }
        let before = Span { fewest, start: self.completions.len(), len: end - fewest };
        self.completions.resize(before.indices().end, W::ZERO);
        for (mines, after) in live {
            let before_start = before.index(after.fewest + usize::from(mines));
            let ways = choose(size, mines);
            let (finished, own) = self.completions.split_at_mut(before_start);
            for (sum, &completions) in zip(own, &finished[after.indices()]) {
                *sum += completions * W::from_count(ways.into());
            }
            let Span { start: after_start, len, .. } = after;
            self.transitions.push(Transition { before_start, after_start, len, mines, ways });
        }
        Ok(before)
    }

    /// In the order that they were added.
    pub fn iter(&self) -> impl Iterator<Item = Trellis<'_, W>> {
        self.entries.iter().map(|entry| Trellis { shared: self, entry })
    }
}

/// The ways to put `mines` in a group of `size` cells.
fn choose(size: u8, mines: u8) -> u16 {
    (0..mines).fold(1, |ways, placed| ways * u16::from(size - placed) / u16::from(placed + 1))
}

/// One component, with one need for each of its numbers. It has at least one layout.
#[derive(Clone, Copy)]
pub(crate) struct Trellis<'a, W> {
    shared: &'a Trellises<W>,
    entry: &'a Entry,
}

impl<'a, W: Weight> Trellis<'a, W> {
    /// The numbers that link the component.
    pub fn numbers(self) -> &'a [CellId] {
        &self.shared.numbers[self.entry.numbers.clone()]
    }

    pub fn first_number(self) -> CellId {
        self.numbers()[0]
    }

    /// What its first number needs.
    pub fn first_need(self) -> u8 {
        self.entry.first_need
    }

    /// Its cells, in an order in which each soon meets its numbers.
    pub fn cells(self) -> impl Iterator<Item = CellId> {
        self.layers().iter().flat_map(|layer| layer.cells.iter())
    }

    pub fn cell_count(self) -> usize {
        self.entry.cell_count
    }

    pub fn group_count(self) -> usize {
        self.entry.layers.len()
    }

    /// The counts of mines that it may hold.
    pub fn totals(self) -> Range<usize> {
        self.entry.layouts.mines()
    }

    /// Its layouts with each of those [`totals`](Self::totals).
    pub fn layouts(self) -> &'a [W] {
        &self.shared.completions[self.entry.layouts.indices()]
    }

    /// The steps that a forward pass takes.
    pub fn steps(self) -> usize {
        self.entry.transition_count + self.entry.completions.len()
    }

    /// The forward pass, which adds each group to `chances`. `outside` has the layouts of the rest
    /// of the board for each of the [`totals`](Self::totals). `leading` is scratch space.
    pub(super) fn add_chances(
        self,
        outside: &[W],
        leading: &mut Vec<W>,
        chances: &mut Vec<(CellSet, f64)>,
    ) {
        let base = self.entry.completions.start;
        let completions = &self.shared.completions[self.entry.completions.clone()];
        // `leading[i]`: the ways to fill the earlier groups and the rest of the board, such that
        // `completions[i]` brings the mines to the right total.
        leading.clear();
        leading.resize(completions.len(), W::ZERO);
        leading[self.entry.layouts.start - base..][..outside.len()].copy_from_slice(outside);
        for layer in self.layers().iter().rev() {
            let (size, mut tally) = (layer.cells.len(), Tally::NONE);
            for transition in &self.shared.transitions[layer.transitions.clone()] {
                let &Transition { before_start, after_start, len, mines, ways } = transition;
                let (before, after) = (before_start - base, after_start - base);
                let (ways, mut layouts) = (W::from_count(ways.into()), W::ZERO);
                for offset in 0..len {
                    let arriving = leading[before + offset] * ways;
                    leading[after + offset] += arriving;
                    layouts += arriving * completions[after + offset];
                }
                tally.add(layouts, mines.into(), size - usize::from(mines));
            }
            chances.push((layer.cells, tally.chance()));
        }
    }

    fn layers(self) -> &'a [Layer] {
        &self.shared.layers[self.entry.layers.clone()]
    }
}
