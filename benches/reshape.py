"""Write a CSV file of labels again in another form, and print the new paths as JSON."""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd


def main(path: Path, form: str) -> list[Path]:
    table = pd.read_csv(path)
    if form == "xlsx":
        table.to_excel(path.with_suffix(".xlsx"), index=False)
        return [path.with_suffix(".xlsx")]
    if form == "eight clusterings":
        # Each further clustering scatters more of the items, so the first stays the best.
        random, clusters = np.random.default_rng(0), table["cluster"].to_numpy()
        for step in range(1, 8):
            is_scattered = random.random(len(table)) < step / 20
            table[f"cluster_{step}"] = np.where(is_scattered, random.permutation(clusters), clusters)
        table.drop(columns="score").to_csv(path, index=False)
        return [path]
    halves = [path.with_stem("reference"), path.with_stem("clusters")]
    table[["id", "type"]].to_csv(halves[0], index=False)
    table[["id", "cluster"]].sample(frac=1, random_state=0).to_csv(halves[1], index=False)
    return halves


if __name__ == "__main__":
    print(json.dumps([str(path) for path in main(Path(sys.argv[1]), sys.argv[2])]))
