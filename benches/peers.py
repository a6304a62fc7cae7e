"""Time the peers on the files that run.js writes, and print {name: [milliseconds, ARI]}."""

import json
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from genieclust.compare_partitions import adjusted_rand_score as genieclust_score
from sklearn.metrics import adjusted_rand_score

# genieclust's table is dense: past this many clusters a side it takes gigabytes.
MOST_DENSE_CLUSTERS = 10_000


def timed(score: Callable[[], float], runs: int) -> tuple[float, float]:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        ari = score()
        times.append((time.perf_counter() - start) * 1e3)
    return statistics.median(times), ari


def score_files(paths: list[str]) -> float:
    first, *others = (pd.read_excel(path) if path.endswith(".xlsx") else pd.read_csv(path) for path in paths)
    table = first.merge(others[0], on="id") if others else first
    return float(adjusted_rand_score(table["type"], table["cluster"]))


def main(paths: list[str]) -> None:
    if not paths[0].endswith(".i32"):
        runs = 3 if paths[0].endswith(".csv") and Path(paths[0]).stat().st_size < 1e8 else 1
        print(json.dumps({"pandas": timed(lambda: score_files(paths), runs)}))
        return
    reference, clusters = (np.fromfile(path, dtype="<i4") for path in paths)
    runs = 3 if len(reference) < 1e7 else 1
    results = {"scikit-learn": timed(lambda: adjusted_rand_score(reference, clusters), runs)}
    if max(reference.max(), clusters.max()) < MOST_DENSE_CLUSTERS:
        results["genieclust"] = timed(lambda: genieclust_score(reference, clusters), 7)
    print(json.dumps(results))


if __name__ == "__main__":
    main(sys.argv[1:])
