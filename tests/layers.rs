//! No two modules of a folder use each other, directly or by way of others, at any depth of any crate.
//!
//! Only `use` items are read. What a folder's own module re-exports is traced to the module that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use walkdir::WalkDir;

/// Such as `["engine", "cache"]`.
type Module = Vec<String>;
type Uses = BTreeMap<Module, BTreeSet<Module>>;

/// `a::{B, c::D}` gives `a::B` and `a::c::D`.
fn paths_in(tree: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    let mut prefixes = vec![Module::new()];
    let mut path = Module::new();
    for token in tree.split_inclusive(['{', '}', ',']) {
        let names = token.split(|c: char| !c.is_alphanumeric() && c != '_');
        let names = Vec::from_iter(names.filter(|name| !name.is_empty()).map(String::from));
        path.extend(names.clone());
        if token.ends_with('{') {
            prefixes.push(path.clone());
        } else if !names.is_empty() {
            paths.push(path.clone());
        }
        if token.ends_with('}') {
            prefixes.pop();
        }
        path = prefixes.last().unwrap().clone();
    }
    paths
}

/// What a module imports from its own crate, as paths from the root, and whether it exports that again.
fn imports(module: &Module, source: &str) -> Vec<(Module, bool)> {
    let mut found = Vec::new();
    for (at, _) in source.match_indices("use ") {
        let before = source[..at].rsplit('\n').next().unwrap();
        let is_exported = before.starts_with("pub");
        if !before.is_empty() && !is_exported {
            continue;
        }
        for path in paths_in(source[at + "use ".len()..].split(';').next().unwrap()) {
            let ups = path.iter().take_while(|name| *name == "super").count();
            let whole = match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                _ => [&module[..module.len() - ups], &path[ups..]].concat(),
            };
            found.push((whole, is_exported));
        }
    }
    found
}

/// For each module, the others in its folder that it or anything within it uses.
fn uses_in(source_folder: &Path) -> Uses {
    let mut all = Vec::new();
    let mut homes = BTreeMap::new();
    for file in WalkDir::new(source_folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
    {
        if file.extension().is_none_or(|ending| ending != "rs") || file.ends_with("tests.rs") {
            continue;
        }
        let inner = file.strip_prefix(source_folder).unwrap().with_extension("");
        let names = inner.iter().map(|name| name.to_str().unwrap().to_owned());
        let module = Module::from_iter(names.filter(|name| name != "mod" && name != "lib"));
        for (path, is_exported) in imports(&module, &std::fs::read_to_string(&file).unwrap()) {
            if is_exported {
                homes.insert(
                    [&module[..], &path[path.len() - 1..]].concat(),
                    path.clone(),
                );
            }
            all.push((module.clone(), path));
        }
    }
    let mut uses = Uses::new();
    for (module, mut used) in all {
        while let Some(home) = homes.get(&used).filter(|home| **home != used) {
            used = home.clone();
        }
        let shared = module
            .iter()
            .zip(&used)
            .take_while(|(one, other)| one == other)
            .count();
        if shared < module.len().min(used.len()) {
            uses.entry(module[..=shared].to_vec())
                .or_default()
                .insert(used[..=shared].to_vec());
        }
    }
    uses
}

/// The modules that are in a cycle or between two.
fn tangled(mut uses: Uses) -> Vec<String> {
    loop {
        let left = uses.clone();
        let is_used = |module: &Module| left.values().any(|used| used.contains(module));
        uses.retain(|module, used| {
            is_used(module) && used.iter().any(|other| left.contains_key(other))
        });
        if uses.len() == left.len() {
            return uses.into_keys().map(|module| module.join("::")).collect();
        }
    }
}

#[test]
fn a_cycle_is_found_at_any_depth() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("inner")).unwrap();
    for (name, text) in [
        ("lib.rs", "pub use first::Thing;"),
        ("first.rs", "use crate::{ground, second::Other};"),
        ("second.rs", "use crate::Thing;"),
        ("ground.rs", ""),
        ("inner/one.rs", "use super::two::Other;"),
        ("inner/two.rs", "use crate::inner::{one::Thing};"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(
        tangled(uses_in(folder.path())),
        ["first", "inner::one", "inner::two", "second"]
    );
}

#[test]
fn no_crate_has_a_cycle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = root
        .join("crates")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let packages = crates.chain([root.to_owned()]);
    let in_cycles = packages.flat_map(|package| {
        let modules = tangled(uses_in(&package.join("src")));
        modules
            .into_iter()
            .map(move |module| format!("{}: {module}", package.display()))
    });
    assert_eq!(Vec::from_iter(in_cycles), [""; 0]);
}
