## How good is it?

results-how-good = 结果有多好？
results-interval = 95% 置信区间
# This stands between the two ends of an interval.
results-interval-to = 至
results-scale-chance = 0：随机
results-scale-perfect = 1：完美
results-verdict-perfect = “{ $clusters }”对样本的划分与“{ $reference }”完全相同。
results-verdict-above = 从随机水平到与“{ $reference }”完全相符的这段路，“{ $clusters }”走了 { $share }。
results-verdict-chance = “{ $clusters }”与“{ $reference }”的相符程度，和随机打乱的标签差不多。
results-verdict-below = “{ $clusters }”与“{ $reference }”的相符程度，低于随机打乱的标签的平均水平。
results-sizes = 它把来自 { $classes } 个类别的 { $items } 个样本分成了 { $clusters } 个簇{ $lost ->
    [0] 。
   *[other] ，漏掉了 { $lost } 个类别。
}
results-interval-covers = 这个区间只反映抽样带来的波动，不包括聚类方法的随机种子带来的波动。
results-no-interval-items = 这里不给出区间，因为样本少于 { $least } 个时，区间并不可靠。
results-no-interval-largest = 这里不给出区间，因为既不属于主要类别、也不在主要簇中的样本少于 { $least } 个时，区间并不可靠。
results-no-interval-pairs = 这里不给出区间，因为同簇且同类别的样本对少于 { $least } 个时，区间并不可靠。
results-no-interval-misplaced = 这里不给出区间，因为分错的样本少于 { $least } 个时，区间并不可靠。
results-no-interval-spread = 这里不给出区间，因为表中的样本数过于均匀，看不出抽样会带来多大的波动。
results-missing = 有 { $count } 行因标签缺失而被排除。如果把“缺失”也当作一种标签，ARI 将是 { $ari }。
results-noise = 标签“{ $label }”表示噪声，所以 ARI 取决于怎样处理噪声。
results-noise-one-cluster = 噪声算作一个簇，与上面的得分和 scikit-learn 相同
results-noise-singletons = 噪声样本各自成簇
results-noise-left-out = 排除噪声
results-other-scores = NMI、AMI 及其他指标
results-working = ARI 的计算过程
results-formula = ARI 等于 (S − E) ÷ (M − E)，结果是 { $ari }。
results-formula-degenerate = 这里 (S − E) ÷ (M − E) 成了 0 ÷ 0。只有两个划分完全相同时才会这样，所以 ARI 是 1。

## Which clustering?

results-which-clustering = 哪个聚类结果最好？
results-best-alone = “{ $best }”的 ARI 最高，其他聚类结果都明显落后。
results-best-with-rivals = { $count ->
    [1] “{ $best }”的 ARI 最高，但“{ $rival }”并未明显落后。
   *[other] “{ $best }”的 ARI 最高，但另有 { $count } 个聚类结果并未明显落后。
}
results-best-unknown = “{ $best }”的 ARI 最高，但样本太少，无法判断它是否明显领先。
results-best-loses = “{ $best }”仍然漏掉了 { $lost } 个类别。
results-ranking = 各聚类结果与参考标签的比较
results-ranking-name = 聚类结果
results-ranking-ari = ARI 及 95% 置信区间
results-ranking-clusters = 簇数
results-ranking-lost = 漏掉的类别
results-ranking-no-interval = 无区间
results-standing-best = 最好
results-standing-close = 未明显落后
results-standing-behind = 明显落后
results-standing-unknown = 样本太少，无法判断
results-ranking-note = 点击名称可以查看该聚类结果。每个结果都与最好的结果逐样本比较，所以即使两者的区间有重叠，它也可能明显落后。
results-ranking-unequal = 各列缺失的标签有多有少，每一列只按它有标签的那些行评分。
results-agreement = 各聚类结果之间的一致程度
results-agreement-note = 每个单元格是两列之间的 ARI。如果没有参考标签，可以由此看出哪些聚类结果彼此相似。
results-agreement-cut = 表中只列出最好的 { $most } 个聚类结果，全部结果见对应的 CSV 文件。

## Which classes?

results-which-classes = 找出了哪些类别？
results-classes-lost = { $lost ->
    [0] “{ $clusters }”没有漏掉任何类别：每个类别都至少在一个簇里是样本最多的。
   *[other] “{ $clusters }”漏掉了 { $classes } 个类别中的 { $lost } 个。一个类别如果在任何簇里都不是样本最多的，就算被漏掉。
}
results-classes = 各类别及其最佳簇
results-class = 类别
results-class-size = 样本数
results-class-best = 最佳簇
results-class-found = 落入该簇的比例
results-class-makes-up = 占该簇的比例
results-class-lost = 被漏掉：落在簇“{ $cluster }”中，其中最多的是“{ $leader }”
results-classes-cut = 表中只列出 { $classes } 个类别中的 { $shown } 个，漏掉的排在前面。全部类别见下方的 CSV 文件。

## What do I take away?

results-take-away = 可以导出什么？
results-shading = 颜色表示什么
results-shading-shares = 占各类别的比例
results-shading-counts = 样本数
results-heat-map = 热图
results-heat-map-description = “{ $reference }”的类别与“{ $clusters }”的簇之间的热图，最相符的组合排在对角线上。
results-heat-map-banded = { $name }（{ $groups } 组并为 { $bands } 段）
results-heat-map-shares = 占该类别的比例（%）
results-heat-map-band-shares = 占该段类别的比例（%）
results-heat-map-counts = 样本数
results-download-svg = 下载 SVG
results-download-png = 下载 PNG
results-png-failed = 这个浏览器无法生成 PNG，请改为下载 SVG。
results-open-in-lab = 在实验台中打开
results-download-tables = 下载表格
results-download-contingency = 列联表（CSV）
results-download-classes = 类别（CSV）
results-download-clusterings = 聚类结果（CSV）
results-download-agreement = 一致程度（CSV）
results-methods = 可用于论文“方法”部分的文字
results-copy-methods = 复制文字
results-methods-scores = 在 { $items } 个样本上，聚类结果“{ $clusters }”与参考标签“{ $reference }”之间的调整兰德指数（ARI；Hubert 和 Arabie，1985）为 { $ari }，调整互信息（采用算术平均；Vinh、Epps 和 Bailey，2010）为 { $ami }。
results-methods-interval = 采用每次剔除一个样本的刀切法（Efron 和 Stein，1981），得到 ARI 的 95% 置信区间为 { $low } 至 { $high }。
results-methods-paired = 对 { $count } 个聚类结果，采用 ARI 之差的配对刀切法（Efron 和 Stein，1981）逐一与最优者比较，未作多重比较校正。
results-methods-missing = 标签缺失的 { $count } 个样本已被排除。
results-methods-noise = 标为噪声（“{ $label }”）的样本视为同一组。
results-reference-ari = Hubert, L. and Arabie, P. (1985). Comparing partitions. Journal of Classification 2, 193–218.
results-reference-ami = Vinh, N. X., Epps, J. and Bailey, J. (2010). Information theoretic measures for clusterings comparison: variants, properties, normalization and correction for chance. Journal of Machine Learning Research 11, 2837–2854.
results-reference-jackknife = Efron, B. and Stein, C. (1981). The jackknife estimate of variance. The Annals of Statistics 9, 586–596.
results-python = 用 Python 算出同样的得分
results-copy-python = 复制 Python 代码
results-r = 用 R 算出同样的得分
results-copy-r = 复制 R 代码
results-code-reads-files = 请在数据所在的文件夹中运行这段代码。它读取的行和列与本页相同。
results-code-holds-counts = 这段代码已包含列联表中的样本数，各组用编号表示，所以不需要任何文件。
results-code-too-large = 这张表太大，无法写进代码。请把标签存为 CSV 文件中的两列，再改选这个文件。
