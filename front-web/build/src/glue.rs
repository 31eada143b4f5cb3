//! Shortens the JavaScript that wasm-bindgen writes. Its version is pinned, so the text that is looked for here holds still.

use anyhow::{Context, Result, anyhow};
use walrus::Module;

/// In place of its many ways to start: the loader hands over the module's bytes.
const START: &str = "let wasm;export default async bytes=>{\
    wasm=(await WebAssembly.instantiate(bytes,__wbg_get_imports())).instance.exports;wasm.__wbindgen_start()}";

/// Its helpers, which nothing outside the file names.
const HELPERS: [&str; 22] = [
    "getStringFromWasm0",
    "handleError",
    "getDataViewMemory0",
    "isLikeNone",
    "addToExternrefTable0",
    "passStringToWasm0",
    "WASM_VECTOR_LEN",
    "getUint8ArrayMemory0",
    "getArrayU8FromWasm0",
    "cachedDataViewMemory0",
    "cachedUint8ArrayMemory0",
    "cachedTextDecoder",
    "cachedTextEncoder",
    "MAX_SAFARI_DECODE_BYTES",
    "numBytesDecoded",
    "decodeText",
    "CLOSURE_DTORS",
    "makeMutClosure",
    "makeClosure",
    "_wbg_cb_unref",
    "__wbg_get_imports",
    "import0",
];

/// Code, and the same in fewer bytes. An address is never negative, since no shell has 2 GB of memory.
const SHORTER: [(&str, &str); 10] = [
    ("(arg0>>>0)+4*1", "arg0+4"),
    ("(arg0>>>0)+4*0", "arg0"),
    ("(arg0>>>0)+8*1", "arg0+8"),
    ("ptr=ptr>>>0;", ""),
    ("let result;try{result=", "return "),
    (";}catch(_){result=false;}return result;", ""),
    ("var ptr1", "const ptr1"),
    ("var len1", "const len1"),
    ("__wbindgen_enum_", "_"),
    (";}", "}"),
];

pub fn shorten(module: &mut Module, glue: &str) -> Result<String> {
    let mut glue = glue.to_owned();
    // Each import's name ends with a hash, in the module and again in its glue, and hashes do not compress.
    for (index, import) in module.imports.iter_mut().enumerate() {
        glue = glue.replace(&format!("{}:", import.name), &format!("{index}:"));
        import.name = index.to_string();
    }
    for (index, export) in module
        .exports
        .iter_mut()
        .filter(|export| export.name.starts_with("__") || export.name.starts_with("wasm_"))
        .enumerate()
    {
        if export.name != "__wbindgen_start" {
            glue = rename(&glue, &export.name, &format!("${index}"));
            export.name = format!("${index}");
        }
    }
    let glue = without_spaces(&glue)?;
    let (body, _) = glue.split_once("let wasmModule,").context("wasm-bindgen's glue has changed shape")?;
    let mut glue = without_temporaries(body) + START;
    for (long, short) in SHORTER {
        glue = glue.replace(long, short);
    }
    for (helper, letter) in HELPERS.iter().zip('A'..) {
        glue = rename(&glue, helper, &letter.to_string());
    }
    Ok((0..10).fold(glue, |glue, index| rename(&glue, &format!("arg{index}"), &format!("_{index}"))))
}

/// Variables of the pages' own scripts. None of these words is also a property there, or in a string.
const LOCALS: [&str; 14] = [
    "isNew",
    "prepared",
    "keepTap",
    "needsMore",
    "download",
    "parsed",
    "response",
    "reporter",
    "earlier",
    "resolve",
    "focused",
    "copied",
    "timer",
    "wanted",
];

/// For a script that stands in a page.
pub fn minify(script: &str) -> Result<String> {
    let script = without_spaces(script)?.replace(";}", "}");
    Ok(LOCALS.iter().zip('A'..).fold(script, |script, (name, letter)| rename(&script, name, &letter.to_string())))
}

fn without_spaces(script: &str) -> Result<String> {
    Ok(minifier::js::minify(script).map_err(|error| anyhow!("a script is broken: {error}"))?.to_string())
}

/// Replaces a whole identifier, never a part of a longer one.
fn rename(code: &str, from: &str, to: &str) -> String {
    let is_boundary = |character: char| !character.is_alphanumeric() && !matches!(character, '_' | '$');
    let pieces = code.split_inclusive(is_boundary).map(|piece| match piece.strip_prefix(from) {
        Some(end) if end.chars().all(is_boundary) => [to, end].concat(),
        _ => piece.into(),
    });
    pieces.collect()
}

/// `const ret=x;return ret;` is `return x;`.
fn without_temporaries(code: &str) -> String {
    let mut pieces = code.split("const ret=");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |code, piece| match piece.split_once(';') {
        Some((value, rest)) if rest.starts_with("return ret;") => {
            code + "return " + value + &rest["return ret".len()..]
        }
        _ => code + "const ret=" + piece,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_names_and_needless_temporaries_change() {
        assert_eq!(rename("arg1(arg10,xarg1,arg1)", "arg1", "_1"), "_1(arg10,xarg1,_1)");
        assert_eq!(
            without_temporaries("{const ret=f();return ret;}{const ret=g();return ret+1;}"),
            "{return f();}{const ret=g();return ret+1;}"
        );
    }
}
