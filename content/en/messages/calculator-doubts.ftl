## Doubts. Each says what was seen, and which reading the preview shows.

calculator-score-as-shown = Score as shown
doubt-sheet = Several sheets hold labels, and “{ $sheet }” is read. You can choose another, or use two, under “Change how this is read”.
doubt-two-sheets = Several sheets hold labels, and “{ $sheet }” is compared with another. You can choose the sheets under “Change how this is read”.
doubt-formulas = The formulas have no stored results, as when a program wrote them. If they give the labels, open the workbook in a spreadsheet and save it again.
doubt-transposed = The labels seem to run along the rows, so rows and columns are swapped.
doubt-header = Row { $row } is read as a header, but it could be data.
doubt-no-header = There seems to be no header, so row { $row } is read as data.
doubt-short-header = The header has one cell fewer than the rows. Its names are given to the second column onward.
doubt-rows-above = Row { $row } is as wide as the table. It is left out, because it lies above the header.
doubt-first-rows-out = { $count ->
    [one] The first row is unlike the others, and is left out.
   *[other] The first { $count } rows are unlike the others, and are left out.
    }
doubt-first-rows-in = { $count ->
    [one] The first row is unlike the others. It is scored as an item.
   *[other] The first { $count } rows are unlike the others. They are scored as items.
    }
doubt-last-rows-out = From row { $row } on, the file looks like a summary or a note. That part is left out.
doubt-last-rows-in = From row { $row } on, the file could be a summary or a note. That part is scored as items.
doubt-odd-rows-out = { $count ->
    [one] Row { $row } does not fit the table, and is left out.
   *[other] { $count } rows do not fit the table, and are left out. The first is row { $row }.
    }
doubt-odd-rows-in = { $count ->
    [one] Row { $row } does not fit the table. It is read as an item.
   *[other] { $count } rows do not fit the table. They are read as items, and the first is row { $row }.
    }
doubt-rows-in-quotes = A quote that opens on line { $line } encloses lines that look like rows, and they are read as one cell. If they are rows, save the file again with every text cell in quotes, or without the column that holds the quote.
doubt-empty-rows = The empty rows are read as items without a label. If they are only spacing, the rows pair up differently.
doubt-table = The numbers are read as the counts of a contingency table, but they could be labels.
doubt-items = The numbers are read as labels, but they could be the counts of a contingency table.
doubt-row-names = The first column is read as the names of the clusters, but it could hold counts.
doubt-no-row-names = The first column is read as counts, but it could hold the names of the clusters.
doubt-totals = A row and a column look like totals. Only the counts that they sum are scored.
doubt-total-row = A row looks like totals. Only the rows that it sums are scored.
doubt-total-column = A column looks like totals. Only the columns that it sums are scored.
doubt-count = No two rows have the same labels, so “{ $column }” is read as the number of items in each row.
doubt-no-count = “{ $column }” could be the number of items in each row. Each row is read as one item.
doubt-word-missing = “{ $word }” is read as a missing label, so its rows are left out. It could be a real label.
doubt-word-label = “{ $word }” is read as a real label. It could mean that the label is missing.
doubt-look-alikes = { $sets ->
    [one] In “{ $column }”, “{ $first }” and “{ $second }” differ only in how they are written. Are they one label? They are shown as different labels.
   *[other] In “{ $column }”, { $sets } sets of labels differ only in how they are written, such as “{ $first }” and “{ $second }”. Is each set one label? They are shown as different labels.
    }
doubt-fill-down = In “{ $column }”, each label comes only once. The empty cells below it are read as repeating it.
doubt-measurements = The values in “{ $column }” look like measurements. ARI takes each different value as a group of its own.
doubt-all-distinct = No label in “{ $column }” comes twice. These may be ids, or several labels on each line.
doubt-damaged = In “{ $column }”, the label “{ $label }” holds a line break or has lost a character. Look for a stray quote, or save the file again as UTF-8.
doubt-summary = No two rows have the same two labels, so each row may stand for several items. If a column counts them, choose it as the count column.
doubt-long-format = Each value of “{ $items }” has one row for each of several values of “{ $raters }”. If these are raters or runs, give each its own column, with one row for each item.
doubt-indicator = “{ $column }” seems to mark only one group, and the columns beside it mark the others. Please put the labels of all groups in one column.
doubt-copy = The two columns group the items in exactly the same way, so one may be a copy of the other.
doubt-one-item = There is only one item. If this is the name of a variable, paste its values instead.
doubt-other-matching = The rows can also be matched by “{ $other }”, which pairs them differently.
doubt-loose-ids = Some ids are written differently in the two sources, as 007 and 7 are, or a1 and A1. They are matched as one id.
doubt-partial-match = The ids only partly match. Pairs found: { $matched }. Rows left out for lack of a partner: { $unmatched }.
doubt-renumbered = The ids in “{ $column }” run without a gap, although the other source has more rows. If they were numbered afresh after filtering, the pairs are wrong.
doubt-unshared-ids = Both sources have ids, but few or none of them match. The rows are paired by position.
doubt-other-order = The rows are paired by position, but “{ $column }” differs within the pairs. The sources may be in different orders.
doubt-reordered = The rows are paired by position, but “{ $column }” numbers them in another order. Check that both sources are in the same order, or give both a column of ids.
doubt-side-by-side = “{ $first }” and “{ $second }” hold ids in different orders. If these are two tables side by side, save them as two files.

## Buttons that take the other reading

answer-one-sheet = Use one sheet
answer-rows-are-items = Each row is one item
answer-no-header = It is data
answer-header = It is a header
answer-full-header = Start at the first column
answer-score-rows = Score as items
answer-leave-out = Leave out
answer-skip-empty = They are spacing
answer-counts = They are counts
answer-names = They are names
answer-no-totals = There are no totals
answer-label = It is a label
answer-missing = Treat as missing
answer-one-label = One label
answer-different-labels = Different labels
answer-exact-ids = Match only as written
answer-other-matching = Match that way

## Refusals. Some are followed by a line of code.

fault-too-many-files = There are { $count } files. Please keep one or two.
fault-unreadable = This file cannot be read. It may be damaged, or it may have changed or moved since you chose it. Please remove it and choose it again.
fault-binary = This is a binary file, not text. Please save it as CSV in UTF-8, or as an Excel workbook.
fault-archive = This is an archive. Please unpack it, and choose the file that holds the labels.
fault-foreign = This is a file in the format { $format }, which is not read here. This code saves its labels as CSV:
fault-broken-workbook = This workbook is damaged or has a password. Please save its sheet as CSV.
fault-array = This array is damaged, or it is not a list or table of numbers or text. This code saves it as CSV:
fault-unclosed-quote = A quote opened on line { $line } is never closed.
fault-no-labels = There are no labels here.
fault-shortened = The printout was shortened on line { $line }, so some labels are absent. This code prints them all:
fault-code = This looks like code, or like a list with other text around it. Please paste only the labels. This code prints them:
fault-brackets = A bracket has no partner, so a part of the list may be absent. Please copy the whole list again.
fault-nested = This is a list of lists, such as lists of members, and not one label per item. If it is an array of labels, this code prints it as one list:
fault-dictionary = This is a dictionary, not a list. This code saves it as a file, which can then be matched by its keys:
fault-several-columns = Line { $line } seems to hold several columns. Please save a table as a file, or paste one label on each line. This code prints them so:
fault-mixed-separators = Some numbers are separated by spaces and others by commas. Please use one separator throughout.
fault-broken-printout = Line { $line } of this printout does not follow from the lines before it. This code prints a plain list:
fault-wrapped-table = This table was printed in several blocks. This code prints it whole:
fault-ragged-table = Row { $row } has a different number of counts from the other rows.
fault-not-a-count = In row { $row }, “{ $cell }” is not a count. A count is a whole number, zero or more.
fault-no-items = There are no items to score.
fault-one-column = Only one column of labels was found. Please add a second file, or choose two columns below.
fault-unequal-lengths = { $reference ->
    [one] There is { $reference } reference label
   *[other] There are { $reference } reference labels
    } but { $clusters ->
    [one] { $clusters } cluster label
   *[other] { $clusters } cluster labels
    }. Each item needs one of each.
fault-duplicate-id = In row { $row }, the id “{ $id }” is a duplicate. Please remove one of its rows, or match the rows in another way.
fault-no-shared-ids = The two sources share no ids. Please compare how the ids are written, or match the rows in another way.
fault-no-complete-row = No row has both labels, so there is nothing to score.
limit-file = This is too large. A file may hold at most { $megabytes } MB.
limit-unpacked = This is too large. A workbook or an array may unpack to at most { $megabytes } MB. Please save it as CSV.
limit-paste = This is too large. A pasted list or table may be at most { $megabytes } MB. Please save it as a CSV file.
limit-row = This is too large. A row may be at most { $megabytes } MB.
limit-label-text = This is too large. A column’s different labels or ids may fill at most { $megabytes } MB.
limit-rows = This is too large. A file may have at most { $most } rows.
limit-columns = This is too large. A file may have at most { $most } columns.
limit-cells = This is too large. A sheet or an array may have at most { $most } cells. Please save it as CSV.
limit-labels = This is too large. A column may have at most { $most } different labels.
limit-table-rows = This is too large. A contingency table in a file may have at most { $most } rows.
limit-items = This is too large. The counts may add up to at most { $most }.
