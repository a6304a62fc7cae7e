## Controls

lab-presets = Presets
preset-fixture = Fixture
preset-singletons = Singleton over-split
preset-random = Random
preset-perfect = Perfect
lab-undo = Undo
lab-redo = Redo
lab-reset = Reset
lab-edit = Edit
lab-more = Every pair, and other scores
lab-share = Share
lab-table = Contingency table. The arrow keys light its cells.
lab-triangle = Every pair as a tile. The arrow keys light the tiles.
board-new = new
board-move-here = Move it to cluster { $cluster }
board-move-to-new = Move it to a new cluster
ruler-luck = 0, luck
ruler-perfect = 1, perfect

## The editor

editor-item = { $item } (tap another item to choose it)
editor-item-name = Name of the item
editor-class = Class
editor-cluster = Cluster
editor-new-group = A new one
editor-add = Add an item
editor-remove = Remove
editor-classes = Names of the classes
editor-clusters = Names of the clusters
editor-class-name = Name of class { $number }
editor-cluster-name = Name of cluster { $number }
editor-table = Your own table, with a line for each cluster
editor-table-example =
    apple pear
    5 1
    2 4
editor-use-table = Use this table
editor-swap = Swap sides

## What an edit did

lab-how-to-move = Drag an item to another cluster, or tap it and then tap an arrow. With a keyboard, use ← and →.
lab-moved = { $item } moved to cluster { $cluster }.
lab-reclassed = { $item } is now in the class “{ $class }”.
lab-added = { $item } was added beside { $other }.
lab-removed = { $item } was removed.
lab-swapped = The clusters and the classes changed places.
lab-renamed = The name changed, and every pair is as it was.
lab-loaded = The example changed.
lab-undone = The last change was undone.
lab-redone = The change was made again.
# $action is one of the sentences above.
lab-score-stays = { $action } The ARI stays at { $score }.
lab-score-rises = { $action } The ARI rose from { $old } to { $new }.
lab-score-falls = { $action } The ARI fell from { $old } to { $new }.
lab-gone = That is no longer in the lab.
lab-alone-in-cluster = { $item } already has a cluster to itself.
lab-alone-in-class = { $item } already has a class to itself.
lab-full = The lab holds at most { $most } items.
lab-last-item = The lab needs at least one item.

## What is lit. $pairs is a list such as “Ash–Bay, Ivy–Oak”.

kind-both = Same cluster and same class
kind-cluster-only = Same cluster only
kind-class-only = Same class only
kind-neither = Apart in both
lit-item = { $item } is in { $count } { $count ->
    [one] pair
   *[other] pairs
}, and { $matched ->
    [0] none is matched
    [one] { $matched } is matched
   *[other] { $matched } are matched
}. Tap an arrow to move { $item } there.
lit-pair = { $pair }: { $kind }.
lit-kind = { $kind }: { $count ->
    [0] no pairs.
    [one] { $count } pair ({ $pairs }).
   *[other] { $count } pairs ({ $pairs }).
}
lit-cell = { $count ->
    [0] This cell holds no pair, so it adds nothing to S.
    [one] This cell adds { $count } pair to S: { $pairs }.
   *[other] This cell adds { $count } pairs to S: { $pairs }.
}
lit-cluster = { $count ->
    [0] Cluster { $cluster } holds no pair, so it adds nothing to A.
    [one] Cluster { $cluster } adds { $count } pair to A: { $pairs }.
   *[other] Cluster { $cluster } adds { $count } pairs to A: { $pairs }.
}
lit-class = { $count ->
    [0] The class “{ $class }” holds no pair, so it adds nothing to B.
    [one] The class “{ $class }” adds { $count } pair to B: { $pairs }.
   *[other] The class “{ $class }” adds { $count } pairs to B: { $pairs }.
}
lit-term = { $count ->
    [0] There is no pair for { $term } to count.
    [one] { $term } counts { $count } pair: { $pairs }.
   *[other] { $term } counts { $count } pairs: { $pairs }.
}
lit-e = In a shuffle, each pair that shares a cluster ({ $a } in all) has a chance of { $b } in { $t } of sharing a class too.
lit-m = M is halfway between A, which is { $a }, and B, which is { $b }.

## Why the score is what it is

why-degenerate = E equals M, so the formula reads 0/0. Only identical groupings do that, so the ARI is 1.
why-perfect = The clusters are the classes, whatever their names, so S reaches M.
why-no-pairs = Every cluster, or every class, holds just one item, so no pair can be matched. Luck does just as well.
why-luck = S is { $s }, exactly what a shuffle gives on average. These clusters do no better than luck.
why-negative = S is { $s }, but a shuffle gives { $e } on average. These clusters do worse than luck.
why-between = S is { $s }. That is { $share } of the way from E, which is { $e }, to M, which is { $m }.
