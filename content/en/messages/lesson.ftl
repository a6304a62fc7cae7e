## Every figure. $story is “photos” for the lesson's own example, and “items” for a teacher's.
## Labels inside pictures have little room: keep each about as short as the English.

scene-again = Start again
scene-back = Back
album-named = { $story ->
    [photos] Album { $name }
   *[items] Cluster { $name }
}
albums-contents = { $story ->
    [photos] Album { $name } holds: { $items }.
   *[items] Cluster { $name } holds: { $items }.
}

## The opening

guess-description = Points in ten separate groups, each group in its own colour. K-means puts each colour in a box of its own. Guessing leaves every box with a mix of colours.
guess-data = { $points } points, in { $groups } true groups
guess-k-means = Sorted by k-means
guess-random = Sorted by guessing
guess-score = score
guess-first = Guessing puts each point in a random box. The result is nonsense, yet a widely used score gives it { $score }. Was that just a lucky guess?
guess-later = Guess number { $count } scores { $score }. So it was not a lucky guess: nonsense scores about this much every time.
guess-again = Guess again

## One pair

pair-description = The items, to be tapped two at a time, and a place for each of the four kinds of pair.
pair-start = { $story ->
    [photos] Tap any two photos. There are four kinds of pair. Can you find one of each?
   *[items] Tap any two items. There are four kinds of pair. Can you find one of each?
}
pair-second = Now tap a partner for { $name }.
pair-both = { $story ->
    [photos] { $first } and { $second } are in the same album, and they are the same animal. Yes and yes: the answers agree.
   *[items] { $first } and { $second } are in the same cluster and the same class. Yes and yes: the answers agree.
}
pair-neither = { $story ->
    [photos] { $first } and { $second } are in different albums, and they are different animals. No and no: the answers agree.
   *[items] { $first } and { $second } are in different clusters and different classes. No and no: the answers agree.
}
pair-cluster-only = { $story ->
    [photos] { $first } and { $second } are in the same album, but they are different animals. The answers disagree.
   *[items] { $first } and { $second } are in the same cluster, but in different classes. The answers disagree.
}
pair-class-only = { $story ->
    [photos] { $first } and { $second } are the same animal, but they are in different albums. The answers disagree.
   *[items] { $first } and { $second } are in the same class, but in different clusters. The answers disagree.
}
# $verdict is one of the four sentences above.
pair-found = { $verdict } { $left ->
    [0] You have found every kind.
    [one] There is one more kind to find.
   *[other] There are { $left } more kinds to find.
}
pair-show = Show me one
pair-same-cluster = { $story ->
    [photos] same album
   *[items] same cluster
}
pair-other-cluster = { $story ->
    [photos] different album
   *[items] different cluster
}
pair-same-class = { $story ->
    [photos] same animal
   *[items] same class
}
pair-other-class = { $story ->
    [photos] different animal
   *[items] different class
}
pair-agree = The answers agree
pair-disagree = They disagree

## All pairs

piles-description = Every pair as a tile, sorted into four piles by its kind.
piles-heading = { $cluster }, { $class }: { $count }
piles-agree = agree
piles-disagree = disagree
piles-start = { $story ->
    [photos] To be fair to the app, we must ask about every pair of photos.
   *[items] To be fair to the clustering, we must ask about every pair of items.
}
piles-make = Make every pair
piles-made = { $story ->
    [photos] The { $items } photos make { $pairs } pairs, and each pair gets a tile, below one of its photos and beside the other. A blue frame means the same album. An orange fill means the same animal. With both, the tile turns green.
   *[items] The number of pairs among these { $items } items is { $pairs }, and each pair gets a tile. A blue frame means the same cluster. An orange fill means the same class. With both, the tile turns green.
}
piles-sort = Sort the tiles
piles-sorted = Here are the four kinds of pair, in four piles. On how many pairs do the two answers agree?
piles-count = Count them
piles-counted = { $story ->
    [photos] The albums agree with the animals on { $agreeing } of the { $pairs } pairs, which is { $score }.
   *[items] The clusters agree with the classes on { $agreeing } of the { $pairs } pairs, which is { $score }.
}

## The bet

bet-description = The items being shuffled, above an axis of the Rand index from 0 to 100%. Each shuffle lands on its score.
bet-start = { $story ->
    [photos] What Rand index will a shuffle get, on average? Make a bet: move the slider to your guess.
   *[items] A shuffle deals the items into the same clusters at random. What Rand index will it get, on average? Make a bet.
}
bet-slider = Your bet
bet-yours = your bet
bet-own = { $story ->
    [photos] the app: { $score }
   *[items] ours: { $score }
}
bet-luck = luck: { $score }
bet-shuffle = Shuffle
bet-shuffle-again = Shuffle once more
bet-once = This shuffle scores { $score }, and drops a dot there. One shuffle tells us little, so try more.
bet-shuffle-many = Shuffle { $count } times
bet-many = Each dot is one shuffle. See how close together they land, and how far from 0.
bet-shuffle-all = Try every shuffle
bet-shuffle-more = Try many more
bet-all = These are all { $ways } possible shuffles. On average, luck alone scores { $luck }. You bet { $bet }.
bet-sampled = These are { $ways } shuffles. On average, luck alone scores { $luck }. You bet { $bet }.

## Beyond luck

beyond-description = Three bars of agreeing pairs: for luck, for the clustering, and for a perfect result. The part that luck gets is then cut from all three.
beyond-luck = Luck: { $count } pairs agree
beyond-own = { $story ->
    [photos] The app: { $count } pairs agree
   *[items] Our clusters: { $count } pairs agree
}
beyond-perfect = Perfect: all { $count } pairs agree
beyond-luck-unknown = Luck: ?
beyond-luck-after = Luck: the starting point
beyond-own-after = { $story ->
    [photos] The app: { $count } more than luck
   *[items] Our clusters: { $count } more than luck
}
beyond-perfect-after = Perfect: { $count } more than luck
beyond-start = { $story ->
    [photos] Each block is one pair. The app agrees with the animals on { $own } pairs. Perfect albums would agree on all { $all }.
   *[items] Our clusters agree with the classes on { $own } pairs. Perfect clusters would agree on all { $all }.
}
beyond-add = Add luck
beyond-added = Luck’s { $share } is { $luck } of the { $all } pairs. Even a shuffle gets that many, so these pairs should not count.
beyond-remove = Take luck away
beyond-removed = { $story ->
    [photos] The number of pairs that luck gets wrong is { $left }, so only { $left } can be gained. The app gained { $gained } of them.
   *[items] The number of pairs that luck gets wrong is { $left }, so only { $left } can be gained. Our clusters gained { $gained } of them.
}
beyond-removed-negative = The number of pairs that luck gets wrong is { $left }. These clusters do worse than luck, so their gain is { $gained }.
beyond-stretch = Zoom in on the rest
beyond-stretched = { $story ->
    [photos] On this new scale, luck is 0 and perfect is 1. The app is at { $fraction }, or about { $decimal }.
   *[items] On this new scale, luck is 0 and perfect is 1. Our clusters are at { $fraction }, or about { $decimal }.
}

## Counting the pairs in a group

choose-description = A growing group of cats, with a line for each pair.
choose-items = items
choose-pairs = pairs
choose-start = Each line is a pair. A group of { $items } items has just { $pairs }. How fast does that grow?
choose-grown = The new item pairs with each of the { $others } others. Now { $items } items make { $pairs } pairs.
choose-add = Add a cat
choose-rule = Find the rule
choose-halved = Cut every line in half. Each of the { $items } items holds { $others } halves, which makes { $halves }. Two halves make a pair, so there are { $pairs } pairs.

## The table

table-description = The items move into a table, with a row for each cluster and a column for each class. Lines then join the pairs that each count takes in.
table-items = { $count } { $count ->
    [one] item
   *[other] items
}
table-pairs = { $count } { $count ->
    [one] pair
   *[other] pairs
}
table-start = We will give each cluster a row and each class a column.
table-fill = Fill the table
table-filled = Each cell counts the items that are in one cluster and one class. This is called a contingency table.
table-count-s = Pair up each cell
table-s = Two items in one cell share both their cluster and their class. We call them a matched pair: a green tile. S, for “shared”, is the number of matched pairs, here { $count }.
table-count-a = Pair up each row
table-a = Two items in one row share a cluster: a tile with a blue frame. A is the number of those pairs, here { $count }. The row totals are enough to find it.
table-count-b = Pair up each column
table-b = Two items in one column share a class: a filled tile, orange or green. B is the number of those pairs, here { $count }. The column totals are enough to find it.
table-count-t = Pair up everything
table-t = T is the total number of pairs: all the tiles. With { $items } { $items ->
    [one] item
   *[other] items
}, it is { $count }.

## What luck matches

expected-description = Every pair as a tile, with the filled tiles first. Each shuffle moves the frames to other tiles.
expected-filled = B = { $b } of { $t } are filled
expected-frames = A = { $a } { $a ->
    [one] frame
   *[other] frames
}
expected-history = Matched pairs in each shuffle
expected-mean = Average: { $mean }
expected-start = Here { $t ->
    [one] is the tile
   *[other] are the { $t } tiles
} again. A shuffle puts new pairs together, so { $a ->
    [one] the frame jumps to a random tile
   *[other] the { $a } frames jump to random tiles
}. { $b ->
    [one] The fill stays
   *[other] The { $b } fills stay
}. How many frames will land on a fill?
expected-drop = Shuffle
expected-dropped = { $count ->
    [0] This time no frame landed on a fill, so no pair is matched.
    [one] This time one frame landed on a fill, so one pair is matched.
   *[other] This time { $count } frames landed on fills, so { $count } pairs are matched.
}
expected-drop-many = Shuffle { $count } times
expected-many = Over { $count } shuffles, the average is { $mean }. Could we have known that without shuffling?
expected-why = Show me why
expected-named = Yes. The fills cover { $share } of the tiles, so that is each frame’s chance of a match. On average we get { $a } × { $share } = { $e }. We call this E, the expected number of matched pairs.

## What a perfect score would take

perfect-description = A row of blue frames above a row of orange fills. A frame and a fill together make a green matched pair. Below them, a line shows the pairs that disagree, which fall by two with each match.
perfect-frames = A = { $a } { $a ->
    [one] frame
   *[other] frames
}
perfect-fills = B = { $b } { $b ->
    [one] fill
   *[other] fills
}
perfect-disagreeing = pairs that disagree
perfect-matched = matched pairs, S
perfect-start = A tile with only a frame, or only a fill, is a pair that disagrees. Suppose that no frame lies on a fill. Then every one of these tiles disagrees, { $total } in all.
perfect-start-crowded = A tile with only a frame, or only a fill, is a pair that disagrees. Here there are too few tiles to keep every frame off every fill. But if we could, the count would start at { $total }.
perfect-match-one = Match one pair
perfect-matched-one = One frame moves onto a fill. That tile turns green, and the tile that the frame left is plain again. Both now agree, so each match removes two disagreements. That leaves { $left }.
perfect-match-ours = { $story ->
    [photos] Match as the app did
   *[items] Match as our clusters do
}
perfect-matched-ours = { $story ->
    [photos] The app matches { $s } pairs. So the number that disagree is { $left }, just as we counted before.
   *[items] Our clusters match { $s } pairs, so the number that disagree is { $left }.
}
perfect-match-all = Imagine more matches
perfect-no-more-frames = { $story ->
    [photos] Even if every frame found a fill, S would stop at { $most }, and the number of pairs that disagree would be { $left }. These albums hold too few pairs ever to be perfect.
   *[items] Even if every frame found a fill, S would stop at { $most }, and the number of pairs that disagree would be { $left }. Clusters of these sizes can never be perfect.
}
perfect-no-more-fills = Even if every fill found a frame, S would stop at { $most }, and the number of pairs that disagree would be { $left }. Clusters of these sizes can never be perfect.
perfect-none-left = If every frame found a fill, no pair would disagree.
perfect-follow = Follow the line to 0
perfect-named = Perfect means that no pair disagrees. To go from { $total } down to 0, two at a time, S would have to be { $total } / 2 = { $m }. We call that M, because it is the mean of A and B.

## The formula

build-description = Two rulers, one of agreeing pairs and one of matched pairs. Luck, the clustering and a perfect score are in the same places on both.
build-agreeing = counted in pairs that agree
build-matched = counted in matched pairs
build-luck = luck
build-own = { $story ->
    [photos] the app
   *[items] ours
}
build-perfect = perfect
build-start = { $story ->
    [photos] Here are luck, the app and a perfect result again, counted in pairs that agree.
   *[items] Here are luck, our clusters and a perfect result again, counted in pairs that agree.
}
build-relabel = Count matched pairs
build-relabelled = We saw that each match turns two disagreements into agreements. So the same line can be counted in matched pairs. Luck is at E, we are at S, and perfect is at M.
build-measure = Measure from luck
build-measured = { $story ->
    [photos] The app went { $gained } beyond luck. A perfect result is { $possible } beyond luck.
   *[items] Our clusters went { $gained } beyond luck. A perfect result is { $possible } beyond luck.
}
build-divide = Divide
build-divided = The answer is { $score }, just as before. This time it came from the table alone, with no shuffling.

## Reading a score

spoil-description = Four clusters of equal size. The slider moves more and more of their items into wrong clusters.
spoil-start = Here is a perfect clustering of four equal classes. Now add mistakes. How many does it take to bring the ARI below one half?
spoil-answer = It falls below one half between { $before } and { $after }. Each misplaced item breaks many pairs, so the ARI drops quickly.
spoil-slider = Items in a wrong cluster
spoil-misplaced = { $share } in a wrong cluster
degenerate-together = One group on both sides
degenerate-alone = Every item alone on both sides
degenerate-prompt = Move any item, and see what the formula does.

## Charts

random-description = The scores of random labels on { $items } items, against the number of groups. Scores that allow for luck stay near 0, and the others climb.
random-groups = Number of groups
random-score = Score of pure guessing
growth-description = The steps needed against the number of items. Pairs and cells grow with the square of the items.
growth-steps = Steps
growth-pairs = Every pair
growth-cells = Every cell
growth-items = Every item

## The relatives

related-score = Score
related-example = Our example
related-singletons = Every item alone
related-ari = The Rand index, adjusted for luck.
related-ri = The share of pairs that agree.
related-nmi = How much the clusters tell about the classes.
related-ami = NMI, adjusted for luck.
related-homogeneity = Does each cluster hold one class?
related-completeness = Is each class in one cluster?
related-purity = The share of items in their cluster’s most common class.
related-fowlkes-mallows = S / √(A × B)
related-pair-f = S / M
related-jaccard = S / (A + B − S)
rare-mixed = The two rare classes are mixed up
rare-halved = The large class is cut in half
rare-sizes = Sizes of the classes
