//! Downloads each game's wasm module once, and makes a new instance of it for every stage.

use js_sys::{Function, Object, Promise, Reflect, Uint8Array, WebAssembly};
use shell_core::app::Event;
use shell_core::catalog::GameIndex;
use shell_core::flow::RequestId;
use shell_core::stage::Fault;
use shell_core::stage::wire::{Remote, Transport};
use wasm_bindgen::prelude::*;
use web_sys::{Response, Window};

use super::{Page, with_page};

pub type WasmStage = Remote<Instance>;

pub struct Stages {
    modules: Vec<(String, Download)>,
    pub began_instance: bool,
}

enum Download {
    NotStarted,
    /// With the newest load that waits for it; any earlier one has been abandoned.
    Running(Option<RequestId>),
    Compiled(WebAssembly::Module),
    /// The host no longer has it, so this page is of an earlier deploy. Trying again loads the page anew.
    Withdrawn,
}

impl Stages {
    pub fn new(root: &str, paths: &[&str]) -> Self {
        let modules = paths.iter().map(|path| ([root, path].concat(), Download::NotStarted)).collect();
        Self { modules, began_instance: false }
    }

    /// Gets the module on its way, and answers `load` with an instance once it is here.
    pub fn fetch(&mut self, window: &Window, game: GameIndex, load: Option<RequestId>) {
        let Some((url, download)) = self.modules.get_mut(game.0) else { return };
        // A player who gave up on this download once gets a new one: it may have stalled.
        if load.is_some() && matches!(download, Download::Running(Some(_))) {
            *download = Download::NotStarted;
        }
        match download {
            Download::NotStarted => {
                *download = Download::Running(load);
                when_settled(&window.fetch_with_str(url), Next::Download(game));
            }
            Download::Withdrawn => drop(load.map(|_| window.location().reload())),
            Download::Running(waiting) => *waiting = load.or(*waiting),
            Download::Compiled(module) => {
                if let Some(id) = load {
                    self.began_instance = true;
                    when_settled(&WebAssembly::instantiate_module(module, &Object::new()), Next::Answer(id));
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Next {
    Download(GameIndex),
    Answer(RequestId),
}

#[wasm_bindgen]
extern "C" {
    /// A promise whose `then` takes plain functions, so that one can serve both outcomes.
    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: &JsValue, rejected: &JsValue);
}

fn when_settled(promise: &Promise, next: Next) {
    let settled = Closure::once_into_js(move |value: JsValue| with_page(&mut |page| page.advance(next, &value)));
    promise.unchecked_ref::<Thenable>().then(&settled, &settled);
}

impl Page {
    /// The value's type tells how far a download has come: a response, its bytes, their module, or an error.
    fn advance(&mut self, next: Next, value: &JsValue) {
        let game = match next {
            Next::Answer(id) => return self.answer(id, Instance::new(value).ok_or("the stage cannot be instantiated")),
            Next::Download(game) => game,
        };
        // Compiled from bytes rather than from the stream, which would need the host to know wasm's media type.
        if let Some(bytes) = value.dyn_ref::<Response>().filter(|it| it.ok()).and_then(|it| it.array_buffer().ok()) {
            return when_settled(&bytes, next);
        }
        if value.is_instance_of::<js_sys::ArrayBuffer>() {
            return when_settled(&WebAssembly::compile(value), next);
        }
        let module = value.dyn_ref::<WebAssembly::Module>();
        let Some((_, download)) = self.stages.modules.get_mut(game.0) else { return };
        let outcome = module.cloned().map_or(Download::NotStarted, Download::Compiled);
        match (std::mem::replace(download, outcome), module) {
            (Download::Running(load), Some(_)) => self.stages.fetch(&self.window, game, load),
            (Download::Running(Some(id)), None) => {
                if value.dyn_ref::<Response>().is_some_and(|response| response.status() == 404) {
                    *download = Download::Withdrawn;
                }
                self.answer(id, Err("the stage cannot be downloaded"));
            }
            _ => {}
        }
    }

    fn answer(&mut self, id: RequestId, instance: Result<Instance, &str>) {
        self.send(Event::Loaded(id, instance.map(Remote).map_err(|why| Fault(why.into()))));
        self.stages.began_instance = false;
        self.update();
    }
}

/// The exports of a stage's module; the build tool writes their other side.
pub struct Instance {
    memory: WebAssembly::Memory,
    reserve: Function,
    exchange: Function,
}

impl Instance {
    fn new(instance: &JsValue) -> Option<Self> {
        let exports = instance.dyn_ref::<WebAssembly::Instance>()?.exports();
        let export = |name: &str| Reflect::get(&exports, &name.into()).ok();
        Some(Self {
            memory: export("memory")?.unchecked_into(),
            reserve: export("reserve")?.unchecked_into(),
            exchange: export("exchange")?.unchecked_into(),
        })
    }

    /// Made anew each time, because growing the memory detaches its old buffer.
    fn bytes(&self, address: u32, length: u32) -> Uint8Array {
        Uint8Array::new_with_byte_offset_and_length(&self.memory.buffer(), address, length)
    }
}

impl Transport for Instance {
    fn exchange(&self, request: &[u8]) -> Result<Vec<u8>, Fault> {
        let call = |export: &Function, argument: u32| {
            let result = export.call1(&JsValue::UNDEFINED, &argument.into()).ok().and_then(|it| it.as_f64());
            result.map(|it| it as u32).ok_or_else(|| Fault("the stage trapped".into()))
        };
        self.bytes(call(&self.reserve, request.len() as u32)?, request.len() as u32).copy_from(request);
        let length = call(&self.exchange, 0)?;
        // Reserving the reply's own length moves nothing, and tells where it is.
        Ok(self.bytes(call(&self.reserve, length)?, length).to_vec())
    }
}
