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
    (0..16).any(|start| {
        let runs = |(down, right)| {
            (0..4).rev().all(|step| counts(start / 4 + step * down, start % 4 + step * right))
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(runs)
    })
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
            line.map(|cell| 4 * cell.row + cell.column)
                .into_iter()
                .for_each(|index| alone[index] = cells[index]);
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

/// Plays every game with the `T` at `t`, then compares `is_reachable` on every board with that `T`.
fn check_every_game(t: Option<usize>) -> usize {
    let free: Vec<usize> = (0..16).filter(|&cell| Some(cell) != t).collect();
    let board_at = |mut code: usize| {
        let mut cells = [Cell::T; 16];
        for &cell in &free {
            (cells[cell], code) = ([Cell::Empty, Cell::X, Cell::O][code % 3], code / 3);
        }
        cells
    };
    // A move raises a board's code in base 3, so one pass in order finds every position.
    let mut reached = vec![false; 3usize.pow(free.len() as u32)];
    reached[0] = true;
    for code in 0..reached.len() {
        let cells = board_at(code);
        assert_eq!(
            Board::new(cells).is_ok_and(|board| board.is_reachable()),
            reached[code],
            "{cells:?}"
        );
        if reached[code] && check(&cells) == Some(Outcome::Unfinished) {
            let moves = cells.iter().filter(|cell| [Cell::X, Cell::O].contains(cell)).count();
            for (power, _) in
                free.iter().enumerate().filter(|&(_, &cell)| cells[cell] == Cell::Empty)
            {
                reached[code + (1 + moves % 2) * 3usize.pow(power as u32)] = true;
            }
        }
    }
    reached.iter().filter(|&&is_reached| is_reached).count()
}

#[test]
fn every_game_with_the_t_in_a_corner() {
    assert!(check_every_game(Some(0)) > 1_000_000);
}

#[test]
#[ignore = "takes about a minute"]
fn every_reachable_position() {
    // The published number of positions of 4×4 tic-tac-toe.
    assert_eq!(check_every_game(None), 9_722_011);
    let with_t: usize = (0..16).map(|t| check_every_game(Some(t))).sum();
    println!("{with_t} more positions have a T");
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
    }
}
