## Doubts. Each says what was seen, and which reading the preview shows.

calculator-score-as-shown = 按预览评分
doubt-sheet = 有多个工作表含有标签，目前读取的是“{ $sheet }”。你可以在“更改读取方式”中改选另一个，或者同时使用两个。
doubt-two-sheets = 有多个工作表含有标签，目前比较的是“{ $sheet }”和另一个工作表。你可以在“更改读取方式”中选择工作表。
doubt-formulas = 这些公式没有保存计算结果，由程序写入的公式常会这样。如果标签是由公式算出的，请用电子表格软件打开工作簿，再保存一次。
doubt-transposed = 标签似乎是横向排列的，所以已将行列互换。
doubt-header = 第 { $row } 行目前当作表头，但它也可能是数据。
doubt-no-header = 似乎没有表头，所以第 { $row } 行目前当作数据。
doubt-short-header = 表头比其他行少一个单元格，所以其中的名称从第二列开始对应。
doubt-rows-above = 第 { $row } 行的列数与表格相同，但它在表头之前，所以已被排除。
doubt-first-rows-out = { $count ->
    [1] 第一行与其他行不同，已被排除。
   *[other] 前 { $count } 行与其他行不同，已被排除。
    }
doubt-first-rows-in = { $count ->
    [1] 第一行与其他行不同，目前仍当作样本参与评分。
   *[other] 前 { $count } 行与其他行不同，目前仍当作样本参与评分。
    }
doubt-last-rows-out = 从第 { $row } 行起，文件的内容像是汇总或备注。这部分已被排除。
doubt-last-rows-in = 从第 { $row } 行起，文件的内容可能是汇总或备注。这部分目前仍当作样本参与评分。
doubt-odd-rows-out = { $count ->
    [1] 第 { $row } 行与表格的格式不符，已被排除。
   *[other] 有 { $count } 行与表格的格式不符，已被排除。其中最靠前的是第 { $row } 行。
    }
doubt-odd-rows-in = { $count ->
    [1] 第 { $row } 行与表格的格式不符，目前仍当作样本。
   *[other] 有 { $count } 行与表格的格式不符，目前仍当作样本。其中最靠前的是第 { $row } 行。
    }
doubt-rows-in-quotes = 第 { $line } 行的一个引号把几行像是数据行的内容括了进去，这些内容目前当作一个单元格。如果它们确实是数据行，请给文本加上引号或去掉那一列，再重新保存文件。
doubt-empty-rows = 空行目前当作没有标签的样本。如果它们只是间隔，各行的匹配关系就会不同。
doubt-table = 这些数字目前当作列联表中的样本数，但它们也可能是标签。
doubt-items = 这些数字目前当作标签，但它们也可能是列联表中的样本数。
doubt-row-names = 第一列目前当作簇的名称，但它也可能是样本数。
doubt-no-row-names = 第一列目前当作样本数，但它也可能是簇的名称。
doubt-totals = 有一行和一列看起来是合计。只有它们所汇总的样本数参与评分。
doubt-total-row = 有一行看起来是合计。只有它所汇总的那些行参与评分。
doubt-total-column = 有一列看起来是合计。只有它所汇总的那些列参与评分。
doubt-count = 任何两行的标签组合都不相同，所以“{ $column }”目前当作每一行的样本数。
doubt-no-count = “{ $column }”可能是每一行的样本数。目前每一行当作一个样本。
doubt-word-missing = “{ $word }”目前当作缺失标签，所在的行已被排除。它也可能是真正的标签。
doubt-word-label = “{ $word }”目前当作真正的标签。它也可能表示标签缺失。
doubt-look-alikes = { $sets ->
    [1] 在“{ $column }”中，“{ $first }”和“{ $second }”只是写法不同。它们是同一个标签吗？目前显示为不同的标签。
   *[other] 在“{ $column }”中，有 { $sets } 组标签只是写法不同，例如“{ $first }”和“{ $second }”。每一组都是同一个标签吗？目前显示为不同的标签。
    }
doubt-fill-down = 在“{ $column }”中，每个标签只出现一次。它下方的空单元格目前都沿用这个标签。
doubt-measurements = “{ $column }”中的值看起来是测量值。ARI 会把每个不同的值各当作一组。
doubt-all-distinct = “{ $column }”中没有任何重复的标签。它们可能是 ID，也可能是每行写了多个标签。
doubt-damaged = 在“{ $column }”中，标签“{ $label }”含有换行符，或者丢失了字符。请检查是否有多余的引号，或者用 UTF-8 编码重新保存文件。
doubt-summary = 任何两行的标签组合都不相同，因此每行可能代表多个样本。如果某一列是样本数，请在“样本数所在列”中选择它。
doubt-long-format = “{ $items }”的每个值都有多行，分别对应“{ $raters }”的不同值。如果它们是不同的标注者或不同次的运行，请让它们各占一列，每个样本只占一行。
doubt-indicator = “{ $column }”似乎只标记了一个组，旁边的列标记了其他组。请把所有组的标签放在同一列中。
doubt-copy = 这两列对样本的划分完全相同，其中一列可能是另一列的副本。
doubt-one-item = 只有一个样本。如果这是变量名，请改为粘贴变量的值。
doubt-other-matching = 各行也可以按“{ $other }”匹配，那样得到的匹配关系会不同。
doubt-loose-ids = 有些 ID 在两份数据中的写法不同，比如 007 和 7，或 a1 和 A1。目前把它们当作同一个 ID 来匹配。
doubt-partial-match = 只有部分 ID 能匹配上。成功匹配的有 { $matched } 条，另有 { $unmatched } 行因找不到匹配的行而被排除。
doubt-renumbered = “{ $column }”中的 ID 是连续的，但另一份数据的行数更多。如果这些 ID 是筛选之后重新编的，匹配关系就是错的。
doubt-unshared-ids = 两份数据都有 ID，但能匹配上的很少，甚至没有。目前按位置匹配各行。
doubt-other-order = 目前按位置匹配各行，但对应行的“{ $column }”并不相同。两份数据的顺序可能不一样。
doubt-reordered = 目前按位置匹配各行，但“{ $column }”的编号是另一种顺序。请检查两份数据的顺序是否一致，或者为两份数据都加上 ID 列。
doubt-side-by-side = “{ $first }”和“{ $second }”中 ID 的顺序不同。如果这是并排放置的两张表，请把它们存为两个文件。

## Buttons that take the other reading

answer-one-sheet = 只用一个工作表
answer-rows-are-items = 每行是一个样本
answer-no-header = 这是数据
answer-header = 这是表头
answer-full-header = 从第一列开始
answer-score-rows = 当作样本评分
answer-leave-out = 排除
answer-skip-empty = 只是间隔
answer-counts = 是样本数
answer-names = 是名称
answer-no-totals = 没有合计
answer-label = 这是标签
answer-missing = 视为缺失
answer-one-label = 同一标签
answer-different-labels = 不同标签
answer-exact-ids = 写法相同才匹配
answer-other-matching = 改用这种匹配

## Refusals. Some are followed by a line of code.

fault-too-many-files = 现在有 { $count } 个文件，请只保留一个或两个。
fault-unreadable = 无法读取这个文件。它可能已损坏，也可能在你选择之后被修改或移动了。请把它移除，再重新选择。
fault-binary = 这是二进制文件，不是文本。请把它存为 UTF-8 编码的 CSV 文件或 Excel 工作簿。
fault-archive = 这是压缩包。请先解压，再选择含有标签的文件。
fault-foreign = 这是 { $format } 格式的文件，这里无法读取。下面的代码可以把其中的标签存为 CSV：
fault-broken-workbook = 这个工作簿已损坏或设有密码。请把其中的工作表存为 CSV。
fault-array = 这个数组已损坏，或者不是由数字或文本组成的列表或表格。下面的代码可以把它存为 CSV：
fault-unclosed-quote = 第 { $line } 行有一个引号没有闭合。
fault-no-labels = 这里没有标签。
fault-shortened = 打印输出在第 { $line } 行有省略，所以少了一些标签。下面的代码可以打印出全部标签：
fault-code = 这看起来是代码，或者是夹杂着其他文字的列表。请只粘贴标签。下面的代码可以打印出标签：
fault-brackets = 有一个括号不成对，列表可能不完整。请重新复制整个列表。
fault-nested = 这是嵌套的列表（比如各组的成员名单），而不是每个样本一个标签。如果它是标签数组，下面的代码可以把它打印成一个列表：
fault-dictionary = 这是字典，不是列表。下面的代码可以把它存为文件，之后就能按它的键来匹配：
fault-several-columns = 第 { $line } 行似乎含有多列。请把表格存为文件，或者每行只粘贴一个标签。下面的代码可以按每行一个标签打印：
fault-mixed-separators = 有些数字用空格分隔，有些用逗号分隔。请统一使用一种分隔符。
fault-broken-printout = 这段打印输出的第 { $line } 行与前面的行接不上。下面的代码可以打印出简单的列表：
fault-wrapped-table = 这张表被分成几块打印了。下面的代码可以把它完整地打印出来：
fault-ragged-table = 第 { $row } 行的数字个数与其他行不同。
fault-not-a-count = 第 { $row } 行的“{ $cell }”不是样本数。样本数必须是非负整数。
fault-no-items = 没有可以评分的样本。
fault-one-column = 只找到一列标签。请再添加一个文件，或者在下面选择两列。
fault-unequal-lengths = 参考标签有 { $reference } 个，簇标签却有 { $clusters } 个。每个样本都需要两种标签各一个。
fault-duplicate-id = 第 { $row } 行的 ID“{ $id }”重复了。请删去其中一行，或者改用别的方式匹配各行。
fault-no-shared-ids = 两份数据没有共同的 ID。请比较两边 ID 的写法，或者改用别的方式匹配各行。
fault-no-complete-row = 没有哪一行同时具有两种标签，所以无法评分。
limit-file = 数据太大了。文件不能超过 { $megabytes } MB。
limit-unpacked = 数据太大了。工作簿或数组解压后不能超过 { $megabytes } MB。请把它存为 CSV。
limit-paste = 数据太大了。粘贴的列表或表格不能超过 { $megabytes } MB。请把它存为 CSV 文件。
limit-row = 数据太大了。一行不能超过 { $megabytes } MB。
limit-label-text = 数据太大了。一列中不同的标签或 ID 合起来不能超过 { $megabytes } MB。
limit-rows = 数据太大了。文件最多只能有 { $most } 行。
limit-columns = 数据太大了。文件最多只能有 { $most } 列。
limit-cells = 数据太大了。工作表或数组最多只能有 { $most } 个单元格。请把它存为 CSV。
limit-labels = 数据太大了。一列最多只能有 { $most } 种不同的标签。
limit-table-rows = 数据太大了。文件中的列联表最多只能有 { $most } 行。
limit-items = 数据太大了。样本数的总和不能超过 { $most }。
