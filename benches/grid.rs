//! The everyday operations on a grid: parsing, printing, turning and searching.
//!
//! Each workload is built on first use, so that a filtered run pays only for what it times.

use std::{cell::LazyCell, hint::black_box};

use criterion::{Criterion, criterion_group, criterion_main};
use gridpuzzle::{Adjacency, Direction, Grid, Pos};

const SIDE: usize = 1000;
const ORIGIN: Pos = Pos::new(0, 0);
const CORNER: Pos = Pos::new(SIDE - 1, SIDE - 1);

fn bench<W, R>(c: &mut Criterion, name: &str, build: impl FnOnce() -> W, work: impl Fn(&W) -> R) {
    let workload = LazyCell::new(build);
    c.bench_function(name, |b| {
        let workload: &W = &workload;
        b.iter(|| work(black_box(workload)));
    });
}

/// The same random digits, from 1 to 9, on every run.
fn digits(side: usize) -> Grid<u8> {
    let mut state = 1_u64;
    Grid::from_fn(side, side, |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        1 + state.to_be_bytes()[0] % 9
    })
}

/// Whether each cell is open. Two in nine are not, but the top and right edges all are.
fn maze(side: usize) -> Grid<bool> {
    let digits = digits(side);
    Grid::from_fn(side, side, |pos| digits[pos] > 2 || pos.row == 0 || pos.col == side - 1)
}

fn text(c: &mut Criterion) {
    let plain = || digits(SIDE).to_string();
    let spaced = || format!("{:3}", digits(SIDE));
    bench(c, "parse/chars", plain, |text| text.parse::<Grid<char>>().unwrap());
    bench(c, "parse/bytes", plain, |text| text.parse::<Grid<u8>>().unwrap());
    bench(c, "parse/digits", plain, |text| Grid::parse_with(text, |c| c.to_digit(10)).unwrap());
    bench(c, "parse/padded", plain, |text| Grid::parse_padded(text, ' ', Some).unwrap());
    bench(c, "parse/fields", spaced, |text| {
        Grid::parse_fields(text, ' ', |field| field.parse::<u32>().ok()).unwrap()
    });
    let chars = || digits(SIDE).map(|digit| char::from(b'0' + digit));
    bench(c, "print/chars", chars, Grid::to_string);
    bench(c, "print/numbers", || digits(SIDE), Grid::to_string);
}

fn turns(c: &mut Criterion) {
    for side in [141, 1000, 4096] {
        let chars = || digits(side).map(|&digit| char::from(digit));
        bench(c, &format!("transposed/bytes/{side}"), || digits(side), Grid::transposed);
        bench(c, &format!("transposed/chars/{side}"), chars, Grid::transposed);
        bench(c, &format!("rotated_right/bytes/{side}"), || digits(side), Grid::rotated_right);
    }
}

fn searches(c: &mut Criterion) {
    let (four, walls, tolls) = (Adjacency::FOUR, || maze(SIDE), || digits(SIDE));
    bench(c, "search/distances", walls, |open| open.distances([ORIGIN], four, |_, &to| to));
    bench(c, "search/ten steps", walls, |open| {
        open.shortest_path([ORIGIN], Pos::new(0, 10), four, |_, &to| to).unwrap()
    });
    bench(c, "search/cheapest_path", tolls, |tolls| {
        tolls.cheapest_path([ORIGIN], CORNER, four, |_, to| Some(tolls[to].into())).unwrap()
    });
    bench(c, "search/explore with a facing", || maze(300), count_facings);
}

fn count_facings(open: &Grid<bool>) -> usize {
    let moves = |pos, facing: Direction| {
        let ahead = open.step(pos, facing).filter(|&to| open[to]).map(|to| (to, facing, 1));
        ahead.into_iter().chain([(pos, facing.turn_left(), 1000), (pos, facing.turn_right(), 1000)])
    };
    open.explore([(ORIGIN, Direction::Right)], moves).count()
}

criterion_group!(benches, text, turns, searches);
criterion_main!(benches);
