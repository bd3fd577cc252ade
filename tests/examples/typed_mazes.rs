//! Random mazes, typed out in the ways that people type them, must give the clean answer.

use gridpuzzle::{Adjacency, Grid};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::{
    proptests::seeded,
    run::{Ran, command, feed},
};

/// A maze in `#.SE` with at least one `.`. Its edges are open, so a wrong margin gives a shortcut.
pub fn maze() -> impl Strategy<Value = Grid<char>> {
    let walls = (2..9_usize, 3..12_usize).prop_flat_map(|(height, width)| {
        let cells = vec(select(&['#', '.', '.']), height * width);
        cells.prop_map(move |cells| Grid::from_vec(height, width, cells).unwrap())
    });
    (walls, any::<[Index; 3]>()).prop_map(|(mut maze, places)| {
        let mut unused: Vec<_> = maze.positions().collect();
        for (place, mark) in places.iter().zip(['S', 'E', '.']) {
            maze[unused.swap_remove(place.index(unused.len()))] = mark;
        }
        maze
    })
}

fn steps(maze: &Grid<char>) -> Option<usize> {
    let (start, end) = (maze.find(|&c| c == 'S')?, maze.find(|&c| c == 'E')?);
    maze.distances([start], Adjacency::FOUR, |_, &to| to != '#').get(end)
}

/// Replaces the characters `#.SE` in `text` with the four in `cells`.
fn respell(text: &str, cells: &str) -> String {
    text.chars().map(|c| "#.SE".find(c).map_or(c, |at| cells.chars().nth(at).unwrap())).collect()
}

fn solve(cells: &str, text: &str) -> Ran {
    feed(command("maze").args(["--cells", cells, "-"]), text)
}

#[derive(Clone, Copy, Debug)]
enum Above {
    Nothing,
    Title,
    Size,
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_layout_gives_the_clean_answer(
        maze in maze(),
        cells in select(&["#.SE", "#.AB", "X-SG", "1023", "10SE", "█·◆★"]),
        gap in select(&["", " ", "  ", "\u{a0}"]),
        indent in select(&["", " ", "    ", "\t"]),
        above in select(&[Above::Nothing, Above::Title, Above::Size]),
        line_end in select(&["\n", "\r\n", " \n", "\n\n"]),
    ) {
        let mut lines = match above {
            Above::Nothing => vec![],
            Above::Title => vec!["Level one".into()],
            Above::Size => vec![format!("{} {}", maze.height(), maze.width())],
        };
        for row in maze.rows() {
            let row: Vec<_> = row.iter().map(char::to_string).collect();
            lines.push(format!("{indent}{}", respell(&row.join(gap), cells)));
        }
        let ran = solve(cells, &(lines.join(line_end) + line_end));
        if let Some(steps) = steps(&maze) {
            let clean = solve("#.SE", &maze.to_string()).stdout;
            let drawing = clean.strip_suffix(&format!("Steps: {steps}\n")).unwrap();
            let expected = format!("{}Steps: {steps}\n", respell(drawing, cells));
            prop_assert_eq!(ran.stdout, expected);
        } else {
            prop_assert!(ran.status == Some(1) && ran.stderr.contains("there is no way"), "{:?}", ran);
        }
    }
}
