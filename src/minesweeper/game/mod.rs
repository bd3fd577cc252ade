//! A game in progress: its state, and what can be read of it.

mod flood;
mod moves;
mod outcome;
mod patch;
#[cfg(feature = "serde")]
mod save;
#[cfg(feature = "serde")]
mod saved_game;
#[cfg(feature = "serde")]
mod seed;
#[cfg(feature = "serde")]
mod xdr;

use alloc::vec::Vec;
use core::{
    fmt,
    hash::{Hash, Hasher},
    iter::FusedIterator,
};

pub use moves::Move;
pub use outcome::{MoveError, Opened, Outcome};

use self::flood::Flood;
use super::{Clue, Level, Start, Tile, annotate, three_bv};
use crate::{Grid, Pos};

/// A game of Minesweeper, with all its rules.
///
/// A game has a *layout*, which says where the mines are, and a *view*, which is the board as the
/// player sees it. Each open, safe cell shows a *number*: how many of its neighbours are mines. A
/// *zero* is a safe cell with no mine next to it.
///
/// The player has three moves:
///
/// - [`reveal`](Self::reveal) opens a cell.
/// - [`toggle_flag`](Self::toggle_flag) marks a cell as a mine, or removes that mark.
/// - [`chord`](Self::chord) opens the unflagged neighbours of an open cell. The cell must have as
///   many flags around it as its number says.
///
/// A game does not give its mines away by accident. Neither [`view`](Self::view) nor the `Debug`
/// output shows the hidden mines. To see them, call [`solution`](Self::solution) when the game is
/// over, or [`into_solution`](Self::into_solution) when the player gives up.
///
/// Two games are equal if they have the same layout and the same view, even if different moves were
/// played. A game made with [`from_level`](Self::from_level) has no layout until its first reveal.
/// Two games with no layout are equal if they have the same level, start, seed and view.
///
/// ```
/// use gridpuzzle::{Grid, Pos, minesweeper::{Game, Status}};
///
/// let mines = Grid::parse_with("..*.\n....", |c| Some(c == '*'))?;
/// let mut game = Game::new(&mines);
/// game.reveal(Pos::new(0, 0))?;
/// game.toggle_flag(Pos::new(0, 2))?;
/// assert_eq!(game.view().to_string(), "-1FX\n-1XX");
///
/// game.chord(Pos::new(1, 1))?;
/// game.chord(Pos::new(1, 2))?;
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Saving
///
/// With the `serde` feature, a game is saved as a struct with four fields:
///
/// | Field | Contents |
/// |---|---|
/// | `version` | The version of the format, which is 1 |
/// | `source` | An enum: `Mines` holds the layout, or `Level` holds the level, start and seed |
/// | `moves` | The moves that were made |
/// | `view` | The board as the player sees it |
///
/// Loading a game replays its moves, so they can still be undone afterwards. Loading fails if the
/// moves do not lead to the saved view. Anyone who reads a saved game can work out where the mines
/// are.
///
/// Loading a [`Start::NoGuess`] game repeats the search for its layout. That can take seconds if a
/// large share of the cells are mines.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// # use gridpuzzle::{Pos, minesweeper::{Game, Level, Start}};
/// let mut game = Game::from_level(Level::BEGINNER, Start::Safe, 7);
/// game.reveal(Pos::new(4, 4))?;
/// let saved = serde_json::to_string(&game)?;
/// assert_eq!(serde_json::from_str::<Game>(&saved)?, game);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A text format such as JSON writes a seed of 2⁵³ or more as a string, so that JavaScript cannot
/// round it, and loads a seed from either a number or a string. Binary formats and `serde-xml-rs`
/// write a `u64`.
///
/// ## Limits of some formats
///
/// - `quick-xml` can neither write nor read a `Game`. For XML, use `serde-xml-rs`.
/// - `serde-json-core` cannot write a `Game`. Its cells are saved as `char`s, and that crate panics
///   on those.
/// - A seed that JSON holds as a string does not load in `serde-json-core`, nor if the JSON value
///   is passed on in a binary format. To convert such a save, load it as a `Game` and save that.
/// - `serde-xml-rs` and `serde-xdr` can save a seed through `erased-serde`, but cannot load it that
///   way. Nothing is lost: load the save with the format's own reader, which is
///   `serde_xml_rs::from_str` or `serde_xdr::from_bytes`.
/// - `serde-json-core` cannot load any seed through `erased-serde`. Use
///   `serde_json`, or `serde_json_core::from_str` if the seed is a JSON number.
/// - Apart from `serde-xml-rs`, `serde-xdr` and `serde-json-core`, a format that calls itself
///   human-readable needs `deserialize_any` to load a seed.
#[derive(Clone)]
pub struct Game {
    view: Grid<Tile>,
    clues: Grid<Clue>,
    /// In a game from a level, `clues` is empty until the first reveal.
    seeded: Option<SeededLevel>,
    flood: Flood,
    mines: usize,
    flags: usize,
    /// Safe cells that are not open, flagged ones included.
    safe_left: usize,
    /// Every move that changed something.
    history: Vec<(Move, Outcome)>,
}

/// How to lay the mines once the first click is known.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SeededLevel {
    level: Level,
    start: Start,
    seed: u64,
}

/// Whether a game is in progress, won or lost.
///
/// With the `serde` feature, a `Status` is saved as an enum with the variant names below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Status {
    /// At least one safe cell is still unopened, and no mine has exploded.
    Playing,
    /// Every safe cell is open. The player does not have to flag the mines to win.
    Won,
    /// A mine has exploded.
    Lost,
}

impl Game {
    /// Starts a game with the given layout, in which `true` is a mine.
    ///
    /// If the layout has no safe cell, the game is won from the start.
    #[must_use]
    pub fn new(mines: &Grid<bool>) -> Self {
        let total = mines.count(|&mine| mine);
        let mut game = Self::unlaid(mines.height(), mines.width(), total, None);
        game.lay(mines);
        game
    }

    /// Starts a game whose mines are placed when the player reveals the first cell.
    ///
    /// The game calls [`Level::generate`] with `start`, that first cell and `seed`. Undoing the
    /// first reveal removes the mines, and the next reveal places them again.
    ///
    /// # Panics
    ///
    /// Panics if the board would need more than `isize::MAX` bytes, as [`Grid::filled`] does. If
    /// memory runs out, the program aborts.
    ///
    /// # Examples
    ///
    /// ```
    /// use gridpuzzle::{Pos, minesweeper::{Count, Game, Level, Start, Tile}};
    ///
    /// let mut game = Game::from_level(Level::EXPERT, Start::Opening, 2024);
    /// let anywhere = Pos::new(3, 20);
    /// game.reveal(anywhere)?;
    /// assert_eq!(game.view()[anywhere], Tile::Open(Count::Zero));
    /// # Ok::<(), gridpuzzle::minesweeper::MoveError>(())
    /// ```
    ///
    /// The layout depends on the first cell as well as on the seed. To give every player the same
    /// board, as in a daily puzzle, fix both of them. The next example first shows that one seed
    /// gives two different boards for two different first cells. It then sets up a daily puzzle.
    ///
    /// ```
    /// use gridpuzzle::{Pos, minesweeper::{Game, Level, Start}};
    ///
    /// let (day, first) = (20_250_314, Pos::new(8, 15));
    /// let mut daily = Game::from_level(Level::EXPERT, Start::NoGuess, day);
    /// let mut elsewhere = daily.clone();
    /// daily.reveal(first)?;
    /// elsewhere.reveal(Pos::new(0, 0))?;
    /// assert_ne!(daily.into_solution(), elsewhere.into_solution());
    ///
    /// // If you generate the layout in advance, the mines stay in place even after an undo.
    /// let mut daily = Game::new(&Level::EXPERT.generate(Start::NoGuess, first, day)?);
    /// daily.reveal(first)?;
    /// # Ok::<(), gridpuzzle::minesweeper::MoveError>(())
    /// ```
    #[must_use]
    #[doc(alias = "daily")]
    pub fn from_level(level: Level, start: Start, seed: u64) -> Self {
        let seeded = SeededLevel { level, start, seed };
        Self::unlaid(level.height(), level.width(), level.total_mines(), Some(seeded))
    }

    fn unlaid(height: usize, width: usize, mines: usize, seeded: Option<SeededLevel>) -> Self {
        let view = Grid::filled(height, width, Tile::Hidden);
        Self {
            flood: Flood::new(&view),
            view,
            clues: Grid::default(),
            seeded,
            mines,
            flags: 0,
            safe_left: height * width - mines,
            history: Vec::new(),
        }
    }

    fn lay(&mut self, mines: &Grid<bool>) {
        self.clues = annotate(mines);
        self.flood.find_zeros(&self.clues);
    }

    #[inline]
    fn pending_level(&self) -> Option<SeededLevel> {
        self.seeded.filter(|_| self.clues.is_empty())
    }

    /// Returns the board as the player sees it.
    #[inline]
    #[must_use]
    pub fn view(&self) -> &Grid<Tile> {
        &self.view
    }

    /// Returns whether the game is in progress, won or lost. This takes constant time.
    #[inline]
    #[must_use]
    pub fn status(&self) -> Status {
        match self.history.last() {
            Some((_, Outcome::Exploded(_))) => Status::Lost,
            _ if self.safe_left == 0 => Status::Won,
            _ => Status::Playing,
        }
    }

    /// Returns the level, start and seed that were passed to [`from_level`](Self::from_level).
    ///
    /// Returns `None` if the game was made with [`new`](Self::new).
    ///
    /// These values are kept when a game is saved and loaded. Anyone who knows them and the first
    /// revealed cell can work out where the mines are. Show them to the player only after the game
    /// has ended.
    ///
    /// ```
    /// use gridpuzzle::{Pos, minesweeper::{Game, Level, Move, Start}};
    ///
    /// let mut game = Game::from_level(Level::BEGINNER, Start::Safe, 7);
    /// game.reveal(Pos::new(4, 4))?;
    ///
    /// // To play the same board again, reveal the same first cell as well.
    /// let (level, start, seed) = game.seeded().ok_or("not from a level")?;
    /// let first = game.moves().find(|action| matches!(action, Move::Reveal(_)));
    /// let mut again = Game::from_level(level, start, seed);
    /// again.play(first.ok_or("not begun")?)?;
    /// assert_eq!(again, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias("seed", "level"))]
    pub fn seeded(&self) -> Option<(Level, Start, u64)> {
        self.seeded.map(|SeededLevel { level, start, seed }| (level, start, seed))
    }

    /// Returns the number of mines on the board.
    #[must_use]
    pub fn total_mines(&self) -> usize {
        self.mines
    }

    /// Returns the number of mines minus the number of flags, as shown on a mine counter.
    ///
    /// The result is negative if there are more flags than mines.
    #[must_use]
    pub fn mines_left(&self) -> isize {
        self.mines.cast_signed() - self.flags.cast_signed()
    }

    /// Returns the number of cells that are hidden or flagged.
    #[must_use]
    #[doc(alias("hidden", "covered"))]
    pub fn unopened_count(&self) -> usize {
        self.safe_left + self.mines - usize::from(self.status() == Status::Lost)
    }

    /// Returns the outcome of the move that [`undo`](Self::undo) would take back.
    ///
    /// Use it to find out which cells an undo would change. Returns `None` if there is no move to
    /// undo.
    #[must_use]
    pub fn last_outcome(&self) -> Option<Outcome> {
        self.history.last().map(|(_, outcome)| outcome.clone())
    }

    /// Returns the moves made so far, oldest first.
    ///
    /// The list leaves out moves that changed nothing and moves that were undone. To replay the
    /// game, start a new one with the same layout, or with the same level, start and seed. Then
    /// pass each move to [`play`](Self::play). The result is equal to this game.
    ///
    /// ```
    /// use gridpuzzle::{Pos, minesweeper::{Game, Level, Start}};
    ///
    /// let fresh = Game::from_level(Level::BEGINNER, Start::Safe, 7);
    /// let (mut game, mut replay) = (fresh.clone(), fresh);
    /// game.toggle_flag(Pos::new(0, 0))?;
    /// game.reveal(Pos::new(4, 4))?;
    /// for action in game.moves() {
    ///     replay.play(action)?;
    /// }
    /// assert_eq!(replay, game);
    /// # Ok::<(), gridpuzzle::minesweeper::MoveError>(())
    /// ```
    #[must_use = "iterators are lazy"]
    #[doc(alias("history", "replay"))]
    pub fn moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + FusedIterator + Clone {
        self.history.iter().map(|&(action, _)| action)
    }

    /// Returns a score for how much of the board the player cleared, once the game is over.
    ///
    /// A game that was won scores the layout's [3BV](super::three_bv()), which is the fewest
    /// reveals that open every safe cell. While the game is in progress, the result is `None`,
    /// because the score would help the player to locate mines.
    ///
    /// The score is counted as follows:
    ///
    /// - Each *opening*, which is a connected area of zeros, scores one if its zeros and all the
    ///   cells around them are open.
    /// - Each open cell that is neither a zero nor next to a zero scores one.
    ///
    /// Other tools may count differently. For example, the `ms_toollib` crate counts an opening
    /// even if a flag has kept one of the cells around it from being opened.
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos, minesweeper::{Game, three_bv}};
    ///
    /// let mines = Grid::parse_with("..*.*..", |c| Some(c == '*'))?;
    /// let mut game = Game::new(&mines);
    /// game.reveal(Pos::new(0, 0))?;
    /// assert_eq!(game.three_bv_solved(), None);
    ///
    /// game.reveal(Pos::new(0, 2))?;
    /// assert_eq!((game.three_bv_solved(), three_bv(&mines)), (Some(1), 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias = "3bv")]
    pub fn three_bv_solved(&self) -> Option<usize> {
        Some(three_bv::solved(self.solution()?, &self.view))
    }

    /// Returns every mine and number on the board, once the game is over.
    ///
    /// Returns `None` while the game is in progress. To see the solution sooner, give up with
    /// [`into_solution`](Self::into_solution).
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos, minesweeper::Game};
    ///
    /// let mut game = Game::new(&Grid::parse_with("*..", |c| Some(c == '*'))?);
    /// game.toggle_flag(Pos::new(0, 1))?;
    /// assert_eq!(game.solution(), None);
    ///
    /// game.reveal(Pos::new(0, 0))?;
    /// assert_eq!(game.solution(), Some(&"*10".parse()?));
    /// assert!(game.wrong_flags().eq([Pos::new(0, 1)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias = "layout")]
    pub fn solution(&self) -> Option<&Grid<Clue>> {
        (self.status() != Status::Playing).then_some(&self.clues)
    }

    /// Gives up the game, and returns every mine and number on the board.
    ///
    /// You can call this whether or not the game is over.
    ///
    /// Returns `None` if the mines have not been placed. That happens only in a game made with
    /// [`from_level`](Self::from_level), before the first reveal or after that reveal has been
    /// undone.
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos, minesweeper::{Game, Level, Start}};
    ///
    /// let mut game = Game::new(&Grid::parse_with(".*..", |c| Some(c == '*'))?);
    /// game.reveal(Pos::new(0, 0))?;
    /// assert_eq!(game.solution(), None);
    /// assert_eq!(game.into_solution(), Some("1*10".parse()?));
    ///
    /// assert_eq!(Game::from_level(Level::BEGINNER, Start::Safe, 7).into_solution(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// To draw the end screen for a player who gives up, call this method on a clone. The original
    /// game still has the view, with the player's flags. That game is still in progress, so
    /// [`wrong_flags`](Self::wrong_flags) returns nothing. Find the wrong flags by comparing the
    /// view with the solution:
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos, minesweeper::{Clue, Game, Tile}};
    ///
    /// let mut game = Game::new(&Grid::parse_with("..*.\n...*", |c| Some(c == '*'))?);
    /// game.reveal(Pos::new(0, 0))?;
    /// game.toggle_flag(Pos::new(0, 2))?; // This flag is on a mine.
    /// game.toggle_flag(Pos::new(1, 2))?; // This flag is on a safe cell.
    ///
    /// let solution = game.clone().into_solution().ok_or("the mines have not been placed")?;
    /// let screen = game.view().zip_with(&solution, |&tile, &clue| match (tile, clue) {
    ///     (Tile::Flagged, Clue::Safe(_)) => '!', // Mark each wrong flag.
    ///     (Tile::Hidden, Clue::Mine) => '*',     // Show each mine that has no flag.
    ///     _ => char::from(tile),
    /// })?;
    /// assert_eq!(screen.to_string(), "-1FX\n-1!*");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias("give_up", "resign"))]
    pub fn into_solution(self) -> Option<Grid<Clue>> {
        self.pending_level().is_none().then_some(self.clues)
    }

    /// Returns the positions of the flags that are on safe cells, once the game is over.
    ///
    /// The positions come row by row, and from left to right within a row. While the game is in
    /// progress, the iterator is empty.
    ///
    /// [`into_solution`](Self::into_solution) shows how to find the wrong flags when the player
    /// gives up.
    #[must_use = "iterators are lazy"]
    pub fn wrong_flags(&self) -> impl DoubleEndedIterator<Item = Pos> {
        self.solution().into_iter().flat_map(|clues| {
            let flags = self.view.find_all(|&tile| tile == Tile::Flagged);
            flags.filter(|&pos| clues[pos] != Clue::Mine)
        })
    }

    /// All that decides how the game goes on from here.
    fn position(&self) -> (&Grid<Tile>, &Grid<Clue>, Option<SeededLevel>) {
        (&self.view, &self.clues, self.pending_level())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.position() == other.position()
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position().hash(state);
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("status", &self.status())
            .field("mines_left", &self.mines_left())
            .field("view", &self.view.map(|&tile| char::from(tile)))
            .finish_non_exhaustive()
    }
}
