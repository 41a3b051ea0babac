//! A solution in each language. `sources` has Rust, which needs no other tool.
//!
//! Run these with `cargo test --workspace --test judge -- --ignored`.

use crate::folder::{Folder, SMALL_SET};
use crate::said;

pub const C: &str = r#"#include <stdio.h>
#include "fair.h"
int main(void) {
    int cases, low, high;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        scanf("%d %d", &low, &high);
        int count = 0;
        for (int i = 0; i < 5; i++) count += low <= fair[i] && fair[i] <= high;
        printf("Case #%d: %d\n", number, count);
    }
}"#;
pub const HEADER: (&str, &str) = ("fair.h", "int fair[] = {1, 4, 9, 121, 484};");

pub const JAVA: &str = r#"package jam.round;
public class Solver {
    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    public static void main(String[] arguments) {
        // More than Java's usual stack holds, and most of the default limit on memory.
        if (depth(1000000) + new byte[700 << 20].length == 0) return;
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int number = 1, cases = in.nextInt(); number <= cases; number++) {
            int low = in.nextInt(), high = in.nextInt(), count = 0;
            for (int it : Fair.ALL) if (low <= it && it <= high) count++;
            System.out.println("Case #" + number + ": " + count);
        }
    }
}"#;

/// Runs under both versions.
pub const PYTHON: &str = r#"import sys
from fair import FAIR
lines = sys.stdin.readlines()
for number in range(1, len(lines)):
    low, high = map(int, lines[number].split())
    print("Case #%d: %d" % (number, sum(low <= it <= high for it in FAIR)))
"#;
pub const PYTHON_MODULE: (&str, &str) = ("fair.py", "FAIR = [1, 4, 9, 121, 484]\n");

pub const GO: &str = r#"package main
import "fmt"
func main() {
    var cases, low, high int
    fmt.Scan(&cases)
    for number := 1; number <= cases; number++ {
        fmt.Scan(&low, &high)
        count := 0
        for _, it := range fair { if low <= it && it <= high { count++ } }
        fmt.Printf("Case #%d: %d\n", number, count)
    }
}"#;

pub const JAVASCRIPT: &str = r#"const fair = require('./lib/fair');
const depth = n => n ? 1 + depth(n - 1) : 0;
depth(500000);
const heapMib = require('v8').getHeapStatistics().heap_size_limit / 2 ** 20;
if (heapMib < 900 || heapMib > 1200) throw new Error('the heap does not match the limit');
require('fs').readFileSync(0, 'utf8').trim().split('\n').slice(1).forEach((line, index) => {
    const [low, high] = line.split(' ').map(Number);
    console.log(`Case #${index + 1}: ${fair.filter(it => low <= it && it <= high).length}`);
});"#;

pub const RUBY: &str = r#"require_relative 'fair'
def depth(n); n.zero? ? 0 : 1 + depth(n - 1); end
depth(200_000)
1.upto(gets.to_i) do |number|
  low, high = gets.split.map(&:to_i)
  puts "Case ##{number}: #{FAIR.count { |it| it.between?(low, high) }}"
end"#;

/// The first of `files` is the source.
pub fn assert_accepted_as(language: &str, files: &[(&str, &str)]) {
    let report = Folder::with(files).expect("accepted", &[files[0].0]);
    assert_eq!(report["language"], language, "{files:?}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_find_their_headers() {
    assert_accepted_as("C", &[("a.c", C), HEADER]);
    assert_accepted_as("C", &[("A.C", C), HEADER]);
    let cpp = C.replace("stdio.h", "cstdio");
    assert_accepted_as("C++", &[("A.CPP", &cpp), HEADER]);
    assert_accepted_as("C++", &[("A.C", &cpp), HEADER]);
}

#[test]
#[ignore = "needs g++"]
fn freopen_gets_the_judges_files() {
    let reopened = r#"freopen("C-small.in", "r", stdin); freopen("C.out", "w", stdout); int cases"#;
    let source = C.replace("int cases", reopened);
    assert_accepted_as("C++", &[("a.cc", &source), HEADER, ("C-small.in", "1\n1 4\n")]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn cc_and_cxx_are_honoured() {
    let source = C.replace("i < 5", "i < SIZE");
    for (name, variable, value) in [("a.c", "CC", "gcc -DSIZE=5"), ("a.cpp", "CXX", "g++ -DSIZE=5")]
    {
        let folder = Folder::with(&[(name, &source), HEADER]);
        let (code, text) = said(folder.judge(&SMALL_SET).arg(name).env(variable, value));
        assert!(code == 0 && text.contains(value), "{text}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_crash_suggests_sanitize_which_finds_the_line() {
    let folder = Folder::with(&[
        ("right.cpp", C),
        ("overruns.c", &C.replace("i < 5", "i < 6")),
        ("overflows.c", &C.replace("number, count)", "number, (number + 1) * 2000000000)")),
        ("miscounts.c", &C.replace("i < 5", "i < 4")),
        ("aborts.cpp", "#include <cstdlib>\nint main() { abort(); }"),
        HEADER,
    ]);
    assert!(folder.expect("crash", &["aborts.cpp"])["hints"].to_string().contains("--sanitize"));
    for (name, is_undefined) in [("overflows.c", true), ("miscounts.c", false)] {
        let hints = folder.expect("wrong answer", &[name])["hints"].to_string();
        assert_eq!(hints.contains("--sanitize"), is_undefined, "{name}");
    }
    folder.expect("accepted", &["--sanitize", "right.cpp"]);
    let (code, text) = said(folder.judge(&SMALL_SET).args(["--sanitize", "overruns.c"]));
    assert!(
        code == 1 && text.contains("overruns.c:9") && !text.contains("add --sanitize"),
        "{text}"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_in_a_package_gets_its_sibling_its_heap_and_its_stack() {
    let fair = "package jam.round; class Fair { static int[] ALL = {1, 4, 9, 121, 484}; }";
    assert_accepted_as("Java", &[("my-try.JAVA", JAVA), ("Fair.java", fair)]);
}

#[test]
#[ignore = "needs python3 and python2"]
fn python_2_is_told_from_python_3() {
    for (language, source) in [
        ("Python 3", PYTHON.to_owned()),
        ("Python 3", format!("# print 'a', xrange\n{PYTHON}")),
        ("Python 2", PYTHON.replace("print(", "print '%s' % (")),
        ("Python 2", PYTHON.replace("range", "xrange")),
        ("Python 2", format!("#!/usr/bin/python2\n{PYTHON}")),
        // Only running it shows that this needs `map` to give a list.
        ("Python 2", format!("{PYTHON}map(int, '1')[0]\n")),
    ] {
        assert_accepted_as(language, &[("A.PY", &source), PYTHON_MODULE]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_script_that_looks_beside_itself_gets_the_judges_input() {
    let opened = "open(os.path.join(os.path.dirname(os.path.abspath(__file__)), 'in.txt'))";
    let source = format!("import os\n{}", PYTHON.replace("sys.stdin", opened));
    assert_accepted_as("Python 3", &[("a.py", &source), PYTHON_MODULE, ("in.txt", "1\n1 4\n")]);
}

#[test]
#[ignore = "needs python3"]
fn a_script_may_be_named_like_a_standard_module() {
    assert_accepted_as("Python 3", &[("argparse.py", PYTHON), PYTHON_MODULE]);
}

#[test]
#[ignore = "needs Go"]
fn go_finds_the_rest_of_its_package() {
    let fair = ("fair.go", "package main\nvar fair = []int{1, 4, 9, 121, 484}");
    assert_accepted_as("Go", &[("A.GO", GO), fair, ("other.go", "package main\nfunc main() {}")]);
    // Go gives these endings a meaning, which their authors did not intend.
    assert_accepted_as("Go", &[("my_test.go", GO), fair]);
    assert_accepted_as("Go", &[("_a.go", GO), fair]);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_gets_its_module_its_heap_and_its_stack() {
    let fair = ("lib/fair.js", "module.exports = [1, 4, 9, 121, 484];");
    assert_accepted_as("JavaScript", &[("A.JS", JAVASCRIPT), fair]);
}

#[test]
#[ignore = "needs Ruby"]
fn ruby_gets_its_module_and_its_stack() {
    assert_accepted_as("Ruby", &[("A.RB", RUBY), ("fair.rb", "FAIR = [1, 4, 9, 121, 484]")]);
}

#[test]
#[ignore = "needs every language"]
fn nonsense_is_a_compile_error_in_every_language() {
    for name in ["a.c", "a.cpp", "a.java", "a.py", "a.go", "a.js", "a.rb"] {
        let report = Folder::with(&[(name, "} (\n")]).expect("compile error", &[name]);
        assert!(report["compiler_errors"].as_str().unwrap().contains(name), "{report:#}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn old_c_and_cpp_build() {
    assert_accepted_as("C", &[("a.c", &C.replace("int main(void)", "main()")), HEADER]);
    let only_14 =
        "#include <bits/stdc++.h>\nusing namespace std;\nint data = [](auto x) { return x; }(1);";
    assert_accepted_as("C++", &[("a.cpp", &format!("{only_14}\n{C}")), HEADER]);
    let forgetful = C.replace("int cases", "std::sort(fair, fair + 5); int cases");
    let report = Folder::with(&[("a.cpp", &forgetful), HEADER]).expect("accepted", &["a.cpp"]);
    assert!(report["notes"].to_string().contains("headers"), "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn an_error_that_looks_like_a_slip_may_come_from_a_header_or_a_standard() {
    let forgotten_header = "struct Big { Big(uint64_t x) {} };";
    let only_98 =
        "#include <bits/stdc++.h>\nint a; std::pair<int, int> p = std::make_pair<int, int>(a, a);";
    for start in [forgotten_header, only_98] {
        assert_accepted_as("C++", &[("a.cpp", &format!("{start}\n{C}")), HEADER]);
    }
}

#[test]
#[ignore = "needs g++"]
fn an_error_that_reads_like_a_typing_slip_may_still_be_cured() {
    let constructor = "using namespace std; struct Row { Row(vector<int> cells) {} };";
    for start in [constructor, "const int nullptr = 0;"] {
        assert_accepted_as("C++", &[("a.cpp", &format!("{start}\n{C}")), HEADER]);
    }
}

#[test]
#[ignore = "needs Clang and libc++"]
fn all_headers_at_once_work_with_libcxx() {
    let source = format!("#include <bits/stdc++.h>\nstd::unordered_map<int, int> seen;\n{C}");
    let folder = Folder::with(&[("a.cpp", &source), HEADER]);
    let (code, text) =
        said(folder.judge(&SMALL_SET).arg("a.cpp").env("CXX", "clang++ -stdlib=libc++"));
    assert_eq!(code, 0, "{text}");
}

#[test]
#[ignore = "needs python3 and python2"]
fn a_source_that_runs_in_both_pythons_stays_python_3_with_a_hint() {
    let source = PYTHON.replace("in FAIR))", "in FAIR) + 1 / 2 * 2)");
    let folder = Folder::with(&[("a.py", &source), PYTHON_MODULE]);
    let report = folder.expect("wrong answer", &["a.py"]);
    assert!(report["hints"][0].to_string().contains("--language python2"), "{report:#}");
    folder.expect("accepted", &["--language", "python2", "a.py"]);
}

#[test]
#[ignore = "needs python3 and python2"]
fn python_must_be_able_to_decode_its_source() {
    let folder = Folder::with(&[PYTHON_MODULE]);
    for (start, language, verdict) in [
        (&b"\n\n# caf\xe9\n"[..], "python3", "compile error"),
        (b"\n\n# caf\xe9\n", "python2", "compile error"),
        (b"# coding: latin-1\n# caf\xe9\n", "python3", "accepted"),
        ("\u{feff}# café\n".as_bytes(), "python2", "accepted"),
    ] {
        std::fs::write(folder.path().join("a.py"), [start, PYTHON.as_bytes()].concat()).unwrap();
        folder.expect(verdict, &["--language", language, "a.py"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_slow_start_and_a_table_of_strings_are_waited_for() {
    let table: String = (0..41_551).map(|number| format!("'{number}', ")).collect();
    let start = format!("TABLE = [{table}]\nimport time\ntime.sleep(2.2)\nsize = 'large'\n");
    let source = start + &PYTHON.replace("sys.stdin", "open(f'C-{size}.in')");
    let folder = Folder::with(&[("a.py", &source), PYTHON_MODULE, ("one.in", "1\n1 4\n")]);
    let report = folder.report(&["test", "fairsquare"], &["--only", "one.in", "a.py"]);
    assert_eq!(report["input_from"], "the file C-large.in");
}

#[test]
#[ignore = "needs python3"]
fn a_script_may_make_a_folder_enter_one_or_add_to_a_file() {
    for opening in [
        "os.mkdir('out'); sys.stdout = open('out/C.txt', 'w')",
        "os.chdir('data'); sys.stdin = open('C.in')",
        r"os.chdir('C:\\jam'); sys.stdin = open('C.in')",
        "sys.stdout = open('log.txt', 'a')",
    ] {
        let source = format!("import os, sys\n{opening}\n{PYTHON}");
        assert_accepted_as("Python 3", &[("a.py", &source), PYTHON_MODULE, ("log.txt", "old\n")]);
    }
}
