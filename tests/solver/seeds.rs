//! No-guess seeds from version 0.1.0. Players share them, so their boards may never change.

use gridpuzzle::{
    Pos,
    minesweeper::{Level, Start},
};

/// Height, width and mines.
type Size = (usize, usize, usize);

/// A level, a first click, and the digest of the boards of seeds 0 to 9.
const PINNED: [(Size, (usize, usize), u64); 18] = [
    ((9, 9, 10), (0, 0), 2_421_925_991_736_460_664),
    ((9, 9, 10), (4, 4), 3_995_388_275_839_822_246),
    ((9, 9, 10), (8, 3), 8_860_270_826_205_901_612),
    ((16, 16, 40), (0, 0), 2_778_753_096_986_728_776),
    ((16, 16, 40), (8, 8), 8_758_546_793_115_561_518),
    ((16, 16, 40), (15, 3), 5_724_135_460_919_105_886),
    ((16, 30, 99), (0, 0), 2_005_929_868_834_504_034),
    ((16, 30, 99), (8, 15), 11_852_753_754_923_932_170),
    ((16, 30, 99), (15, 3), 8_276_332_532_251_168_550),
    ((8, 20, 45), (0, 0), 10_836_921_600_255_113_570),
    ((8, 20, 45), (4, 10), 17_276_204_626_345_884_664),
    ((8, 20, 45), (7, 3), 4_225_345_623_836_074_304),
    ((30, 7, 50), (0, 0), 2_829_464_684_894_151_176),
    ((30, 7, 50), (15, 3), 8_963_825_443_811_759_472),
    ((30, 7, 50), (29, 3), 8_629_020_841_344_776_738),
    ((50, 50, 520), (0, 0), 8_747_181_627_168_909_738),
    ((50, 50, 520), (25, 25), 15_072_589_117_855_642_138),
    ((50, 50, 520), (49, 3), 1_504_667_596_866_917_314),
];

#[test]
fn every_level_and_first_click_keeps_its_boards() {
    for ((height, width, mines), (row, col), expected) in PINNED {
        let (level, first) = (Level::new(height, width, mines).unwrap(), Pos::new(row, col));
        let cells = (0..10).flat_map(|seed| level.generate(Start::NoGuess, first, seed).unwrap());
        let digest = cells.fold(0_u64, |sum, mine| sum.wrapping_mul(31).wrapping_add(mine.into()));
        assert_eq!(digest, expected, "{level:?} from {first}");
    }
}
