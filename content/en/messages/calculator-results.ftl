## How good is it?

results-how-good = How good is it?
results-interval = 95% interval
# This stands between the two ends of an interval, as in "0.61 to 0.85".
results-interval-to = to
results-scale-chance = 0: chance
results-scale-perfect = 1: perfect
results-verdict-perfect = “{ $clusters }” groups the items exactly as “{ $reference }” does.
results-verdict-above = “{ $clusters }” gets { $share } of the way from chance to a perfect match with “{ $reference }”.
results-verdict-chance = “{ $clusters }” matches “{ $reference }” about as well as shuffled labels would.
results-verdict-below = “{ $clusters }” matches “{ $reference }” less well than shuffled labels do on average.
results-sizes = It puts { $items } { $items ->
    [one] item
   *[other] items
} from { $classes } { $classes ->
    [one] class
   *[other] classes
} into { $clusters } { $clusters ->
    [one] cluster
   *[other] clusters
}{ $lost ->
    [0] .
   *[other] , and loses { $lost } of the classes.
}
results-interval-covers = The interval allows for which items happened to be sampled. It does not allow for your method’s random seed.
results-no-interval-items = There is no interval, because one cannot be trusted with fewer than { $least } items.
results-no-interval-largest = There is no interval, because one cannot be trusted when fewer than { $least } items are in neither the main class nor the main cluster.
results-no-interval-pairs = There is no interval, because one cannot be trusted when fewer than { $least } pairs share both a class and a cluster.
results-no-interval-misplaced = There is no interval, because one cannot be trusted when fewer than { $least } items are misplaced.
results-no-interval-spread = There is no interval, because these counts are too even to show how much a sample would vary.
results-missing = { $count ->
    [one] 1 row is left out for a missing label.
   *[other] { $count } rows are left out for a missing label.
} With “missing” kept as one more label, the ARI would be { $ari }.
results-noise = The label “{ $label }” marks noise, so the ARI depends on how noise is treated.
results-noise-one-cluster = Noise as one cluster, as above and in scikit-learn
results-noise-singletons = Each noise item on its own
results-noise-left-out = Noise left out
results-other-scores = NMI, AMI and other scores
results-working = How the ARI is worked out
results-formula = The ARI is (S − E) ÷ (M − E), which comes to { $ari }.
results-formula-degenerate = Here (S − E) ÷ (M − E) reads 0 ÷ 0. That happens only when the two groupings are the same, so the ARI is 1.

## Which clustering?

results-which-clustering = Which clustering is best?
results-best-alone = “{ $best }” has the highest ARI, and every other clustering is clearly behind it.
results-best-with-rivals = { $count ->
    [one] “{ $best }” has the highest ARI, but “{ $rival }” is not clearly behind it.
   *[other] “{ $best }” has the highest ARI, but { $count } others are not clearly behind it.
}
results-best-unknown = “{ $best }” has the highest ARI, but there are too few items to say whether its lead is clear.
results-best-loses = “{ $best }” still loses { $lost } of the classes.
results-ranking = Every clustering against the reference
results-ranking-name = Clustering
results-ranking-ari = ARI and 95% interval
results-ranking-clusters = Clusters
results-ranking-lost = Classes lost
results-ranking-no-interval = no interval
results-standing-best = Best
results-standing-close = Not clearly behind
results-standing-behind = Clearly behind
results-standing-unknown = Too few items to tell
results-ranking-note = Choose a name to look at that clustering. Each is compared with the best item by item, so it can be clearly behind even where their intervals overlap.
results-ranking-unequal = Some columns have more missing labels than others, and each is scored on the rows that it labels.
results-agreement = How the clusterings agree with each other
results-agreement-note = Each cell is the ARI between two columns. If you have no reference, this shows which clusterings are alike.
results-agreement-cut = The table has the best { $most } clusterings, and its CSV has them all.

## Which classes?

results-which-classes = Which classes did it find?
results-classes-lost = { $lost ->
    [0] “{ $clusters }” loses no class: each one is the commonest class in at least one cluster.
   *[other] “{ $clusters }” loses { $lost } of the { $classes } classes. A class is lost when there is no cluster in which it is the commonest.
}
results-classes = Every class and its best cluster
results-class = Class
results-class-size = Items
results-class-best = Best cluster
results-class-found = Share found there
results-class-makes-up = Share of that cluster
results-class-lost = Lost in cluster “{ $cluster }”, where “{ $leader }” is the commonest class
results-classes-cut = The table has { $shown } of the { $classes } classes, lost ones first. Its CSV, below, has them all.

## What do I take away?

results-take-away = What can I take away?
results-shading = What the colours show
results-shading-shares = Shares of each class
results-shading-counts = Counts
results-heat-map = Heat map
results-heat-map-description = Heat map of the classes in “{ $reference }” against the clusters in “{ $clusters }”, with the best matches on the diagonal.
results-heat-map-banded = { $name } ({ $groups } groups in { $bands } bands)
results-heat-map-shares = Share of the class (%)
results-heat-map-band-shares = Share of the band of classes (%)
results-heat-map-counts = Items
results-download-svg = Download SVG
results-download-png = Download PNG
results-png-failed = This browser could not make the PNG. Please download the SVG instead.
results-open-in-lab = Open in the lab
results-download-tables = Download a table
results-download-contingency = Counts (CSV)
results-download-classes = Classes (CSV)
results-download-clusterings = Clusterings (CSV)
results-download-agreement = Agreement (CSV)
results-methods = Text for a methods section
results-copy-methods = Copy the text
results-methods-scores = On { $items } { $items ->
    [one] item
   *[other] items
}, the clustering “{ $clusters }” agreed with the reference “{ $reference }” with an adjusted Rand index (ARI; Hubert and Arabie, 1985) of { $ari } and an adjusted mutual information (arithmetic mean; Vinh, Epps and Bailey, 2010) of { $ami }.
results-methods-interval = The 95% confidence interval for the ARI, from the delete-one jackknife over items (Efron and Stein, 1981), was { $low } to { $high }.
results-methods-paired = Of { $count } clusterings, each was compared with the best by the paired jackknife (Efron and Stein, 1981) of the difference in ARI, with no correction for multiple comparisons.
results-methods-missing = We excluded { $count } { $count ->
    [one] item
   *[other] items
} with a missing label.
results-methods-noise = Items labelled as noise (“{ $label }”) were treated as one group.
results-reference-ari = Hubert, L. and Arabie, P. (1985). Comparing partitions. Journal of Classification 2, 193–218.
results-reference-ami = Vinh, N. X., Epps, J. and Bailey, J. (2010). Information theoretic measures for clusterings comparison: variants, properties, normalization and correction for chance. Journal of Machine Learning Research 11, 2837–2854.
results-reference-jackknife = Efron, B. and Stein, C. (1981). The jackknife estimate of variance. The Annals of Statistics 9, 586–596.
results-python = The same score in Python
results-copy-python = Copy the Python
results-r = The same score in R
results-copy-r = Copy the R
results-code-reads-files = Run this in the folder that holds your data. It reads the same rows and columns as this page did.
results-code-holds-counts = This holds the counts of your table, with the groups numbered, so it needs no file.
results-code-too-large = This table is too large to write into code. Save your labels as two columns of a CSV file, and choose that file instead.
