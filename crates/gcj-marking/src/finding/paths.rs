//! Gives each row a folder under `--out`, whatever its name.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

/// Most disks refuse a name of over 255 bytes, and a number may still be added.
const MAX_NAME_BYTES: usize = 240;

/// Returns a safe relative path for each name. `../a/b.py` becomes `_up/a/b.py`. After `Ann`, `ann`
/// becomes `ann-2`, since many disks take those two for the same name.
pub fn folder_names<'a>(names: impl Iterator<Item = &'a Path>) -> Vec<PathBuf> {
    let mut taken = HashSet::new();
    let mut folders = Vec::new();
    for name in names {
        let safe = below_a_folder(name);
        let (mut folder, mut number) = (safe.clone(), 1);
        while !taken.insert(folder.to_string_lossy().to_lowercase()) {
            number += 1;
            folder = safe.clone();
            folder.as_mut_os_string().push(format!("-{number}"));
        }
        folders.push(folder);
    }
    folders
}

pub(super) fn below_a_folder(name: &Path) -> PathBuf {
    let mut safe = PathBuf::new();
    for part in name.components() {
        match part {
            Component::Normal(part) if part.len() > MAX_NAME_BYTES => {
                let part = part.to_string_lossy();
                safe.push(&part[..part.floor_char_boundary(MAX_NAME_BYTES)]);
            }
            Component::Normal(part) => safe.push(part),
            Component::ParentDir => safe.push("_up"),
            _ => {}
        }
    }
    if safe.file_name().is_none() { "_".into() } else { safe }
}
