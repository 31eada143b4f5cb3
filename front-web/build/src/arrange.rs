//! Puts a module's functions and locals in the order that compresses best. What it does stays the same.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use walrus::ir::{Instr, InstrLocId, Visitor, VisitorMut, dfs_in_order, dfs_pre_order_mut};
use walrus::{FunctionInfo, LocalFunction, LocalId, Module};

/// A run that this many functions have tells none of them apart.
const COMMON: usize = 100;

/// Each function is followed by the one that shares the most rare runs of instructions with it, for its size.
pub fn functions_by_likeness(module: &Module, functions: &mut [FunctionInfo]) {
    let runs: Vec<_> = functions.iter().map(|it| runs_of(module.funcs.get(it.id()).kind.unwrap_local())).collect();
    let mut holders = HashMap::<_, Vec<_>>::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(function));
    }
    let (mut left, mut places, mut last) = (Vec::from_iter(0..runs.len()), HashMap::new(), 0);
    while !left.is_empty() {
        let mut shared = vec![0; runs.len()];
        for holders in runs[last].iter().map(|run| &holders[run]).filter(|holders| holders.len() < COMMON) {
            holders.iter().for_each(|&function| shared[function] += 1_000_000 / holders.len());
        }
        let likeness = |&index: &usize| shared[left[index]] / (runs[left[index]].len() + 10).isqrt();
        last = left.remove((0..left.len()).max_by_key(likeness).unwrap_or(0));
        places.insert(functions[last].id(), places.len());
    }
    functions.sort_by_key(|function| places[&function.id()]);
}

/// Hashes of every three instructions in a row. Which local or block one names says nothing of likeness.
fn runs_of(body: &LocalFunction) -> HashSet<u64> {
    struct Outline(Vec<String>);
    impl Visitor<'_> for Outline {
        fn visit_instr(&mut self, instr: &Instr, _: &InstrLocId) {
            self.0.push(match instr {
                Instr::Call(_) | Instr::Const(_) | Instr::Load(_) | Instr::Store(_) => format!("{instr:?}"),
                Instr::Binop(_) | Instr::Unop(_) => format!("{instr:?}"),
                _ => format!("{:?}", std::mem::discriminant(instr)),
            });
        }
    }
    let mut outline = Outline(Vec::new());
    dfs_in_order(&mut outline, body, body.entry_block());
    outline.0.windows(3).map(|run| BuildHasherDefault::<DefaultHasher>::new().hash_one(run)).collect()
}

/// Then every function has the same few small numbers for its busiest locals.
pub fn locals_by_use(module: &mut Module) {
    struct Uses(HashMap<LocalId, u32>);
    impl Visitor<'_> for Uses {
        fn visit_local_id(&mut self, local: &LocalId) {
            *self.0.entry(*local).or_default() += 1;
        }
    }
    struct Renamer(HashMap<LocalId, LocalId>);
    impl VisitorMut for Renamer {
        fn visit_local_id_mut(&mut self, local: &mut LocalId) {
            *local = *self.0.get(local).unwrap_or(local);
        }
    }
    for (_, body) in module.funcs.iter_local_mut() {
        let mut uses = Uses(HashMap::new());
        dfs_in_order(&mut uses, body, body.entry_block());
        let mut locals: Vec<_> = uses.0.into_iter().filter(|(local, _)| !body.args.contains(local)).collect();
        locals.sort_by_key(|&(local, uses)| (Reverse(uses), local));
        // walrus numbers them in the order that they were made.
        let remade = locals.iter().map(|&(local, _)| (local, module.locals.add(module.locals.get(local).ty())));
        dfs_pre_order_mut(&mut Renamer(remade.collect()), body, body.entry_block());
    }
}
