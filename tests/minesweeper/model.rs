//! A game kept in step with the literal rules, and the boards and moves to try it on.

use std::assert_matches;

use gridpuzzle::{
    Grid, Pos,
    minesweeper::{Game, MoveError, Outcome, Status},
};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::rules;

pub fn layout(text: &str) -> Grid<bool> {
    Grid::parse_with(text, |c| Some(c == '*')).unwrap()
}

/// Layouts from empty to full: small, one cell thin, and on both sides of a word of 64 cells.
pub fn layouts() -> impl Strategy<Value = Grid<bool>> {
    let long = || prop_oneof![62..67_usize, 126..131_usize, 190..200_usize];
    let size = prop_oneof![
        4 => (0..10_usize, 0..10_usize),
        3 => (1..9_usize, long()),
        1 => (long(), 1..4_usize),
    ];
    let per_hundred = prop::sample::select(&[0, 2, 6, 12, 20, 50, 90, 100][..]);
    (size, per_hundred).prop_perturb(|((height, width), mines), mut random| {
        Grid::from_fn(height, width, |_| random.next_u32() % 100 < mines)
    })
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Reveal,
    ToggleFlag,
    Chord,
    Undo,
}

/// Where a move goes. Blind moves alone would end most games at once, and seldom chord.
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    /// Just outside, too.
    Anywhere,
    Safe,
    Open,
    ShutBesideOpen,
}

pub type Move = (Action, Aim, Index);

pub fn moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    use {Action::*, Aim::*};
    let any_action = prop::sample::select(&[Reveal, ToggleFlag, Chord][..]);
    let kind = prop_oneof![
        3 => (any_action, Just(Anywhere)),
        3 => Just((Reveal, Safe)),
        1 => Just((ToggleFlag, Safe)),
        4 => Just((ToggleFlag, ShutBesideOpen)),
        4 => Just((Chord, Open)),
        3 => Just((Undo, Anywhere)),
    ];
    vec((kind, any::<Index>()).prop_map(|((action, aim), index)| (action, aim, index)), 0..most)
}

pub struct Checked {
    pub game: Game,
    literal: rules::Game,
    earlier: Vec<(Game, rules::Game)>,
}

impl Checked {
    pub fn new(mines: &Grid<bool>) -> Self {
        Self { game: Game::new(mines), literal: rules::Game::new(mines), earlier: Vec::new() }
    }

    pub fn play(&mut self, moves: &[Move]) {
        self.assert_same();
        for &(action, aim, index) in moves {
            let Some(pos) = self.target(aim, index) else { continue };
            match action {
                Action::Reveal => self.make(pos, Game::reveal, rules::Game::reveal),
                Action::ToggleFlag => self.make(pos, Game::toggle_flag, rules::Game::toggle_flag),
                Action::Chord => self.make(pos, Game::chord, rules::Game::chord),
                Action::Undo => self.undo(),
            }
            self.assert_same();
        }
    }

    fn target(&self, aim: Aim, index: Index) -> Option<Pos> {
        let rules::Game { mines, view } = &self.literal;
        let is_open = |pos| !matches!(view[pos], 'X' | 'F');
        let is_wanted = |&pos: &Pos| match aim {
            Aim::Anywhere => true,
            _ if !mines.contains(pos) => false,
            Aim::Safe => !mines[pos] && !is_open(pos),
            Aim::Open => is_open(pos),
            Aim::ShutBesideOpen => !is_open(pos) && view.neighbours8(pos).any(is_open),
        };
        let beyond = Grid::filled(mines.height() + 1, mines.width() + 1, ());
        let targets: Vec<_> = beyond.positions().filter(is_wanted).collect();
        (!targets.is_empty()).then(|| *index.get(&targets))
    }

    fn make(
        &mut self,
        pos: Pos,
        real: fn(&mut Game, Pos) -> Result<Outcome, MoveError>,
        literal: fn(&mut rules::Game, Pos),
    ) {
        let (game, before) = (self.game.clone(), self.literal.clone());
        let result = real(&mut self.game, pos);
        let (height, width) = (before.view.height(), before.view.width());
        if !before.view.contains(pos) {
            return assert_eq!(result, Err(MoveError::Outside { pos, height, width }));
        } else if before.status() != Status::Playing {
            return assert_eq!(result, Err(MoveError::GameOver));
        }
        literal(&mut self.literal, pos);
        let (outcome, view) = (result.unwrap(), &self.literal.view);
        let changed: Vec<_> = view.positions().filter(|&at| view[at] != before.view[at]).collect();
        let mut reported: Vec<_> = outcome.changed().collect();
        reported.sort_unstable();
        assert_eq!(reported, changed);
        match changed.first().map(|&at| (at, view[at])) {
            None => return assert_eq!(outcome, Outcome::Unchanged),
            Some((at, '*')) => assert_eq!(outcome, Outcome::Exploded(at)),
            Some((at, 'F')) => assert_eq!(outcome, Outcome::Flagged(at)),
            Some((at, 'X')) => assert_eq!(outcome, Outcome::Unflagged(at)),
            _ => assert_matches!(&outcome, Outcome::Opened(all) if all.count() == changed.len()),
        }
        assert_eq!(self.game.last_outcome(), Some(outcome.clone()));
        self.earlier.push((game, before));
    }

    fn undo(&mut self) {
        assert_eq!(self.game.undo(), !self.earlier.is_empty());
        if let Some((game, literal)) = self.earlier.pop() {
            assert_eq!((&self.game, self.game.last_outcome()), (&game, game.last_outcome()));
            self.literal = literal;
        }
    }

    fn assert_same(&self) {
        let (game, rules::Game { mines, view }) = (&self.game, &self.literal);
        let shown = |wanted| view.iter().filter(|&&tile| tile == wanted).count();
        let total = mines.iter().filter(|&&mine| mine).count();
        assert_eq!(&game.view().map(|&tile| char::from(tile)), view);
        assert_eq!(game.status(), self.literal.status());
        assert_eq!(game.total_mines(), total);
        assert_eq!(game.mines_left(), total.cast_signed() - shown('F').cast_signed());
        assert_eq!(game.unopened_count(), shown('X') + shown('F'));

        let is_over = game.status() != Status::Playing;
        let solution = game.solution().map(|clues| clues.map(|&clue| char::from(clue)));
        assert_eq!(solution, is_over.then(|| rules::annotate(mines)));
        let is_wrong = |&pos: &Pos| is_over && view[pos] == 'F' && !mines[pos];
        assert!(game.wrong_flags().eq(view.positions().filter(is_wrong)));
    }
}
