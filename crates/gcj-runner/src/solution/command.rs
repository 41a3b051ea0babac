//! Makes a solution of a COMMAND, which the judge does not build or change.
//!
//! It runs in the current folder, unless `--input-file` or `--output-file` moves it to a scratch
//! folder.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, path};

use anyhow::{Context, Result};

use super::answers::AnswerPlace;
use super::feed::{
    AnswersIn, Feed, INPUT_NAME, INPUT_PLACEHOLDER, OUTPUT_NAME, OUTPUT_PLACEHOLDER,
};
use super::program::Program;
use super::runnable::Solution;
use super::setup::Setup;

impl Solution {
    pub fn from_command(command: &[OsString], setup: &Setup) -> Result<Self> {
        let file = |stated: &Option<PathBuf>, placeholder: &str, default: &str| {
            let has_placeholder = command.iter().any(|word| word == placeholder);
            stated.clone().or_else(|| has_placeholder.then(|| default.into()))
        };
        let input = file(&setup.input_file, INPUT_PLACEHOLDER, INPUT_NAME);
        let output = file(&setup.output_file, OUTPUT_PLACEHOLDER, OUTPUT_NAME);
        let mut program = Program::of_command(command);
        if input.is_none() && output.is_none() {
            return Ok(Self::new(Arc::new(program), None, AnswerPlace::Stdout, setup.problem));
        }

        program.keeps_current_folder = setup.input_file.is_none() && setup.output_file.is_none();
        if !program.keeps_current_folder {
            move_to_scratch_folder(&mut program, setup)
                .context("cannot find the current folder")?;
        }
        let place = output.clone().map_or(AnswerPlace::Stdout, AnswerPlace::File);
        let feed = Feed {
            input_files: input.into_iter().collect(),
            answers_in: output.map_or(AnswersIn::Stdout, AnswersIn::File),
            ..Feed::default()
        };
        Ok(Self::new(Arc::new(program), Some(feed), place, setup.problem))
    }
}

/// Keeps `python3 mine.py` and `java Main` working when they run in another folder.
fn move_to_scratch_folder(program: &mut Program, setup: &Setup) -> std::io::Result<()> {
    let is_stated = |word: &OsStr| {
        [&setup.input_file, &setup.output_file].into_iter().flatten().any(|name| name == word)
    };
    for (index, word) in program.command.iter_mut().enumerate() {
        let path = Path::new(word);
        let is_looked_up_in_path = index == 0 && path.parent() == Some(Path::new(""));
        if path.exists() && !is_looked_up_in_path && !is_stated(word) {
            *word = path::absolute(path)?.into();
        }
    }
    if env::var_os("CLASSPATH").is_none() {
        program.environment.variables.push(("CLASSPATH".into(), env::current_dir()?.into()));
    }
    Ok(())
}
