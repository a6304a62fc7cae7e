## Copying

copy-done = 已复制。
copy-by-hand = 浏览器未能复制，请从文本框中手动复制。
copy-text = 要复制的文本
share-needs-host = 你现在打开的是自己电脑上的文件，别人无法打开指向它的链接。请先把网站放到 Web 服务器上。

## Items, classes and clusters

mark-cat = 猫
mark-dog = 狗
mark-bird = 鸟
mark-fish = 鱼
mark-rabbit = 兔
mark-frog = 蛙
mark-shape = { $number ->
    [1] 圆形
    [2] 方形
    [3] 三角形
    [4] 菱形
    [5] 星形
    [6] 十字
    [7] 六边形
    [8] 楔形
   *[other] 类别 { $number }
}
item-description = { $name }，{ $class }
cluster-named = 簇 { $name }
table-total = 合计
table-corner = 簇

## The terms of the calculation, and the scores

term-n = 样本数
term-s = 命中对
term-a = 同簇的样本对
term-b = 同类别的样本对
term-t = 全部样本对
term-e = 凭运气的期望命中对
term-m = 完美结果所需的命中对
score-ri = 兰德指数
score-homogeneity = 同质性
score-completeness = 完整性
score-purity = 纯度
score-fowlkes-mallows = Fowlkes–Mallows
score-pair-f = 样本对 F 值
score-jaccard = Jaccard

## Names and typed examples

name-empty = 名称不能为空。
name-too-long = 名称最多只能有 { $most } 个字符。
name-comma = 名称中不能有英文逗号，因为链接用它来分隔名称。
name-unreadable = 名称必须是可读的文本。
name-taken = 名称“{ $name }”已被使用。
labels-unequal = 两个列表必须一样长，但参考标签有 { $reference } 个，簇标签有 { $clusters } 个。
typed-empty = 这里还没有样本。
typed-not-a-count = 第 { $line } 行的“{ $text }”不是样本数。请使用非负整数。
typed-uneven-row = 第 { $line } 行有 { $found } 项，但应该有 { $expected } 项。空单元格请填 0。
typed-totals = 最后一行和最后一列看起来是合计，请把它们去掉。如果它们确实是样本数，请把这一行往上移。
typed-name-count = 名称有 { $names } 个，但样本有 { $items } 个。
typed-empty-entry = 有一项是空的。请给它填上名称，或把它删掉。
typed-bad-name = “{ $name }”无法使用。{ $reason }
