## Controls

lab-presets = 预设
preset-fixture = 基本示例
preset-singletons = 各自成簇
preset-random = 随机
preset-perfect = 完美
lab-undo = 撤销
lab-redo = 重做
lab-reset = 重置
lab-edit = 编辑
lab-more = 全部样本对及其他指标
lab-share = 分享
lab-table = 列联表。用方向键可以高亮各个单元格。
lab-triangle = 每个样本对是一张卡片。用方向键可以高亮各张卡片。
board-new = 新
board-move-here = 把它移到簇 { $cluster }
board-move-to-new = 把它移到新的簇
ruler-luck = 0，运气
ruler-perfect = 1，完美

## The editor

editor-item = { $item }（点击别的样本可以改选）
editor-item-name = 样本名称
editor-class = 类别
editor-cluster = 簇
editor-new-group = 新建一个
editor-add = 添加样本
editor-remove = 删除
editor-classes = 各类别的名称
editor-clusters = 各簇的名称
editor-class-name = 类别 { $number } 的名称
editor-cluster-name = 簇 { $number } 的名称
editor-table = 你自己的列联表，每个簇占一行
editor-table-example =
    苹果 梨
    5 1
    2 4
editor-use-table = 使用这张表
editor-swap = 交换两边

## What an edit did

lab-how-to-move = 把样本拖到另一个簇，或者先点击样本，再点击箭头。用键盘时，请按 ← 和 →。
lab-moved = { $item } 移到了簇 { $cluster }。
lab-reclassed = { $item } 现在属于类别“{ $class }”。
lab-added = 已在 { $other } 旁边添加 { $item }。
lab-removed = 已删除 { $item }。
lab-swapped = 簇和类别互换了。
lab-renamed = 名称变了，但所有样本对都没有变。
lab-loaded = 例子已更换。
lab-undone = 已撤销上一次修改。
lab-redone = 已重做这次修改。
# $action is one of the sentences above.
lab-score-stays = { $action }ARI 仍然是 { $score }。
lab-score-rises = { $action }ARI 从 { $old } 升到了 { $new }。
lab-score-falls = { $action }ARI 从 { $old } 降到了 { $new }。
lab-gone = 它已经不在实验台中了。
lab-alone-in-cluster = { $item } 已经单独成簇了。
lab-alone-in-class = { $item } 已经单独成为一个类别了。
lab-full = 实验台最多容纳 { $most } 个样本。
lab-last-item = 实验台至少需要一个样本。

## What is lit. $pairs is a list such as “Ash–Bay、Ivy–Oak”.

kind-both = 同簇且同类别
kind-cluster-only = 仅同簇
kind-class-only = 仅同类别
kind-neither = 不同簇也不同类别
lit-item = 含有 { $item } 的样本对有 { $count } 个，{ $matched ->
    [0] 其中没有命中对
   *[other] 其中 { $matched } 个是命中对
}。点击箭头，可以把 { $item } 移过去。
lit-pair = { $pair }：{ $kind }。
lit-kind = { $kind }：{ $count ->
    [0] 没有这样的样本对。
   *[other] { $count } 对（{ $pairs }）。
}
lit-cell = { $count ->
    [0] 这个单元格里没有样本对，所以对 S 没有贡献。
   *[other] 这个单元格为 S 贡献 { $count } 对：{ $pairs }。
}
lit-cluster = { $count ->
    [0] 簇 { $cluster } 里没有样本对，所以对 A 没有贡献。
   *[other] 簇 { $cluster } 为 A 贡献 { $count } 对：{ $pairs }。
}
lit-class = { $count ->
    [0] 类别“{ $class }”里没有样本对，所以对 B 没有贡献。
   *[other] 类别“{ $class }”为 B 贡献 { $count } 对：{ $pairs }。
}
lit-term = { $count ->
    [0] 没有可以计入 { $term } 的样本对。
   *[other] 计入 { $term } 的有 { $count } 对：{ $pairs }。
}
lit-e = 随机打乱时，每个同簇的样本对（共 { $a } 个）恰好也同类别的概率是 { $b }/{ $t }。
lit-m = A 是 { $a }，B 是 { $b }，M 在两者的正中间。

## Why the score is what it is

why-degenerate = E 等于 M，公式成了 0/0。只有两个划分完全相同时才会这样，所以 ARI 是 1。
why-perfect = 不论名字叫什么，这些簇与类别完全相同，所以 S 达到了 M。
why-no-pairs = 每个样本都独占一个簇或一个类别，所以一对也不可能命中。全凭运气也是这个结果。
why-luck = S 是 { $s }，恰好等于随机打乱的平均值。这些簇并不比运气好。
why-negative = S 是 { $s }，而随机打乱平均能得到 { $e }。这些簇还不如运气。
why-between = S 是 { $s }。从 E（{ $e }）到 M（{ $m }）的这段路，它走了 { $share }。
