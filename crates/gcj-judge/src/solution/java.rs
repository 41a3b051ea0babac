//! Reads a Java source for its package and its classes, which need not match its path.

use std::path::{Path, PathBuf};

use super::scan::Scanned;

const CLASS_KEYWORDS: [&str; 4] = ["class", "enum", "interface", "record"];

#[derive(Default)]
pub(super) struct Outline {
    /// `jam.qualification` is `["jam", "qualification"]`.
    package: Vec<String>,
    /// The class that the file has to be named after.
    pub public_class: Option<String>,
    /// A nested class is written `Outer$Inner`, as `java` wants it.
    main_class: Option<String>,
}

impl Outline {
    pub fn new(scanned: &Scanned) -> Self {
        let tokens = scanned.tokens();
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
                    let parts = following.iter().take_while(|&&part| part != ";");
                    outline.package =
                        parts.filter(|part| is_name(part)).map(|part| part.to_string()).collect();
                }
                "public" => is_public = open.is_empty(),
                "{" => open.push(next_class.take()),
                "}" => drop(open.pop()),
                // `record` may be a variable, and `Foo.class` declares nothing.
                ";" => next_class = None,
                "main" if previous == "void" => {
                    let classes: Vec<&str> = open.iter().flatten().copied().collect();
                    let is_in_public_class =
                        classes.first().copied() == outline.public_class.as_deref();
                    if !classes.is_empty() && (outline.main_class.is_none() || is_in_public_class) {
                        outline.main_class = Some(classes.join("$"));
                    }
                }
                _ if CLASS_KEYWORDS.contains(&token) && previous != "." => {
                    next_class = following.first().copied().filter(|name| is_name(name));
                    if std::mem::take(&mut is_public) {
                        outline.public_class = next_class.map(String::from);
                    }
                }
                _ => {}
            }
        }
        outline
    }

    /// The class to start. Without a `main` in sight, the public class may inherit one.
    pub fn class_to_run(&self, file_stem: &str) -> String {
        self.qualified(
            self.main_class.as_deref().or(self.public_class.as_deref()).unwrap_or(file_stem),
        )
    }

    pub fn qualified(&self, class: &str) -> String {
        let mut parts = self.package.clone();
        parts.push(class.to_owned());
        parts.join(".")
    }

    pub fn package_folder(&self) -> PathBuf {
        self.package.iter().collect()
    }

    /// For `src/jam/a/A.java` in the package `jam.a`, this is `src`: where other packages lie.
    pub fn source_root<'a>(&self, folder: &'a Path) -> Option<&'a Path> {
        if !folder.ends_with(self.package_folder()) {
            return None;
        }
        folder.ancestors().nth(self.package.len())
    }
}

fn is_name(token: &str) -> bool {
    token.starts_with(super::scan::is_word_character)
}
