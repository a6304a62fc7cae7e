"""Time the peers on the files that run.js writes, and print {name: [milliseconds, score]}."""

import argparse
import itertools
import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from genieclust import compare_partitions as genieclust
from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score

# genieclust's table is dense: past this many clusters a side it takes gigabytes.
MOST_DENSE_CLUSTERS = 10_000


def timed(score: Callable[[], float], runs: int) -> tuple[float, float]:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        value = score()
        times.append((time.perf_counter() - start) * 1e3)
    return statistics.median(times), value


def score_files(paths: list[str]) -> float:
    first, *others = (pd.read_excel(path) if path.endswith(".xlsx") else pd.read_csv(path) for path in paths)
    table = first.merge(others[0], on="id") if others else first
    return float(adjusted_rand_score(table["type"], table["cluster"]))


def score_clusterings(path: str) -> float:
    """The calculator's scores for each clustering and between each two. Returns the best ARI."""
    table = pd.read_csv(path)
    reference, *clusterings = (table[name] for name in table.columns[1:])
    for clusters in clusterings:
        adjusted_mutual_info_score(reference, clusters)
    for first, second in itertools.combinations(clusterings, 2):
        adjusted_rand_score(first, second)
    return max(float(adjusted_rand_score(reference, clusters)) for clusters in clusterings)


def time_arrays(paths: list[str], is_ami: bool) -> dict[str, tuple[float, float]]:
    reference, clusters = (np.fromfile(path, dtype="<i4") for path in paths)
    if is_ami:
        runs = 3 if len(reference) < 1e4 else 1
        return {
            "scikit-learn": timed(lambda: adjusted_mutual_info_score(reference, clusters), runs),
            "genieclust": timed(lambda: genieclust.adjusted_mi_score(reference, clusters), runs),
        }
    runs = 3 if len(reference) < 1e7 else 1
    results = {"scikit-learn": timed(lambda: adjusted_rand_score(reference, clusters), runs)}
    if max(reference.max(), clusters.max()) < MOST_DENSE_CLUSTERS:
        results["genieclust"] = timed(lambda: genieclust.adjusted_rand_score(reference, clusters), 7)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ami", action="store_true", help="time AMI on two .i32 files, instead of ARI")
    parser.add_argument("--clusterings", action="store_true", help="a CSV holds an id, a reference and clusterings")
    parser.add_argument("paths", nargs="+")
    arguments = parser.parse_args()
    paths = arguments.paths
    if arguments.clusterings:
        results = {"pandas": timed(lambda: score_clusterings(paths[0]), 1)}
    elif paths[0].endswith(".i32"):
        results = time_arrays(paths, arguments.ami)
    else:
        runs = 3 if paths[0].endswith(".csv") and Path(paths[0]).stat().st_size < 1e8 else 1
        results = {"pandas": timed(lambda: score_files(paths), runs)}
    print(json.dumps(results))


if __name__ == "__main__":
    main()
