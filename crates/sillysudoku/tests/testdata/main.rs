//! The statement, the generated files, the flawed solvers and the validator.

mod coverage;
mod mistakes;
mod validator;

gcj_testkit::standard_tests!(sillysudoku::Solver);
