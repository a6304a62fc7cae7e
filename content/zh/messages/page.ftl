## The language

language-name = 中文
language-offer = 阅读中文版
language-offer-dismiss = 不用了

## Numbers

number-decimal-separator = .
number-group-separator = ,
number-percent = { $number }%
number-undefined = 无定义
list-separator = 、

## The page

page-title = ARI Lab：看得见、算得出的调整兰德指数
page-description = 一堂十分钟的调整兰德指数互动课，附有练习、教学工具，以及一个能为你自己的标签精确评分的计算器。
page-views = 页面
page-language = 语言
view-lesson = 课程
view-practice = 练习
view-methods = 方法
view-calculator = 计算器
view-teach = 教学
page-no-scripts = 脚本已禁用，所以各图都是静止的，并直接显示答案。
page-failed = 本页的互动部分未能加载，所以各图都是静止的。你仍然可以阅读正文。
page-retry = 重试
page-outdated = 这个浏览器的版本过旧，部分功能可能无法使用。本页至少需要 Safari 16.4、Chrome 111 或 Firefox 115。
page-credits = 兰德指数出自 W. M. Rand（1971），对它的调整出自 L. Hubert 和 P. Arabie（1985）。随机模型依据 A. J. Gates 和 Y.-Y. Ahn 的论文，见 Journal of Machine Learning Research 第 18 卷（2017）。
page-translation = 本译文由语言模型生成，欢迎到项目的代码仓库提出更正。
page-licence = ARI Lab 可依照 MIT 或 Apache 2.0 许可证自由使用和分享。
page-notices = 许可证与声明

## Links that cannot be opened. Words in quotation marks, such as “seed”, are parts of the address and stay in English.

link-fault = 这个链接有一部分无法读取，所以页面显示的是默认的例子。{ $reason }
link-too-long = 链接太长了。实验台最多容纳 { $most } 个样本。
link-repeated = 链接中的“{ $key }”出现了两次。
link-unknown-view = 没有名为“{ $value }”的页面。
link-unknown-preset = 没有名为“{ $value }”的预设。可用的预设有“fixture”“singletons”“random”和“perfect”。
link-bad-seed = 链接中的“seed”是“{ $value }”，但它必须是不超过 19 位的非负整数。
link-too-many-items = 链接中的“{ $key }”列出了 { $count } 个样本，而实验台最多容纳 { $most } 个。
link-bad-name = “{ $key }”中的第 { $position } 个名称无法使用。{ $reason }
link-preset-and-labels = 链接同时给出了预设和标签。
link-missing = 链接给出了“{ $given }”，却没有给出“{ $key }”。
link-bad-list = 链接中的“{ $key }”必须为每个样本或每个组各列一项，且不能重复。
