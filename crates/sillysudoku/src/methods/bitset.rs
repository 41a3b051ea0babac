//! `bitset`: there are only 288 finished grids, so list them once and count those that fit.
//!
//! For each row of the board and each of the 5⁴ ways to put clues in it, a table holds the set of
//! grids that agree, one bit per grid. A board's completions are the intersection of its four
//! rows' sets. Clues that clash agree with no grid, so they need no check of their own.
//!
//! With only five grids, and two rows that have clues, it would look like this:
//!
//! ```text
//! grids that agree with row 1    1 1 0 1 0
//! grids that agree with row 2    0 1 1 1 0
//! both, by bitwise AND           0 1 0 1 0    two completions
//! ```
//!
//! The compiler works out the tables. Rust allows `while` in such code, but not `for`.
//!
//! Tested against a search over rows on every subset of the clues of several grids.

use crate::Board;
use crate::case::{CELL_COUNT, EMPTY, MAX_DIGIT, SIDE, are_peers};

pub(crate) const GRID_COUNT: usize = 288;
const WORD_BITS: usize = u64::BITS as usize;
const WORD_COUNT: usize = GRID_COUNT.div_ceil(WORD_BITS);
/// A cell is empty, or holds one of the digits.
const CELL_VALUES: usize = MAX_DIGIT as usize + 1;
const ROW_PATTERNS: usize = CELL_VALUES.pow(SIDE as u32);

type Grid = [u8; CELL_COUNT];
/// A set of indexes into [`GRIDS`]. Grid 70 is bit 6 of word 1, because 70 = 1·64 + 6.
type GridSet = [u64; WORD_COUNT];

/// The number of ways to finish `board`, from 0 to 288. Takes constant time.
///
/// ```
/// let board = "1--- -42- -3-- ----".parse()?;
/// assert_eq!(sillysudoku::solve(&board), 3);
/// # Ok::<(), sillysudoku::Fault>(())
/// ```
#[inline(always)]
pub fn solve(board: &Board) -> u32 {
    let mut ways = 0;
    for word in agreeing_grids(board) {
        ways += word.count_ones();
    }
    ways
}

/// The ways to finish `board`, in increasing order of their cells. Takes constant time.
pub fn completions(board: &Board) -> impl Iterator<Item = Board> + use<> {
    let agreeing = agreeing_grids(board);
    (0..GRID_COUNT)
        .filter(move |&grid| contains(&agreeing, grid))
        .map(|grid| Board { cells: GRIDS[grid] })
}

#[inline(always)]
fn agreeing_grids(board: &Board) -> GridSet {
    let mut grids = [u64::MAX; WORD_COUNT];
    let (rows, _) = board.cells.as_chunks::<SIDE>();
    for (row, &clues) in rows.iter().enumerate() {
        let agreeing = &AGREEING[row][pattern(clues)];
        for word in 0..WORD_COUNT {
            grids[word] &= agreeing[word];
        }
    }
    grids
}

/// A row's cells a, b, c, d as the digits of a number in base 5: 125·a + 25·b + 5·c + d.
///
/// Computing that plainly takes a good part of a whole run, so this holds the cells in one `u32`
/// and uses two multiplications. Multiplying by 5·256 + 1 adds to each byte 5 times the one below
/// it. The same step on 16-bit halves, with 25, joins the pairs. For `-42-`, lowest byte first:
///
/// ```text
/// cells              0       4       2       0
/// times 5·256 + 1    0     5·0+4   5·4+2   5·2+0
/// pairs              4              10                bytes 1 and 3, moved down
/// joined             4            25·4+10             the upper half is the result, 110
/// ```
#[inline(always)]
const fn pattern(clues: [u8; SIDE]) -> usize {
    const BASE: u32 = CELL_VALUES as u32;
    const BYTES_0_AND_2: u32 = 0x00FF_00FF;

    let cells = u32::from_le_bytes(clues);
    let neighbours = cells.wrapping_mul((BASE << 8) + 1);
    let pairs = (neighbours >> 8) & BYTES_0_AND_2;
    let joined = pairs.wrapping_mul(((BASE * BASE) << 16) + 1);
    (joined >> 16) as usize
}

fn contains(set: &GridSet, grid: usize) -> bool {
    set[grid / WORD_BITS] & (1 << (grid % WORD_BITS)) != 0
}

const fn insert(set: &mut GridSet, grid: usize) {
    set[grid / WORD_BITS] |= 1 << (grid % WORD_BITS);
}

/// Every finished grid, in increasing order.
static GRIDS: [Grid; GRID_COUNT] = {
    let mut grids = [[EMPTY; CELL_COUNT]; GRID_COUNT];
    let mut found = 0;
    add_completions([EMPTY; CELL_COUNT], 0, &mut grids, &mut found);
    assert!(found == GRID_COUNT);
    grids
};

/// Fills `grid` from `cell` on in every way, and puts each result after the `found` ones in `grids`.
const fn add_completions(mut grid: Grid, cell: usize, grids: &mut [Grid], found: &mut usize) {
    if cell == CELL_COUNT {
        grids[*found] = grid;
        *found += 1;
        return;
    }
    let mut digit = 1;
    while digit <= MAX_DIGIT {
        grid[cell] = digit;
        if !clashes_with_earlier(&grid, cell) {
            add_completions(grid, cell + 1, grids, found);
        }
        digit += 1;
    }
}

const fn clashes_with_earlier(grid: &Grid, cell: usize) -> bool {
    let mut earlier = 0;
    while earlier < cell {
        if grid[earlier] == grid[cell] && are_peers(earlier, cell) {
            return true;
        }
        earlier += 1;
    }
    false
}

/// `AGREEING[row][pattern(clues)]` is the set of grids that agree with these clues in that row.
static AGREEING: [[GridSet; ROW_PATTERNS]; SIDE] =
    [sets_for_row(0), sets_for_row(1), sets_for_row(2), sets_for_row(3)];

const fn sets_for_row(row: usize) -> [GridSet; ROW_PATTERNS] {
    let mut sets = [[0; WORD_COUNT]; ROW_PATTERNS];
    let mut grid = 0;
    while grid < GRID_COUNT {
        // A grid agrees with exactly the patterns that show some subset of its row.
        let mut subset = 0;
        while subset < 1 << SIDE {
            let clues = show_subset(&GRIDS[grid], row, subset);
            insert(&mut sets[pattern(clues)], grid);
            subset += 1;
        }
        grid += 1;
    }
    sets
}

/// Keeps the columns whose bit is set in `subset`: 0b0110 turns the row `3421` into `-42-`.
const fn show_subset(grid: &Grid, row: usize, subset: usize) -> [u8; SIDE] {
    let mut clues = [EMPTY; SIDE];
    let mut column = 0;
    while column < SIDE {
        if subset & (1 << column) != 0 {
            clues[column] = grid[SIDE * row + column];
        }
        column += 1;
    }
    clues
}
