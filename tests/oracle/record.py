"""Record what scikit-learn and networkx make of the data sets, for the tests of crates/methods.

Run it from the project's root, with the packages in tests/requirements.txt. Each case is named by the link that
opens it. A method without a seed is recorded as a fingerprint of its labels. A method with a seed is run with many,
and recorded as the range of what it reached.
"""

import json
import subprocess
import warnings
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np
import sklearn
from sklearn.cluster import DBSCAN, OPTICS, AgglomerativeClustering, KMeans, cluster_optics_dbscan
from sklearn.datasets import load_iris
from sklearn.manifold import spectral_embedding
from sklearn.metrics import adjusted_rand_score
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.mixture import GaussianMixture

OUTPUT = Path("crates/methods/tests/methods/recorded.json")
SEEDS = range(10)
MIN_POINTS = [2, 3, 5, 10, 12]
# A point at exactly the radius counts as within it, whatever the last bit of its distance.
SLACK = 1e-9

Cases = Iterator[tuple[str, dict[str, Any]]]


@dataclass
class Data:
    points: Any
    classes: list[int]
    edges: list[list[int]]
    stops: dict[str, list[float]]

    def whole_stops(self, parameter: str) -> list[int]:
        return [int(stop) for stop in self.stops[parameter]]

    def networks(self) -> Iterator[tuple[str, Any]]:
        """The part of a link that chooses each network, and the network."""
        if self.edges:
            yield "", self.network(self.edges)
            return
        distances = np.sqrt(((self.points[:, None] - self.points) ** 2).sum(axis=2))
        np.fill_diagonal(distances, np.inf)
        nearest = np.argsort(distances, kind="stable")
        for count in self.whole_stops("neighbours"):
            edges = [[point, int(other)] for point, others in enumerate(nearest) for other in others[:count]]
            yield f"&neighbours={count}", self.network(edges)

    def similarities(self) -> Iterator[tuple[str, Any]]:
        """The part of a link that chooses each matrix of similarities, and the matrix."""
        if self.edges:
            yield "", nx.to_numpy_array(self.network(self.edges))
            return
        for width in self.stops["width"]:
            yield f"&width={width}", rbf_kernel(self.points, gamma=0.5 / width**2)

    def network(self, edges: list[list[int]]) -> Any:
        network = nx.empty_graph(len(self.points))
        network.add_edges_from(edges)
        return network


def fingerprint(labels: Any) -> int:
    """The CRC-32 of the labels, renamed 1, 2, 3 in order of appearance, with 0 for noise."""
    names = {-1: 0}
    return zlib.crc32(bytes(names.setdefault(int(label), len(names)) for label in labels))


def span(values: Any) -> list[float]:
    values = list(values)
    return [round(float(min(values)), 6), round(float(max(values)), 6)]


def agreed(results: list[Any]) -> dict[str, int]:
    """The labels, if every seed gave the same ones."""
    fingerprints = set(map(fingerprint, results))
    return {"labels": fingerprints.pop()} if len(fingerprints) == 1 else {}


def k_means_runs(points: Any, k: int) -> dict[str, Any]:
    models = [KMeans(k, n_init=10, tol=0, random_state=seed).fit(points) for seed in SEEDS]
    return {"inertia": span(model.inertia_ for model in models), **agreed([model.labels_ for model in models])}


def k_means(data: Data) -> Cases:
    for k in data.whole_stops("k"):
        yield f"kmeans&k={k}", k_means_runs(data.points, k)


def mixture(data: Data) -> Cases:
    for k in data.whole_stops("k"):
        results = [GaussianMixture(k, max_iter=300, random_state=seed).fit_predict(data.points) for seed in range(60)]
        scores = {"ari": span(adjusted_rand_score(data.classes, labels) for labels in results)} if data.classes else {}
        yield f"gmm&k={k}", {**scores, **agreed(results)}


def agglomerative(data: Data) -> Cases:
    for linkage, k in product(["ward", "complete", "average", "single"], data.whole_stops("k")):
        labels = AgglomerativeClustering(k, linkage=linkage).fit_predict(data.points)
        yield f"agglomerative&linkage={linkage}&k={k}", {"labels": fingerprint(labels)}


def spectral(data: Data) -> Cases:
    """The two steps of SpectralClustering, apart, so that the embedding is made once for all the seeds."""
    for link, similarities in data.similarities():
        for k in data.whole_stops("k")[1:]:
            embedding = spectral_embedding(similarities, n_components=k, drop_first=False, random_state=0)
            yield f"spectral{link}&k={k}", k_means_runs(embedding, k)


def density(data: Data) -> Cases:
    for least in MIN_POINTS:
        order = OPTICS(min_samples=least).fit(data.points)
        for radius in data.stops["radius"]:
            link = f"minpoints={least}&radius={radius}"
            labels = DBSCAN(eps=radius + SLACK, min_samples=least).fit_predict(data.points)
            yield f"dbscan&{link}", {"labels": fingerprint(labels)}
            labels = cluster_optics_dbscan(
                reachability=order.reachability_,
                core_distances=order.core_distances_,
                ordering=order.ordering_,
                eps=radius + SLACK,
            )
            yield f"optics&{link}", {"labels": fingerprint(labels)}


def louvain(data: Data) -> Cases:
    for (link, network), resolution in product(data.networks(), data.stops["resolution"]):
        found = [nx.community.louvain_communities(network, resolution=resolution, seed=seed) for seed in SEEDS]
        indices = [{node: index for index, nodes in enumerate(groups) for node in nodes} for groups in found]
        results = [[index[node] for node in network] for index in indices]
        modularity = span(nx.community.modularity(network, groups, resolution=resolution) for groups in found)
        yield f"louvain{link}&resolution={resolution}", {"modularity": modularity, **agreed(results)}


def check_real_data(iris: Data, karate: Data) -> None:
    if not np.array_equal(load_iris().data, iris.points) or load_iris().target.tolist() != iris.classes:
        raise SystemExit("Iris differs from scikit-learn's.")
    club = nx.karate_club_graph()
    sides = [int(club.nodes[member]["club"] != "Mr. Hi") for member in club]
    if sorted(map(list, club.edges)) != karate.edges or sides != karate.classes:
        raise SystemExit("The karate club differs from networkx's.")


def main() -> None:
    warnings.filterwarnings("ignore", "Graph is not fully connected")
    export = ["cargo", "run", "--quiet", "--package", "methods", "--example", "cases"]
    exported = json.loads(subprocess.run(export, check=True, stdout=subprocess.PIPE).stdout)
    sets = {name: Data(**{**data, "points": np.array(data["points"])}) for name, data in exported.items()}
    check_real_data(sets["iris"], sets["karate"])
    lines = [
        f'"data={name}&method={link}": {json.dumps(result)}'
        for name, data in sets.items()
        for method in [k_means, mixture, agglomerative, spectral, density, louvain]
        for link, result in method(data)
    ]
    versions = json.dumps({"scikit-learn": sklearn.__version__, "networkx": nx.__version__})
    OUTPUT.write_text(f'{{"versions": {versions}, "cases": {{\n' + ",\n".join(lines) + "\n}}\n")


if __name__ == "__main__":
    main()
