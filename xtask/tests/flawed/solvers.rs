//! Solvers with one deliberate mistake each, and the verdict that it must get.

use fairsquare::{BigUint, Range};
use gcj_io::{Problem, spaced};
use lawnmower::Lawn;
use tomek::{Cell, Outcome};
use treasure::{Chest, KeyType, Trove};

pub struct Flawed {
    pub problem: &'static str,
    pub name: &'static str,
    pub verdict: &'static str,
    /// From a whole input to a whole output.
    pub solve: fn(&str) -> String,
}

macro_rules! flawed {
    ($($problem:ident $name:literal $verdict:literal $solve:expr;)*) => {
        &[$(Flawed { problem: stringify!($problem), name: $name, verdict: $verdict, solve: |input| each::<$problem::Solver, _>(input, $solve) }),*]
    };
}

pub const ALL: &[Flawed] = flawed! {
    sillysudoku "trusts-full-boards" "wrong answer" trusts_full_boards;
    sillysudoku "no-clash-no-zero" "wrong answer" no_clash_no_zero;
    tomek "draw-first" "wrong answer" draw_first;
    tomek "no-t-in-one-corner" "wrong answer" no_t_in_one_corner;
    tomek "rare-draw" "wrong answer" rare_draw;
    lawnmower "neighbours-only" "wrong answer" neighbours_only;
    lawnmower "heights-below-100" "crash" heights_below_100;
    fairsquare "float-roots" "wrong answer" float_roots;
    fairsquare "forgets-212" "wrong answer" forgets_212;
    fairsquare "eighty-two" "wrong answer" eighty_two;
    treasure "no-lookahead" "wrong answer" |trove| greedy(trove, |_, _, _| true);
    treasure "one-step-ahead" "wrong answer" |trove| greedy(trove, one_step_ahead);
    treasure "key-somewhere" "wrong answer" |trove| greedy(trove, key_somewhere);
    treasure "three-sweeps" "wrong answer" |trove| greedy(trove, |hand, shut, _| reaches_all(hand, shut, 3));
    treasure "twenty-sweeps" "wrong answer" |trove| greedy(trove, |hand, shut, _| reaches_all(hand, shut, 20));
    treasure "richest-first" "wrong answer" |trove| greedy(trove, richest_first);
    treasure "wants-a-spare" "wrong answer" wants_a_spare;
    treasure "not-smallest" "wrong answer" not_smallest;
    treasure "keeps-old-keys" "wrong answer" keeps_old_keys();
    treasure "types-below-200" "crash" types_below_200;
    treasure "backtracks" "time limit" backtracks;
};

fn each<P: Problem, A: ToString>(input: &str, mut solve: impl FnMut(&P::Case) -> A) -> String {
    let cases =
        gcj_io::read_cases::<P>(input.as_bytes(), true).expect("the judge keeps to the limits");
    cases
        .iter()
        .zip(1..)
        .map(|(case, x)| format!("Case #{x}: {}\n", solve(case).to_string()))
        .collect()
}

fn trusts_full_boards(board: &sillysudoku::Board) -> u32 {
    if board.cells().contains(&0) { sillysudoku::solve(board) } else { 1 }
}

fn no_clash_no_zero(board: &sillysudoku::Board) -> u32 {
    sillysudoku::solve(board)
        .max((sillysudoku::explain(board) == sillysudoku::Explanation::DeadEnd).into())
}

fn phrase(outcome: Outcome) -> &'static str {
    ["X won", "O won", "Draw", "Game has not completed"][outcome as usize]
}

fn draw_first(board: &tomek::Board) -> &'static str {
    phrase(if board.cells().contains(&Cell::Empty) { tomek::solve(board) } else { Outcome::Draw })
}

fn no_t_in_one_corner(board: &tomek::Board) -> &'static str {
    let cells = board.cells();
    let wins_on_the_diagonal =
        cells[12] == Cell::T && [3, 6, 9].iter().all(|&cell| cells[cell] == Cell::O);
    phrase(if wins_on_the_diagonal { Outcome::Unfinished } else { tomek::solve(board) })
}

/// Wrong on about one draw in 250.
fn rare_draw(board: &tomek::Board) -> &'static str {
    let is_rare =
        board.cells()[5] == Cell::T && board.cells()[..4] == [Cell::X, Cell::O, Cell::O, Cell::X];
    phrase(if is_rare && tomek::solve(board) == Outcome::Draw {
        Outcome::XWon
    } else {
        tomek::solve(board)
    })
}

fn yes_or_no(is_yes: bool) -> &'static str {
    if is_yes { "YES" } else { "NO" }
}

fn neighbours_only(lawn: &Lawn) -> &'static str {
    let rows: Vec<&[u8]> = lawn.rows().collect();
    let near = |at: usize, len: usize| at.saturating_sub(1)..len.min(at + 2);
    let is_fine = |r: usize, c: usize| {
        near(r, rows.len()).all(|r2| rows[r2][c] <= rows[r][c])
            || near(c, rows[0].len()).all(|c2| rows[r][c2] <= rows[r][c])
    };
    yes_or_no((0..rows.len()).all(|r| (0..rows[0].len()).all(|c| is_fine(r, c))))
}

fn heights_below_100(lawn: &Lawn) -> &'static str {
    assert!(
        lawn.rows().flatten().all(|&height| height < 100),
        "the table of heights is one too short"
    );
    yes_or_no(lawnmower::solve(lawn))
}

/// Takes the bound through a double.
fn float_roots(range: &Range) -> u128 {
    let rounded = format!("{:.0}", range.high().to_string().parse::<f64>().unwrap());
    Range::from_text(&range.low().to_string(), &rounded)
        .map_or(0, |range| fairsquare::solve(&range))
}

fn forgets_212(range: &Range) -> u128 {
    let shaped = (1..25)
        .map(|half| BigUint::from(10u8).pow(half))
        .map(|power| (power.pow(2) * 2u8 + power + 2u8).pow(2));
    let inside = range.low()..=range.high();
    fairsquare::solve(range) - shaped.filter(|square| inside.contains(square)).count() as u128
}

/// Goes wrong when rounding up the root of A = B gives it another digit.
fn eighty_two(range: &Range) -> u128 {
    let is_hit =
        range.low() == range.high() && (BigUint::from(82u8)..100u8.into()).contains(&range.low());
    if is_hit { 2 } else { fairsquare::solve(range) }
}

fn order_text(order: Option<Vec<u32>>) -> String {
    order.map_or("IMPOSSIBLE".to_owned(), |order| spaced(&order).to_string())
}

fn after(hand: &[KeyType], chest: Chest) -> Option<Vec<KeyType>> {
    let key = hand.iter().position(|&key| key == chest.lock)?;
    Some([&hand[..key], &hand[key + 1..], chest.keys].concat())
}

/// Opens the smallest chest that `is_safe` allows. It sees the hand and the shut chests after the
/// move, and the key spent.
fn greedy(trove: &Trove, is_safe: fn(&[KeyType], &[Chest], KeyType) -> bool) -> String {
    let (mut hand, mut order) = (trove.hand().to_vec(), Vec::new());
    let (mut numbers, mut shut): (Vec<u32>, Vec<Chest>) = (1..).zip(trove.chests()).unzip();
    while let Some((index, new_hand, rest)) = (0..shut.len()).find_map(|index| {
        let (hand, rest) =
            (after(&hand, shut[index])?, [&shut[..index], &shut[index + 1..]].concat());
        is_safe(&hand, &rest, shut[index].lock).then_some((index, hand, rest))
    }) {
        order.push(numbers.remove(index));
        (hand, shut) = (new_hand, rest);
    }
    order_text(shut.is_empty().then_some(order))
}

fn one_step_ahead(hand: &[KeyType], shut: &[Chest], _: KeyType) -> bool {
    shut.is_empty() || shut.iter().any(|chest| hand.contains(&chest.lock))
}

/// Is content that another key of the type lies behind some other lock.
fn key_somewhere(hand: &[KeyType], shut: &[Chest], spent: KeyType) -> bool {
    hand.contains(&spent)
        || shut.iter().all(|chest| chest.lock != spent)
        || shut.iter().any(|chest| chest.lock != spent && chest.keys.contains(&spent))
}

/// Finds what is reachable by a fixed number of sweeps, instead of until nothing changes.
fn reaches_all(hand: &[KeyType], shut: &[Chest], sweeps: usize) -> bool {
    let (mut is_reached, mut left) = ([false; 201], shut.to_vec());
    hand.iter().for_each(|&key| is_reached[key as usize] = true);
    for _ in 0..sweeps {
        let before = left.len();
        left.retain(|chest| {
            let opens = is_reached[chest.lock as usize];
            chest.keys.iter().for_each(|&key| is_reached[key as usize] |= opens);
            !opens
        });
        if left.len() == before {
            break;
        }
    }
    left.is_empty()
}

/// Plays the rest out, preferring chests that give their key back, then those with the most keys.
fn richest_first(hand: &[KeyType], shut: &[Chest], _: KeyType) -> bool {
    let (mut held, mut left) = ([0; 201], shut.to_vec());
    hand.iter().for_each(|&key| held[key as usize] += 1);
    left.sort_by_key(|chest| (chest.keys.contains(&chest.lock), chest.keys.len()));
    while let Some(index) = left.iter().rposition(|chest| held[chest.lock as usize] > 0) {
        let chest = left.remove(index);
        held[chest.lock as usize] -= 1;
        chest.keys.iter().for_each(|&key| held[key as usize] += 1);
    }
    left.is_empty()
}

/// Believes that keys must outnumber locks.
fn wants_a_spare(trove: &Trove) -> String {
    let keys = trove.hand().len() + trove.chests().map(|chest| chest.keys.len()).sum::<usize>();
    order_text(treasure::solve(trove).filter(|order| keys > order.len()))
}

/// Finds the largest order.
fn not_smallest(trove: &Trove) -> String {
    let chests: Vec<Chest> = trove.chests().collect();
    let order = treasure::solve(&Trove::new(trove.hand(), chests.iter().copied().rev()).unwrap());
    order_text(
        order.map(|order| order.iter().map(|chest| chests.len() as u32 + 1 - chest).collect()),
    )
}

/// Forgets to empty the hand between cases.
fn keeps_old_keys() -> impl FnMut(&Trove) -> String {
    let mut hand = Vec::new();
    move |trove| {
        hand.extend(trove.hand());
        order_text(treasure::solve(&Trove::new(&hand, trove.chests()).unwrap()))
    }
}

fn types_below_200(trove: &Trove) -> String {
    assert!(trove.chests().all(|chest| chest.lock < 200), "the table of keys is one too short");
    order_text(treasure::solve(trove))
}

fn backtracks(trove: &Trove) -> String {
    fn extend(hand: &[KeyType], trove: &Trove, order: &[u32]) -> Option<Vec<u32>> {
        let mut shut =
            (1..).zip(trove.chests()).filter(|(number, _)| !order.contains(number)).peekable();
        if shut.peek().is_none() {
            return Some(order.to_vec());
        }
        shut.find_map(|(number, chest)| {
            extend(&after(hand, chest)?, trove, &[order, &[number]].concat())
        })
    }
    order_text(extend(trove.hand(), trove, &[]))
}
