//! Minesweeper and its solver.

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{
        Clue, Count, Game, Level, LevelError, Move, Opened, Outcome, Start, Status, ThreeBvParts,
        Tile, annotate, mbf,
        solver::{self, Hint, Rule, Solver},
        three_bv, three_bv_parts,
    },
};

use crate::Tested;

const SAFE: Pos = Pos::new(0, 0);
const MINE: Pos = Pos::new(0, 1);

fn layout() -> Grid<bool> {
    Grid::parse_with(".*.", |c| Some(c == '*')).unwrap()
}

#[test]
fn cells() {
    use Count::{Eight, Five, Four, One, Seven, Six, Three, Two, Zero};
    const THREE: (Option<Count>, u8) = (Count::new(3), Three.get());
    assert_eq!(THREE, (Some(Three), 3));
    let (Zero | One | Two | Three | Four | Five | Six | Seven | Eight) = Eight;
    let (Status::Playing | Status::Won | Status::Lost) = Status::Won;
    let (Clue::Mine | Clue::Safe(_)) = Clue::Safe(One);
    let (Tile::Hidden | Tile::Flagged | Tile::Exploded | Tile::Open(_)) = Tile::Open(One);
}

#[test]
fn layouts() -> Tested {
    let clues: Grid<Clue> = annotate(&layout());
    assert_eq!((clues.to_string(), three_bv(&layout())), ("1*1".to_owned(), 2_usize));
    let ThreeBvParts { openings, isolated_numbers, .. } = three_bv_parts(&layout());
    assert_eq!((openings, isolated_numbers), (0_usize, 2_usize));
    let file: Vec<u8> = mbf::encode(&layout())?;
    assert_eq!(mbf::decode(&file)?, layout());
    Ok(())
}

#[test]
fn levels() -> Tested {
    const CUSTOM: Result<Level, LevelError> = Level::new(16, 16, 40);
    const EXPERT: [usize; 3] =
        [Level::EXPERT.height(), Level::EXPERT.width(), Level::EXPERT.total_mines()];
    assert_eq!((CUSTOM?, EXPERT), (Level::INTERMEDIATE, [16, 30, 99]));
    for start in [Start::Safe, Start::Opening, Start::NoGuess] {
        let mines: Grid<bool> = Level::BEGINNER.generate(start, SAFE, u64::MAX)?;
        assert!(!mines[SAFE]);
        assert_eq!(Game::from_level(Level::BEGINNER, start, u64::MAX).total_mines(), 10_usize);
    }
    Ok(())
}

#[test]
fn game() -> Tested {
    let mut game = Game::new(&layout());
    let Outcome::Opened(opened) = game.reveal(SAFE)? else { panic!("a safe cell opens") };
    assert_eq!((Opened::count(&opened), opened.positions().clone().next()), (1, Some(SAFE)));
    assert_eq!(game.toggle_flag(MINE)?, Outcome::Flagged(MINE));
    assert_eq!((game.mines_left(), game.unopened_count()), (0_isize, 2_usize));
    assert_eq!(game.toggle_flag(MINE)?, Outcome::Unflagged(MINE));
    assert_eq!(game.chord(SAFE)?, Outcome::Unchanged);
    assert!(game.reveal(MINE)?.changed().clone().eq([MINE]));
    assert_eq!(game.last_outcome(), Some(Outcome::Exploded(MINE)));
    assert_eq!((game.status(), game.solution()), (Status::Lost, Some(&annotate(&layout()))));
    assert_eq!(game.wrong_flags().next_back(), None::<Pos>);
    assert!(game.undo());
    let view: &Grid<Tile> = game.view();
    assert_eq!(view.to_string(), "1XX");
    Ok(())
}

#[test]
fn solving() -> Tested {
    const PATIENT: Solver = Solver::new().with_work_limit(u64::MAX);
    const LIMIT: u64 = PATIENT.work_limit();
    assert!(LIMIT > Solver::default().work_limit());

    let view: Grid<Tile> = "1XX".parse()?;
    let chances: Grid<f64> = solver::probabilities(&view, 1)?;
    let hints: Vec<Hint> = solver::hints(&view, 1)?;
    let best: Pos = solver::best_move(&view, 1)?;
    assert_eq!(PATIENT.probabilities(&view, 1)?, chances);
    assert_eq!((&PATIENT.hints(&view, 1)?, PATIENT.best_move(&view, 1)?), (&hints, best));

    let cells: [&[Pos]; 3] = [hints[0].numbers(), hints[0].mines(), hints[1].safe()];
    assert_eq!((cells, hints[0].rule()), ([&[SAFE][..], &[MINE], &[best]], Rule::Single));
    assert!([Rule::Single, Rule::Pair, Rule::Group, Rule::Total].is_sorted());
    Ok(())
}

#[test]
fn replaying() -> Tested {
    let mut game = Game::new(&layout());
    for action in [Move::Reveal(SAFE), Move::Chord(SAFE), Move::ToggleFlag(Pos::new(0, 2))] {
        let _: Outcome = game.play(action)?;
    }
    let moves = game.moves();
    assert_eq!((moves.len(), moves.clone().nth_back(1)), (2, Some(Move::Reveal(SAFE))));
    drop(moves);
    assert_eq!(game.three_bv_solved(), None::<usize>);
    Ok(())
}

#[test]
fn end_screens() {
    let game = Game::from_level(Level::BEGINNER, Start::Safe, u64::MAX);
    let seeded: Option<(Level, Start, u64)> = Game::seeded(&game);
    assert_eq!(seeded, Some((Level::BEGINNER, Start::Safe, u64::MAX)));
    let solution: Option<Grid<Clue>> = Game::into_solution(Game::new(&layout()));
    assert_eq!(solution, Some(annotate(&layout())));
}

#[test]
fn hint_buttons_and_bots() -> Tested {
    let view: Grid<Tile> = "1FX".parse()?;
    let hint: Option<Hint> = solver::next_hint(&view, 1)?;
    let moves: Vec<Pos> = solver::best_moves(&view, 1)?;
    assert_eq!(hint.as_ref().map(Hint::safe), Some(&moves[..]));
    assert_eq!(
        (Solver::new().next_hint(&view, 1)?, Solver::new().best_moves(&view, 1)?),
        (hint, moves)
    );
    assert_eq!(mbf::decode(b"0g"), Err(mbf::DecodeError::BadHex { offset: 1 }));
    Ok(())
}
