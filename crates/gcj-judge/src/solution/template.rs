//! Fills in the commands of the table of languages.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};

use crate::process::{self, Limits};

/// What Java and Node need beside their heap.
const RUNTIME_MIB: u64 = 80;
const MIN_HEAP_MIB: u64 = 16;
/// Java fails to start with far more than the machine has.
const MAX_HEAP_MIB: u64 = 32 << 10;
/// Java refuses more.
const MAX_STACK_BYTES: u64 = 1 << 30;

/// What each `{name}` stands for: any number of arguments.
#[derive(Default)]
pub(super) struct Values(HashMap<&'static str, Vec<OsString>>);

impl Values {
    pub fn for_limits(limits: &Limits) -> Self {
        let memory_bytes = limits.memory.unwrap_or(u64::MAX);
        let heap_mib =
            (memory_bytes >> 20).saturating_sub(RUNTIME_MIB).clamp(MIN_HEAP_MIB, MAX_HEAP_MIB);
        // A little under the real stack, so that Node reports an overflow before the system does.
        let stack_bytes = process::stack_bytes(memory_bytes).min(MAX_STACK_BYTES) / 16 * 15;
        let mut values = Self::default();
        values.set("heap_mib", heap_mib.to_string());
        values.set("stack_kib", (stack_bytes >> 10).to_string());
        values
    }

    /// On Windows a program's stack is fixed when it is linked. Microsoft's linker is called
    /// directly, and has its own spelling; GNU's is called through the compiler.
    pub fn set_link_stack(&mut self, limits: &Limits, is_msvc: bool) {
        let bytes = process::stack_bytes(limits.memory.unwrap_or(u64::MAX));
        let (flag, through_driver) = if !cfg!(windows) {
            (String::new(), String::new())
        } else if is_msvc {
            (format!("/STACK:{bytes}"), format!("/STACK:{bytes}"))
        } else {
            (format!("--stack,{bytes}"), format!("-Wl,--stack,{bytes}"))
        };
        self.set_words("link_stack", &flag);
        self.set_words("driver_link_stack", &through_driver);
    }

    pub fn set(&mut self, name: &'static str, value: impl AsRef<OsStr>) {
        self.set_all(name, vec![value.as_ref().to_owned()]);
    }

    pub fn set_words(&mut self, name: &'static str, words: &str) {
        self.set_all(name, words.split_whitespace().map(OsString::from).collect());
    }

    pub fn set_all(&mut self, name: &'static str, values: Vec<OsString>) {
        self.0.insert(name, values);
    }

    /// The template is split at spaces first, so a value with a space in it stays one argument.
    pub fn expand(&self, template: &str) -> Vec<OsString> {
        let mut arguments = Vec::new();
        for word in template.split_whitespace() {
            let Some((before, rest)) = word.split_once('{') else {
                arguments.push(word.into());
                continue;
            };
            let (name, after) = rest.split_once('}').expect("the table closes its braces");
            for value in &self.0[name] {
                let mut argument = OsString::from(before);
                argument.push(value);
                argument.push(after);
                arguments.push(argument);
            }
        }
        arguments
    }
}
