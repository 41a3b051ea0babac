//! Answers, against a naive referee and the moves of real games.

use gcj_io::Problem;
use proptest::prelude::*;
use tomek::{Board, Cell, Explanation, Outcome, Solver};

type Cells = [Cell; 16];

/// Walks four steps from every cell in every direction, knowing nothing of the ten lines.
fn holds_line(cells: &Cells, mark: Cell) -> bool {
    let counts = |row: i32, column: i32| {
        (0..4).contains(&row)
            && (0..4).contains(&column)
            && [mark, Cell::T].contains(&cells[(4 * row + column) as usize])
    };
    for row in 0..4 {
        for column in 0..4 {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                // The far end first, since it is usually off the board.
                if (0..4).rev().all(|step| counts(row + step * down, column + step * right)) {
                    return true;
                }
            }
        }
    }
    false
}

fn referee(cells: &Cells) -> Option<Outcome> {
    match (holds_line(cells, Cell::X), holds_line(cells, Cell::O)) {
        (true, true) => None,
        (true, false) => Some(Outcome::XWon),
        (false, true) => Some(Outcome::OWon),
        _ if cells.contains(&Cell::Empty) => Some(Outcome::Unfinished),
        _ => Some(Outcome::Draw),
    }
}

/// Returns the outcome, unless both players have a line.
fn check(cells: &Cells) -> Option<Outcome> {
    let (board, outcome) = (Board::new(*cells).ok(), referee(cells));
    for info in Solver::METHODS {
        assert_eq!(
            board.map(|board| info.method.solve(&board).unwrap()),
            outcome,
            "{}: {cells:?}",
            info.name
        );
    }
    match board.map(|board| tomek::explain(&board)) {
        Some(Explanation::Line { mark, cells: line }) => {
            // The four cells named must win on their own.
            let mut alone = [Cell::Empty; 16];
            for cell in line {
                let index = 4 * cell.row + cell.column;
                alone[index] = cells[index];
            }
            assert!(holds_line(&alone, mark) && referee(&alone) == outcome);
        }
        Some(Explanation::NoLine { empty_cells }) => {
            assert_eq!(empty_cells, cells.iter().filter(|&&cell| cell == Cell::Empty).count());
            assert_eq!(
                outcome,
                Some(if empty_cells == 0 { Outcome::Draw } else { Outcome::Unfinished })
            );
        }
        other => assert_eq!(other, None),
    }
    outcome
}

/// Plays every game that has the `T` at `t` and keeps to the `playable` cells, and returns the
/// number of positions. Only the referee decides which arise, so the count owes nothing to the
/// crate. `is_reachable`, which plays no games, must accept exactly the same boards.
fn check_every_game(t: Option<usize>, playable: &[usize]) -> usize {
    // A board's code has a digit in base 3 for each playable cell.
    const DIGITS: [Cell; 3] = [Cell::Empty, Cell::X, Cell::O];
    let mut cells = [Cell::Empty; 16];
    if let Some(t) = t {
        cells[t] = Cell::T;
    }
    // A move raises the code, so one pass in order finds every position.
    let mut is_reached = vec![false; 3usize.pow(playable.len() as u32)];
    is_reached[0] = true;
    let mut positions = 0;
    for code in 0..is_reached.len() {
        let mut rest = code;
        for &cell in playable {
            cells[cell] = DIGITS[rest % 3];
            rest /= 3;
        }
        let is_reachable = Board::new(cells).is_ok_and(|board| board.is_reachable());
        assert_eq!(is_reachable, is_reached[code], "{cells:?}");
        if !is_reached[code] {
            continue;
        }
        positions += 1;
        if check(&cells) == Some(Outcome::Unfinished) {
            let moves = playable.iter().filter(|&&cell| cells[cell] != Cell::Empty).count();
            let digit = if moves % 2 == 0 { 1 } else { 2 };
            for (place, &cell) in playable.iter().enumerate() {
                if cells[cell] == Cell::Empty {
                    is_reached[code + digit * 3usize.pow(place as u32)] = true;
                }
            }
        }
    }
    positions
}

#[test]
fn every_game_on_twelve_cells_with_the_t_in_a_corner() {
    // With the T, these make two rows, a column and both diagonals.
    check_every_game(Some(0), &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15]);
}

/// Not a published figure, so two tests count it in different ways.
const POSITIONS_WITH_A_T: usize = 51_367_784;

#[test]
#[ignore = "takes about a minute"]
fn every_reachable_position() {
    let all_cells: Vec<usize> = (0..16).collect();
    // The published number of positions of 4×4 tic-tac-toe.
    assert_eq!(check_every_game(None, &all_cells), 9_722_011);

    let mut with_t = 0;
    for t in 0..16 {
        let mut playable = all_cells.clone();
        playable.remove(t);
        with_t += check_every_game(Some(t), &playable);
    }
    assert_eq!(with_t, POSITIONS_WITH_A_T);
}

/// Counts positions move by move, as pairs of masks, sharing no code with the crate or the referee.
fn count_positions(t: usize) -> usize {
    const LINE_MASKS: [u16; 10] =
        [0x000F, 0x00F0, 0x0F00, 0xF000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];
    let t_mask: u16 = 1 << t;
    let mut count = 0;
    // The cells of the player to move, and of the one who has just moved.
    let mut positions = vec![(t_mask, t_mask)];
    while !positions.is_empty() {
        count += positions.len();
        let mut next = Vec::new();
        for (mover, other) in positions {
            let is_over = LINE_MASKS.iter().any(|&line| line & !other == 0);
            for cell in 0..16 {
                if !is_over && (mover | other) & (1 << cell) == 0 {
                    next.push((other, mover | (1 << cell)));
                }
            }
        }
        next.sort_unstable();
        next.dedup();
        positions = next;
    }
    count
}

#[test]
#[ignore = "takes several seconds"]
fn positions_with_a_t_counted_move_by_move() {
    // Turning and mirroring the board keeps its lines, so only the kind of the T's cell matters.
    let corners = 4 * count_positions(0);
    let edges = 8 * count_positions(1);
    let centres = 4 * count_positions(5);
    assert_eq!(corners + edges + centres, POSITIONS_WITH_A_T);
}

#[test]
fn outcomes_display_as_the_contest_words_them() {
    assert_eq!(Outcome::XWon.to_string(), "X won");
    assert_eq!(Outcome::OWon.to_string(), "O won");
    assert_eq!(Outcome::Draw.to_string(), "Draw");
    assert_eq!(Outcome::Unfinished.to_string(), "Game has not completed");
}

#[test]
fn every_set_of_cells_for_each_player() {
    for mask in 0..=u16::MAX {
        for (mark, other) in [(Cell::X, Cell::Empty), (Cell::O, Cell::Empty), (Cell::X, Cell::O)] {
            check(&std::array::from_fn(|cell| if mask >> cell & 1 == 1 { mark } else { other }));
        }
    }
}

#[test]
fn a_second_t_is_unreachable() {
    assert!(!Board::from_rows(&["T...", "...T", "....", "...."]).unwrap().is_reachable());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(5000))]

    #[test]
    fn random_boards(cells in prop::array::uniform16(prop::sample::select(&[Cell::Empty, Cell::X, Cell::O, Cell::T][..]))) {
        check(&cells);
        // A displayed board parses back.
        if let Ok(board) = Board::new(cells) {
            prop_assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
        }
    }
}
