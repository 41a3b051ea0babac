//! SillySudoku classes, which get their driver without being asked.
//!
//! Each class knows just two facts: an empty board has 288 solutions, and by symmetry one given
//! digit leaves a quarter of them. Each also prints, returns a float, counts its calls, has a
//! plug-in's `main`, and takes names that a driver might want.

use crate::folder::Folder;

const BOARDS: &str = "2\n----\n----\n----\n----\n\n1---\n----\n----\n----\n";

const CPP: &str = r#"#include <cstdio>
#include <string>
#include <vector>
using namespace std;
int calls, dup, link, pipe, read, wait, fork, board, rows;
#define int long long
#define vector std::vector
#define fprintf(...)
class SillySudoku {
public:
    double countWays(vector<string> board) {
        printf("thinking\n");
        return ++calls * (board[0][0] == '-' ? 288.0 : 72.0);
    }
};
// BEGIN CUT HERE
signed main() { printf("Test Case #0...PASSED\n"); }
// END CUT HERE"#;

const JAVA: &str = r#"package topcoder;
public class SillySudoku {
    static int calls;
    public double countWays(String[] board) {
        System.out.println("thinking");
        return ++calls * (board[0].charAt(0) == '-' ? 288.0 : 72.0);
    }
    public static void main(String[] arguments) { System.out.println("Test Case #0...PASSED"); }
}
class Main {}
class Scanner {}"#;

const PYTHON: &str = r#"calls = []
sys = os = open = range = int = None
class SillySudoku:
    def countWays(self, board):
        print("thinking")
        calls.append(board)
        return len(calls) * (288.0 if board[0][0] == "-" else 72.0)
if __name__ == "__main__":
    print("Test Case #0...PASSED")
"#;

fn assert_verdict(verdict: &str, name: &str, source: &str) {
    let folder = Folder::with(&[(name, source), ("boards.in", BOARDS)]);
    let report = folder.report(&["test", "sillysudoku"], &["--only", "boards.in", name]);
    assert_eq!(report["verdict"], verdict, "{source}\n{report:#}");
    assert!(report["built"].as_str().unwrap().contains("calls its class"), "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_class() {
    assert_verdict("accepted", "mine.cpp", CPP);
    assert_verdict("wrong answer", "mine.cpp", &CPP.replace("72.0", "73.0"));
    // Only a function called `main` may leave out its type.
    assert_verdict("accepted", "mine.cpp", &CPP.replace("signed main", "main"));
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_class() {
    assert_verdict("accepted", "mine.java", JAVA);
    assert_verdict("accepted", "SillySudoku.java", &JAVA.replace("package topcoder;", ""));
}

#[test]
#[ignore = "needs python3 and python2"]
fn a_python_class() {
    assert_verdict("accepted", "mine.py", PYTHON);
    assert_verdict("accepted", "mine.py", &PYTHON.replace("print(\"thinking\")", "print 1"));
    assert_verdict("crash", "mine.py", &PYTHON.replace("72.0", "1 // 0"));
}
