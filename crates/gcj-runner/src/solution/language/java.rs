//! Builds Java. A source's package and class need not match its path, so the judge reads them from
//! the code.

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use super::command_line::CommandLine;
use super::import::Import;
use super::recipe::{BuildRequest, Recipe};
use super::tools::ToolSpec;
use crate::solution::scan::{is_word_character, tokens, words};
use crate::solution::scratch::TEMP_FOLDER;
use crate::solution::source::{Source, names_in};

pub(super) const COMPILER: ToolSpec = ToolSpec {
    package: "a JDK",
    variable: None,
    commands: &[&["javac"]],
    checks: &[&["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"]],
    library_variable: None,
    user_variables: &[],
};

/// Without perf data, Java writes nothing in the temporary folder. The locale is pinned because
/// `%d` prints other digits in some, and because the judge reads the messages.
const JVM_FLAGS: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en", "-Duser.country=US"];
/// A driver calls its class `Main`, as an editor's plug-in may too, so the judge gives it this name.
const DRIVER_CLASS: &str = "GcjJudgeDriver";
const CLASS_KEYWORDS: [&str; 4] = ["class", "enum", "interface", "record"];

/// The classes of the user's other packages that the source mentions. For `src/jam/a/A.java` in the
/// package `jam.a`, `import jam.util.*` is looked for in `src/jam/util`.
pub(super) fn imports(source: &Source) -> Vec<Import> {
    let root: PathBuf = Outline::new(source).package.iter().map(|_| "..").collect();
    let mut imports = Vec::new();
    for statement in source.scanned.code.split(';') {
        let mut parts = words(statement).filter(|&word| word != "static");
        if parts.next() != Some("import") {
            continue;
        }
        let mut folder = root.clone();
        for part in parts.take_while(|part| !part.starts_with(char::is_uppercase)) {
            folder.push(part);
        }
        for name in names_in(&source.folder().join(&folder)) {
            let class = name.to_str().and_then(|name| name.strip_suffix(".java"));
            if folder != root && class.is_some_and(|class| source.scanned.has_word(class)) {
                imports.push(Import::Path(folder.join(name)));
            }
        }
    }
    imports
}

/// `javac` wants a public class in a file of its name. It cannot open a name with an accent in
/// every locale.
pub(super) fn file_name(source: &Source) -> PathBuf {
    let outline = Outline::new(source);
    let stem = source.stem().replace(|c: char| !c.is_ascii(), "_");
    let folder: PathBuf = outline.package.iter().collect();
    folder.join(format!("{}.java", outline.public_class.unwrap_or(&stem)))
}

pub(super) fn recipes(request: &BuildRequest) -> Result<Vec<Recipe>> {
    let outline = Outline::new(request.source);
    let classes = request.folder.join("classes");
    let mut class_path = vec![classes.clone(), ".".into()];
    for entry in env::split_paths(&env::var_os("CLASSPATH").unwrap_or_default()) {
        // The user's current folder may hold anyone's classes.
        if entry != Path::new("") && entry != Path::new(".") {
            class_path.push(path::absolute(entry)?);
        }
    }
    // The entry `lib/*` means the jars in `lib`.
    let as_folder =
        |it: &PathBuf| if it.ends_with("*") { it.with_file_name("") } else { it.clone() };
    let libraries: Vec<PathBuf> =
        class_path.iter().filter(|it| it.is_absolute()).map(as_folder).collect();
    let class_path = env::join_paths(class_path).context("cannot make a class path")?;

    // `NewRatio` leaves seven eighths of the heap for large arrays, in place of two thirds.
    let (heap_mib, stack_kib) = (request.heap_mib(), request.stack_bytes() >> 10);
    let sizes = format!("-Xmx{heap_mib}m -Xss{stack_kib}k -XX:NewRatio=7");
    let java = Path::new(&request.tool.command[0]).with_file_name("java");
    let mut run = CommandLine::of(java).args(JVM_FLAGS).flags(&sizes).arg("-cp").arg(&class_path);
    // Java ignores `TMPDIR`.
    run = run.arg("-DONLINE_JUDGE=true").arg(format!("-Djava.io.tmpdir={TEMP_FOLDER}"));
    let (mut files, mut units) = (Vec::new(), request.units.clone());
    if let Some(drivers) = request.drivers {
        let name = format!("{DRIVER_CLASS}.java");
        files.push((name.clone().into(), drivers.java.replace("Main", DRIVER_CLASS).into_bytes()));
        units.push(name.into());
        run = run.arg(DRIVER_CLASS).arg(outline.qualified(drivers.class));
    } else {
        run = run.arg(outline.class_to_run(&request.source.stem()));
    }

    let mut recipes = Vec::new();
    for shown_flags in ["-encoding UTF-8", "-encoding ISO-8859-1"] {
        let mut build = request.tool().args(JVM_FLAGS.map(|flag| format!("-J{flag}")));
        build = build.flags("-J-XX:TieredStopAtLevel=1 -nowarn -proc:none").flags(shown_flags);
        build = build.arg("-cp").arg(&class_path).arg("-d").arg(&classes).args(&units);
        let (files, libraries) = (files.clone(), libraries.clone());
        let shown_flags = shown_flags.to_owned();
        recipes.push(Recipe { shown_flags, files, libraries, ..Recipe::new(build, run.clone()) });
    }
    // Java 8 does not make this folder itself.
    std::fs::create_dir_all(classes).context("cannot fill a scratch folder")?;
    Ok(recipes)
}

#[derive(Default)]
struct Outline<'a> {
    /// `jam.qualification` is `["jam", "qualification"]`.
    package: Vec<&'a str>,
    public_class: Option<&'a str>,
    /// Each class that has a `main`, after the classes that it lies in.
    main_classes: Vec<Vec<&'a str>>,
}

impl<'a> Outline<'a> {
    fn new(source: &'a Source) -> Self {
        let tokens = tokens(&source.scanned.code);
        let mut outline = Self::default();
        // For each brace that is open, the class that it began, if it began one.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut next_class = None;
        let mut is_public = false;
        for (index, &token) in tokens.iter().enumerate() {
            let previous = if index > 0 { tokens[index - 1] } else { "" };
            let following = &tokens[index + 1..];
            match token {
                "package" if index == 0 => {
                    let parts = following.iter().copied().take_while(|&part| part != ";");
                    outline.package = parts.filter(|part| is_name(part)).collect();
                }
                "public" => is_public = open.is_empty(),
                "{" => open.push(next_class.take()),
                "}" => drop(open.pop()),
                // `record` may be a variable, and `Foo.class` declares nothing.
                ";" => next_class = None,
                "main" if previous == "void" && !open.is_empty() => {
                    outline.main_classes.push(open.iter().flatten().copied().collect());
                }
                _ if CLASS_KEYWORDS.contains(&token) && previous != "." => {
                    next_class = following.first().copied().filter(|name| is_name(name));
                    if is_public {
                        outline.public_class = next_class;
                    }
                    is_public = false;
                }
                _ => {}
            }
        }
        outline
    }

    /// The file's own class comes first, and then the least nested. Without a `main` in sight, the
    /// file's own class may inherit one.
    fn class_to_run(&self, file_stem: &str) -> String {
        let own = self.public_class.unwrap_or(file_stem);
        match self.main_classes.iter().min_by_key(|classes| (**classes != [own], classes.len())) {
            Some(classes) => self.qualified(&classes.join("$")),
            None => self.qualified(own),
        }
    }

    fn qualified(&self, class: &str) -> String {
        [&self.package[..], &[class]].concat().join(".")
    }
}

fn is_name(token: &str) -> bool {
    token.starts_with(is_word_character)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solution::scan::Syntax;

    #[test]
    fn the_files_own_main_comes_first() {
        for (code, class) in [
            ("class B { void main() {} } public class A { void main() {} }", "A"),
            ("public class A { void main() {} static class B { void main() {} } }", "A"),
            ("public class A { static class B { void main() {} } }", "A$B"),
            ("package a.b; class B { void main() {} } class Mine { void main() {} }", "a.b.Mine"),
            ("public final class A extends Template {}", "A"),
        ] {
            let source = Source::new("Mine.java".into(), code.as_bytes(), Syntax::C);
            assert_eq!(Outline::new(&source).class_to_run("Mine"), class);
        }
    }
}
