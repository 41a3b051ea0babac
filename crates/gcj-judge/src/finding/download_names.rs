//! The names that Moodle and Canvas give to what they put into a download.
//!
//! They follow Moodle's `mod/assign/classes/downloader.php` and Canvas's `lib/content_zipper.rb`.

use gcj_testkit::lines::is_number;

#[derive(Debug, PartialEq)]
pub(super) struct Upload<'a> {
    pub student: &'a str,
    /// Tells apart two students of one name.
    pub id: &'a str,
    /// What the student called the file. Empty for one of Moodle's folders.
    pub file: &'a str,
    pub is_late: bool,
}

/// `Ann Lee_1017_assignsubmission_file`, and then perhaps `_` and the file's name.
pub(super) fn from_moodle(name: &str) -> Option<Upload<'_>> {
    let (start, plugin_and_file) = name.split_once("_assignsubmission_")?;
    let file = plugin_and_file.split_once('_').map_or("", |(_, file)| file);
    let (student, id) = match start.rsplit_once('_') {
        Some((student, id)) if is_number(id) => (student, id),
        _ => (start, ""),
    };
    Some(Upload { student, id, file, is_late: false })
}

/// `leeann_1017_555_b.py` or `leeann_LATE_1017_555_b.py`: the user's number, and then the file's.
/// Text that was typed in has no number of its own, and `anon_Xy3_555_b.py` has no name.
pub(super) fn from_canvas(name: &str) -> Option<Upload<'_>> {
    // In `de_lee_LATE_17_555_my_b.py`, part 3 is the first number that another follows. So the parts
    // before it are the student's name, and those from 5 on are the file's.
    let parts: Vec<&str> = name.split('_').collect();
    let is_id = |index: usize| {
        let is_user = is_number(parts[index]) || parts[index - 1] == "anon";
        match parts[index + 1..] {
            [file_id, _, ..] => is_user && is_number(file_id),
            [typed] => is_user && ["text.html", "link.html"].contains(&typed),
            [] => false,
        }
    };
    let index = (1..parts.len()).find(|&index| is_id(index))?;
    let (id, is_late) = (parts[index], parts[..index].contains(&"LATE"));
    let start = &name[..parts[..index].join("_").len()];
    let student = if start.ends_with("anon") { id } else { start.trim_end_matches("_LATE") };
    let parts_before_file = (index + 2).min(parts.len() - 1);
    let file = name.splitn(parts_before_file + 1, '_').last()?;
    Some(Upload { student, id, file, is_late })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moodle_names_a_folder_or_each_file() {
        for (name, file) in [
            ("Ann Lee_17_assignsubmission_file", ""),
            ("Ann Lee_17_assignsubmission_file_", ""),
            ("Ann Lee_17_assignsubmission_file_my_b.py", "my_b.py"),
        ] {
            let expected = Upload { student: "Ann Lee", id: "17", file, is_late: false };
            assert_eq!(from_moodle(name), Some(expected));
        }
    }

    #[test]
    fn canvas_names_each_file() {
        for (name, student, id, file, is_late) in [
            ("leeann_17_555_my_b.py", "leeann", "17", "my_b.py", false),
            ("de_leeann_LATE_17_555_1_2_b.py", "de_leeann", "17", "1_2_b.py", true),
            ("leeann_17_text.html", "leeann", "17", "text.html", false),
            ("LATE_anon_Xy3_555_b.py", "Xy3", "Xy3", "b.py", true),
        ] {
            assert_eq!(from_canvas(name), Some(Upload { student, id, file, is_late }));
        }
        assert_eq!(from_canvas("ann_2013_lawnmower.py"), None);
    }
}
