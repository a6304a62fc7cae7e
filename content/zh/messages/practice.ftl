## Problems

practice-kinds = 题型
practice-new-problem = 换一题
practice-share = 分享这道题
practice-unknown-kind = 这个链接指定的题型不存在，所以显示的是另一种。可用的题型有：{ $kinds }。
practice-unknown-step = 这个链接指定的步骤不存在，所以显示的是整道题。可用的步骤有：{ $steps }。
practice-next-problem = 下一题
practice-in-steps = 分步检查这张表
practice-weak-step = 你在计算 { $term } 时出错 { $count } 次。
practice-drill-step = 练习计算 { $term }
practice-weak-kind = 你在“{ $kind }”中出错 { $count } 次。
practice-drill-kind = 再做一题

## Puzzles: a short title, the goal, and what the solution teaches.

puzzle-pure = 纯而无用
puzzle-pure-goal = 使纯度达到 1，同时 ARI 不大于 0。
puzzle-pure-moral = 拆分簇永远不会降低纯度，却会拆散命中对。
puzzle-names = 换个名字
puzzle-names-goal = 不使用现有的这三个簇，让 ARI 重新达到 1。
puzzle-names-moral = ARI 只关心哪些样本在一起，簇叫什么名字无关紧要。
puzzle-high-ri = 误导人的兰德指数
puzzle-high-ri-goal = 使 ARI 为负，同时兰德指数高于 0.7。
puzzle-high-ri-moral = 两边都分开的样本对很多，即使一个命中对也没有，它们也能把兰德指数撑得很高。
puzzle-lowest = 最低得分
puzzle-lowest-goal = 找出这些动物所能得到的最低 ARI。
puzzle-lowest-moral = 这些簇在不含任何命中对的前提下，容纳了尽可能多的样本对。
puzzle-floor = 四个样本
puzzle-floor-goal = 找出这四个样本所能得到的最低 ARI。
puzzle-floor-moral = 无论有多少样本，任何两个划分的得分都不会比这更低。
puzzle-runner-up = 近乎完美
puzzle-runner-up-goal = 找出小于 1 的最高 ARI。
puzzle-runner-up-moral = 拆开最小的类别，失去的命中对最少。

puzzle-choose = 谜题
puzzle-restart = 重新开始
puzzle-show-solution = 查看一种解法
puzzle-solved = 解出来了，ARI 是 { $ari }。
puzzle-shown = 这是一种解法，ARI 是 { $ari }。
puzzle-not-counted = 因为你先看了解法，这道谜题不计入进度。

## Progress

progress-none = 答题之后，你的成绩会显示在这里。
progress-concepts = 概念题
progress-step = 步骤 { $term }
progress-puzzles = 谜题
progress-right = { $tries } 题中答对 { $right } 题
progress-solved = { $all } 题中解出 { $solved } 题
progress-mistakes = 需要留意的错误
progress-mistake = { $name }（{ $count } 次）
progress-unsaved = 这个浏览器没有保存你的进度，所以进度只在本次访问期间有效。
progress-copy = 复制小结
progress-title = ARI Lab 学习进度
progress-line = { $name }：{ $standing }
progress-reset = 重置进度
progress-keep = 保留进度
progress-erase = 确定清除进度
