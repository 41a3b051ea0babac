//! The statement, the generated files, the flawed solvers and the validator.

mod coverage;
mod mistakes;
mod validator;
mod words;

gcj_testkit::standard_tests!(treasure::Solver);
