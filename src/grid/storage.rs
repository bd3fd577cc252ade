//! The `Grid` type and its constructors.

use alloc::{vec, vec::Vec};

use super::{Pos, ShapeError, shape::Shape};

/// A rectangle of cells, stored row by row.
///
/// A size is always given as the height and then the width. A position is always given as the row
/// and then the column. A grid may have no rows or no columns, and it then keeps its other
/// dimension: a 0×5 grid still has a width of 5.
///
/// Many methods use *reading order*. That is row by row from the top, and from left to right within
/// each row.
///
/// ```
/// use gridpuzzle::{Grid, Pos};
///
/// let mut grid: Grid<char> = "ab\ncd\nef".parse()?;
/// assert_eq!((grid.height(), grid.width()), (3, 2));
///
/// for pos in grid.neighbours4(Pos::new(1, 0)) {
///     grid[pos] = '#';
/// }
/// assert_eq!(grid.to_string(), "#b\nc#\n#f");
/// # Ok::<(), gridpuzzle::ParseGridError>(())
/// ```
///
/// | Task | Methods |
/// |---|---|
/// | Build a grid | [`filled`], [`from_fn`], [`from_vec`], [`from_rows`] |
/// | Read a grid from text | [`str::parse`], [`parse_with`], [`parse_padded`], [`parse_fields`] |
/// | Get or find a cell | `grid[pos]`, [`get`], [`find`], [`find_all`] |
/// | Iterate | [`iter`], [`entries`], [`positions`], [`rows`], [`cols`] |
/// | Move in a straight line | [`step`], [`ray`] |
/// | List the neighbours of a cell | [`neighbours4`], [`neighbours8`], [`neighbours`] |
/// | Compute a new grid cell by cell | [`map`], [`zip_with`] |
/// | Compute each cell from its neighbours | [`count_neighbours`], [`map_neighbourhoods`] |
/// | Borrow or crop a part | [`view`], [`view_mut`], [`rect_around`] |
/// | Transpose or rotate | [`transposed`], [`rotated_right`], [`rotated_left`] |
/// | Mirror | [`flipped_left_right`], [`flipped_up_down`] |
/// | Change the size | [`padded`], [`insert_row`], [`insert_col`], [`remove_row`], [`remove_col`] |
/// | Find paths or regions | See [Choosing a search](#choosing-a-search). |
/// | Print | Format with `{grid}`, or with `{grid:4}` to make each number four characters wide. |
///
/// # Choosing a search
///
/// The searches use these terms:
///
/// - A *step* goes from a cell to one of its neighbours. An [`Adjacency`](super::Adjacency) says
///   which cells count as neighbours.
/// - A *move* may go to any cell, so it can be a slide or a jump.
/// - A *state* is anything besides your position that decides which moves you can make. Examples
///   are the direction that you face, the keys that you hold, and the phase of a periodic map.
///
/// Use the search whose question is closest to yours. [`explore`](Self::explore) is the most
/// general, but it is slower than the searches above it in the table. For one goal on a large map,
/// [`explore_towards`] (A*) is usually several times as fast as [`cheapest_path`].
///
/// | Question | Method |
/// |---|---|
/// | Which cells can I reach? | [`flood`] |
/// | How many steps away is each cell? | [`distances`] |
/// | Which path to one goal has the fewest steps? | [`shortest_path`] |
/// | Which path to one goal is cheapest, when steps differ in cost? | [`cheapest_path`] |
/// | What can I reach, and at what cost, when I need moves or a state? | [`explore`] |
/// | Which of several goals is cheapest, or what can I reach within a budget? | [`explore`] |
/// | Which path is cheapest, when I can estimate the cost to the goal (A*)? | [`explore_towards`] |
/// | How many cheapest paths are there, and which cells do they use? | [`cheapest_paths`] |
/// | Which connected regions make up the grid, and how large are they? | [`regions`] |
///
/// Each search takes a closure that holds the rules of your puzzle. In the next table, a *cell* is
/// the value stored in the grid, not its position. A [`Reached`] item holds a position, a state and
/// the cost of getting there.
///
/// | Method | Arguments of the closure | Result of the search |
/// |---|---|---|
/// | [`flood`] | the two cells of a step | the positions that can be reached |
/// | [`distances`] | the two cells of a step | [`Distances`], which also gives the paths |
/// | [`shortest_path`] | the two cells of a step | the path |
/// | [`cheapest_path`] | the two positions of a step | a [`Route`], which is a path and its cost |
/// | [`explore`] | a position and a state | an iterator of [`Reached`] items, cheapest first |
/// | [`explore_towards`] | a position and a state | an iterator of [`Reached`] items, in A* order |
/// | [`cheapest_paths`] | a [`Reached`] item | [`CheapestPaths`] |
/// | [`regions`] | two neighbouring cells | [`Regions`], with their areas and perimeters |
///
/// For `explore` and `explore_towards`, the closure lists the possible moves. `explore_towards`
/// takes a second closure, which estimates the remaining cost. In *A\* order*, the item with the
/// lowest sum of cost and estimate comes first.
///
/// `cheapest_paths` is a method of the iterator that `explore` and `explore_towards` return. Its
/// closure says whether a `Reached` item is a goal.
///
/// # Ordering and saving
///
/// Grids are compared by height, then by width, and then by their cells in reading order. A grid
/// can therefore be the key of a `BTreeMap`. It can also be the key of a `HashMap`.
///
/// # Saving
///
/// With the `serde` feature, a grid is saved as a struct with the fields `height`, `width` and
/// `cells`. The cells are in reading order. Loading fails if the number of cells does not match the
/// size.
///
/// `serde-xml-rs` cannot load a `char` that is white space, so it saves a maze with spaces but does
/// not load it. Nothing is lost: `quick-xml` loads that save. To stay with `serde-xml-rs`, save the
/// cells as numbers, with `grid.map(|&c| u32::from(c))`.
///
/// [`filled`]: Self::filled
/// [`from_fn`]: Self::from_fn
/// [`from_vec`]: Self::from_vec
/// [`from_rows`]: Self::from_rows
/// [`parse_with`]: Self::parse_with
/// [`parse_padded`]: Self::parse_padded
/// [`parse_fields`]: Self::parse_fields
/// [`get`]: Self::get
/// [`find`]: Self::find
/// [`find_all`]: Self::find_all
/// [`iter`]: Self::iter
/// [`entries`]: Self::entries
/// [`positions`]: Self::positions
/// [`rows`]: Self::rows
/// [`cols`]: Self::cols
/// [`step`]: Self::step
/// [`ray`]: Self::ray
/// [`neighbours4`]: Self::neighbours4
/// [`neighbours8`]: Self::neighbours8
/// [`neighbours`]: Self::neighbours
/// [`map`]: Self::map
/// [`zip_with`]: Self::zip_with
/// [`count_neighbours`]: Self::count_neighbours
/// [`map_neighbourhoods`]: Self::map_neighbourhoods
/// [`view`]: Self::view
/// [`view_mut`]: Self::view_mut
/// [`rect_around`]: Self::rect_around
/// [`transposed`]: Self::transposed
/// [`rotated_right`]: Self::rotated_right
/// [`rotated_left`]: Self::rotated_left
/// [`flipped_left_right`]: Self::flipped_left_right
/// [`flipped_up_down`]: Self::flipped_up_down
/// [`padded`]: Self::padded
/// [`insert_row`]: Self::insert_row
/// [`insert_col`]: Self::insert_col
/// [`remove_row`]: Self::remove_row
/// [`remove_col`]: Self::remove_col
/// [`flood`]: Self::flood
/// [`distances`]: Self::distances
/// [`shortest_path`]: Self::shortest_path
/// [`cheapest_path`]: Self::cheapest_path
/// [`explore`]: Self::explore
/// [`explore_towards`]: Self::explore_towards
/// [`cheapest_paths`]: super::Explore::cheapest_paths
/// [`regions`]: Self::regions
/// [`Distances`]: super::Distances
/// [`Route`]: super::Route
/// [`Reached`]: super::Reached
/// [`CheapestPaths`]: super::CheapestPaths
/// [`Regions`]: super::Regions
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("Matrix", "Array2"))]
pub struct Grid<T> {
    // Invariant: `cells.len() == shape.cell_count()`, even after a panic in a caller's code.
    pub(super) shape: Shape,
    pub(super) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Creates a grid with `value` in every cell.
    ///
    /// # Panics
    ///
    /// Panics if the size overflows, which means that the grid would have more than `isize::MAX`
    /// cells or bytes. If the size does not overflow but memory runs out, the process aborts, as it
    /// does with `Vec`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// assert_eq!(Grid::filled(2, 3, '.').to_string(), "...\n...");
    /// ```
    #[must_use]
    #[track_caller]
    pub fn filled(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        let shape = Shape { height, width };
        Self { shape, cells: vec![value; shape.cell_count()] }
    }

    /// Creates a grid by calling `make_cell` with each position, in reading order.
    ///
    /// # Panics
    ///
    /// Panics if the size overflows, which means that the grid would have more than `isize::MAX`
    /// cells or bytes. If the size does not overflow but memory runs out, the process aborts, as it
    /// does with `Vec`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// let chequers = Grid::from_fn(2, 3, |pos| (pos.row + pos.col) % 2);
    /// assert_eq!(chequers.to_string(), "010\n101");
    /// ```
    #[must_use]
    #[track_caller]
    pub fn from_fn(height: usize, width: usize, mut make_cell: impl FnMut(Pos) -> T) -> Self {
        Self::by_rows(Shape { height, width }, |row, cells| {
            cells.extend((0..width).map(|col| make_cell(Pos::new(row, col))));
        })
    }

    /// Builds a grid by calling `append` to add each row, so that the loop in `append` can be
    /// vectorised. If the grid has no cells, `append` is never called, whatever the height.
    #[track_caller]
    pub(super) fn by_rows(shape: Shape, mut append: impl FnMut(usize, &mut Vec<T>)) -> Self {
        let mut cells = Vec::with_capacity(shape.cell_count());
        if shape.width > 0 {
            (0..shape.height).for_each(|row| append(row, &mut cells));
        }
        Self { shape, cells }
    }

    /// Creates a grid from a vector of cells in reading order, without copying them.
    ///
    /// # Errors
    ///
    /// Returns [`ShapeError::CellCount`] if the number of cells is not exactly `height * width`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// assert_eq!(Grid::from_vec(2, 2, vec![1, 2, 3, 4])?.to_string(), "12\n34");
    /// assert!(Grid::from_vec(2, 2, vec![1, 2, 3]).is_err());
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    pub fn from_vec(height: usize, width: usize, cells: Vec<T>) -> Result<Self, ShapeError> {
        let shape = Shape { height, width };
        if shape.checked_cell_count() != Some(cells.len()) {
            return Err(ShapeError::CellCount { height, width, found: cells.len() });
        }
        Ok(Self { shape, cells })
    }

    /// Creates a grid from a sequence of rows, each of which is a sequence of cells.
    ///
    /// If there are no rows, the result is a 0×0 grid.
    ///
    /// # Errors
    ///
    /// Returns [`ShapeError::RaggedRow`] if a row has a different length from the first row.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridpuzzle::Grid;
    /// assert_eq!(Grid::from_rows([[1, 2], [3, 4]])?.to_string(), "12\n34");
    /// assert!(Grid::from_rows([vec![1, 2], vec![3]]).is_err());
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    ///
    /// [`parse_with`](Self::parse_with) reads text in which every character is a cell. If your text
    /// has other characters too, filter them out and pass the rows to `from_rows`. This sudoku has
    /// a `|` between its boxes, and a ruled or empty line after every third row:
    ///
    /// ```
    /// use gridpuzzle::{Grid, Pos};
    ///
    /// let text = "
    ///     5 3 . | . 7 . | . . .
    ///     6 . . | 1 9 5 | . . .
    ///     . 9 8 | . . . | . 6 .
    ///     ------+-------+------
    ///     8 . . | . 6 . | . . 3
    ///     4 . . | 8 . 3 | . . 1
    ///     7 . . | . 2 . | . . 6
    ///
    ///     . 6 . | . . . | 2 8 .
    ///     . . . | 4 1 9 | . . 5
    ///     . . . | . 8 . | . 7 9";
    ///
    /// let is_cell = |c: &char| !c.is_whitespace() && !"|-+".contains(*c);
    /// let rows = text.lines().map(|line| line.chars().filter(is_cell).collect::<Vec<_>>());
    /// // Ruled lines and empty lines have no cells left, so skip them.
    /// let sudoku = Grid::from_rows(rows.filter(|row| !row.is_empty()))?;
    ///
    /// assert_eq!((sudoku.height(), sudoku.width()), (9, 9));
    /// assert_eq!(sudoku[Pos::new(6, 7)], '8');
    /// # Ok::<(), gridpuzzle::ShapeError>(())
    /// ```
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, ShapeError> {
        let Self { mut shape, mut cells } = Self::default();
        for row in rows {
            let start = cells.len();
            cells.extend(row);
            let found = cells.len() - start;
            if shape.height > 0 && found != shape.width {
                let (row, expected) = (shape.height, shape.width);
                return Err(ShapeError::RaggedRow { row, expected, found });
            }
            shape = Shape { height: shape.height + 1, width: found };
        }
        Self::from_vec(shape.height, shape.width, cells)
    }
}

impl<T: Clone> Clone for Grid<T> {
    #[inline]
    fn clone(&self) -> Self {
        Self { shape: self.shape, cells: self.cells.clone() }
    }

    /// Copies `source` into this grid. If both have the same size, this reuses the memory of the
    /// grid and of its cells, so it suits resetting a board during a search.
    ///
    /// If cloning a cell panics, the grid keeps its size, but some cells may have been replaced.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if self.shape == source.shape {
            self.cells.clone_from_slice(&source.cells);
        } else {
            *self = source.clone();
        }
    }
}

/// The default grid has no rows and no columns.
impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { shape: Shape::default(), cells: Vec::new() }
    }
}
