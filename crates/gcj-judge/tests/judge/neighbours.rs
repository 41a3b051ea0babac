//! What a source needs is found, and nothing else beside it changes a verdict.

use std::process::Command;

use crate::folder::{Folder, SMALL_SET};
use crate::languages::{
    C, GO, HEADER, JAVA, JAVASCRIPT, PYTHON, PYTHON_MODULE, RUBY, assert_accepted_as,
};
use crate::said;

const JAVA_TABLE: &str = "public class Fair { public static int[] ALL = {1, 4, 9, 121, 484}; }";

#[test]
#[ignore = "needs g++"]
fn cpp_in_several_files() {
    let classmate = "int fair[5]; int main() {}";
    let table = ("lib/table.cpp", HEADER.1);
    let broken = ("src/c.cpp", "void f() { int fair = ; }");
    let source = C.replace("fair.h", "../lib/fair.h");
    let header = ("lib/fair.h", "extern int fair[];");
    assert_accepted_as(
        "C++",
        &[("src/a.cpp", &source), header, table, ("src/b.cpp", classmate), broken],
    );
}

#[test]
#[ignore = "needs python3"]
fn an_installed_module_comes_before_its_namesake_unless_only_the_namesake_works() {
    let source = format!("from fractions import Fraction\n{PYTHON}");
    let classmates = [("fractions.py", "print(input())"), ("main.py", "open('/home/b/A.in')")];
    assert_accepted_as(
        "Python 3",
        &[("a.py", &source), PYTHON_MODULE, classmates[0], classmates[1]],
    );
    let source = PYTHON.replace("from fair", "from numbers");
    assert_accepted_as("Python 3", &[("a.py", &source), ("numbers.py", PYTHON_MODULE.1)]);
}

#[test]
#[ignore = "needs python3"]
fn python_finds_packages_added_folders_and_tables() {
    let source =
        format!("import sys\nsys.path.append('..')\n{}", PYTHON.replace("fair ", "jam.fair "));
    let module =
        "import json, os\nFAIR = json.load(open(os.path.join('data', '%s.json' % (2 * 'f'))))";
    let table = ("c/data/ff.json", "[1, 4, 9, 121, 484]");
    assert_accepted_as("Python 3", &[("c/a.py", &source), ("jam/fair.py", module), table]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_takes_only_the_classes_that_it_misses() {
    let source = JAVA.replace("java.util.Scanner", "Scanner");
    let source =
        source.replace("public class", "import java.util.*; import jam.tables.*; public class");
    let table = format!("package jam.tables; {JAVA_TABLE}");
    let folder = Folder::with(&[
        ("jam/round/Solver.java", &source),
        ("jam/round/Scanner.java", "package jam.round; class Scanner {}"),
        ("jam/round/Zoë.py", ""),
        ("jam/tables/Fair.java", &table),
        ("jam/tables/Broken.java", "}"),
    ]);
    let mut command = folder.judge(&SMALL_SET);
    let (code, text) = said(command.arg("jam/round/Solver.java").env("LC_ALL", "C"));
    assert_eq!(code, 0, "{text}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_honours_classpath_and_ignores_the_locale() {
    let source = JAVA.replace("public class", "import tables.Fair; public class");
    let source = source.replace(
        r#"println("Case #" + number + ": " + count)"#,
        r#"printf("Case #%d: %d%n", number, count)"#,
    );
    let folder = Folder::with(&[
        ("a.java", &source),
        ("Fair.java", &format!("package tables; {JAVA_TABLE}")),
    ]);
    let built =
        Command::new("javac").args(["-d", "lib", "Fair.java"]).current_dir(folder.path()).status();
    assert!(built.unwrap().success());
    std::fs::remove_file(folder.path().join("Fair.java")).unwrap();
    let mut command = folder.judge(&SMALL_SET);
    command.arg("a.java").env("JAVA_TOOL_OPTIONS", "-Duser.language=fa -Duser.country=IR");
    assert_eq!(said(&mut command).0, 2);
    let (code, text) = said(command.env("CLASSPATH", "lib"));
    assert_eq!(code, 0, "{text}");
}

#[test]
#[ignore = "needs Go and Node.js"]
fn a_go_module_and_a_json_module() {
    let source = GO
        .replace("\"fmt\"", "(\"fmt\"; \"jam/tables\")")
        .replace("range fair", "range tables.Fair");
    let table = ("tables/t.go", "package tables\nvar Fair = []int{1, 4, 9, 121, 484}");
    assert_accepted_as("Go", &[("cmd/c/main.go", &source), ("go.mod", "module jam\n"), table]);
    assert_accepted_as(
        "JavaScript",
        &[("a.js", JAVASCRIPT), ("lib/fair.json", "[1, 4, 9, 121, 484]")],
    );
}

#[test]
#[ignore = "needs every language"]
fn what_is_not_installed_is_named_and_a_module_alone_is_not_judged() {
    for (name, source, cause) in [
        ("a.c", C, "`fair.h`"),
        ("a.py", PYTHON, "`fair`"),
        ("a.py", "import fair\nprint 1", "`fair`"),
        ("a.rb", RUBY, "fair`"),
        ("a.js", JAVASCRIPT, "`./lib/fair`"),
        ("a.go", &GO.replace("\"fmt\"", "\"example.com/fmt\""), "`example.com/fmt`"),
        ("a.java", "import com.example.Big;\nclass A {}", "`com.example`"),
        ("a.cpp", HEADER.1, "has no `main`"),
        ("a.py", PYTHON_MODULE.1, "has no `main`"),
        ("a.java", JAVA_TABLE, "has no `main`"),
        ("a.go", "package tables", "has no `main`"),
    ] {
        let (code, text) = said(Folder::with(&[(name, source)]).judge(&SMALL_SET).arg(name));
        assert!(code == 2 && text.contains(cause), "{name}: {text}");
    }
}
