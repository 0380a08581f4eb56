//! No files import each other in a circle, however the names are re-exported.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use pathfinding::prelude::strongly_connected_components;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

use crate::layers::sources;

/// Such as `["crate", "engine", "dice"]`.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    /// What each name that a `use` brings in stands for.
    imports: BTreeMap<String, Names>,
    /// Every path that its code relies on. A re-export alone is none.
    paths: Vec<Names>,
}

impl Module {
    fn import(&mut self, tree: &UseTree, prefix: &[String], is_private: bool) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => return self.import(&path.tree, &with(&path.ident), is_private),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(tree, prefix, is_private));
            }
            UseTree::Name(name) if name.ident == "self" => (prefix.last().cloned(), prefix.into()),
            UseTree::Name(name) => (Some(name.ident.to_string()), with(&name.ident)),
            UseTree::Rename(name) => (Some(name.rename.to_string()), with(&name.ident)),
            UseTree::Glob(_) => (None, prefix.into()),
        };
        self.paths.extend(is_private.then(|| path.clone()));
        self.imports.extend(name.filter(|name| *name != path[0]).map(|name| (name, path)));
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let is_for_tests = |attribute: &Attribute| {
            attribute.path().is_ident("test")
                || attribute.parse_args::<syn::Ident>().is_ok_and(|name| name == "test")
        };
        match item {
            Item::Use(item) if item.attrs.iter().any(is_for_tests) => {}
            Item::Fn(item) if item.attrs.iter().any(is_for_tests) => {}
            Item::Mod(item) if item.attrs.iter().any(is_for_tests) => {}
            Item::Use(item) => {
                self.import(&item.tree, &[], matches!(item.vis, Visibility::Inherited));
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Names = path.segments.iter().map(|part| part.ident.to_string()).collect();
        let is_imported_or_qualified = names.len() > 1 || self.imports.contains_key(&names[0]);
        self.paths.extend(is_imported_or_qualified.then_some(names));
        visit::visit_path(self, path);
    }
}

fn name_of(file: &Path) -> Names {
    let file = file.strip_prefix("src").unwrap().with_extension("");
    let parts = file.iter().map(|part| part.to_str().unwrap());
    let parts = ["crate"].into_iter().chain(parts).filter(|part| !["mod", "lib"].contains(part));
    parts.map(str::to_owned).collect()
}

/// The module that defines what a path names.
fn definer(modules: &BTreeMap<Names, Module>, mut at: Names, path: &[String]) -> Names {
    for (index, name) in path.iter().enumerate() {
        let child = [&at[..], &path[index..=index]].concat();
        match (name.as_str(), modules[&at].imports.get(name)) {
            ("crate", _) => at.truncate(1),
            ("super", _) => _ = at.pop(),
            ("self", _) => {}
            _ if modules.contains_key(&child) => at = child,
            (_, Some(import)) => {
                return definer(modules, at, &[import, &path[index + 1..]].concat());
            }
            (_, None) => break,
        }
    }
    at
}

fn circles<'a>(files: impl Iterator<Item = (&'a Path, &'a str)>) -> Vec<Vec<String>> {
    let module = |(file, text)| {
        let mut module = Module::default();
        module.visit_file(&syn::parse_file(text).unwrap());
        (name_of(file), module)
    };
    let modules: BTreeMap<Names, Module> = files.map(module).collect();
    let imported = |name: &Names| -> BTreeSet<Names> {
        modules[name].paths.iter().map(|path| definer(&modules, name.clone(), path)).collect()
    };
    let groups = strongly_connected_components(&Vec::from_iter(modules.keys().cloned()), imported);
    let circles = groups.into_iter().filter(|group| group.len() > 1);
    circles.map(|circle| circle.iter().map(|name| name.join("::")).collect()).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = sources("");
    let circles = circles(sources.iter().map(|(file, text)| (file.as_path(), text.as_str())));
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_behind_a_re_export() {
    let files = [
        ("src/lib.rs", "mod a; mod b; mod c; pub use a::A; pub use b::B;"),
        ("src/a.rs", "use super::B; pub struct A(Box<B>);"),
        ("src/b.rs", "pub struct B(crate::A);"),
        ("src/c.rs", "use crate::A;"),
    ];
    let mut found = circles(files.into_iter().map(|(file, text)| (Path::new(file), text))).concat();
    found.sort();
    assert_eq!(found, ["crate::a", "crate::b"]);
}
