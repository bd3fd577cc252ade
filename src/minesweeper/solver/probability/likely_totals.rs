//! Bounds the totals that a product of many components has to keep.
//!
//! Thousands of components, each with one mine or two, have thousands of totals between them, and
//! multiplying them all out takes quadratic time. But nearly all layouts have a total close to the
//! mean, and the rest are too few to change an `f64`.
//!
//! The means come from *exponential tilting*: weigh each mine by a factor, chosen so that the board
//! is expected to hold the right total. That changes no chance, since every layout that fits has
//! the same total, and it makes the components independent. A node of the product tree then keeps
//! the totals within a margin of its mean. The margin has two terms, in which a component's
//! *spread* is its highest total less its lowest:
//!
//! - **For accuracy,** five times the root of the summed squares of the spreads. By Hoeffding's
//!   inequality, at most 2e⁻⁵⁰ of the tilted weight lies further out. The right total is the mean
//!   one, so fixing it does not make that share matter.
//! - **For certainty,** (W + 3)², where W is the widest spread. Any total that a component can
//!   have, it then has in some layout that every node keeps:
//!   1. Give each component its lowest or highest total, whichever keeps the running sum within W
//!      of the running mean. Every node is then within 3W of its mean.
//!   2. Take any layout in which the component has that total, and list how the others differ from
//!      step 1. Put back any of them whose differences cancel: the layout still fits.
//!   3. W positive and W negative differences of at most W always include some that cancel, by the
//!      pigeonhole principle. So those of one sign now sum to under W², and since the total is
//!      fixed, those of the other sign to at most 3W + 2 more, the component's own included.

use alloc::vec::Vec;
use core::ops::Range;

use super::{trellis::Trellis, weight::Weight, wide_float::WideFloat};

/// Components whose spreads add up to less than this are quicker to multiply out in full.
pub(super) const MIN_SPREAD: usize = 500;

/// The tilt is looked for between this and its inverse.
const MAX_TILT: f64 = 1e60;
const BISECTIONS: usize = 48;

pub(super) struct LikelyTotals {
    /// For each node of the product tree, its mean and the summed squares of its spreads.
    nodes: Vec<(f64, usize)>,
    widest_spread: usize,
}

impl LikelyTotals {
    /// `None` if no tilt makes `components` and `interior` cells hold `mines` on average.
    pub fn new<W: Weight>(
        components: &[Trellis<W>],
        mines: usize,
        interior: usize,
    ) -> Option<Self> {
        let excess = |tilt: f64| {
            let on_frontier: f64 = components.iter().map(|&component| mean(component, tilt)).sum();
            on_frontier + f64::from_count(interior) * tilt / (1.0 + tilt) - f64::from_count(mines)
        };
        // Positive floats are ordered as their bits are, which bisects on a logarithmic scale.
        let (mut low, mut high) = ((1.0 / MAX_TILT).to_bits(), MAX_TILT.to_bits());
        for _ in 0..BISECTIONS {
            let middle = low.midpoint(high);
            if excess(f64::from_bits(middle)) < 0.0 { low = middle } else { high = middle }
        }
        let tilt = f64::from_bits(low);
        let nodes =
            components.iter().map(|&component| (mean(component, tilt), spread(component).pow(2)));
        let widest_spread = components.iter().map(|&component| spread(component)).max()?;
        (excess(tilt).abs() < 1.0).then(|| Self { nodes: nodes.collect(), widest_spread })
    }

    /// Adds the product of two nodes, and returns its likely totals.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a count of mines")]
    pub fn join(&mut self, a: usize, b: usize) -> Range<usize> {
        let (a, b) = (self.nodes[a], self.nodes[b]);
        let (mean, squares) = (a.0 + b.0, a.1 + b.1);
        self.nodes.push((mean, squares));
        let margin = 5 * (squares.isqrt() + 1) + (self.widest_spread + 3).pow(2);
        (mean as usize).saturating_sub(margin)..mean as usize + margin + 1
    }
}

fn spread<W: Weight>(component: Trellis<W>) -> usize {
    component.totals().len() - 1
}

/// The mean total of `component` when each mine weighs `tilt`.
fn mean<W: Weight>(component: Trellis<W>, tilt: f64) -> f64 {
    let (tilt, mut power) = (WideFloat::new(tilt), WideFloat::ONE);
    let (mut weight, mut extra_mines) = (WideFloat::ZERO, WideFloat::ZERO);
    for (extra, layouts) in component.layouts().iter().enumerate() {
        let tilted = layouts.widen() * power;
        weight += tilted;
        extra_mines += tilted * WideFloat::from_count(extra);
        power = power * tilt;
    }
    f64::from_count(component.totals().start) + (extra_mines / weight).to_f64()
}
