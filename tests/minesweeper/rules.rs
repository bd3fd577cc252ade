//! The rules of the game, written as they are said. It shares only `Pos` and storage with the
//! crate.

use gridpuzzle::{Grid, Pos, minesweeper::Status};

pub fn around(mines: &Grid<bool>, pos: Pos) -> Vec<Pos> {
    let rows = pos.row.saturating_sub(1)..mines.height().min(pos.row + 2);
    let cols = pos.col.saturating_sub(1)..mines.width().min(pos.col + 2);
    let block = rows.flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
    block.filter(|&other| other != pos).collect()
}

pub fn number(mines: &Grid<bool>, pos: Pos) -> usize {
    around(mines, pos).into_iter().filter(|&other| mines[other]).count()
}

pub fn annotate(mines: &Grid<bool>) -> Grid<char> {
    Grid::from_fn(mines.height(), mines.width(), |pos| {
        if mines[pos] { '*' } else { b"012345678"[number(mines, pos)].into() }
    })
}

/// A game, with the view in the characters of a `Tile`.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub mines: Grid<bool>,
    pub view: Grid<char>,
}

impl Game {
    pub fn new(mines: &Grid<bool>) -> Self {
        Self { mines: mines.clone(), view: mines.map(|_| 'X') }
    }

    pub fn status(&self) -> Status {
        let is_shut_and_safe = |pos| !self.mines[pos] && matches!(self.view[pos], 'X' | 'F');
        if self.view.iter().any(|&tile| tile == '*') {
            Status::Lost
        } else if self.view.positions().any(is_shut_and_safe) {
            Status::Playing
        } else {
            Status::Won
        }
    }

    pub fn reveal(&mut self, pos: Pos) {
        let mut waiting = vec![pos];
        while let Some(pos) = waiting.pop() {
            if self.view[pos] == 'X' {
                let number = number(&self.mines, pos);
                self.view[pos] = if self.mines[pos] { '*' } else { b"-12345678"[number].into() };
                if self.view[pos] == '-' {
                    waiting.extend(around(&self.mines, pos));
                }
            }
        }
    }

    pub fn toggle_flag(&mut self, pos: Pos) {
        self.view[pos] = match self.view[pos] {
            'X' => 'F',
            'F' => 'X',
            open => open,
        };
    }

    pub fn chord(&mut self, pos: Pos) {
        let around = around(&self.mines, pos);
        let flags = around.iter().filter(|&&other| self.view[other] == 'F').count();
        if matches!(self.view[pos], 'X' | 'F') || flags != number(&self.mines, pos) {
            return;
        }
        match around.iter().find(|&&other| self.view[other] == 'X' && self.mines[other]) {
            Some(&mine) => self.reveal(mine),
            None => around.into_iter().for_each(|other| self.reveal(other)),
        }
    }
}
