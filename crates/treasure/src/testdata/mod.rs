//! Treasure's test sets, and what is wrong with an order.

mod core_files;
mod draft;
mod edge_samples;
mod families;
mod flawed;

use gcj_io::text::spell_out;
use gcj_testkit::handouts;
use gcj_testkit::lines::is_number;
use gcj_testkit::testdata::{
    AnyProblem, CoreGenerator, EdgeSample, Family, Flawed, Handouts, SetRules, TestData, TestSet,
    any,
};

use self::draft::Draft;
use crate::case::{CONTEST_CHESTS, CONTEST_KEY_TYPES, CONTEST_KEYS};
use crate::describe::name_keys;
use crate::solver::MAX_CONTEST_CASES;
use crate::{ChestNumber, KeyType, Method, Solver, Trove};

const MAX_KEY_TYPE: KeyType = CONTEST_KEY_TYPES as KeyType;
const MAX_CASES: usize = MAX_CONTEST_CASES as usize;
/// How much of a bad word a message shows.
const MAX_SHOWN_BYTES: usize = 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub chests: usize,
    keys: usize,
}

/// This problem, as the judge lists it. A call that is not inlined lets other crates reuse the code
/// that is compiled here, which shortens a first build of the tests.
#[inline(never)]
pub fn any_problem() -> &'static dyn AnyProblem {
    any::<Solver>()
}

impl TestData for Solver {
    type Limits = Limits;

    const HANDOUTS: Handouts = handouts!("Google Code Jam 2013", Some("D"));
    const SETS: &[SetRules<Limits>] = &[
        SetRules {
            points: 20,
            max_cases: MAX_CASES,
            plain_millis: 70,
            limits: Limits { chests: 20, keys: 40 },
        },
        SetRules {
            points: 60,
            max_cases: MAX_CASES,
            plain_millis: 250,
            limits: Limits { chests: CONTEST_CHESTS as usize, keys: CONTEST_KEYS as usize },
        },
    ];
    const FILES_PER_SET: usize = 200;
    const FAMILIES: &[Family<Self>] = families::ALL;
    const FLAWED: &[Flawed] = flawed::ALL;
    const EDGE_SAMPLES: &[EdgeSample] = edge_samples::ALL;
    const SECOND_METHOD: Method = Method::Bfs;

    fn core(_set: TestSet) -> Vec<CoreGenerator<Self>> {
        core_files::files()
    }

    fn fits(trove: &Trove, limits: Limits) -> bool {
        let draft = Draft::of(trove);
        !trove.hand().is_empty()
            && draft.locks.len() <= limits.chests
            && draft.keys.len() <= limits.keys
            && draft.types().all(|key| key <= MAX_KEY_TYPE)
    }

    fn is_answer(text: &str) -> bool {
        text == "impossible" || text.split(' ').all(is_number)
    }

    fn simpler(trove: Trove) -> impl Iterator<Item = Trove> + 'static {
        Draft::of(&trove).simpler().filter_map(|draft| draft.build())
    }

    fn in_words(trove: &Trove) -> Option<String> {
        let mut text = format!("In hand: {}.\n", name_keys(trove.hand()));
        let chests: Vec<_> = trove.chests().collect();
        let mut first = 1;
        // Equal chests that stand side by side share one line.
        for run in chests.chunk_by(|a, b| a == b) {
            let (lock, keys) = (run[0].lock, name_keys(run[0].keys));
            let last = first + run.len() - 1;
            let subject = match run.len() {
                1 => format!("Chest {first}"),
                2 => format!("Each of chests {first} and {last}"),
                _ => format!("Each of chests {first} to {last}"),
            };
            text += &format!("{subject} needs key {lock}, and holds {keys}.\n");
            first = last + 1;
        }
        Some(text)
    }

    /// Replays the order.
    fn diagnose(trove: &Trove, answer: &[&[u8]]) -> Option<String> {
        if answer.first().is_none_or(|word| word.eq_ignore_ascii_case(b"IMPOSSIBLE")) {
            return None;
        }
        let chests: Vec<_> = trove.chests().collect();
        let mut hand = trove.hand().to_vec();
        let mut order = Vec::new();
        for (word, step) in answer.iter().zip(1..) {
            let Some(number) = chest_number(word, chests.len()) else {
                let word = spell_out(&word[..word.len().min(MAX_SHOWN_BYTES)]);
                return Some(format!(
                    "At step {step}, `{word}` is not a chest from 1 to {}.",
                    chests.len()
                ));
            };
            if order.contains(&number) {
                return Some(format!("At step {step}, chest {number} is already open."));
            }
            let chest = chests[number as usize - 1];
            let Some(key) = hand.iter().position(|&key| key == chest.lock) else {
                return Some(format!(
                    "At step {step}, chest {number} needs a key of type {}, and none is held.",
                    chest.lock
                ));
            };
            hand.swap_remove(key);
            hand.extend(chest.keys);
            order.push(number);
        }
        if order.len() < chests.len() {
            return Some(format!(
                "The order stops after {} of {} chests.",
                order.len(),
                chests.len()
            ));
        }
        let smallest = crate::solve(trove)?;
        let step = order.iter().zip(&smallest).position(|(theirs, ours)| theirs != ours)?;
        let (theirs, ours) = (order[step], smallest[step]);
        Some(format!(
            "The order works but is not the smallest: at step {} it opens chest {theirs}, where chest {ours} would have done.",
            step + 1
        ))
    }
}

/// The chest that `word` names, if it is a number from 1 to `chests`.
fn chest_number(word: &[u8], chests: usize) -> Option<ChestNumber> {
    let number: ChestNumber = str::from_utf8(word).ok()?.parse().ok()?;
    (1..=chests).contains(&(number as usize)).then_some(number)
}
