//! Fencing a garden: each plot costs its area times its perimeter.

use gridpuzzle::{Adjacency, Grid};

/// The tulips enclose two onions, and the two beds of roses meet only at a corner.
const GARDEN: &str = "
TTTTTRR
TOTOTRR
TTTTRKK";

fn plots(adjacency: Adjacency) -> Vec<(char, usize, usize)> {
    let garden: Grid<char> = GARDEN.parse().unwrap();
    let plots = garden.regions(adjacency, |a, b| a == b);
    plots.iter().map(|plot| (garden[plot.first], plot.area, plot.perimeter)).collect()
}

#[test]
fn holes_are_fenced_too() {
    let plots = plots(Adjacency::FOUR);
    let expected = [('T', 12, 24), ('R', 4, 8), ('O', 1, 4), ('O', 1, 4), ('R', 1, 4), ('K', 2, 6)];
    assert_eq!(plots, expected);
    assert_eq!(plots.iter().map(|(_, area, perimeter)| area * perimeter).sum::<usize>(), 344);
}

#[test]
fn beds_that_meet_at_a_corner_can_share_a_fence() {
    assert!(plots(Adjacency::EIGHT).contains(&('R', 5, 12)));
}

#[test]
fn a_plot_can_be_cut_out() {
    let garden: Grid<char> = GARDEN.parse().unwrap();
    let plots = garden.regions(Adjacency::EIGHT, |a, b| a == b);
    let roses = garden.find(|&plant| plant == 'R').and_then(|pos| plots.get(pos)).unwrap();
    assert_eq!(garden.view(roses.bounds).unwrap().to_string(), "TRR\nTRR\nRKK");
}
