"""Print the milliseconds that scikit-learn or networkx takes to cluster and score for each link of the Methods view."""

import json
import subprocess
import sys
import time
from typing import Any
from urllib.parse import parse_qsl

import networkx as nx
import numpy as np
from sklearn.cluster import DBSCAN, OPTICS, AgglomerativeClustering, KMeans, SpectralClustering
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture
from sklearn.neighbors import kneighbors_graph


def network(link: dict[str, str], points: Any, edges: list[list[int]]) -> Any:
    return nx.Graph(edges) if edges else nx.Graph(kneighbors_graph(points, int(link["neighbours"])))


def cluster(link: dict[str, str], points: Any, edges: list[list[int]]) -> Any:
    match link["method"]:
        case "kmeans":
            model = KMeans(int(link["k"]), n_init=10, random_state=0)
        case "gmm":
            model = GaussianMixture(int(link["k"]), random_state=0)
        case "agglomerative":
            model = AgglomerativeClustering(int(link["k"]), linkage=link["linkage"])
        case "spectral" if edges:
            model = SpectralClustering(int(link["k"]), affinity="precomputed", random_state=0)
            points = nx.to_numpy_array(network(link, points, edges), nodelist=range(len(points)))
        case "spectral":
            model = SpectralClustering(int(link["k"]), gamma=0.5 / float(link["width"]) ** 2, random_state=0)
        case "dbscan":
            model = DBSCAN(float(link["radius"]), min_samples=int(link["minpoints"]))
        case "optics":
            model = OPTICS(min_samples=int(link["minpoints"]), cluster_method="dbscan", eps=float(link["radius"]))
        case _:
            graph = network(link, points, edges)
            found = nx.community.louvain_communities(graph, resolution=float(link["resolution"]), seed=0)
            labels = {node: label for label, nodes in enumerate(found) for node in nodes}
            return [labels[node] for node in range(len(points))]
    return model.fit_predict(points)


def milliseconds(link: dict[str, str], data: dict[str, Any]) -> float:
    points = np.array(data["points"])
    start = time.perf_counter()
    # Without a reference, the page compares two runs.
    reference = data["classes"] or cluster(link, points, data["edges"])
    adjusted_rand_score(reference, cluster(link, points, data["edges"]))
    return (time.perf_counter() - start) * 1000


def main() -> None:
    export = ["cargo", "run", "--quiet", "--package", "methods", "--example", "cases"]
    sets = json.loads(subprocess.run(export, check=True, stdout=subprocess.PIPE).stdout)
    links = [dict(parse_qsl(query)) for query in sys.argv[1:]]
    print(json.dumps([milliseconds(link, sets[link["data"]]) for link in links]))


if __name__ == "__main__":
    main()
