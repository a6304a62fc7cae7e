## Every figure. $story is “photos” for the lesson's own example, and “items” for a teacher's.
## A label inside a picture must be about as short as the English. One character is as wide as two letters.

scene-again = 重新开始
scene-back = 后退
album-named = { $story ->
    [photos] 相册 { $name }
   *[items] 簇 { $name }
}
albums-contents = { $story ->
    [photos] 相册 { $name } 里有：{ $items }。
   *[items] 簇 { $name } 里有：{ $items }。
}

## The opening

guess-description = 一些点分成彼此分开的十组，每组一种颜色。k-means 把每种颜色单独放进一个方框，而乱猜使每个方框里都混有多种颜色。
guess-data = { $points } 个点，实际分为 { $groups } 组
guess-k-means = k-means 的结果
guess-random = 乱猜的结果
guess-score = 得分
guess-first = 乱猜就是把每个点随机放进一个方框。这样的结果毫无意义，一个广泛使用的指标却给了它 { $score }。难道只是这一次碰巧猜得好？
guess-later = 第 { $count } 次乱猜的得分是 { $score }。可见并非碰巧：乱猜每次都能得到差不多这么高的分。
guess-again = 再猜一次

## One pair

pair-description = 图中是可以两两点选的样本，另有四个位置，分别对应四种样本对。
pair-start = { $story ->
    [photos] 任意点选两张照片。照片对共有四种，你能每种各找到一对吗？
   *[items] 任意点选两个样本。样本对共有四种，你能每种各找到一对吗？
}
pair-second = 再点选一个，和 { $name } 组成一对。
pair-both = { $story ->
    [photos] { $first } 和 { $second } 在同一个相册里，也是同一种动物。两个答案都是“是”，答案一致。
   *[items] { $first } 和 { $second } 同簇，也同类别。两个答案都是“是”，答案一致。
}
pair-neither = { $story ->
    [photos] { $first } 和 { $second } 不在同一个相册里，也不是同一种动物。两个答案都是“否”，答案一致。
   *[items] { $first } 和 { $second } 不同簇，也不同类别。两个答案都是“否”，答案一致。
}
pair-cluster-only = { $story ->
    [photos] { $first } 和 { $second } 在同一个相册里，却不是同一种动物。答案不一致。
   *[items] { $first } 和 { $second } 同簇，却不同类别。答案不一致。
}
pair-class-only = { $story ->
    [photos] { $first } 和 { $second } 是同一种动物，却不在同一个相册里。答案不一致。
   *[items] { $first } 和 { $second } 同类别，却不同簇。答案不一致。
}
# $verdict is one of the four sentences above.
pair-found = { $verdict }{ $left ->
    [0] 每一种你都找到了。
   *[other] 还有 { $left } 种没有找到。
}
pair-show = 帮我找一对
pair-same-cluster = { $story ->
    [photos] 同一相册
   *[items] 同簇
}
pair-other-cluster = { $story ->
    [photos] 不同相册
   *[items] 不同簇
}
pair-same-class = { $story ->
    [photos] 同种动物
   *[items] 同类别
}
pair-other-class = { $story ->
    [photos] 不同动物
   *[items] 不同类别
}
pair-agree = 答案一致
pair-disagree = 答案不一致

## All pairs

piles-description = 每个样本对是一张卡片，按所属的情况分成四堆。
piles-heading = { $cluster }，{ $class }：{ $count }
piles-agree = 一致
piles-disagree = 不一致
piles-start = { $story ->
    [photos] 要公平地评判这款应用，每一对照片都得问到。
   *[items] 要公平地评判这个聚类结果，每一对样本都得问到。
}
piles-make = 列出每一对
piles-made = { $story ->
    [photos] { $items } 张照片可以组成 { $pairs } 对。每一对用一张卡片表示，卡片的上方是其中一张照片，旁边是另一张。蓝框表示同一相册，橙色底色表示同种动物。两者兼有时，卡片变成绿色。
   *[items] 这 { $items } 个样本可以组成 { $pairs } 对，每一对用一张卡片表示。蓝框表示同簇，橙色底色表示同类别。两者兼有时，卡片变成绿色。
}
piles-sort = 把卡片分堆
piles-sorted = 四种情况各成一堆。两个答案一致的有多少对？
piles-count = 数一数
piles-counted = { $story ->
    [photos] 在全部 { $pairs } 对中，相册与动物种类在 { $agreeing } 对上一致，占 { $score }。
   *[items] 在全部 { $pairs } 对中，簇与类别在 { $agreeing } 对上一致，占 { $score }。
}

## The bet

bet-description = 上方是正在打乱的样本，下方是兰德指数从 0 到 100% 的数轴。每次打乱都落在对应的得分上。
bet-start = { $story ->
    [photos] 随机打乱的兰德指数平均会是多少？请拖动滑块，给出你的预测。
   *[items] 随机打乱就是把样本随机地重新分到原有的各个簇里。它的兰德指数平均会是多少？请给出你的预测。
}
bet-slider = 你的预测
bet-yours = 你的预测
bet-own = { $story ->
    [photos] 应用：{ $score }
   *[items] 我们：{ $score }
}
bet-luck = 运气：{ $score }
bet-shuffle = 打乱
bet-shuffle-again = 再打乱一次
bet-once = 这次打乱的得分是 { $score }，我们在那里记一个点。只打乱一次说明不了什么，再多试几次吧。
bet-shuffle-many = 打乱 { $count } 次
bet-many = 每个点代表一次打乱。看看它们彼此靠得多近，离 0 又有多远。
bet-shuffle-all = 试遍所有打乱
bet-shuffle-more = 再试很多次
bet-all = 这就是全部 { $ways } 种打乱方式。全凭运气，平均得分是 { $luck }。你的预测是 { $bet }。
bet-sampled = 这是 { $ways } 次打乱的结果。全凭运气，平均得分是 { $luck }。你的预测是 { $bet }。

## Beyond luck

beyond-description = 三根长条分别表示运气、聚类结果和完美结果的一致对个数。随后，三根长条都截去凭运气就能得到的部分。
beyond-luck = 运气：{ $count } 对一致
beyond-own = { $story ->
    [photos] 应用：{ $count } 对一致
   *[items] 我们的簇：{ $count } 对一致
}
beyond-perfect = 完美：{ $count } 对全部一致
beyond-luck-unknown = 运气：?
beyond-luck-after = 运气：起点
beyond-own-after = { $story ->
    [photos] 应用：比运气多 { $count } 对
   *[items] 我们的簇：比运气多 { $count } 对
}
beyond-perfect-after = 完美：比运气多 { $count } 对
beyond-start = { $story ->
    [photos] 每个小方块代表一对。应用的分法与动物种类在 { $own } 对上一致。完美的相册则会在全部 { $all } 对上都一致。
   *[items] 我们的簇与类别在 { $own } 对上一致。完美的簇则会在全部 { $all } 对上都一致。
}
beyond-add = 加入运气
beyond-added = 运气得到的 { $share }，就是 { $all } 对中的 { $luck } 对。连随机打乱都能得到这么多，所以这些不该算作成绩。
beyond-remove = 扣除运气
beyond-removed = { $story ->
    [photos] 全凭运气也只会分错 { $left } 对，所以提升的空间只有 { $left } 对。应用提升了 { $gained } 对。
   *[items] 全凭运气也只会分错 { $left } 对，所以提升的空间只有 { $left } 对。我们的簇提升了 { $gained } 对。
}
beyond-removed-negative = 全凭运气会分错 { $left } 对。这些簇还不如运气，所以提升量是 { $gained } 对。
beyond-stretch = 放大剩余部分
beyond-stretched = { $story ->
    [photos] 在新的刻度上，运气是 0，完美是 1。应用位于 { $fraction }，约为 { $decimal }。
   *[items] 在新的刻度上，运气是 0，完美是 1。我们的簇位于 { $fraction }，约为 { $decimal }。
}

## Counting the pairs in a group

choose-description = 一组猫的数量逐渐增加，每一对之间连一条线。
choose-items = 样本
choose-pairs = 样本对
choose-start = 每条线代表一对。一组 { $items } 个样本只能组成 { $pairs } 对。这个数增长得有多快？
choose-grown = 新样本和其余 { $others } 个样本各组成一对。现在 { $items } 个样本共组成 { $pairs } 对。
choose-add = 加一只猫
choose-rule = 找出规律
choose-halved = 把每条线从中间剪成两段。{ $items } 个样本各连着 { $others } 段，一共是 { $halves } 段。每两段合起来代表一对，所以共有 { $pairs } 对。

## The table

table-description = 样本移入一张表中，每个簇占一行，每个类别占一列。随后用线连出每个量所计入的样本对。
table-items = { $count } 个
table-pairs = { $count } 对
table-start = 我们让每个簇占一行，每个类别占一列。
table-fill = 填表
table-filled = 每个单元格记录既在某个簇中、又属于某个类别的样本有多少个。这样的表叫作列联表。
table-count-s = 单元格内两两相连
table-s = 同一单元格里的两个样本既同簇又同类别。我们把它们叫作一个命中对，也就是一张绿色卡片。命中对的个数记作 S（取自 shared，意为“共有”），这里是 { $count }。
table-count-a = 每行内两两相连
table-a = 同一行里的两个样本同簇，也就是一张带蓝框的卡片。这样的样本对的个数记作 A，这里是 { $count }。只用行合计就能算出它。
table-count-b = 每列内两两相连
table-b = 同一列里的两个样本同类别，也就是一张有底色的卡片，橙色或绿色都算。这样的样本对的个数记作 B，这里是 { $count }。只用列合计就能算出它。
table-count-t = 全部两两相连
table-t = T 是样本对的总数，也就是全部卡片的张数。有 { $items } 个样本时，它是 { $count }。

## What luck matches

expected-description = 每个样本对是一张卡片，有底色的排在前面。每打乱一次，蓝框就移到别的卡片上。
expected-filled = { $t } 张中 B = { $b } 张有底色
expected-frames = A = { $a } 个框
expected-history = 每次打乱的命中对个数
expected-mean = 平均：{ $mean }
expected-start = 还是这 { $t } 张卡片。打乱之后，分在一起的样本对变了，所以 { $a } 个蓝框会随机跳到各张卡片上，而 { $b } 块底色留在原处。会有几个蓝框落在底色上？
expected-drop = 打乱
expected-dropped = { $count ->
    [0] 这次没有蓝框落在底色上，所以一对也没有命中。
   *[other] 这次有 { $count } 个蓝框落在底色上，所以命中了 { $count } 对。
}
expected-drop-many = 打乱 { $count } 次
expected-many = 打乱 { $count } 次，平均值是 { $mean }。不用打乱，能事先知道这个数吗？
expected-why = 看看原因
expected-named = 能。有底色的卡片占 { $share }，这也就是每个蓝框命中的概率。所以平均命中 { $a } × { $share } = { $e } 对。我们把它记作 E，即命中对个数的期望。

## What a perfect score would take

perfect-description = 上面是一行蓝框，下面是一行橙色底色。一个蓝框和一块底色合在一起，就是一个绿色的命中对。下方的直线表示不一致对的个数，每命中一对就减少两个。
perfect-frames = A = { $a } 个框
perfect-fills = B = { $b } 块底色
perfect-disagreeing = 不一致对
perfect-matched = 命中对 S
perfect-start = 只有蓝框或只有底色的卡片，就是一个不一致对。假设没有任何蓝框落在底色上，那么这些卡片全都是不一致对，一共 { $total } 张。
perfect-start-crowded = 只有蓝框或只有底色的卡片，就是一个不一致对。这里的卡片太少，没法让所有蓝框都避开底色。但假如能避开，不一致对一开始就有 { $total } 个。
perfect-match-one = 命中一对
perfect-matched-one = 一个蓝框移到一块底色上。这张卡片变成绿色，蓝框离开的那张则变回空白。两张都成了一致对，所以每命中一对，不一致对就减少两个。现在还剩 { $left } 个。
perfect-match-ours = { $story ->
    [photos] 看看应用命中了多少
   *[items] 看看我们命中了多少
}
perfect-matched-ours = { $story ->
    [photos] 应用命中了 { $s } 对，还剩 { $left } 个不一致对，和我们之前数出的一样多。
   *[items] 我们的簇命中了 { $s } 对，所以还剩 { $left } 个不一致对。
}
perfect-match-all = 假想命中更多
perfect-no-more-frames = { $story ->
    [photos] 即使每个蓝框都落在底色上，S 也只能到 { $most }，仍有 { $left } 个不一致对。这些相册里的照片对太少，永远做不到完美。
   *[items] 即使每个蓝框都落在底色上，S 也只能到 { $most }，仍有 { $left } 个不一致对。只要簇的大小不变，就永远做不到完美。
}
perfect-no-more-fills = 即使每块底色上都有蓝框，S 也只能到 { $most }，仍有 { $left } 个不一致对。只要簇的大小不变，就永远做不到完美。
perfect-none-left = 如果每个蓝框都落在底色上，不一致对就一个也不剩。
perfect-follow = 顺着这条线走到 0
perfect-named = 完美就是没有不一致对。每命中一对就减少两个，要从 { $total } 降到 0，S 就得是 { $total } / 2 = { $m }。它是 A 和 B 的平均数（mean），所以记作 M。

## The formula

build-description = 图中有两把尺子，一把按一致对计数，一把按命中对计数。运气、聚类结果和完美结果在两把尺子上的位置相同。
build-agreeing = 按一致对计数
build-matched = 按命中对计数
build-luck = 运气
build-own = { $story ->
    [photos] 应用
   *[items] 我们
}
build-perfect = 完美
build-start = { $story ->
    [photos] 这里仍然是运气、应用和完美结果，按一致对计数。
   *[items] 这里仍然是运气、我们的簇和完美结果，按一致对计数。
}
build-relabel = 改按命中对计数
build-relabelled = 前面已经看到，每命中一对，就有两个不一致对变成一致对。所以同一条线也可以按命中对计数。运气在 E 处，我们在 S 处，完美在 M 处。
build-measure = 从运气量起
build-measured = { $story ->
    [photos] 应用比运气多命中 { $gained } 对，完美结果比运气多命中 { $possible } 对。
   *[items] 我们的簇比运气多命中 { $gained } 对，完美结果比运气多命中 { $possible } 对。
}
build-divide = 相除
build-divided = 答案是 { $score }，和前面一样。而这一次我们只用了列联表，没有做任何打乱。

## Reading a score

spoil-description = 图中有四个大小相同的簇。拖动滑块，会有越来越多的样本被放进错误的簇。
spoil-start = 四个类别大小相同，现在的聚类结果是完美的。请加入一些错误。要分错多少，ARI 才会低于 0.5？
spoil-answer = 分错的比例从 { $before } 增加到 { $after } 时，ARI 就跌到了 0.5 以下。每个分错的样本都会破坏许多样本对，所以 ARI 下降得很快。
spoil-slider = 分错簇的样本
spoil-misplaced = { $share } 分错了簇
degenerate-together = 两边都只有一组
degenerate-alone = 两边都是每个样本单独一组
degenerate-prompt = 随意移动一个样本，看看公式有什么变化。

## Charts

random-description = 给 { $items } 个样本随机分配标签时，各指标的得分随组数的变化。扣除了运气的指标始终在 0 附近，其他指标则不断上升。
random-groups = 组数
random-score = 纯属乱猜的得分
growth-description = 所需步数随样本数的变化。样本对和单元格的个数按样本数的平方增长。
growth-steps = 步数
growth-pairs = 每个样本对
growth-cells = 每个单元格
growth-items = 每个样本

## The relatives

related-score = 指标
related-example = 我们的例子
related-singletons = 各自成簇
related-ari = 扣除运气后的兰德指数。
related-ri = 一致对所占的比例。
related-nmi = 簇能提供多少关于类别的信息。
related-ami = 扣除运气后的 NMI。
related-homogeneity = 每个簇是否只含一个类别？
related-completeness = 每个类别是否都在一个簇里？
related-purity = 属于所在簇中最常见类别的样本所占的比例。
related-fowlkes-mallows = S / √(A × B)
related-pair-f = S / M
related-jaccard = S / (A + B − S)
rare-mixed = 两个稀有类别混在一起
rare-halved = 大类别被对半拆开
rare-sizes = 各类别的大小
