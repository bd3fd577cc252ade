//! Turns a layout with a mine under a guess into a uniform one of those without.
//!
//! The cells beside numbers are drawn afresh, one by one, each in proportion to the layouts that
//! complete it. The interior only gains or loses mines at random until the total is right. That
//! keeps it uniform, and keeps it nearly the same for a solver that did not hit this mine.

use std::collections::HashMap;

use gridpuzzle::{Grid, Pos, minesweeper::Tile};

use crate::float;

/// `view` shows the mines that are certain as exploded. `layout` fits it.
pub fn with_safe_cell(layout: &mut Grid<bool>, view: &Grid<Tile>, safe: Pos, seed: u64) {
    let hidden: Vec<_> = view.find_all(|&tile| tile == Tile::Hidden).collect();
    let mut mines = hidden.iter().filter(|&&pos| layout[pos]).count();
    let mut sampler = Sampler::new(layout, view, safe);
    // The same position and seed give the same numbers, whatever moves led there.
    let place = (hidden.len() << 20) + (safe.row << 10) + safe.col;
    let mut random = Random(seed.rotate_left(32) ^ place as u64);

    layout[safe] = false;
    for index in 0..sampler.frontier.len() {
        let [without, with] = [false, true].map(|mine| sampler.ways_after(index, mine, mines));
        let is_mine = random.fraction() * (without + with) < with;
        layout[sampler.frontier[index].0] = is_mine;
        sampler.place(index, is_mine, 1);
        mines -= usize::from(is_mine);
    }
    let (mut with_mine, mut without_mine): (Vec<Pos>, Vec<Pos>) =
        sampler.interior.iter().partition(|&&pos| layout[pos]);
    for _ in mines..with_mine.len() {
        layout[random.take_one(&mut with_mine)] = false;
    }
    for _ in with_mine.len()..mines {
        layout[random.take_one(&mut without_mine)] = true;
    }
}

struct Sampler {
    /// Each cell beside a number, with the indices of its numbers.
    frontier: Vec<(Pos, Vec<usize>)>,
    interior: Vec<Pos>,
    /// For each number, the mines and the safe cells that it has yet to get.
    wanted: Vec<[i8; 2]>,
    /// The completions, by what is wanted and by the mines left.
    known: HashMap<(Vec<[i8; 2]>, usize), f64>,
}

impl Sampler {
    fn new(layout: &Grid<bool>, view: &Grid<Tile>, safe: Pos) -> Self {
        let free_around = |pos| view.neighbours8(pos).filter(|&at| view[at] == Tile::Hidden);
        let numbers = view.find_all(|tile| matches!(tile, Tile::Open(_)));
        let mut waiting: Vec<_> = numbers.filter(|&pos| free_around(pos).count() > 0).collect();
        let (mut frontier, mut wanted) = (Vec::<(Pos, Vec<usize>)>::new(), Vec::new());
        let mut last = safe;
        // Each number is the nearest to the one before, so that few are part-way at any time.
        while let Some(next) =
            (0..waiting.len()).min_by_key(|&n| waiting[n].manhattan_distance(last))
        {
            last = waiting.swap_remove(next);
            let mut wants = [0; 2];
            for pos in free_around(last) {
                wants[usize::from(!layout[pos])] += 1;
                match frontier.iter_mut().find(|(cell, _)| *cell == pos) {
                    _ if pos == safe => wants[1] -= 1,
                    Some((_, numbers)) => numbers.push(wanted.len()),
                    None => frontier.push((pos, vec![wanted.len()])),
                }
            }
            wanted.push(wants);
        }
        let mut interior: Vec<_> = view.find_all(|&tile| tile == Tile::Hidden).collect();
        interior.retain(|&pos| pos != safe && frontier.iter().all(|(cell, _)| *cell != pos));
        Self { frontier, interior, wanted, known: HashMap::new() }
    }

    /// The ways to put `mines` in the interior and the frontier from `index` on.
    fn ways(&mut self, index: usize, mines: usize) -> f64 {
        if index == self.frontier.len() {
            let cells = float(self.interior.len());
            return (0..mines)
                .map(|taken| (cells - float(taken)).max(0.0) / float(taken + 1))
                .product();
        }
        let key = (self.wanted.clone(), mines);
        if let Some(&ways) = self.known.get(&key) {
            return ways;
        }
        let ways = self.ways_after(index, false, mines) + self.ways_after(index, true, mines);
        self.known.insert(key, ways);
        ways
    }

    /// Those of the [`ways`](Self::ways) in which the cell at `index` is or is not a mine.
    fn ways_after(&mut self, index: usize, is_mine: bool, mines: usize) -> f64 {
        let Some(mines) = mines.checked_sub(is_mine.into()) else { return 0.0 };
        let numbers = &self.frontier[index].1;
        if numbers.iter().any(|&number| self.wanted[number][usize::from(!is_mine)] == 0) {
            return 0.0;
        }
        self.place(index, is_mine, 1);
        let ways = self.ways(index + 1, mines);
        self.place(index, is_mine, -1);
        ways
    }

    /// Gives the cell at `index` to its numbers, or takes it back if `times` is -1.
    fn place(&mut self, index: usize, is_mine: bool, times: i8) {
        for &number in &self.frontier[index].1 {
            self.wanted[number][usize::from(!is_mine)] -= times;
        }
    }
}

/// A linear congruential generator, whose output is mixed because its seeds are close together.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 ^ self.0 >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
    }

    fn fraction(&mut self) -> f64 {
        f64::from(u32::try_from(self.next()).expect("it has 32 bits")) / 2_f64.powi(32)
    }

    fn take_one(&mut self, cells: &mut Vec<Pos>) -> Pos {
        let index = (self.next() * cells.len() as u64) >> 32;
        cells.swap_remove(index.try_into().expect("it is below the length"))
    }
}
