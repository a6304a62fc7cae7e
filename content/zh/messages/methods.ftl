## The figure of real methods

methods-need-scripts = 启用脚本后，这幅图会运行七种聚类方法，并逐一评分。
methods-loading = 正在加载聚类方法……
methods-worker-failed = 聚类方法未能加载，或者已停止运行。
methods-retry = 重试
methods-run = 运行各方法
methods-not-converged = 该方法在这组参数下没有收敛，所以没有得分。请换一组参数。
methods-degenerate = 该方法在这组参数下无法拟合这些点，所以没有得分。请换一组参数。
methods-unknown-data = 这个链接指定的数据集不存在。可用的数据集有：{ $names }。
methods-unknown-method = 这个链接指定的方法不存在。可用的方法有：{ $names }。
methods-unknown-linkage = 这个链接指定的连接方式不存在。可用的连接方式有：{ $names }。
methods-bad-value = 这个链接中的“{ $key }”无法使用。它必须在 { $lowest } 到 { $highest } 之间，步长为 { $step }。
methods-data = 数据
methods-method = 方法

## The picture and its table

methods-picture = 图中是各个样本，每个簇都用轮廓线圈出。样本数见表。
methods-marks-classes = 图案表示参考标签中的类别：
methods-marks-first-month = 图案表示第一个月的簇，位置和轮廓线则来自第二个月。
methods-found = { $count ->
    [0] “{ $method }”没有找到任何簇。
   *[other] 轮廓线圈出的是“{ $method }”找到的 { $count } 个簇。
}
methods-found-noise = 有 { $count } 个样本是噪声，用空心图案表示。
methods-counts = 各簇中各类别的样本数
methods-noise = 噪声
methods-more-clusters = 还有 { $count } 个簇没有显示。
methods-all-clusters = 显示全部 { $count } 个簇
methods-fewer-clusters = 收起部分簇
methods-noise-scores = ARI 取决于怎样处理噪声
methods-noise-one-cluster = 算作一个簇
methods-noise-singletons = 各自成簇
methods-noise-left-out = 排除

## The curve and the ranking

methods-curve = { $method }：不同参数下的得分
methods-score = 得分
methods-curve-description = ARI 和兰德指数随“{ $parameter }”变化的曲线图。各处的 ARI 如下：{ $points }。
methods-curve-point = 取 { $value } 时为 { $ari }
methods-ranking = 各方法按 ARI 排名
methods-setting = { $name } { $value }
methods-no-result = 无结果
methods-all-scores = 显示更多指标
methods-fewer-scores = 收起部分指标

## The methods

methods-kmeans = k-means
methods-kmeans-summary = k-means（k 均值）为每个簇设一个中心，再把每个点分给离它最近的中心。
methods-gmm = 高斯混合
methods-gmm-summary = 高斯混合模型为每个簇拟合一团椭圆形的点云，每团点云有各自的大小和方向。
methods-agglomerative = 凝聚聚类
methods-agglomerative-summary = 凝聚层次聚类反复合并距离最近的两组。四种连接方式就是度量两组之间距离的四种办法。
methods-spectral = 谱聚类
methods-spectral-summary = 谱聚类在联系最弱的地方把网络切开。两点之间的距离大致不超过一个带宽时，它们的联系就很强。
methods-dbscan = DBSCAN
methods-dbscan-summary = DBSCAN 先找出半径内邻点足够多的点，再由它们扩展出各个簇，剩下的点则判为噪声。
methods-optics = OPTICS
methods-optics-summary = OPTICS 依次访问各个点，每次都选最容易到达的那个。某一步的距离超过半径时，当前的簇就结束。
methods-louvain = Louvain
methods-louvain-summary = Louvain 在网络中寻找内部连边格外多的组。分辨率越高，得到的组越小。如果数据是点，就先把每个点与它的近邻相连。

methods-clusters = 簇数
methods-width = 带宽
methods-neighbours = 近邻数
methods-radius = 半径
methods-min-points = 最少点数
methods-resolution = 分辨率
methods-seed = 种子
methods-linkage = 连接方式
methods-ward = Ward
methods-complete = 全连接
methods-average = 平均连接
methods-single = 单连接

## The data sets

methods-generated = 这份数据是人工生成的。

methods-moons = 月牙
methods-moons-story = 哪种方法能找出不是圆形的簇？k-means 把两个月牙都拦腰切断，DBSCAN 则能顺着每个月牙一路找下去。谱聚类也能找到它们，除非带宽大到能跨过两者之间的空隙。
methods-class-upper = 上方
methods-class-lower = 下方

methods-rings = 圆环
methods-rings-story = 两个圆环的圆心相同，所以 k-means 无法把它们分开。它的兰德指数仍有 0.5 左右，ARI 却接近 0，说明它其实什么也没有找到。
methods-class-outer = 外环
methods-class-inner = 内环

methods-blobs = 不均匀点团
methods-blobs-story = 这几组的大小和分散程度各不相同。k-means 偏好分散程度相同的组，所以会把最分散的那一组切掉一块。从 ARI 可以看出，更灵活的方法能好多少。
methods-class-wide = 分散
methods-class-tight = 紧密
methods-class-small = 小团

methods-iris = 鸢尾花
methods-iris-story = 只凭测量数据，能区分出植物学家命名的各个物种吗？有一个物种与其他的明显分开，另外两个则相互重叠。各方法用到每朵花的四项测量值，而图中只画出两项，所以一个簇的轮廓线可能分成几块。
methods-iris-credit = 这些花由 Edgar Anderson 测量，数据由 R. A. Fisher 于 1936 年发表。
methods-iris-axes = 横轴是花瓣长度，纵轴是花瓣宽度。
methods-class-setosa = 山鸢尾
methods-class-versicolor = 变色鸢尾
methods-class-virginica = 维吉尼亚鸢尾

methods-cells = 细胞类型
methods-cells-story = 按基因活性得到的簇，与专家判定的细胞类型相符吗？这里有一种类型很稀有。一种方法即使完全漏掉它，也仍能得高分，因为少数几个细胞组成的样本对非常少。所以除了看得分，一定还要看列联表。
methods-cells-axes = 横轴是一个基因的活性，纵轴是另一个基因的活性。
methods-class-t-cell = T 细胞
methods-class-b-cell = B 细胞
methods-class-monocyte = 单核细胞
methods-class-rare = 稀有

methods-karate = 空手道俱乐部
methods-karate-story = 一家空手道俱乐部分裂成了两派。根据成员间的朋友关系，能预测谁会加入哪一派吗？Louvain 和谱聚类直接使用朋友关系，其他方法只能看到图上的位置。在常用的分辨率下，Louvain 找到的组太多，请试着调低一些。
methods-karate-credit = 这家俱乐部的数据由 Wayne Zachary 于 1977 年记录。这里每段朋友关系的权重都相同。
methods-karate-axes = 每条线代表一段朋友关系。
methods-class-instructor = 教练派
methods-class-officers = 管理层派

methods-customers = 顾客
methods-customers-story = 没有人知道一家商店的顾客实际上分为哪几组，所以没有参考标签。我们换个办法，用同一批顾客在两个不同月份的数据分别运行该方法。这时 ARI 说明的是这些组是否稳定，而不是它们是否有用。
methods-customers-axes = 横轴是每月到店次数，纵轴是每次购买的件数。

## The figure of random models

models-example = 实验台中有 { $items } 个样本，分为 { $clusters } 个簇。
models-change = 到实验台中修改
models-draw = 重新抽取
models-sizes = 各簇的大小是 { $sizes }。
models-permutation = 各簇大小不变
models-permutation-suits = 适用于各簇大小在方法运行前就已确定的情形。它给出的就是通常的 ARI。
models-fixed-count = 簇数不变
models-fixed-count-suits = 适用于 k-means 这样事先指定簇数的方法。
models-any = 任意聚类结果
models-any-suits = 适用于 DBSCAN 这样自行决定簇数的方法。
models-random = 哪一边是随机的
models-both = 两边都随机
models-clusters-only = 只有簇随机
models-mean-ri = 平均 RI
models-adjusted = 调整后
