//! What a guess is worth beyond the moves that the lookahead sees.
//!
//! A number that is hard to predict rules out more layouts, which helps long afterwards. A guess
//! with many unknown neighbours is the opposite: its number is hard to use, so more of its risk
//! buys nothing. Both weights are least-squares fits to paired playouts of expert positions.

const IMPURITY_WEIGHT: f64 = 0.026;
const NEIGHBOUR_WEIGHT: f64 = 0.018;

/// The chance that two draws differ, given the `chances` of their values.
pub(super) fn gini_impurity(chances: impl Iterator<Item = f64>) -> f64 {
    1.0 - chances.map(|chance| chance * chance).sum::<f64>()
}

/// The factor on a guess's score. It grows with the `impurity` of its number, which is below one.
pub(super) fn factor(risk: f64, unknown_neighbours: u8, impurity: f64) -> f64 {
    1.0 + IMPURITY_WEIGHT * impurity - NEIGHBOUR_WEIGHT * risk * f64::from(unknown_neighbours)
}
