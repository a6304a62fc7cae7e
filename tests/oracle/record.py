"""Record what scikit-learn and networkx make of the lesson's data sets, in tests/data/methods.json.

Run from the project's root, with the packages in tests/requirements.txt.
"""

import json
import subprocess
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np
import sklearn
from sklearn.cluster import DBSCAN, OPTICS, AgglomerativeClustering, KMeans, SpectralClustering
from sklearn.datasets import load_iris
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture
from sklearn.neighbors import kneighbors_graph

Record = dict[str, Any]
CLUSTERS = {"moons": 2, "rings": 2, "blobs": 3, "iris": 3, "cells": 3}
NEIGHBOURS = 10


def spelled(labels: Any) -> str:
    """One character per item, and "." for noise."""
    return "".join("." if label < 0 else chr(ord("0") + label) for label in labels)


def record_points(data: Record, k: int) -> Record:
    points = np.array(data["points"])
    linked = kneighbors_graph(points, NEIGHBOURS).toarray()
    spectral = SpectralClustering(k, affinity="precomputed", random_state=0)
    labelings = {
        "kmeans": KMeans(k, n_init=10, random_state=0).fit_predict(points),
        "gmm": GaussianMixture(k, n_init=10, random_state=0).fit_predict(points),
        "spectral": spectral.fit_predict(np.maximum(linked, linked.T)),
    }
    dense = []
    for radius in data["radii"][3::3]:
        eps = radius / 100 + 1e-9
        dbscan = DBSCAN(eps=eps, min_samples=5).fit(points)
        optics = OPTICS(min_samples=5, cluster_method="dbscan", eps=eps).fit(points)
        is_core = np.isin(np.arange(len(points)), dbscan.core_sample_indices_)
        dense.append(
            {
                "radius": radius,
                "dbscan": spelled(dbscan.labels_),
                "optics": spelled(optics.labels_),
                "core": spelled(is_core.astype(int)),
            }
        )
    linkages = ["ward", "complete", "average", "single"]
    return {
        "clusters": k,
        "ari": {name: adjusted_rand_score(data["classes"], labels) for name, labels in labelings.items()},
        "agglomerative": [spelled(AgglomerativeClustering(k, linkage=name).fit_predict(points)) for name in linkages],
        "dense": dense,
    }


def record_karate(data: Record) -> Record:
    club = nx.karate_club_graph()
    sides = [int(club.nodes[member]["club"] != "Mr. Hi") for member in club]
    if sorted(map(list, club.edges)) != data["edges"] or sides != data["classes"]:
        raise SystemExit("the karate club differs from networkx's")
    scores = []
    for seed in range(500):
        communities = nx.community.louvain_communities(club, weight=None, seed=seed)
        found = {member: index for index, members in enumerate(communities) for member in members}
        scores.append(adjusted_rand_score(sides, [found[member] for member in club]))
    return {"lowest": min(scores), "highest": max(scores)}


def main() -> None:
    export = ["cargo", "run", "--quiet", "--features", "methods", "--example", "data-sets"]
    data = json.loads(subprocess.run(export, check=True, stdout=subprocess.PIPE).stdout)
    if not np.array_equal(load_iris().data, data["iris"]["points"]):
        raise SystemExit("iris differs from scikit-learn's")
    recorded = {
        "versions": {"scikit-learn": sklearn.__version__, "networkx": nx.__version__},
        "neighbours": NEIGHBOURS,
        "points": {name: record_points(data[name], k) for name, k in CLUSTERS.items()},
        "karate": record_karate(data["karate"]),
    }
    Path("tests/data/methods.json").write_text(json.dumps(recorded, indent=1) + "\n")


if __name__ == "__main__":
    main()
