//! Marks all of one student's work. Nothing that may be a solution is passed over in silence.

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use anyhow::{Error, Result, ensure};
use gcj_io::internal::{escape, escape_path, first_few};

use super::marker::{HandedBack, Marked, Marker};
use super::placing::{self, Problem};
use super::roles::{self, Role};
use crate::finding::students::Student;
use crate::finding::unpack::Unpacked;
use crate::process::{self, Interrupted};
use crate::report::gradebook::Row;
use crate::report::grades::Grade;
use crate::solution::{self, Language, NoEntryPoint, Prepared};

pub(crate) const FEEDBACK_NAME: &str = "feedback.txt";
const MAX_NAMES_SHOWN: usize = 5;

/// The best solution so far for one problem.
struct Best {
    name: PathBuf,
    language: Option<Language>,
    marked: Marked,
    /// The student's other solutions for it.
    others: Vec<PathBuf>,
}

/// A source that could not be judged or placed.
struct Doubt {
    name: PathBuf,
    /// The index of its problem, if that is known.
    problem: Option<usize>,
    cause: Error,
}

struct Marking<'a> {
    markers: &'a [Marker],
    best: Vec<Option<Best>>,
    doubts: Vec<Doubt>,
    /// Each leaves the total empty.
    faults: Vec<String>,
    notes: Vec<String>,
}

/// Returns the student's row, and the files to hand back.
pub(crate) fn mark_student(
    student: &Student,
    work: Result<Unpacked>,
    markers: &[Marker],
) -> (Row, HandedBack) {
    let best = markers.iter().map(|_| None).collect();
    let mut marking =
        Marking { markers, best, doubts: Vec::new(), faults: Vec::new(), notes: Vec::new() };
    if student.is_late {
        marking.notes.push("handed in late".to_owned());
    }
    if let Err(error) = work.and_then(|work| marking.mark_all(&work)) {
        marking.faults.push(format!("{error:#}"));
    }
    marking.finish(&student.name)
}

impl Marking<'_> {
    fn mark_all(&mut self, work: &Unpacked) -> Result<()> {
        let folder = work.folder.path();
        self.faults.extend(work.faults.iter().cloned());
        let (mut sources, mut documents) = (Vec::new(), Vec::new());
        for name in &work.files {
            match roles::role(folder, name) {
                role @ (Role::Source | Role::Test) => {
                    self.mark_source(folder, name, role)?;
                    if role == Role::Source {
                        sources.push(folder.join(name));
                    }
                }
                Role::Foreign => self
                    .faults
                    .push(format!("{}: the judge cannot run this kind of file", escape_path(name))),
                Role::Document => documents.push(name),
                Role::NoWork => {}
            }
        }

        self.settle_doubts(folder, &sources);
        for name in &documents {
            if let Some(index) = placing::named_by(name).and_then(|problem| self.index_of(problem))
                && self.best[index].is_none()
            {
                self.notes
                    .push(format!("{} is no source, and counts for nothing", escape_path(name)));
            }
        }
        if sources.is_empty() && self.faults.is_empty() && self.best.iter().all(Option::is_none) {
            if documents.is_empty() {
                self.notes.push("no solution was handed in".to_owned());
            } else {
                self.faults.push(format!(
                    "there is no source, only {}",
                    first_few(documents.iter().map(|name| escape_path(name)), MAX_NAMES_SHOWN)
                ));
            }
        }
        Ok(())
    }

    /// Fails only on Ctrl-C.
    fn mark_source(&mut self, folder: &Path, name: &Path, role: Role) -> Result<()> {
        let (path, setup) = (folder.join(name), &self.markers[0].setup);
        let asked: Vec<Problem> =
            self.markers.iter().map(|marker| marker.settings.problem).collect();
        let named = if let [only] = asked[..] { Some(only) } else { placing::named_by(name) };
        let placed = match named {
            _ if role == Role::Test => placing::by_sample(&path, &asked[..1], setup),
            Some(only) if asked.len() == 1 => {
                placing::prepare(&path, only, setup).map(|it| (only, it))
            }
            Some(named) => placing::confirm(&path, named, setup),
            None => placing::by_sample(&path, &asked, setup),
        };
        let problem = match &placed {
            Ok((problem, _)) => Some(*problem),
            Err(_) => named,
        };
        let index = problem.and_then(|problem| self.index_of(problem));
        let failure = match (placed, index) {
            (Ok((_, prepared)), Some(index)) => self.mark_for(index, name, &path, &prepared).err(),
            (Ok(_), None) => None,
            (Err(_), _) if role == Role::Test => None,
            (Err(cause), _) => Some(cause),
        };
        ensure!(!process::is_interrupted(), Interrupted);

        if let (Some(problem), None) = (problem, index) {
            let (name, problem) = (escape_path(name), problem.name());
            self.notes.push(format!("{name} is for {problem}, which is not being marked"));
        } else if let Some(cause) = failure {
            self.doubts.push(Doubt { name: name.to_owned(), problem: index, cause });
        }
        Ok(())
    }

    /// `None` if that problem is not being marked.
    fn index_of(&self, problem: Problem) -> Option<usize> {
        self.markers.iter().position(|marker| marker.settings.problem.name() == problem.name())
    }

    fn mark_for(
        &mut self,
        index: usize,
        name: &Path,
        path: &Path,
        prepared: &Prepared,
    ) -> Result<()> {
        let marker = &self.markers[index];
        let stem = format!("{}-counterexample", marker.settings.problem.name());
        let marked = marker.mark(path, prepared, &stem)?;
        let mut new = Best {
            name: name.to_owned(),
            language: prepared.language(),
            marked,
            others: Vec::new(),
        };
        match &mut self.best[index] {
            Some(best) if best.marked.mark.rank() >= new.marked.mark.rank() => {
                best.others.push(new.name)
            }
            best => {
                if let Some(old) = best.take() {
                    new.others = [old.others, vec![old.name]].concat();
                }
                *best = Some(new);
            }
        }
        Ok(())
    }

    /// Beside a solution that was judged, a helper or a tool does no harm. Any other doubt is a fault.
    fn settle_doubts(&mut self, folder: &Path, sources: &[PathBuf]) {
        if self.doubts.is_empty() {
            return;
        }
        let imported: Vec<PathBuf> = sources.iter().flat_map(|it| solution::imports(it)).collect();
        for mut doubt in std::mem::take(&mut self.doubts) {
            let (path, name) = (folder.join(&doubt.name), escape_path(&doubt.name));
            let has_solution = match doubt.problem {
                Some(index) => self.best[index].is_some(),
                None => self.best.iter().any(Option::is_some),
            };
            if has_solution && (doubt.cause.is::<NoEntryPoint>() || imported.contains(&path)) {
                continue;
            }
            let whole_program = [solution::imports(&path), vec![path]].concat();
            if has_solution && !whole_program.iter().any(|file| roles::could_print_a_label(file)) {
                self.notes.push(format!("{name} never says `Case`, so it is taken for a tool"));
                continue;
            }
            // The scratch folder's name differs in every run, and means nothing to the user.
            let start = escape_path(folder) + MAIN_SEPARATOR_STR;
            doubt.cause = Error::msg(format!("{:#}", doubt.cause).replace(&start, ""));
            self.faults.push(format!("{name}: {}", doubt.cause));
            self.doubts.push(doubt);
        }
    }

    fn finish(self, student: &str) -> (Row, HandedBack) {
        let is_complete = self.faults.is_empty();
        let mut notes: Vec<String> =
            self.faults.iter().map(|fault| format!("not judged: {fault}")).collect();
        notes.extend(self.notes);
        let (mut grades, mut files, mut reports) = (Vec::new(), Vec::new(), String::new());
        for (index, (marker, best)) in self.markers.iter().zip(self.best).enumerate() {
            reports += &format!("\n== {} ==\n", marker.settings.problem.handouts().title());
            let Some(Best { name, language, marked, others }) = best else {
                reports += "No solution was judged.\n";
                let doubt = self.doubts.iter().find(|doubt| doubt.problem == Some(index));
                grades.push(doubt.map(|doubt| Grade {
                    name: doubt.name.clone(),
                    language: Language::of(&doubt.name),
                    mark: Err(doubt.cause.to_string()),
                }));
                continue;
            };
            reports += &format!("The mark is that of {}.", escape_path(&name));
            if !others.is_empty() {
                let (problem, count) = (marker.settings.problem.name(), others.len() + 1);
                notes.push(format!("the best of {count} solutions counts for {problem}"));
                let others =
                    first_few(others.iter().map(|name| escape_path(name)), MAX_NAMES_SHOWN);
                reports += &format!(" No better: {others}.");
            }
            reports += &format!("\n\n{}", marked.text);
            files.extend(marked.files);
            grades.push(Some(Grade { name, language, mark: Ok(marked.mark) }));
        }

        let row = Row { name: student.to_owned(), grades, is_complete, notes };
        let total = row.total().map_or("no total yet".to_owned(), |total| format!("total {total}"));
        let mut feedback = format!("{}: {total}\n", escape(student.as_bytes()));
        for note in &row.notes {
            feedback += &format!("{note}\n");
        }
        files.push((FEEDBACK_NAME.into(), (feedback + &reports).into()));
        (row, files)
    }
}
