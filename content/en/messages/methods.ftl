## The figure of real methods

methods-need-scripts = With scripts on, this figure runs seven clustering methods and scores each one.
methods-loading = The methods are loading…
methods-worker-failed = The methods could not be loaded, or they stopped working.
methods-retry = Try again
methods-run = Run the methods
methods-not-converged = The method did not converge with these settings, so there is no score. Please try others.
methods-degenerate = The method cannot fit these points with these settings, so there is no score. Please try others.
methods-unknown-data = This link names an unknown data set. The data sets are { $names }.
methods-unknown-method = This link names an unknown method. The methods are { $names }.
methods-unknown-linkage = This link names an unknown linkage. The linkages are { $names }.
methods-bad-value = This link’s “{ $key }” cannot be used. It must be from { $lowest } to { $highest }, in steps of { $step }.
methods-data = Data
methods-method = Method

## The picture and its table

methods-picture = The items, with an outline round each cluster. The table gives the counts.
methods-marks-classes = The marks are the reference classes:
methods-marks-first-month = The marks are the first month’s clusters, and the places and outlines are the second month’s.
methods-found = { $count ->
    [0] { $method } found no clusters.
    [one] The outline is the one cluster that { $method } found.
   *[other] The outlines are the { $count } clusters that { $method } found.
}
methods-found-noise = { $count ->
    [one] One item is noise, and is drawn hollow.
   *[other] { $count } items are noise, and are drawn hollow.
}
methods-counts = Counts by cluster and class
methods-noise = Noise
methods-more-clusters = { $count ->
    [one] One more cluster is not shown.
   *[other] { $count } more clusters are not shown.
}
methods-all-clusters = Show all { $count } clusters
methods-fewer-clusters = Show fewer clusters
methods-noise-scores = ARI depends on how the noise is counted
methods-noise-one-cluster = As one cluster
methods-noise-singletons = Each item alone
methods-noise-left-out = Left out

## The curve and the ranking

methods-curve = { $method } at each setting
methods-score = Score
methods-curve-description = A chart of ARI and the Rand index against “{ $parameter }”. The ARI is { $points }.
methods-curve-point = { $ari } at { $value }
methods-ranking = Methods ranked by ARI
methods-setting = { $name } { $value }
methods-no-result = No result
methods-all-scores = Show more scores
methods-fewer-scores = Show fewer scores

## The methods

methods-kmeans = k-means
methods-kmeans-summary = k-means places one centre for each cluster, and gives each point to the nearest centre.
methods-gmm = Gaussian mixture
methods-gmm-summary = A Gaussian mixture fits one oval cloud for each cluster. Each cloud has its own size and direction.
methods-agglomerative = Agglomerative
methods-agglomerative-summary = Agglomerative clustering merges the two closest groups, again and again. The four linkages are four ways to measure how close two groups are.
methods-spectral = Spectral
methods-spectral-summary = Spectral clustering cuts a network where its links are weakest. Points are linked strongly when they are within about one width of each other.
methods-dbscan = DBSCAN
methods-dbscan-summary = DBSCAN grows clusters from points that have enough other points within the radius. It calls the rest noise.
methods-optics = OPTICS
methods-optics-summary = OPTICS visits the points in order, always taking the easiest to reach. A step longer than the radius ends a cluster.
methods-louvain = Louvain
methods-louvain-summary = Louvain finds groups in a network that hold unusually many links. A higher resolution gives smaller groups. Points are first linked to their nearest neighbours.

methods-clusters = Clusters
methods-width = Width
methods-neighbours = Neighbours
methods-radius = Radius
methods-min-points = Minimum points
methods-resolution = Resolution
methods-seed = Seed
methods-linkage = Linkage
methods-ward = Ward
methods-complete = Complete
methods-average = Average
methods-single = Single

## The data sets

methods-generated = This data is made up.

methods-moons = Moons
methods-moons-story = Which method can find shapes that are not round? k-means cuts across both moons, while DBSCAN follows each along its length. Spectral clustering finds them too, until its width is large enough to reach across the gap.
methods-class-upper = upper
methods-class-lower = lower

methods-rings = Rings
methods-rings-story = The two rings have the same centre, so k-means cannot separate them. Its Rand index is still about one half. Its ARI is near zero, which shows that it has found nothing.
methods-class-outer = outer
methods-class-inner = inner

methods-blobs = Uneven blobs
methods-blobs-story = These groups differ in size and spread. k-means prefers groups of equal spread, so it cuts into the widest one. ARI shows how much a more flexible method gains.
methods-class-wide = wide
methods-class-tight = tight
methods-class-small = small

methods-iris = Iris
methods-iris-story = Can measurements alone recover the species that a botanist named? One species stands apart, and the other two overlap. The methods see four measurements of each flower and the picture shows two, so an outline may be in several pieces.
methods-iris-credit = Edgar Anderson measured these flowers, and R. A. Fisher published them in 1936.
methods-iris-axes = Petal length runs across, and petal width runs up.
methods-class-setosa = setosa
methods-class-versicolor = versicolor
methods-class-virginica = virginica

methods-cells = Cell types
methods-cells-story = Do clusters of gene activity match the cell types that experts assign? One type here is rare. A method can miss it completely and still score well, because a few cells make very few pairs. Always read the table as well as the score.
methods-cells-axes = One gene’s activity runs across, and another’s runs up.
methods-class-t-cell = T cell
methods-class-b-cell = B cell
methods-class-monocyte = monocyte
methods-class-rare = rare

methods-karate = Karate club
methods-karate-story = A karate club split in two. Could its friendships have predicted who went where? Louvain and spectral clustering read the friendships, and the other methods see only the drawing. At its usual resolution Louvain finds too many groups, so try a lower one.
methods-karate-credit = Wayne Zachary recorded this club in 1977. Here every friendship counts equally.
methods-karate-axes = Each line is a friendship.
methods-class-instructor = instructor
methods-class-officers = officers

methods-customers = Customers
methods-customers-story = Nobody knows the true groups of a shop’s customers, so there is no reference. Instead, we run the method on the same customers in two different months. ARI then says whether the groups are stable. It does not say whether they are useful.
methods-customers-axes = Visits per month run across, and items per visit run up.

## The figure of random models

models-example = The lab has { $items } { $items ->
    [one] item
   *[other] items
} in { $clusters } { $clusters ->
    [one] cluster
   *[other] clusters
}.
models-change = Change them in the lab
models-draw = Draw again
models-sizes = The sizes of the clusters are { $sizes }.
models-permutation = Same cluster sizes
models-permutation-suits = This suits sizes that are fixed before the method runs. It gives the usual ARI.
models-fixed-count = Same number of clusters
models-fixed-count-suits = This suits a method such as k-means, which is told how many clusters to make.
models-any = Any clustering
models-any-suits = This suits a method such as DBSCAN, which chooses how many clusters to make.
models-random = What is random
models-both = Both sides
models-clusters-only = Only the clusters
models-mean-ri = Mean RI
models-adjusted = Adjusted
