//! JavaScript arrays of any kind, as integer labels.

use ari_lab::ari::{IntegerLabels, Partition};
use js_sys::{Array, BigInt64Array, Float64Array, Function, Int32Array, Map, Object, Reflect, Set, Symbol};
use std::borrow::Cow;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = Number, js_name = isFinite)]
    static IS_FINITE: Function;

    #[wasm_bindgen(thread_local_v2, js_namespace = ["Map", "prototype"], js_name = get)]
    static MAP_GET: Function;

    /// Its methods are given built-in functions, so that their loops never leave JavaScript.
    type AnyArray;
    #[wasm_bindgen(method)]
    fn map(this: &AnyArray, method: &Function, receiver: &Map) -> Array;
    #[wasm_bindgen(method)]
    fn every(this: &AnyArray, test: &Function) -> bool;
}

/// Any typed array of integers up to 32 bits. Copying converts them, and keeps distinct ones distinct.
struct Typed(Int32Array);

struct Numbered(Vec<i32>);

pub fn read(labels: &JsValue, side: &str) -> Result<Box<dyn IntegerLabels>, JsError> {
    // The tag also names arrays from another frame or worker, which `instanceof` would miss.
    let is_view = js_sys::ArrayBuffer::is_view(labels);
    let tag = is_view
        .then(|| Reflect::get(labels, &Symbol::to_string_tag()).ok()?.as_string())
        .flatten()
        .unwrap_or_default();
    let is_array = Array::is_array(labels);
    let numbers = match &*tag {
        _ if tag.starts_with("Int") || tag.starts_with("Uint") => {
            return Ok(Box::new(Typed(labels.clone().unchecked_into())));
        }
        _ if tag.starts_with("Big") => numbered(BigInt64Array::new(labels).to_vec())?,
        _ if tag.starts_with("Float") => floats(labels, side)?,
        _ if is_array && IS_FINITE.with(|test| labels.unchecked_ref::<AnyArray>().every(test)) => {
            floats(labels, side)?
        }
        _ if is_array => return Ok(Box::new(Typed(values(labels.unchecked_ref(), side)?))),
        _ => return Err(JsError::new(&format!("{side} must be an array or a typed array of labels"))),
    };
    Ok(Box::new(Numbered(numbers)))
}

fn numbered<Label: std::hash::Hash + Eq>(
    labels: impl IntoIterator<Item = Label>,
) -> Result<Vec<i32>, JsError> {
    Ok(Partition::from_labels(labels)?.ids().iter().map(|&id| id as i32).collect())
}

fn floats(labels: &JsValue, side: &str) -> Result<Vec<i32>, JsError> {
    let floats = Float64Array::new(labels).to_vec();
    if floats.iter().all(|&label| f64::from(label as i32) == label) {
        return Ok(floats.into_iter().map(|label| label as i32).collect());
    }
    match floats.iter().position(|label| !label.is_finite()) {
        Some(index) => Err(not_a_label(side, index)),
        // Adding zero turns -0 into 0.
        None => numbered(floats.into_iter().map(|label| (label + 0.0).to_bits())),
    }
}

/// Compares in JavaScript: turning strings into UTF-8 would be slower, and could merge broken ones.
fn values(labels: &Array, side: &str) -> Result<Int32Array, JsError> {
    let (ids, kind) = (Map::new(), labels.get(0).js_typeof());
    for (label, id) in Array::from(&Set::new(labels)).iter().zip(0..) {
        let index = || labels.iter().position(|other| Object::is(&other, &label)).unwrap_or(0);
        if !(label.is_string()
            || label.is_bigint()
            || label.as_bool().is_some()
            || label.as_f64().is_some_and(f64::is_finite))
        {
            return Err(not_a_label(side, index()));
        }
        if label.js_typeof() != kind {
            let [own, first] = [&label.js_typeof(), &kind].map(|kind| kind.as_string().unwrap_or_default());
            return Err(JsError::new(&format!(
                "{side}[{}] is a {own} but {side}[0] is a {first}; use one type of label",
                index()
            )));
        }
        ids.set(&label, &JsValue::from(id));
    }
    Ok(Int32Array::new(&MAP_GET.with(|get| labels.unchecked_ref::<AnyArray>().map(get, &ids))))
}

fn not_a_label(side: &str, index: usize) -> JsError {
    JsError::new(&format!("{side}[{index}] is missing or is not a label; use a string or a finite number"))
}

impl IntegerLabels for Typed {
    fn count(&self) -> usize {
        self.0.length() as usize
    }

    fn read<'a>(&'a self, start: usize, buffer: &'a mut [i32]) -> &'a [i32] {
        self.0.subarray(start as u32, (start + buffer.len()) as u32).copy_to(buffer);
        buffer
    }

    fn whole(&self) -> Cow<'_, [i32]> {
        self.0.to_vec().into()
    }
}

impl IntegerLabels for Numbered {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn read<'a>(&'a self, start: usize, buffer: &'a mut [i32]) -> &'a [i32] {
        &self.0[start..start + buffer.len()]
    }

    fn whole(&self) -> Cow<'_, [i32]> {
        Cow::Borrowed(&self.0)
    }
}
