## Copying

copy-done = Copied.
copy-by-hand = The browser would not copy this, so please copy it from the box.
copy-text = Text to copy
share-needs-host = This copy is a file on your computer, so nobody else could open a link to it. Put the site on a web server first.

## Items, classes and clusters

mark-cat = cat
mark-dog = dog
mark-bird = bird
mark-fish = fish
mark-rabbit = rabbit
mark-frog = frog
mark-shape = { $number ->
    [1] circle
    [2] square
    [3] triangle
    [4] diamond
    [5] star
    [6] cross
    [7] hexagon
    [8] wedge
   *[other] class { $number }
}
item-description = { $name }, { $class }
cluster-named = Cluster { $name }
table-total = Total
table-corner = Cluster

## The terms of the calculation, and the scores

term-n = Items
term-s = matched pairs
term-a = pairs in the same cluster
term-b = pairs in the same class
term-t = all pairs
term-e = matches expected by luck
term-m = matches for a perfect score
score-ri = Rand index
score-homogeneity = Homogeneity
score-completeness = Completeness
score-purity = Purity
score-fowlkes-mallows = Fowlkes–Mallows
score-pair-f = Pair F-measure
score-jaccard = Jaccard

## Names and typed examples

name-empty = A name cannot be empty.
name-too-long = A name can have at most { $most } characters.
name-comma = A name cannot hold a comma, because links use commas to separate names.
name-unreadable = A name must be readable text.
name-taken = The name “{ $name }” is used already.
labels-unequal = The two lists must be equally long, but the reference has { $reference } { $reference ->
    [one] label
   *[other] labels
} and the clusters have { $clusters }.
typed-empty = There are no items here yet.
typed-not-a-count = Line { $line } has “{ $text }”, which is not a count. Use whole numbers from 0 up.
typed-uneven-row = Line { $line } has { $found } { $found ->
    [one] entry
   *[other] entries
}, but should have { $expected }. Type 0 for an empty cell.
typed-totals = The last row and column look like totals, so please leave them out. If they really are counts, move that row up.
typed-name-count = The number of names is { $names }, but the number of items is { $items }.
typed-empty-entry = One of the entries is empty. Give it a name, or take it out.
typed-bad-name = “{ $name }” cannot be used. { $reason }
