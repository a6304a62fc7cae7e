"""Print crates/ari/tests/core/relatives.json: scikit-learn's scores, and a jackknife done one item at a time."""

import json
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from sklearn import metrics

Labels: TypeAlias = NDArray[np.int64]

MOST_ITEMS_FOR_JACKKNIFE = 400

TABLES = {
    "the lesson's example": [[2, 0, 0], [1, 1, 0], [0, 2, 0], [0, 0, 2]],
    "perfect": [[3, 0, 0], [0, 3, 0], [0, 0, 2]],
    "single items against classes": [[1, 0], [1, 0], [1, 0], [0, 1], [0, 1]],
    "one cluster": [[3, 3, 2]],
    "one class": [[21], [1]],
    "one cluster against single items": [[1, 1, 1, 1]],
    "one group on both sides": [[8]],
    "single items on both sides": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    "one item": [[1]],
    "crossed": [[1, 1], [1, 1]],
    "independent": [[10, 20], [30, 60]],
    "empty groups": [[4, 0, 1], [0, 0, 0], [2, 0, 5]],
    "one stray item on each side": [[9998, 1], [1, 0]],
    "groups that must overlap": [[80, 9], [8, 3]],
    "iris, k-means": [[50, 0, 0], [0, 48, 14], [0, 2, 36]],
    "large cells": [[41000, 9000, 3], [12000, 30000, 0], [7, 5000, 2990]],
}


def from_table(table: list[list[int]]) -> tuple[Labels, Labels]:
    counts = np.array(table)
    clusters, reference = (np.repeat(index.ravel(), counts.ravel()) for index in np.indices(counts.shape))
    return reference, clusters


def sampled(items: int, classes: int, groups: int, skew: float, kept: float) -> tuple[Labels, Labels]:
    """Group sizes fall off as a power of their rank, and a share of the items follows its class."""
    random = np.random.default_rng(items + classes + groups)

    def draw(count: int) -> Labels:
        weights = np.arange(1, count + 1) ** -skew
        return random.choice(count, items, p=weights / weights.sum())

    reference = draw(classes)
    return reference, np.where(random.random(items) < kept, reference % groups, draw(groups))


def without_each(reference: Labels, clusters: Labels) -> NDArray[np.float64]:
    items = range(len(reference))
    return np.array([metrics.adjusted_rand_score(np.delete(reference, i), np.delete(clusters, i)) for i in items])


def standard_error(left_out: NDArray[np.float64]) -> float:
    return float(np.sqrt((len(left_out) - 1) * left_out.var()))


def describe(reference: Labels, clusters: Labels) -> dict[str, object]:
    cells, counts = np.unique(np.stack([clusters, reference], axis=1), axis=0, return_counts=True)
    (_, fp), (fn, tp) = metrics.pair_confusion_matrix(reference, clusters).tolist()
    scores = {
        "ARI": metrics.adjusted_rand_score(reference, clusters),
        "NMI": metrics.normalized_mutual_info_score(reference, clusters),
        "AMI": metrics.adjusted_mutual_info_score(reference, clusters),
        "homogeneity": metrics.homogeneity_score(reference, clusters),
        "completeness": metrics.completeness_score(reference, clusters),
        "FM": metrics.fowlkes_mallows_score(reference, clusters) if tp + fp and tp + fn else None,
        "pair-F": 2 * tp / (2 * tp + fp + fn) if tp + fp + fn else None,
        "Jaccard": tp / (tp + fp + fn) if tp + fp + fn else None,
    }
    is_small = 1 < len(reference) <= MOST_ITEMS_FOR_JACKKNIFE
    error = standard_error(without_each(reference, clusters)) if is_small else None
    return {"cells": np.column_stack([cells, counts]).tolist(), "scores": scores, "standard error": error}


def main() -> None:
    cases = {name: describe(*from_table(table)) for name, table in TABLES.items()}
    for items, classes, groups in [(12, 3, 5), (60, 50, 40), (300, 4, 30), (400, 150, 2), (5000, 14, 9), (60000, 3, 8)]:
        for skew, kept in [(0.0, 0.0), (0.0, 0.9), (1.5, 0.5), (3.0, 0.99)]:
            name = f"{items} items, {classes} by {groups}, skew {skew}, {kept} kept"
            cases[name] = describe(*sampled(items, classes, groups, skew, kept))
    lines = (f" {json.dumps(name)}: {json.dumps(case, separators=(',', ':'))}" for name, case in cases.items())
    print("{\n" + ",\n".join(lines) + "\n}")


if __name__ == "__main__":
    main()
