//! JavaScript arrays of any kind, as integer labels.
//!
//! Reading a caller's array can run the caller's code, in a getter or a proxy. An exception that passed
//! through wasm would leak its stack, so each such read is caught and the exception is returned instead.

use ari_lab::ari::{Error, IntegerLabels, Partition};
use js_sys::{Array, BigInt64Array, Float64Array, Function, Int32Array, Map, Object, Reflect, Set, Symbol};
use std::borrow::Cow;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Array, js_name = from)]
    fn copy(array: &JsValue) -> Result<Array, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["Array", "prototype", "includes"], js_name = call)]
    fn includes(array: &JsValue, value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(thread_local_v2, js_namespace = Number, js_name = isFinite)]
    static IS_FINITE: Function;

    #[wasm_bindgen(thread_local_v2, js_namespace = ["Map", "prototype"], js_name = get)]
    static MAP_GET: Function;

    /// Its methods are given built-in functions, so that their loops never leave JavaScript.
    type PlainArray;
    #[wasm_bindgen(method)]
    fn map(this: &PlainArray, method: &Function, receiver: &Map) -> Array;
    #[wasm_bindgen(method)]
    fn every(this: &PlainArray, test: &Function) -> bool;
}

/// Any typed array of integers up to 32 bits. Copying converts them, and keeps distinct ones distinct.
struct Typed(Int32Array);

struct Numbered(Vec<i32>);

/// Reads both sides and passes them to `scorer`. Their lengths are compared before any label is read.
pub fn score<Outcome>(
    reference: &JsValue,
    clusters: &JsValue,
    scorer: fn(&dyn IntegerLabels, &dyn IntegerLabels) -> Result<Outcome, Error>,
) -> Result<Outcome, JsValue> {
    let (reference, clusters) =
        (Argument::new(reference, "reference")?, Argument::new(clusters, "clusters")?);
    Error::check_lengths(reference.length, clusters.length).map_err(JsError::from)?;
    Ok(scorer(&*reference.read()?, &*clusters.read()?).map_err(JsError::from)?)
}

/// An array or a typed array, whose labels have not been checked yet.
struct Argument<'a> {
    labels: &'a JsValue,
    side: &'static str,
    /// The name of a typed array's type, such as `Int32Array`.
    typed_as: Option<String>,
    length: usize,
}

impl<'a> Argument<'a> {
    fn new(labels: &'a JsValue, side: &'static str) -> Result<Self, JsValue> {
        // The tag also names arrays from another frame or worker, which `instanceof` would miss.
        let typed_as = if js_sys::ArrayBuffer::is_view(labels) {
            Reflect::get(labels, &Symbol::to_string_tag())?.as_string().filter(|tag| tag != "DataView")
        } else {
            None
        };
        if typed_as.is_none() && !is_array(labels)? {
            return Err(JsError::new(&format!("{side} must be an array or a typed array of labels")).into());
        }
        let length = Reflect::get(labels, &"length".into())?.as_f64().unwrap_or_default() as usize;
        Ok(Self { labels, side, typed_as, length })
    }

    fn read(&self) -> Result<Box<dyn IntegerLabels>, JsValue> {
        let Self { labels, side, .. } = *self;
        Ok(match self.typed_as.as_deref() {
            Some(tag) if tag.starts_with("Big") => {
                Box::new(Numbered(numbered(BigInt64Array::new(labels).to_vec())?))
            }
            Some(tag) if tag.starts_with("Float") => Box::new(Numbered(floats(labels, side)?)),
            Some(_) => Box::new(Typed(labels.clone().unchecked_into())),
            None => {
                let labels = self.plain_copy()?;
                if IS_FINITE.with(|test| labels.unchecked_ref::<PlainArray>().every(test)) {
                    Box::new(Numbered(floats(&labels, side)?))
                } else {
                    Box::new(Typed(values(&labels, side)?))
                }
            }
        })
    }

    /// A copy without getters. Holes are looked for first, as a sparse array can be billions long.
    fn plain_copy(&self) -> Result<Array, JsValue> {
        if includes(self.labels, &JsValue::UNDEFINED)? {
            for index in 0..self.length {
                if Reflect::get_u32(self.labels, index as u32)?.is_undefined() {
                    return Err(not_a_label(self.side, index).into());
                }
            }
        }
        copy(self.labels)
    }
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
            let [found, first] = [&label.js_typeof(), &kind].map(|kind| kind.as_string().unwrap_or_default());
            return Err(JsError::new(&format!(
                "{side}[{}] is a {found} but {side}[0] is a {first}; use one type of label",
                index()
            )));
        }
        ids.set(&label, &JsValue::from(id));
    }
    Ok(Int32Array::new(&MAP_GET.with(|get| labels.unchecked_ref::<PlainArray>().map(get, &ids))))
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
