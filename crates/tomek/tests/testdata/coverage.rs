//! What Tomek's core covers, found by reading the boards as text.

use std::collections::HashSet;

use gcj_testkit::testdata::checks::{SEEDS, core_cases};
use gcj_testkit::testdata::{RandomFile, file_of};

use crate::PROBLEM;

type Line = [usize; 4];

fn lines() -> Vec<Line> {
    let mut lines = vec![[0, 5, 10, 15], [3, 6, 9, 12]];
    for index in 0..4 {
        lines.push([0, 1, 2, 3].map(|column| 4 * index + column));
        lines.push([0, 1, 2, 3].map(|row| 4 * row + index));
    }
    lines
}

struct Facts {
    wins: Vec<(Line, char)>,
    t: Option<usize>,
    empty: Vec<usize>,
}

fn boards(set: usize, seed: u64) -> Vec<Facts> {
    let mut boards = Vec::new();
    for case in core_cases(PROBLEM, set, seed) {
        let cells: Vec<char> = case.chars().filter(|&symbol| symbol != '\n').collect();
        let mut wins = Vec::new();
        for line in lines() {
            for player in ['X', 'O'] {
                if line.iter().all(|&cell| cells[cell] == player || cells[cell] == 'T') {
                    wins.push((line, player));
                }
            }
        }
        let t = cells.iter().position(|&symbol| symbol == 'T');
        let empty = (0..16).filter(|&cell| cells[cell] == '.').collect();
        boards.push(Facts { wins, t, empty });
    }
    boards
}

#[test]
fn both_sets_hold_each_ending_and_each_line_on_a_full_board() {
    for set in [1, 2] {
        for seed in SEEDS {
            let boards = boards(set, seed);
            let unwon: Vec<&Facts> = boards.iter().filter(|board| board.wins.is_empty()).collect();
            for cell in 0..16 {
                assert!(unwon.iter().any(|board| board.empty == [cell]), "only {cell} empty");
            }
            for t in (0..16).map(Some).chain([None]) {
                assert!(
                    unwon.iter().any(|board| board.empty.is_empty() && board.t == t),
                    "a draw with T at {t:?}"
                );
            }
            for line in lines() {
                for player in ['X', 'O'] {
                    let is_full_win =
                        |board: &Facts| board.wins == [(line, player)] && board.empty.is_empty();
                    assert!(boards.iter().any(is_full_win), "{player} on {line:?}");
                }
            }
        }
    }
}

#[test]
fn each_line_wins_alone_with_each_place_of_t() {
    for seed in SEEDS {
        let (first_set, second_set) = (boards(1, seed), boards(2, seed));
        for line in lines() {
            for t in line.map(Some).into_iter().chain([None]) {
                let has = |boards: &[Facts], player| {
                    boards.iter().any(|board| board.wins == [(line, player)] && board.t == t)
                };
                assert!(has(&first_set, 'X') || has(&first_set, 'O'), "{line:?}, T at {t:?}");
                if t.is_some() {
                    assert!(has(&first_set, 'X') && has(&first_set, 'O'), "{line:?}, T at {t:?}");
                }
                assert!(has(&second_set, 'X') && has(&second_set, 'O'), "{line:?}, T at {t:?}");
            }
        }
    }
}

#[test]
fn the_lines_family_has_every_line_with_the_t_at_every_place() {
    let random_file = RandomFile {
        family: Some("lines"),
        cases: 3000,
        ..RandomFile::mixed(PROBLEM.sets()[1], 1)
    };
    let mut seen = HashSet::new();
    for board in gcj_io::read_cases::<tomek::Solver>(
        file_of(&PROBLEM.generate(&random_file)).as_bytes(),
        false,
    )
    .unwrap()
    {
        let tomek::Explanation::Line { mark, cells } = tomek::explain(&board) else {
            panic!("{board}")
        };
        seen.insert((
            mark,
            cells,
            cells
                .iter()
                .position(|cell| board.cells()[4 * cell.row + cell.column] == tomek::Cell::T),
        ));
    }
    assert_eq!(seen.len(), 2 * 10 * 5);
}

#[test]
fn set_1_catches_a_lone_t_and_a_near_win_beside_a_win() {
    let survivors = gcj_testkit::testdata::checks::survivors(PROBLEM, PROBLEM.sets()[0], 0);
    assert!(!survivors.contains(&"lone-t-wins") && !survivors.contains(&"one-diagonal-at-most"));
}
