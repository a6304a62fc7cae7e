## The slides' headings. $story is “photos” for the lesson's own example, and “items” for a teacher's.
## A heading must not give a result away. One whose id ends in “end” shows only after the result has.

slide-guess = 聚类结果有多好？
slide-example = { $story ->
    [photos] { $items } 张照片，分进 { $clusters } 个相册
   *[items] { $items } 个样本，分成 { $clusters } 个簇
}
slide-one-pair = { $story ->
    [photos] 把照片两两比较
   *[items] 把样本两两比较
}
slide-pairs = { $story ->
    [photos] 相册与动物种类在多少对上一致？
   *[items] 簇与类别在多少对上一致？
}
slide-pairs-end = 兰德指数是 { $score }
slide-shuffle = 全凭运气能得多少分？
slide-shuffle-end = 全凭运气就能得 { $score }
slide-beyond-luck = 我们比运气好多少？
slide-beyond-luck-end = 调整兰德指数是 { $score }
slide-random-labels = 纯属乱猜能得多少分？
slide-choose-two = 一组样本能组成多少对？
slide-table = 从 { $items } 个样本的列联表中得到四个数
slide-expected = 全凭运气能命中多少对？
slide-expected-end = 全凭运气得到 E = A × B / T = { $value }
slide-perfect = 完美结果要命中多少对？
slide-perfect-end = 完美结果需要 M = (A + B) / 2 = { $value }
slide-formula = 公式
slide-formula-end = 公式算出的也是 { $score }
slide-your-turn = 轮到你了
slide-lab = 实验台
slide-good-score = 多少分才算好？
slide-degenerate = 当公式变成 0/0
slide-growth = 要算多久？
slide-rare-classes = 哪种错误扣分更多？
slide-practice = 做一道题
slide-puzzles = 谜题
slide-related-scores = 为什么不用别的指标？
slide-methods = 哪种方法能找出这些类别？
slide-models = 怎样才算运气？

## The controls

deck-previous = 后退
deck-next = 前进
deck-position = 第 { $number } 页，共 { $count } 页
deck-reveal = 揭晓
deck-hide-results = 隐藏结果
deck-show-results = 显示结果
deck-full-screen = 全屏
deck-keys = 按键
deck-exit = 退出
deck-close = 关闭
deck-slides = 幻灯片
deck-side-topics = 包含拓展内容
deck-unknown-slide = 这个链接指定的幻灯片不存在，所以显示的是第一页。

## The list of keys

deck-key-forward = Page Down、→ 或空格
deck-does-forward = 揭晓结果、进入下一步或翻到下一页
deck-key-backward = Page Up 或 ←
deck-does-backward = 退回一步或一页
deck-key-ends = Home、End
deck-does-ends = 跳到第一页或最后一页
deck-does-hide = 隐藏或显示结果
deck-does-reveal = 揭晓下一个结果
deck-does-keys = 打开或关闭本列表
deck-key-escape = Esc
deck-does-escape = 关闭本列表，或退出放映
deck-keys-note = 在文本框中，或在用 Tab 键选中的控件上，按键保持原有的功能。Page Up 和 Page Down 则始终有效。
