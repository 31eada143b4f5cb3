//! Takes out of the compiled files what no browser needs.
//!
//! On this target a panic composes its message, writes it nowhere and traps. Stable Rust has no switch to
//! leave that out, so it is cut from the finished module.

use std::collections::HashSet;

use anyhow::Result;
use walrus::ir::{
    Const, Instr, InstrLocId, InstrSeq, Load, Store, Unreachable, Value, Visitor, VisitorMut, dfs_in_order,
    dfs_pre_order_mut,
};
use walrus::{ConstExpr, Data, DataId, DataKind, Function, FunctionId, FunctionKind, Module, ModuleConfig};

use crate::arrange::{functions_by_likeness, locals_by_use};

pub const RUSTFLAGS: [&str; 5] = [
    // Each constant in a segment of its own, so that those of the panics can be told apart.
    "-Clink-arg=--no-merge-data-segments",
    // Half the stack, which lies below the constants, so that their addresses take a byte less.
    "-Clink-arg=-zstack-size=524288",
    // LLVM's sizes are a register machine's. In wasm a call costs more, and a value moved out of a loop needs a local.
    "-Cllvm-args=-inline-threshold=25",
    "-Cllvm-args=-disable-lsr",
    "-Cllvm-args=-disable-machine-licm",
];

/// Parts of the names of the standard library's functions that only ever panic.
const PANICS: [&str; 8] = [
    "::panicking::panic",
    "::panicking::assert_failed",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_error_fail",
    "::slice_index_fail",
    "::panic_already_",
    "::raw_vec::handle_error",
];
/// Parts of the names of the functions that format text, or carry a panic's.
const FORMATTING: [&str; 4] = ["core::fmt::", "]::fmt::", "::PanicPayload", "::panic_handler::"];

/// Writes the module again without its panic messages and its names, and with each index as short as it can be.
pub fn module(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut config = ModuleConfig::new();
    // For a browser's profiler.
    config.generate_name_section(std::env::var_os("TOHE_WASM_NAMES").is_some());
    let mut module = config.generate_producers_section(false).function_order(functions_by_likeness).parse(wasm)?;
    module.customs.remove_raw("target_features");
    let used_before = reachable_constants(&module);
    trap_instead_of_panicking(&mut module);
    walrus::passes::gc::run(&mut module);
    drop_unused_formatting(&mut module);
    walrus::passes::gc::run(&mut module);
    // Only what the panics were seen to use: a constant that nothing seems to point to may still be reached by arithmetic.
    let unused = &used_before - &reachable_constants(&module);
    join_constants(&mut module, &unused);
    locals_by_use(&mut module);
    Ok(module.emit_wasm())
}

fn named(module: &Module, parts: &[&str]) -> Vec<FunctionId> {
    let matches = |name: &str| {
        let name = format!("{:#}", rustc_demangle::demangle(name));
        parts.iter().any(|part| name.contains(part)) && !name.contains("panic_count")
    };
    module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(matches)).map(Function::id).collect()
}

fn trap_from(block: &mut InstrSeq, index: usize) {
    block.truncate(index);
    block.push((Unreachable {}.into(), Default::default()));
}

fn trap_instead_of_panicking(module: &mut Module) {
    struct Trapper(Vec<FunctionId>);
    impl VisitorMut for Trapper {
        fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
            let calls_panic =
                |(instr, _): &(Instr, _)| matches!(instr, Instr::Call(call) if self.0.contains(&call.func));
            let Some(call) = block.iter().position(calls_panic) else { return };
            let is_argument = |(instr, _): &&(Instr, _)| matches!(instr, Instr::Const(_) | Instr::LocalGet(_));
            trap_from(block, call - block[..call].iter().rev().take_while(is_argument).count());
        }
    }
    let mut trapper = Trapper(named(module, &PANICS));
    for (_, body) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut trapper, body, body.entry_block());
    }
}

/// Formatting functions sit in the table of indirect calls, which keeps them all. If no other function
/// calls into them, only panics used them.
fn drop_unused_formatting(module: &mut Module) {
    struct Callees(Vec<FunctionId>);
    impl Visitor<'_> for Callees {
        fn visit_function_id(&mut self, callee: &FunctionId) {
            self.0.push(*callee);
        }
    }
    let (formatting, mut callees) = (named(module, &FORMATTING), Callees(Vec::new()));
    for (_, body) in module.funcs.iter_local().filter(|(id, _)| !formatting.contains(id)) {
        dfs_in_order(&mut callees, body, body.entry_block());
    }
    if callees.0.iter().any(|callee| formatting.contains(callee)) {
        return;
    }
    for id in formatting {
        if let FunctionKind::Local(body) = &mut module.funcs.get_mut(id).kind {
            trap_from(body.block_mut(body.entry_block()), 0);
        }
    }
}

/// The constants, each in a segment of its own, by address.
fn constants(module: &Module) -> Vec<(u32, DataId)> {
    let address = |data: &Data| match data.kind {
        DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } => Some((address as u32, data.id())),
        _ => None,
    };
    let mut constants: Vec<_> = module.data.iter().filter_map(address).collect();
    constants.sort();
    constants
}

/// The constants that code may point to, directly or through others. Any number that could be an address counts as one.
fn reachable_constants(module: &Module) -> HashSet<DataId> {
    struct Numbers(Vec<u32>);
    impl Visitor<'_> for Numbers {
        fn visit_instr(&mut self, instr: &Instr, _: &InstrLocId) {
            match *instr {
                Instr::Const(Const { value: Value::I32(number) }) => self.0.push(number as u32),
                Instr::Const(Const { value: Value::I64(pair) }) => self.0.extend([pair as u32, (pair >> 32) as u32]),
                Instr::Load(Load { arg, .. }) | Instr::Store(Store { arg, .. }) => self.0.push(arg.offset as u32),
                _ => {}
            }
        }
    }
    let (mut numbers, constants, mut reached) = (Numbers(Vec::new()), constants(module), HashSet::new());
    module.funcs.iter_local().for_each(|(_, body)| dfs_in_order(&mut numbers, body, body.entry_block()));
    while let Some(number) = numbers.0.pop() {
        for &(address, id) in &constants {
            let bytes = &module.data.get(id).value;
            if (address..address + bytes.len() as u32).contains(&number) && reached.insert(id) {
                numbers.0.extend(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
            }
        }
    }
    reached
}

/// Joins the segments into one, with zeros in place of `unused` ones.
fn join_constants(module: &mut Module, unused: &HashSet<DataId>) {
    let constants = constants(module);
    let Some(&(start, first)) = constants.first() else { return };
    let mut joined = Vec::new();
    for (address, id) in constants {
        joined.resize((address - start) as usize, 0);
        let bytes = std::mem::take(&mut module.data.get_mut(id).value);
        if !unused.contains(&id) {
            joined.extend(bytes);
        }
        if id != first {
            for memory in module.memories.iter_mut() {
                memory.data_segments.remove(&id);
            }
            module.data.delete(id);
        }
    }
    module.data.get_mut(first).value = joined;
}
