//! The rules of play.

use core::{hint::select_unpredictable, iter::zip};

use super::{
    Game, MoveError, Opened, Outcome, SeededLevel, Status,
    patch::{Orientation, PIECE_CELLS, Patch},
};
use crate::{
    Grid, Pos,
    minesweeper::{Clue, Count, Tile},
    row_major,
};

/// A player's move, as a value that you can store, send or pass to [`Game::play`].
///
/// With the `serde` feature, a `Move` is saved as an enum with the variant names below. A saved
/// [`Game`] stores its moves in the same form.
///
/// ```
/// use gridpuzzle::{Grid, Pos, minesweeper::{Game, Move}};
///
/// let mut game = Game::new(&Grid::parse_with("*..", |c| Some(c == '*'))?);
/// game.play(Move::ToggleFlag(Pos::new(0, 0)))?;
///
/// // To redo a move, remember it before calling `undo`, and then play it again.
/// let last = game.moves().next_back().ok_or("no move")?;
/// game.undo();
/// game.play(last)?;
/// assert_eq!(game.view().to_string(), "FXX");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Move {
    /// Opens a cell, as [`Game::reveal`] does.
    Reveal(Pos),
    /// Adds or removes a flag, as [`Game::toggle_flag`] does.
    ToggleFlag(Pos),
    /// Opens the unflagged neighbours of an open cell, as [`Game::chord`] does.
    Chord(Pos),
}

impl Game {
    /// Makes the given move, by calling `reveal`, `toggle_flag` or `chord`.
    ///
    /// # Errors
    ///
    /// Returns the same errors as the method that it calls: [`reveal`](Self::reveal),
    /// [`toggle_flag`](Self::toggle_flag) or [`chord`](Self::chord).
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::{Pos, minesweeper::{Game, Level, Move, Start}};
    ///
    /// // Two players who start with the same seed can stay in step by sending only their moves.
    /// let mut here = Game::from_level(Level::BEGINNER, Start::Safe, 7);
    /// let mut there = Game::from_level(Level::BEGINNER, Start::Safe, 7);
    /// let sent = Move::Reveal(Pos::new(4, 4));
    /// assert_eq!(here.play(sent)?, there.play(sent)?);
    /// # Ok::<(), gridpuzzle::minesweeper::MoveError>(())
    /// ```
    pub fn play(&mut self, action: Move) -> Result<Outcome, MoveError> {
        match action {
            Move::Reveal(pos) => self.reveal(pos),
            Move::ToggleFlag(pos) => self.toggle_flag(pos),
            Move::Chord(pos) => self.chord(pos),
        }
    }

    /// Opens a hidden cell.
    ///
    /// If the cell is a mine, it explodes and the game is lost. If the cell is a zero, its
    /// neighbours open too, and the same happens for each zero among them. A flagged cell is
    /// never opened. Revealing a cell that is open or flagged changes nothing.
    ///
    /// # Errors
    ///
    /// Returns an error in these cases:
    ///
    /// - `pos` is outside the board.
    /// - The game is over.
    /// - This is the first reveal of a game made with [`from_level`](Self::from_level), and the
    ///   mines cannot be placed.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos, minesweeper::{Game, Outcome}};
    ///
    /// let mut game = Game::new(&Grid::parse_with("...*.", |c| Some(c == '*'))?);
    /// let (safe, mine) = (Pos::new(0, 0), Pos::new(0, 3));
    /// std::assert_matches!(game.reveal(safe)?, Outcome::Opened(cells) if cells.count() == 3);
    /// assert_eq!(game.reveal(safe)?, Outcome::Unchanged);
    /// assert_eq!(game.reveal(mine)?, Outcome::Exploded(mine));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[doc(alias("open", "click"))]
    pub fn reveal(&mut self, pos: Pos) -> Result<Outcome, MoveError> {
        if self.playable_tile(pos)? != Tile::Hidden {
            return Ok(Outcome::Unchanged);
        }
        if let Some(SeededLevel { level, start, seed }) = self.pending_level() {
            self.lay(&level.generate(start, pos, seed)?);
        }
        let outcome = match self.clues[pos] {
            Clue::Mine => self.explode(pos),
            Clue::Safe(Count::Zero) => self.open([pos]),
            Clue::Safe(count) => {
                self.view[pos] = Tile::Open(count);
                self.safe_left -= 1;
                self.flood.toggle(pos);
                Outcome::Opened(Opened::one(pos))
            }
        };
        Ok(self.remember(Move::Reveal(pos), outcome))
    }

    /// Puts a flag on a hidden cell, or removes the flag from a flagged cell.
    ///
    /// If the cell is open, nothing changes.
    ///
    /// # Errors
    ///
    /// Returns an error if `pos` is outside the board or the game is over.
    pub fn toggle_flag(&mut self, pos: Pos) -> Result<Outcome, MoveError> {
        let outcome = match self.playable_tile(pos)? {
            Tile::Hidden => Outcome::Flagged(pos),
            Tile::Flagged => Outcome::Unflagged(pos),
            Tile::Open(_) | Tile::Exploded => return Ok(Outcome::Unchanged),
        };
        self.flip_flag(pos);
        Ok(self.remember(Move::ToggleFlag(pos), outcome))
    }

    /// Reveals all the unflagged neighbours of an open cell.
    ///
    /// Minesweeper players call this move a *chord*. It works only if the cell has exactly as many
    /// flags around it as its number says. For example, a 2 needs two flags, and a zero needs none.
    /// If the count of flags is different, or the cell is not open, nothing changes.
    ///
    /// If one of those flags is on a safe cell, then at least one unflagged neighbour is a mine. In
    /// that case no cell opens, and the first such mine explodes. The neighbours are checked row by
    /// row, and from left to right within a row.
    ///
    /// # Errors
    ///
    /// Returns an error if `pos` is outside the board or the game is over.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos, minesweeper::Game};
    ///
    /// let mut game = Game::new(&Grid::parse_with("*..", |c| Some(c == '*'))?);
    /// game.reveal(Pos::new(0, 1))?;
    /// game.toggle_flag(Pos::new(0, 0))?;
    /// game.chord(Pos::new(0, 1))?;
    /// assert_eq!(game.view().to_string(), "F1-");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chord(&mut self, pos: Pos) -> Result<Outcome, MoveError> {
        let Tile::Open(number) = self.playable_tile(pos)? else { return Ok(Outcome::Unchanged) };
        let (view, clues) = (&self.view, &self.clues);
        let around = |tile| view.neighbours8(pos).filter(move |&pos| view[pos] == tile);
        if around(Tile::Flagged).count() != number.get().into() || around(Tile::Hidden).count() == 0
        {
            return Ok(Outcome::Unchanged);
        }
        let outcome = match around(Tile::Hidden).find(|&pos| clues[pos] == Clue::Mine) {
            Some(mine) => self.explode(mine),
            None => self.open(view.neighbours8(pos)),
        };
        Ok(self.remember(Move::Chord(pos), outcome))
    }

    /// Takes back the last move that changed anything, even if that move ended the game.
    ///
    /// Returns `true` if a move was taken back, or `false` if there was none.
    ///
    /// To support undo, the game stores only what each move changed. It does not store a copy of
    /// the board for each move.
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos, minesweeper::{Game, Status}};
    ///
    /// let mut game = Game::new(&Grid::parse_with("*.", |c| Some(c == '*'))?);
    /// game.reveal(Pos::new(0, 0))?;
    /// assert!(game.undo());
    /// assert_eq!(game.status(), Status::Playing);
    /// assert!(!game.undo());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> bool {
        let Some((_, outcome)) = self.history.pop() else { return false };
        match outcome {
            Outcome::Unchanged => {}
            Outcome::Opened(opened) => self.hide(&opened),
            Outcome::Flagged(pos) | Outcome::Unflagged(pos) => self.flip_flag(pos),
            Outcome::Exploded(pos) => self.view[pos] = Tile::Hidden,
        }
        if self.seeded.is_some() && self.unopened_count() == self.view.as_slice().len() {
            self.clues = Grid::default();
        }
        true
    }

    #[inline]
    fn playable_tile(&self, pos: Pos) -> Result<Tile, MoveError> {
        let (height, width) = (self.view.height(), self.view.width());
        let &tile = self.view.get(pos).ok_or(MoveError::Outside { pos, height, width })?;
        if self.status() == Status::Playing { Ok(tile) } else { Err(MoveError::GameOver) }
    }

    #[inline]
    fn remember(&mut self, action: Move, outcome: Outcome) -> Outcome {
        self.history.push((action, outcome.clone()));
        outcome
    }

    fn explode(&mut self, mine: Pos) -> Outcome {
        self.view[mine] = Tile::Exploded;
        Outcome::Exploded(mine)
    }

    fn flip_flag(&mut self, pos: Pos) {
        let was_flagged = self.view[pos] == Tile::Flagged;
        self.view[pos] = if was_flagged { Tile::Hidden } else { Tile::Flagged };
        self.flags = if was_flagged { self.flags - 1 } else { self.flags + 1 };
        self.flood.toggle(pos);
    }

    fn open(&mut self, starts: impl IntoIterator<Item = Pos>) -> Outcome {
        let (patches, orientation) = (self.flood.open(starts), self.flood.orientation());
        for &patch in &patches {
            match orientation {
                Orientation::Upright => self.uncover_row(patch),
                Orientation::Transposed => {
                    for pos in patch.positions().map(|pos| orientation.apply(pos)) {
                        self.view[pos] = shown(self.clues[pos]);
                    }
                }
            }
        }
        let opened = Opened::many(patches, orientation);
        self.safe_left -= opened.count();
        Outcome::Opened(opened)
    }

    #[inline]
    fn uncover_row(&mut self, patch: Patch) {
        let width = self.view.width();
        let (tiles, clues) = (self.view.as_mut_slice(), self.clues.as_slice());
        for (first, mask) in patch.pieces() {
            let start = row_major::index(first, width);
            let (tiles, clues) = (&mut tiles[start..], &clues[start..]);
            // Both arms do the same, but the first knows its length and so vectorises.
            match (tiles.first_chunk_mut::<PIECE_CELLS>(), clues.first_chunk::<PIECE_CELLS>()) {
                (Some(tiles), Some(&clues)) => uncover(tiles, &clues, mask),
                _ => uncover(tiles, clues, mask),
            }
        }
    }

    fn hide(&mut self, opened: &Opened) {
        opened.positions().for_each(|pos| {
            self.view[pos] = Tile::Hidden;
            self.flood.toggle(pos);
        });
        self.safe_left += opened.count();
    }
}

/// What a flood shows of a clue. It never opens a mine.
#[inline]
fn shown(clue: Clue) -> Tile {
    if let Clue::Safe(count) = clue { Tile::Open(count) } else { Tile::Hidden }
}

/// Opens the tiles whose byte of `mask` is not zero.
#[inline]
fn uncover(tiles: &mut [Tile], clues: &[Clue], mask: [u8; PIECE_CELLS]) {
    for ((tile, &clue), &byte) in zip(zip(tiles, clues), &mask) {
        *tile = select_unpredictable(byte != 0, shown(clue), *tile);
    }
}
