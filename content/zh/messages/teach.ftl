## The teacher's own example

teach-layout = 例子的输入方式
teach-layout-table = 列联表
teach-layout-lists = 两个列表
teach-field-table = 样本数，每个簇占一行
teach-table-note = 第一行是各类别的名称。如果某一行以一个词开头，这个词就是该簇的名称。如果要给样本命名，请选择“两个列表”。
teach-field-reference = 每个样本的类别
teach-field-clusters = 每个样本所在的簇
teach-field-names = 每个样本的名称（可不填）
teach-class-named = 类别 { $name }
teach-example-fault = { $reason }目前例子仍保持图中的样子。
teach-example-lesson = 课程中的宠物
teach-example-textbook = Manning 的 17 个点

## What follows the example

teach-slides = 幻灯片
teach-slides-description = 涵盖整堂课，每页一个要点。你可以先隐藏结果，让学生来猜。
teach-present = 放映
teach-worksheet = 学案
teach-worksheet-description = 先完整演算你的例子，再给出五道练习题。给学生的链接不含参考答案。
teach-open-worksheet = 打开学案
teach-embed = 你的课程网页
teach-embed-description = 只嵌入实验台，供学生动手尝试。把代码粘贴到任何支持 HTML 的网页中即可。
teach-copy-embed = 复制嵌入代码
teach-link-note = 整个例子都保存在一个链接里，可以留到下学期再用。
teach-copy-link = 复制链接

## Downloads

teach-saved = 浏览器正在保存 { $name }。
teach-not-saved = 未能生成文件，请重试。
teach-picture = 图
teach-picture-svg = 下载 SVG
teach-picture-png = 下载 PNG
teach-copy-working = 复制计算过程
teach-offline-download = 下载离线版
teach-offline-already = 你现在用的就是这个文件，可以把它复制到任何其他电脑上。

## Choosing a homework

homework-kinds = 题型
homework-difficulty = 难度
homework-easy = 简单
homework-medium = 中等
homework-hard = 困难
homework-versions = 版本数
homework-set = 套题编号
homework-set-note = 选项相同，生成的题目就总是相同。请自己选一个套题编号，不要告诉学生。
homework-needs-kind = 请至少选择一种题型。
homework-needs-difficulty = 请选择难度。
homework-needs-versions = 版本数必须是 1 到 { $most } 之间的整数。
homework-needs-set = 套题编号必须是 1 到 { $most } 之间的整数。
homework-moodle = Moodle XML
homework-canvas = Canvas QTI
homework-latex = LaTeX
homework-key = 参考答案
homework-class-set = 打印全班作业

## Inside the homework’s files

homework-title = 调整兰德指数作业
homework-question-name = { $kind }，版本 { $version }
homework-advice-pairs = TP 是同簇且同类别的样本对。FP 仅同簇，FN 仅同类别，TN 则不同簇也不同类别。
homework-advice-table = 请填写每个单元格的样本数，没有样本的填 0。
homework-advice-steps = S 是同一单元格内的样本对个数，A 是同簇的样本对个数，B 是同类别的样本对个数，T 是样本对的总数。E、M 和 ARI 请用小数表示，保留两位。
homework-advice-ari = 请用小数表示，至少保留两位。
# Canvas lists these after any wrong answer, because it cannot react to one particular number.
homework-mistake-note = 你算出的 { $term } 是 { $number } 吗？{ $feedback }
# The corner of a contingency table, to the left of the classes’ names.
homework-corner = 类别
homework-item = 样本
homework-class = 类别
homework-cluster = 簇
homework-members = 样本及其类别
homework-member = { $name }（{ $class }）
homework-latex-solutions = 如需同时打印解答，请把 \solutionsfalse 改为 \solutionstrue。
homework-key-version = 版本
homework-key-problem = 题目
homework-key-part = 小题
homework-key-answer = 答案
homework-key-tolerance = 允许误差
homework-key-numerator = 分子
homework-key-denominator = 分母
homework-key-given = 已知条件

## Worksheets and class sets

sheet-worksheet = 学案
sheet-class-set = 全班作业，共 { $pages } 页
sheet-print = 打印
sheet-another = 换一个版本
sheet-copy-students-link = 复制给学生的链接
sheet-close = 关闭
sheet-title = 调整兰德指数
sheet-version = 版本 { $version }
sheet-name = 姓名
sheet-key = 参考答案
sheet-reminder-pairs = 样本的图案表示它的类别，所在的方框就是它的簇。TP 是同簇且同类别的样本对。FP 仅同簇，FN 仅同类别，TN 则不同簇也不同类别。
sheet-reminder-terms = 一组 n 个样本可以组成 n × (n − 1) / 2 对。把各单元格的样本对相加得到 S，各行合计的相加得到 A，各列合计的相加得到 B。T 是样本对的总数。于是 E = A × B / T，M = (A + B) / 2，ARI = (S − E) / (M − E)。
sheet-worked-example = 调整兰德指数：例题详解
sheet-worked-items = 这里有 { $count } 个样本。样本的图案表示它的类别，所在的方框就是它的簇。
sheet-worked-table = 列联表记录每个簇中各类别的样本数。
sheet-worked-pairs = 一组 n 个样本可以组成 n × (n − 1) / 2 对。由各单元格得到 S，由行合计得到 A，由列合计得到 B。于是 E = A × B / T，M = (A + B) / 2。
