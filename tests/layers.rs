//! Imports point one way: there is no circle among the files of a folder, or among its folders.
//! And the judge knows no puzzle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use pathfinding::prelude::strongly_connected_components;
use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree};

/// As `docs/architecture.md` lists them. Each may import those before it.
const LAYERS: [&str; 14] = [
    "words",
    "input",
    "problem",
    "judge",
    "crossings",
    "model",
    "trace",
    "draw",
    "puzzles",
    "course",
    "investigation",
    "state",
    "browser",
    "ui",
];

type ModulePath = Vec<String>;

/// The paths that one file names, from the root of the crate. Its tests are left out.
struct Imports {
    module: ModulePath,
    paths: Vec<ModulePath>,
}

impl Imports {
    fn add(&mut self, path: &[String]) {
        let supers = path.iter().take_while(|segment| *segment == "super").count();
        if path[0] == "crate" {
            self.paths.push(path[1..].to_vec());
        } else if supers > 0 {
            self.paths.push([&self.module[..self.module.len() - supers], &path[supers..]].concat());
        }
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let longer = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&longer(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&longer(&name.ident)),
            UseTree::Rename(rename) => self.add(&longer(&rename.ident)),
            UseTree::Glob(_) => self.add(prefix),
            UseTree::Group(group) => group.items.iter().for_each(|item| self.add_tree(prefix, item)),
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.add(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        }
        visit::visit_path(self, path);
    }

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        if !item.attrs.iter().any(|attribute| attribute.path().is_ident("test")) {
            visit::visit_item_fn(self, item);
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        if !item.attrs.iter().any(is_for_tests) {
            visit::visit_item_mod(self, item);
        }
    }
}

fn is_for_tests(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args::<syn::Ident>().is_ok_and(|flag| flag == "test")
}

/// Reads `module`, and every module below it that is not for tests.
fn read(module: ModulePath, files: &mut Vec<Imports>) {
    let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
    let file = [stem.with_extension("rs"), stem.join("mod.rs")].into_iter().find(|file| file.exists()).unwrap();
    let syntax = syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap();
    for item in &syntax.items {
        if let syn::Item::Mod(child @ ItemMod { content: None, .. }) = item
            && !child.attrs.iter().any(is_for_tests)
        {
            read([&module[..], &[child.ident.to_string()]].concat(), files);
        }
    }
    let mut imports = Imports { module, paths: Vec::new() };
    imports.visit_file(&syntax);
    files.push(imports);
}

/// For each import, the two neighbours in one folder that it runs between. An import from a folder's
/// own `mod.rs` leads to that folder, which in turn leads to all that is in it.
fn edges() -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
    let mut files = Vec::new();
    for layer in LAYERS {
        read(vec![layer.to_owned()], &mut files);
    }
    let mut edges: BTreeMap<_, BTreeSet<_>> = files.iter().map(|file| (file.module.clone(), BTreeSet::new())).collect();
    for Imports { module, paths } in &files {
        if let Some(children) = edges.get_mut(&module[..module.len() - 1]) {
            children.insert(module.clone());
        }
        for path in paths {
            let shared = module.iter().zip(path).take_while(|(own, other)| own == other).count();
            if shared < module.len() {
                let neighbour = path.get(..=shared).filter(|neighbour| edges.contains_key(*neighbour));
                let target = neighbour.unwrap_or(&path[..shared]).to_vec();
                edges.get_mut(&module[..=shared]).unwrap().insert(target);
            }
        }
    }
    edges
}

#[test]
fn each_layer_imports_only_those_before_it() {
    let edges = edges();
    for (index, layer) in LAYERS.into_iter().enumerate() {
        for target in &edges[&vec![layer.to_owned()]] {
            let is_allowed = target.first().is_some_and(|imported| LAYERS[..=index].contains(&imported.as_str()));
            assert!(is_allowed, "{layer} imports crate::{}", target.join("::"));
        }
    }
}

#[test]
fn no_import_leads_in_a_circle() {
    let edges = edges();
    let modules: Vec<ModulePath> = edges.keys().cloned().collect();
    let groups = strongly_connected_components(&modules, |module| edges.get(module).cloned().unwrap_or_default());
    let circles: Vec<_> = groups.into_iter().filter(|group| group.len() > 1).collect();
    assert!(circles.is_empty(), "{circles:?}");
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The layers keep it from importing one, and this from restating one, in any language.
#[test]
fn the_judge_and_its_runners_name_no_puzzle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["src/problem", "src/judge", "static/code"].into_iter().flat_map(|folder| files_in(&root.join(folder)));
    for file in files {
        let text = std::fs::read_to_string(&file).unwrap().to_lowercase();
        let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let mut words = product.split(|other: char| !other.is_alphabetic()).map(|word| word.trim_end_matches('s'));
        let named = words.find(|word| ["frog", "toad", "stone", "river", "jump", "sensor"].contains(word));
        assert_eq!(named, None, "in {}", file.display());
    }
}
