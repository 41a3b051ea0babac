//! The program under test, and how it takes input and gives answers.

use std::ffi::OsString;

use anyhow::Result;

use crate::process::{self, Job, Limits, Run};

pub(crate) struct Solution {
    pub command: Vec<OsString>,
}

impl Solution {
    pub fn run(&self, input: &[u8], limits: &Limits) -> Result<Run> {
        let job =
            Job { command: &self.command, stdin: input, folder: None, env: &[], output_file: None };
        process::run(&job, limits)
    }
}
