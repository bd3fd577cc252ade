//! Perfect play by exhaustive search, for positions of a few thousand layouts.

use std::collections::{BTreeMap, HashMap};

use gridpuzzle::{Grid, Pos, minesweeper::Tile};

/// The mines among the hidden cells, a bit for each.
type Layout = u32;

pub struct GameTree {
    hidden: Vec<Pos>,
    /// For each hidden cell, its hidden neighbours.
    neighbours: Vec<Layout>,
    pub layouts: Vec<Layout>,
    known: HashMap<Vec<Layout>, usize>,
}

impl GameTree {
    pub fn new(view: &Grid<Tile>, total_mines: usize) -> Self {
        let hidden: Vec<_> = view.find_all(|&tile| tile == Tile::Hidden).collect();
        let around = |pos: Pos| -> Layout {
            let touching = (0..).zip(&hidden).filter(|(_, h)| h.chebyshev_distance(pos) == 1);
            touching.map(|(bit, _)| 1 << bit).sum()
        };
        let mines = total_mines - view.count(|&tile| tile == Tile::Exploded);
        let mut layouts: Vec<Layout> =
            (0..1 << hidden.len()).filter(|l: &Layout| l.count_ones() as usize == mines).collect();
        for (pos, tile) in view.entries() {
            let Tile::Open(count) = tile else { continue };
            let shown = view.neighbours8(pos).filter(|&at| view[at] == Tile::Exploded).count();
            let (cells, need) = (around(pos), usize::from(count.get()) - shown);
            layouts.retain(|layout| (layout & cells).count_ones() as usize == need);
        }
        let neighbours = hidden.iter().map(|&pos| around(pos)).collect();
        Self { hidden, neighbours, layouts, known: HashMap::new() }
    }

    /// The layouts that are won by opening `pos` and playing perfectly from there.
    pub fn wins_by(&mut self, pos: Pos) -> usize {
        let cell = self.hidden.iter().position(|&hidden| hidden == pos).unwrap();
        self.split(&self.layouts, cell).iter().map(|group| self.wins(group)).sum()
    }

    /// The layouts that perfect play wins.
    pub fn most_wins(&mut self) -> usize {
        self.wins(&self.layouts.clone())
    }

    fn wins(&mut self, layouts: &[Layout]) -> usize {
        if layouts.len() == 1 {
            return 1;
        }
        if let Some(&wins) = self.known.get(layouts) {
            return wins;
        }
        let mines_in = |cell| layouts.iter().filter(|&layout| layout >> cell & 1 == 1).count();
        let mut moves: Vec<_> = (0..self.hidden.len()).map(|cell| (mines_in(cell), cell)).collect();
        moves.sort_unstable();
        let mut best = 1;
        for (lost, cell) in moves {
            if layouts.len() - lost <= best {
                break;
            }
            let groups = self.split(layouts, cell);
            if lost == 0 && groups.len() == 1 {
                continue;
            }
            best = best.max(groups.iter().map(|group| self.wins(group)).sum());
            // Nothing is better than a safe cell that tells something.
            if lost == 0 {
                break;
            }
        }
        self.known.insert(layouts.to_vec(), best);
        best
    }

    /// The layouts in which `cell` is safe, grouped by the number that it shows.
    fn split(&self, layouts: &[Layout], cell: usize) -> Vec<Vec<Layout>> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            groups.entry((layout & self.neighbours[cell]).count_ones()).or_default().push(layout);
        }
        groups.into_values().collect()
    }
}
