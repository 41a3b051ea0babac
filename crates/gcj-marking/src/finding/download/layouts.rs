//! A layout says whose each file of a download is. It is a list of regular expressions.
//!
//! An expression is matched from the start of a path. For `Ann Lee_17_assignsubmission_file/B.py`,
//! Moodle's gives the `name` `Ann Lee` and the `id` 17. The student's own path for the file is the
//! group `file`, or else what follows the match: `B.py`.
//!
//! Without a class list, a system's name counts inside a section's folder only if that system also
//! named something at the top of the download. Moodle's counts anywhere.
//!
//! To add a system, add it to [`System`] and [`System::BUILT_IN`], and give it a row in [`EXPRESSIONS`].

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::{Context, Result, anyhow, bail};
use gcj_io::text::Escaped;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::finding::listing::plain_names;

/// What gave a file its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
    /// Each folder, zip or loose file is a student.
    Plain,
    /// The coach wrote the expression.
    Custom,
}

/// The first expression that matches a path counts, so the plain one comes last.
///
/// Beside `name`, `id` and `file`, an expression here may use three more groups. `late` matches if
/// the work was late. `upload` is a number that no two files share. `entry` is a loose file's
/// extension, which makes `ann.py` and `ann.zip` two rows.
const EXPRESSIONS: [(System, &str); 7] = [
    // Ann Lee_17_assignsubmission_file/B.py, or _B.py in place of /B.py
    (System::Moodle, r"(?<name>[^/]+?)(_(?<id>\d+))?_assignsubmission_[^_/]*(_?/|_|$)"),
    // Round 1_alee_attempt_2026-12-01-10-00-00_B.py, or .txt in place of _B.py for the receipt.
    // Blackboard translates `attempt`. The title may hold a `_` too, so the receipt has the last word.
    (System::Blackboard, r"[^/]+?_(?<name>(?<id>[^/]+?))_[^_/]+_\d{4}(-\d\d){5}(_|\.txt$)"),
    // 101-77 - Ann Lee - Dec 1, 2026 915 PM/B.py, or " - " in place of the slash
    (System::Brightspace, r"(?<id>\d+)-\d+ - (?<name>[^/]+?) - [^/]*?\d{4}[^/]*?(/| - )"),
    // anon_Xy3_555_B.py
    (
        System::Canvas,
        r"(?<late>LATE_)?anon_(?<name>(?<id>[^_/]+))_((?<upload>\d+)_)?(?<file>[^/]+)$",
    ),
    // leeann_LATE_17_555_B.py
    (System::Canvas, r"(?<name>[^/]+?)(?<late>_LATE)?_(?<id>\d+)_(?<upload>\d+)_(?<file>[^/]+)$"),
    // leeann_17_text.html, for what the student typed into Canvas
    (System::Canvas, r"(?<name>[^/]+?)(?<late>_LATE)?_(?<id>\d+)_(?<file>(text|link)\.html)$"),
    // ann/B.py, ann.zip or ann.py
    (System::Plain, r"(?<name>[^/]+?)((\.zip)?/|(?<entry>\.[^./]*)?$)"),
];

impl System {
    const BUILT_IN: [(Self, &str); 5] = [
        (Self::Moodle, "moodle"),
        (Self::Blackboard, "blackboard"),
        (Self::Brightspace, "brightspace"),
        (Self::Canvas, "canvas"),
        (Self::Plain, "plain"),
    ];

    /// Its name after `--layout`.
    pub(super) fn name(self) -> &'static str {
        let found = Self::BUILT_IN.iter().find(|(system, _)| *system == self);
        found.map_or("custom", |(_, name)| name)
    }
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// A system's name, or the coach's expression.
    pub name: String,
    expressions: Vec<(System, Regex)>,
}

/// `--layout` takes this name for what the judge does without the option, except that it never stops.
pub const DETECTED: &str = "detected";

/// What a layout says about one path.
#[derive(Debug, PartialEq)]
pub(super) struct Owner<'a> {
    pub system: System,
    /// An accent is one character with its letter, however the path has it.
    pub name: String,
    pub id: Option<String>,
    pub is_late: bool,
    pub upload: Option<&'a str>,
    pub entry: &'a str,
    /// The start of the path, up to where the student's own path begins.
    pub prefix: String,
    pub own_path: String,
    pub is_folder: bool,
}

impl Owner<'_> {
    /// Moodle can also put its folder's name before each file's, which counts the same.
    pub fn is_in_systems_folder(&self) -> bool {
        self.system == System::Moodle
            || (self.system != System::Plain && self.prefix.ends_with('/'))
    }
}

impl Layout {
    /// Reads the argument of `--layout`.
    pub fn parse(text: &str) -> Result<Self> {
        if text == DETECTED {
            return Ok(Self::detected());
        }
        if let Some(&(system, name)) = System::BUILT_IN.iter().find(|(_, name)| *name == text) {
            return Ok(Self::built_in(name, |it| it == system));
        }
        let shown = Escaped(&text);
        let regex = Regex::new(text).map_err(|error| {
            // The last line names the mistake. The others repeat the user's text, unescaped.
            anyhow!("{}", error.to_string().lines().last().unwrap_or_default())
        });
        let regex = regex.with_context(|| format!("`{shown}` is not a regular expression"))?;
        if !regex.capture_names().any(|name| name == Some("name")) {
            let names = System::BUILT_IN.map(|(_, name)| name).join(", ");
            bail!("`{shown}` has no group (?<name>...), and is not one of {names}, {DETECTED}");
        }
        Ok(Self { name: text.to_owned(), expressions: vec![(System::Custom, regex)] })
    }

    /// Every built-in expression. [`Layout::fitted_to`] narrows it down.
    pub(super) fn detected() -> Self {
        Self::built_in(DETECTED, |_| true)
    }

    fn built_in(name: &str, is_wanted: impl Fn(System) -> bool) -> Self {
        let mut expressions = Vec::new();
        for (system, expression) in EXPRESSIONS {
            if is_wanted(system) {
                let regex = Regex::new(&format!("^{expression}")).expect("the table is fixed");
                expressions.push((system, regex));
            }
        }
        Self { name: name.to_owned(), expressions }
    }

    /// `plain` and the coach's own expression describe a path from its very start.
    pub(super) fn looks_through_wrappers(&self) -> bool {
        !matches!(self.expressions[0].0, System::Plain | System::Custom)
    }

    /// Whether a folder or a file can name a student by itself, with no system's marks around it.
    pub(super) fn has_plain_names(&self) -> bool {
        self.expressions.iter().any(|(system, _)| *system == System::Plain)
    }

    /// Keeps, of the detected systems, those that named something at the top of the download.
    /// A name further down, such as `ann/IMG_20261201_1015_1.jpg`, may only look like a system's.
    /// Moodle's marker cannot occur by chance, so it counts anywhere.
    pub(super) fn fitted_to(&self, paths: &[&str]) -> Self {
        let mut layout = self.clone();
        if self.name == DETECTED {
            let top: Vec<Owner> =
                paths.iter().filter_map(|path| self.owner_from(path, 0)).collect();
            let anywhere: Vec<Owner> = paths.iter().filter_map(|path| self.owner(path)).collect();
            let by_chance = systems_that_fit_by_chance(&top, &anywhere);
            layout.expressions.retain(|(system, _)| {
                let is_at_top = top.iter().any(|owner| owner.system == *system);
                matches!(system, System::Moodle | System::Plain)
                    || (is_at_top && !by_chance.contains(system))
            });
        }
        layout
    }

    /// The name to show. What was detected is called after a system only if that named every file.
    pub(super) fn name_for(&self, systems: &BTreeSet<System>) -> String {
        match systems.first() {
            _ if self.name != DETECTED => self.name.clone(),
            Some(system) if systems.len() == 1 => system.name().to_owned(),
            _ => System::Plain.name().to_owned(),
        }
    }

    /// A system's name counts in any folder, so `late/Cat_3_assignsubmission_file/B.py` is Cat's.
    pub(super) fn owner<'a>(&self, path: &'a str) -> Option<Owner<'a>> {
        let mut owner = self.owner_from(path, 0);
        for (slash, _) in path.match_indices('/') {
            if let Some(below) = self.owner_from(path, slash + 1)
                && certainty(Some(&below)) > certainty(owner.as_ref())
            {
                owner = Some(below);
            }
        }
        owner
    }

    /// Matches the expressions against the part of the path that begins at `start`.
    fn owner_from<'a>(&self, whole_path: &'a str, start: usize) -> Option<Owner<'a>> {
        let path = &whole_path[start..];
        for (system, regex) in &self.expressions {
            let Some(groups) = regex.captures(path) else { continue };
            let whole = groups.get_match();
            let group = |name| groups.name(name).map(|it| it.as_str()).filter(|it| !it.is_empty());
            let (0, Some(name)) = (whole.start(), group("name")) else { continue };
            let file = groups.name("file").map_or(whole.end()..path.len(), |file| file.range());
            let mut own_path = plain_names(&path[file.clone()]);
            // The match took the whole name, or all of it but the extension.
            if own_path.is_empty() || own_path.starts_with('.') {
                own_path = path.rsplit('/').next().unwrap_or_default().to_owned();
            }
            return Some(Owner {
                system: *system,
                name: name.nfc().collect(),
                id: group("id").map(String::from),
                is_late: group("late").is_some(),
                upload: group("upload"),
                entry: group("entry").unwrap_or_default(),
                prefix: whole_path[..start + file.start].to_owned(),
                own_path,
                is_folder: path.ends_with('/'),
            });
        }
        None
    }
}

/// Of two names on one path, the more certain one counts, or else the one nearer to the top.
#[derive(PartialEq, PartialOrd)]
enum Certainty {
    NoSystem,
    MayBeChance,
    Certain,
}

fn certainty(owner: Option<&Owner>) -> Certainty {
    match owner.map(|owner| owner.system) {
        None | Some(System::Plain | System::Custom) => Certainty::NoSystem,
        Some(System::Blackboard | System::Brightspace | System::Canvas) => Certainty::MayBeChance,
        Some(System::Moodle) => Certainty::Certain,
    }
}

/// A loose name such as `hw_2026_12_ann.py` looks like Canvas's by chance, and one with a date like
/// Blackboard's. Their downloads have more such names at the `top` than plain entries. In Canvas's, no
/// two files have the same upload number, each id goes with one name, and the files are not all one
/// student's.
fn systems_that_fit_by_chance(top: &[Owner], owners: &[Owner]) -> &'static [System] {
    let named = top.iter().filter(|owner| owner.system != System::Plain);
    let plain = owners.iter().filter(|owner| owner.system == System::Plain);
    let named: HashSet<&String> = named.map(|owner| &owner.prefix).collect();
    let plain: HashSet<&String> = plain.map(|owner| &owner.prefix).collect();
    if named.len() <= plain.len() {
        return &[System::Canvas, System::Blackboard];
    }
    let (mut uploads, mut names_by_id) = (HashSet::new(), HashMap::new());
    for owner in owners.iter().filter(|owner| owner.system == System::Canvas) {
        if owner.upload.is_some_and(|upload| !uploads.insert(upload))
            || *names_by_id.entry(&owner.id).or_insert(&owner.name) != &owner.name
            || owners.iter().all(|other| other.id == owner.id)
        {
            return &[System::Canvas];
        }
    }
    &[]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_names_the_student_and_her_own_path() {
        let layout = Layout::detected();
        for (path, name, id, own_path) in [
            ("Ann Lee_17_assignsubmission_file/a/B.py", "Ann Lee", Some("17"), "a/B.py"),
            ("Ann Lee_17_assignsubmission_file_/B.py", "Ann Lee", Some("17"), "B.py"),
            ("Ann Lee_17_assignsubmission_file_my_b.py", "Ann Lee", Some("17"), "my_b.py"),
            ("de_leeann_LATE_17_555_1_2_b.py", "de_leeann", Some("17"), "1_2_b.py"),
            ("leeann_17_text.html", "leeann", Some("17"), "text.html"),
            ("LATE_anon_Xy3_555_b.py", "Xy3", Some("Xy3"), "b.py"),
            ("dupontmanon_17_555_b.py", "dupontmanon", Some("17"), "b.py"),
            ("9-77 - Mary-Ann Lee - Dec 1, 2026 915 PM/B.py", "Mary-Ann Lee", Some("9"), "B.py"),
            ("9-77 - Ann - 1 December 2026 915 - B - new.py", "Ann", Some("9"), "B - new.py"),
            ("ann_2013_lawnmower.py", "ann_2013_lawnmower", None, "ann_2013_lawnmower.py"),
            ("Round 1_a_lee_尝试_2026-12-01-10-00-00_B.py", "a_lee", Some("a_lee"), "B.py"),
            ("Jose\u{301}/B.py", "José", None, "B.py"),
            ("a.lee/src/B.py", "a.lee", None, "src/B.py"),
        ] {
            let owner = layout.owner(path).unwrap();
            assert_eq!((&*owner.name, owner.id.as_deref(), &*owner.own_path), (name, id, own_path));
        }
    }

    #[test]
    fn an_expression_is_matched_from_the_start_and_needs_a_name() {
        let layout = Layout::parse(r"hw_(?<name>\w+)").unwrap();
        assert_eq!(layout.owner("hw_zoë.py").unwrap().own_path, "hw_zoë.py");
        assert_eq!(layout.owner("old/hw_ann.py"), None);
        for bad in ["moodel", "(?<name>", "(?<id>.*)", ""] {
            assert!(Layout::parse(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_system_counts_only_if_its_names_are_at_the_top_and_no_accident() {
        for (paths, system) in [
            (["ann_1_5_B.py", "late/bob_2_6_B.py"], System::Canvas),
            (["hw_2026_12_ann.py", "hw_2026_12_bob.py"], System::Plain),
            (["hw_2026_12_ann.py", "hw_2026_13_bob.py"], System::Plain),
            (["ann_2026_11_B.py", "bob_2026_12_B.py"], System::Plain),
            (["ann/a_1_5_B.py", "bob/b_2_6_B.py"], System::Plain),
            (["ann/B.py", "late/Bob_1_assignsubmission_file/B.py"], System::Moodle),
        ] {
            let owner = Layout::detected().fitted_to(&paths).owner(paths[1]).unwrap();
            assert_eq!(owner.system, system, "{paths:?}");
        }
    }
}
