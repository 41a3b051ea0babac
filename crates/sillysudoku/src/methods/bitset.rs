//! `bitset`: there are only 288 finished grids, so list them once and count those that fit.
//!
//! For each row of the board and each of the 5⁴ ways to put clues in it, a table holds the set of
//! grids that agree, one bit per grid. A board's completions are the intersection of its four
//! rows' sets. Clues that clash agree with no grid, so they need no check of their own.
//!
//! Tested against a search over rows on every subset of the clues of several grids.

use crate::Board;
use crate::case::{EMPTY, are_peers};

const GRID_COUNT: usize = 288;
const WORDS: usize = GRID_COUNT.div_ceil(64);
const ROW_PATTERNS: usize = 5usize.pow(4);

type GridSet = [u64; WORDS];

/// The number of ways to finish `board`, from 0 to 288. Takes constant time.
#[inline(always)]
pub fn solve(board: &Board) -> u32 {
    agreeing_grids(board).iter().map(|word| word.count_ones()).sum()
}

/// The ways to finish `board`, in increasing order of their cells. Takes constant time.
pub fn completions(board: &Board) -> impl Iterator<Item = Board> + use<> {
    let grids = agreeing_grids(board);
    (0..GRID_COUNT)
        .filter(move |grid| grids[grid / 64] >> (grid % 64) & 1 == 1)
        .map(|grid| Board { cells: GRIDS[grid] })
}

#[inline(always)]
fn agreeing_grids(board: &Board) -> GridSet {
    let mut grids = [u64::MAX; WORDS];
    for (sets, &clues) in AGREEING.iter().zip(board.cells.as_chunks().0) {
        for (word, agreeing) in grids.iter_mut().zip(&sets[pattern(clues)]) {
            *word &= agreeing;
        }
    }
    grids
}

/// A row's cells as the digits of a number in base 5.
#[inline(always)]
const fn pattern(clues: [u8; 4]) -> usize {
    // One multiplication joins the digits into two pairs, and another joins the pairs.
    let pairs = u32::from_le_bytes(clues).wrapping_mul(5 << 8 | 1) >> 8 & 0x00FF_00FF;
    (pairs.wrapping_mul(25 << 16 | 1) >> 16) as usize
}

/// Every finished grid, in increasing order, by backtracking at compile time.
static GRIDS: [[u8; 16]; GRID_COUNT] = {
    let mut grids = [[EMPTY; 16]; GRID_COUNT];
    let found = add_completions(&mut grids, 0, [EMPTY; 16], 0);
    assert!(found == GRID_COUNT);
    grids
};

const fn add_completions(
    grids: &mut [[u8; 16]],
    mut found: usize,
    mut grid: [u8; 16],
    cell: usize,
) -> usize {
    if cell == 16 {
        grids[found] = grid;
        return found + 1;
    }
    while grid[cell] < 4 {
        grid[cell] += 1;
        let mut earlier = 0;
        while earlier < cell && !(grid[earlier] == grid[cell] && are_peers(earlier, cell)) {
            earlier += 1;
        }
        if earlier == cell {
            found = add_completions(grids, found, grid, cell + 1);
        }
    }
    found
}

/// Each grid's row agrees with the 16 patterns that show some subset of its digits.
static AGREEING: [[GridSet; ROW_PATTERNS]; 4] = {
    let mut sets = [[[0; WORDS]; ROW_PATTERNS]; 4];
    let mut index = 0;
    while index < GRID_COUNT * 4 * 16 {
        let (grid, row, shown) = (index / 64, index / 16 % 4, index % 16);
        let mut clues = [EMPTY; 4];
        let mut column = 0;
        while column < 4 {
            if shown >> column & 1 == 1 {
                clues[column] = GRIDS[grid][4 * row + column];
            }
            column += 1;
        }
        sets[row][pattern(clues)][grid / 64] |= 1 << (grid % 64);
        index += 1;
    }
    sets
};
