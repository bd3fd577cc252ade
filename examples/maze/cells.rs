//! The cells of a maze, and the characters that stand for them.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Wall,
    /// Floor that is written with the floor character.
    Floor,
    Start,
    End,
    /// Floor that is written as a space.
    Space,
    /// A step of the way that was found.
    Way,
}

/// The way is drawn with the first of these that the maze does not use.
const WAY_CHARACTERS: [char; 5] = ['*', '+', '@', '~', '='];

/// The character for each kind of cell.
#[derive(Clone, Copy)]
pub struct Legend {
    pub wall: char,
    floor: char,
    pub start: char,
    pub end: char,
    way: char,
}

impl Legend {
    /// Reads the value of `--cells`.
    pub fn parse(value: &str) -> Result<Self, String> {
        let refusal = |expected| format!("expected {expected} after --cells, found {value:?}");
        let chars: Vec<char> = value.chars().collect();
        let [wall, floor, start, end] = chars[..] else {
            return Err(refusal("four characters (the wall, the floor, the start and the end)"));
        };
        if chars.iter().any(|&c| value.matches(c).count() > 1) {
            return Err(refusal("four different characters"));
        }
        if [wall, start, end].iter().any(|c| c.is_whitespace()) {
            return Err(refusal("visible characters for the wall, the start and the end"));
        }
        let way = WAY_CHARACTERS.into_iter().find(|c| !chars.contains(c));
        Ok(Self { wall, floor, start, end, way: way.expect("four cells cannot use up five") })
    }

    /// The cell that `c` stands for. A letter that stands for none is tried in the other case.
    #[inline]
    pub fn cell(self, c: char) -> Option<Cell> {
        let cells = [Cell::Space, Cell::Wall, Cell::Floor, Cell::Start, Cell::End];
        let exact = |c| cells.into_iter().find(|&cell| self.character(cell) == c);
        exact(c).or_else(|| exact(c.to_ascii_uppercase())).or_else(|| exact(c.to_ascii_lowercase()))
    }

    pub fn character(self, cell: Cell) -> char {
        match cell {
            Cell::Wall => self.wall,
            Cell::Floor => self.floor,
            Cell::Start => self.start,
            Cell::End => self.end,
            Cell::Space => ' ',
            Cell::Way => self.way,
        }
    }

    /// Adds the valid characters to an error that other characters may have caused.
    pub fn explain(self, error: &str) -> String {
        let Self { wall, floor, start, end, .. } = self;
        format!(
            "{error}; the wall is {wall:?}, the floor is {floor:?}, the start is {start:?} and the \
             end is {end:?}; to name other characters, give --cells CHARS"
        )
    }
}
