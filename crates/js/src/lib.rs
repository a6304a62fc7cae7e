//! The JavaScript package. docs/library.md describes it.

mod labels;

use ari_lab::ari::{Contingency, PairKind, Ratio, Term, score_integers};
use js_sys::{BigInt, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** One label for each item. Labels are only ever compared for equality. */
export type Labels =
  | readonly number[] | readonly string[] | readonly bigint[] | readonly boolean[]
  | Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array
  | Float32Array | Float64Array | BigInt64Array | BigUint64Array;

/** An exact fraction in lowest terms, and its value as a number. */
export interface Fraction { numerator: bigint; denominator: bigint; value: number }

/** A score is null where it is undefined. */
export interface Breakdown {
  n: number;
  S: bigint; A: bigint; B: bigint; T: bigint;
  TP: bigint; FP: bigint; FN: bigint; TN: bigint;
  E: Fraction; M: Fraction; ARI: Fraction; purity: Fraction;
  RI: Fraction | null; precision: Fraction | null; recall: Fraction | null;
  pairF: Fraction | null; jaccard: Fraction | null;
  fowlkesMallows: number | null;
}
"#;

/// The Adjusted Rand Index of two labelings of the same items. Throws an Error on bad input.
#[wasm_bindgen(js_name = adjustedRandIndex)]
pub fn adjusted_rand_index(
    #[wasm_bindgen(unchecked_param_type = "Labels")] reference: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Labels")] clusters: &JsValue,
) -> Result<f64, JsValue> {
    Ok(labels::score(reference, clusters, score_integers)?.ari().to_f64())
}

/// Normalized mutual information, with the arithmetic mean as in scikit-learn. Throws an Error on bad input.
#[wasm_bindgen(js_name = normalizedMutualInformation)]
pub fn normalized_mutual_information(
    #[wasm_bindgen(unchecked_param_type = "Labels")] reference: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Labels")] clusters: &JsValue,
) -> Result<f64, JsValue> {
    Ok(labels::score(reference, clusters, Contingency::from_integers)?.nmi())
}

/// Adjusted mutual information, with the arithmetic mean as in scikit-learn. Throws an Error on bad input.
#[wasm_bindgen(js_name = adjustedMutualInformation)]
pub fn adjusted_mutual_information(
    #[wasm_bindgen(unchecked_param_type = "Labels")] reference: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Labels")] clusters: &JsValue,
) -> Result<f64, JsValue> {
    Ok(labels::score(reference, clusters, Contingency::from_integers)?.ami())
}

/// Every count and score behind the Adjusted Rand Index, exactly. Throws an Error on bad input.
#[wasm_bindgen(unchecked_return_type = "Breakdown")]
pub fn breakdown(
    #[wasm_bindgen(unchecked_param_type = "Labels")] reference: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Labels")] clusters: &JsValue,
) -> Result<JsValue, JsValue> {
    let terms = labels::score(reference, clusters, score_integers)?;
    let term = |term: Term| match term {
        Term::N => terms.n().into(),
        Term::S | Term::A | Term::B | Term::T => {
            terms.get(term).map_or(JsValue::NULL, |count| big(count.numerator()))
        }
        _ => fraction(terms.get(term)),
    };
    let mut fields: Vec<(&str, JsValue)> = Term::ALL.map(|each| (each.symbol(), term(each))).into();
    fields.extend(PairKind::ALL.map(|kind| (kind.symbol(), big(terms.count(kind).into()))));
    fields.extend([("precision", fraction(terms.precision())), ("recall", fraction(terms.recall()))]);
    fields.extend([("pairF", fraction(terms.pair_f())), ("jaccard", fraction(terms.jaccard()))]);
    fields.push(("fowlkesMallows", terms.fowlkes_mallows().map_or(JsValue::NULL, JsValue::from)));
    Ok(object(&fields))
}

fn big(value: i128) -> JsValue {
    BigInt::from(value).into()
}

fn fraction(ratio: Option<Ratio>) -> JsValue {
    let fields = |ratio: Ratio| {
        [
            ("numerator", big(ratio.numerator())),
            ("denominator", big(ratio.denominator())),
            ("value", ratio.to_f64().into()),
        ]
    };
    ratio.map_or(JsValue::NULL, |ratio| object(&fields(ratio)))
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        // Setting a property of a fresh object cannot fail.
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}
