## The kinds of problem, and what each one asks.

problem-kind-pairs = 判断样本对
problem-kind-table = 填列联表
problem-kind-steps = 分步计算
problem-kind-ari = 由表求 ARI
problem-kind-move = 预测升降

problem-prompt-pairs = 下列样本对分别是 TP、FP、FN 还是 TN？
problem-prompt-table = 根据这些标签填写列联表。
problem-prompt-steps = 根据这张表，依次算出各个量。
problem-prompt-term = 根据这张表算出 { $term }。
problem-prompt-ari = 这张表的 ARI 是多少？
problem-prompt-move = 把 { $item } 移到簇 { $cluster }，ARI 会怎样变化？

problem-label-pair = { $first } 和 { $second }
problem-label-cell = 簇 { $cluster }，类别“{ $class }”
problem-label-move = ARI
problem-option-rises = 上升
problem-option-falls = 下降

problem-labels-caption = 每个样本的类别和所在的簇
problem-labels-item = 样本
problem-labels-class = 类别
problem-labels-cluster = 簇
problem-grid-caption = 待填写的列联表，每个簇占一行，每个类别占一列

## What a student may keep at hand.

problem-reminder-pictures = 样本的图案表示它的类别，所在的方框就是它的簇。
problem-reminder-tp = TP（真正例）是同簇且同类别的样本对。
problem-reminder-fp = FP（假正例）是同簇但不同类别的样本对。
problem-reminder-fn = FN（假反例）是同类别但不同簇的样本对。
problem-reminder-tn = TN（真反例）是不同簇也不同类别的样本对。
problem-reminder-table = 每次看一个样本。它的簇决定在哪一行，它的类别决定在哪一列。
problem-reminder-move = 一个样本和它所在簇里的每个同类别样本各组成一个命中对。请分别数一数，它离开的簇和加入的簇里有几个这样的样本。
problem-reminder-pairs = 把每个样本数换算成样本对的个数。例如，4 个样本可以组成 4 × 3 / 2 = 6 对。

# Each of these follows a term’s letter and an equals sign.
problem-recipe-s = 各单元格的样本对个数之和
problem-recipe-a = 各行合计的样本对个数之和
problem-recipe-b = 各列合计的样本对个数之和
problem-recipe-t = 全部样本组成的样本对个数

## Feedback on one answer.

problem-right = 正确。
problem-unreadable = 请输入整数、分数（如 2/3）或小数（如 0.67）。
problem-unreadable-count = 请在每个单元格中输入整数。
problem-method-right = 方法是对的。
problem-follows-through = 这一步的方法是对的，但用到了前面算错的数。
problem-too-coarse = 很接近了。请至少保留两位小数，或者写成分数。
problem-misrounded = 非常接近了。请检查最后一位的四舍五入。
problem-rounded-too-soon = 很接近了，但 E 保留的位数太少。E 至少要保留两位小数。
problem-wrong-pair = 不太对。{ $definition }
problem-wrong-move = 不太对。请比较 { $item } 失去的命中对和得到的命中对。
problem-wrong-cell = 还不对。对每个单元格，数一数簇和类别都与它相符的样本。
problem-wrong-s = 还不对。先算出每个单元格里有多少对，再相加。
problem-wrong-a = 还不对。先根据行合计，算出每一行的样本能组成多少对，再相加。
problem-wrong-b = 还不对。先根据列合计，算出每一列的样本能组成多少对，再相加。
problem-wrong-t = 还不对。用样本数乘以比它小 1 的数，再除以 2。
problem-wrong-e = 还不对。用 A 乘以 B，再除以 T。
problem-wrong-m = 还不对。把 A 和 B 相加，再除以 2。
problem-wrong-ari = 还不对。先检查 S、E 和 M，再用 S − E 除以 M − E。

## The known mistakes: a short name, and what to do about it.

mistake-ri = 把兰德指数当成了 ARI
mistake-ri-advice = 这是兰德指数，还没有扣除随机水平。请用 (S − E) / (M − E)。
mistake-ordered = 每一对都算了两次
mistake-ordered-advice = 这是正确答案的两倍。每一对只算一次，别忘了除以 2。
mistake-ordered-earlier = 如果算 { $terms } 时把每一对都算了两次，就会得到这个数。别忘了除以 2。
mistake-items = 数的是样本而不是样本对
mistake-items-advice = 这数的是样本，而不是样本对。请先把每个样本数换算成样本对的个数：4 个样本有 6 对，2 个样本有 1 对，1 个样本则一对也没有。
mistake-items-earlier = 如果算 { $terms } 时数的是样本而不是样本对，就会得到这个数。请先把每个样本数换算成样本对的个数，再相加：4 个样本有 6 对，2 个样本有 1 对，1 个样本则一对也没有。
mistake-diagonal = 只算了对角线
mistake-diagonal-advice = 如果 S 只计入对角线上的单元格，就会得到这个数。每个单元格无论在什么位置，其中的样本对都要计入 S。
mistake-swapped = A 和 B 弄反了
mistake-swapped-advice = A 和 B 弄反了。A 来自行合计，也就是各个簇；B 来自列合计，也就是各个类别。
mistake-denominator = 没有从 M 中减去 E
mistake-denominator-advice = 这是除以 M 的结果。分母也要减去 E，应该除以 M − E。
mistake-units = 从兰德指数中减去了 E
mistake-units-advice = 这是 (RI − E) / (1 − E)，它从一个比例中减去了样本对的个数。请用 (S − E) / (M − E)。
mistake-sign = 漏了负号
mistake-sign-advice = 漏了负号。这里 S 小于 E，所以 ARI 是负数。

problem-list-separator = 、
problem-list-end = { $others } 和 { $last }

## Worked solutions.

problem-solution-tp = { $first } 和 { $second } 同簇且同类别，所以是 TP。
problem-solution-fp = { $first } 和 { $second } 同簇但不同类别，所以是 FP。
problem-solution-fn = { $first } 和 { $second } 同类别但不同簇，所以是 FN。
problem-solution-tn = { $first } 和 { $second } 不同簇也不同类别，所以是 TN。
problem-solution-empty-cell = 簇 { $cluster }，类别“{ $class }”：0
problem-solution-cell = 簇 { $cluster }，类别“{ $class }”：{ $count }（{ $items }）
problem-solution-move-pairs = { $item } 失去 { $lost } 个命中对，得到 { $gained } 个，所以 S 从 { $before } 变为 { $after }。
problem-solution-move-terms = E 从 { $e_before } 变为 { $e_after }，M 从 { $m_before } 变为 { $m_after }。
problem-solution-rises = ARI 从 { $before } 升到 { $after }。
problem-solution-falls = ARI 从 { $before } 降到 { $after }。
problem-solution-degenerate = M 等于 E，而只有两个划分完全相同时才会这样，所以 ARI 是 1。

## The form around a problem or a question.

problem-check = 检查
problem-show-solution = 查看解答
problem-solution = 计算过程
problem-solution-hidden = 显示结果之后，才会显示计算过程。
problem-at-hand = 解题要点
problem-empty-cells = 样本数为 0 的单元格可以不填。
problem-answer-first = 请先作答。
problem-see-remarks = 还不对。请看看上面的提示，再试一次。
problem-keep-going = 到目前为止都对，请继续。
problem-items-left = 到目前为止都对。还有 { $count } 个样本没有填进表里。
problem-not-counted = 因为你先看了答案，这道题不计入进度。

question-wrong = 不太对。
question-choose-first = 请先选择一个答案。
question-show-me = 在实验台中查看
question-answer = 查看答案
question-solved = 已答对
question-back = 返回题目
