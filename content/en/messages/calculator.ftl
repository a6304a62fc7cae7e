## Giving labels

calculator-needs-scripts = With scripts on, this calculator scores your own lists, tables and files.
calculator-reference-labels = Reference labels
calculator-cluster-labels = Cluster labels
calculator-reference-example = cat cat cat dog dog bird
calculator-side-reference = Reference
calculator-side-clusters = Clusters
calculator-choose-files = Choose files
calculator-drop = Or drop one or two files anywhere: CSV, TSV, Excel, ODS or NumPy.
calculator-load-sample = Load a sample
calculator-save-sample = Save this made-up sample
calculator-remove-file = Remove { $name }
calculator-or-table = Or type a contingency table
calculator-table = Contingency table, one row per cluster
calculator-long-paste = Pasted text, { $kilobytes } kB
calculator-remove-paste = Remove the pasted text
calculator-needs-reference = Now add the reference labels.
calculator-needs-clusters = Now add the cluster labels.
calculator-reading = Reading… { $percent }%
calculator-cancel = Cancel
calculator-cancelled = Cancelled.
calculator-worker-failed = The reader stopped, or could not be loaded. A very large file may have used up the memory.
calculator-retry = Try again

## The preview

calculator-reference-column = Reference column
calculator-cluster-column = Cluster column
calculator-match-rows = Match rows by
calculator-by-position = Position
calculator-by-keys = { $first } and { $second }
calculator-column-number = column { $number }
calculator-preview = Your rows, as they are read
calculator-row = Row
calculator-row-note = Note
calculator-row-in-doubt = please check
calculator-role-reference = reference
calculator-role-clusters = clusters
calculator-role-other = also compared
calculator-role-key = matched on
calculator-role-count = count
calculator-reason-header = header
calculator-reason-empty = empty
calculator-reason-above = above the first row
calculator-reason-below = below the last row
calculator-reason-skipped = not an item
calculator-reason-totals = totals
calculator-reason-no-partner = no partner
calculator-reason-zero = no items
calculator-reason-missing = missing label
calculator-account-scored = { $scored ->
    [one] { $scored } row of { $read } is used.
   *[other] { $scored } rows of { $read } are used.
    }
calculator-account-header = One is the header.
calculator-account-totals = One holds the totals.
calculator-account-empty = { $count ->
    [one] One is empty.
   *[other] { $count } are empty.
    }
calculator-account-above = { $count ->
    [one] One lies above the first row.
   *[other] { $count } lie above the first row.
    }
calculator-account-below = { $count ->
    [one] One lies below the last row.
   *[other] { $count } lie below the last row.
    }
calculator-account-skipped = { $count ->
    [one] One is left out as not an item.
   *[other] { $count } are left out as not items.
    }
calculator-account-no-partner = { $count ->
    [one] One has no partner.
   *[other] { $count } have no partner.
    }
calculator-account-zero = { $count ->
    [one] One counts no items.
   *[other] { $count } count no items.
    }
calculator-account-missing = { $count ->
    [one] 1 row is left out for a missing label.
   *[other] { $count } rows are left out for a missing label.
    }

## Changing the plan

calculator-settings = Change how this is read
calculator-typed-table = The table
calculator-sheet = Sheet
calculator-separator = Separator
calculator-separator-tab = Tab
calculator-separator-semicolon = Semicolon
calculator-separator-pipe = Vertical bar
calculator-separator-comma = Comma
calculator-separator-spaces = Spaces
calculator-separator-none = None
calculator-header-row = Header row
calculator-no-header = none
calculator-first-row = First row
calculator-last-row = Last row
calculator-to-the-end = the end
calculator-add-missing = Also treat as missing
calculator-word-is-missing = “{ $word }” means a missing label
calculator-short-header = The header skips the first column
calculator-skip-odd-rows = Leave out rows that do not look like items
calculator-keep-empty-rows = An empty row is an item without a label
calculator-transposed = Swap rows and columns
calculator-scoring = Scoring
calculator-rows-are = Each row holds
calculator-rows-are-items = An item’s labels
calculator-rows-are-clusters = A cluster’s counts
calculator-two-sheets = Take the labels from two sheets
calculator-noise = Noise label
calculator-count-column = Count column
calculator-no-count = None
calculator-loose-ids = Match ids such as 007 and 7, or a1 and A1
calculator-merge = Merge the look-alike labels in “{ $column }”
calculator-fill-down = An empty cell in “{ $column }” repeats the label above
calculator-compare = Also compare “{ $column }”
calculator-row-names = The first column holds names
calculator-total-row = A row holds totals
calculator-total-column = A column holds totals
