//! The direction of the crate's imports.

use std::{fs, path::Path};

fn sources_under(path: &Path) -> String {
    if let Ok(text) = fs::read_to_string(path.with_extension("rs")) {
        return text;
    }
    let files = fs::read_dir(path).unwrap().map(|file| file.unwrap().path());
    files.map(|file| sources_under(&file.with_extension(""))).collect()
}

/// The modules that `source` names through `crate::`, alone or within braces.
fn modules_named_in(source: &str) -> Vec<&str> {
    let mut named = Vec::new();
    for path in source.split("crate::").skip(1) {
        let mut depth = 0;
        let mut is_first_word = true;
        for token in path.split_inclusive(|sign: char| !(sign.is_alphanumeric() || sign == '_')) {
            let word = token.trim_end_matches(|sign: char| !(sign.is_alphanumeric() || sign == '_'));
            if !word.is_empty() && std::mem::take(&mut is_first_word) {
                named.push(word);
            }
            depth += i32::from(token.ends_with('{')) - i32::from(token.ends_with('}'));
            is_first_word |= depth == 1 && token.ends_with(',');
            if depth == 0 {
                break;
            }
        }
    }
    named
}

#[test]
fn each_module_imports_only_from_those_listed_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let listing = sources_under(&root.join("lib"));
    let modules: Vec<&str> = listing
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert!(modules.contains(&"nouns"));
    for (place, module) in modules.iter().enumerate() {
        let source = sources_under(&root.join(module));
        let mut upward = modules_named_in(&source);
        // The macros of `shapes` name the trait that their users implement.
        upward.retain(|named| modules[place + 1..].contains(named) && *module != "shapes");
        assert_eq!(upward, [""; 0], "{module} imports from above it");
    }
}

#[test]
fn an_import_is_found_however_it_is_grouped() {
    let source = "use crate::{Result, map::{Grid, text}, wounds::Due}; crate::hero::fly(a, b)";
    assert_eq!(modules_named_in(source), ["Result", "map", "wounds", "hero"]);
}
