## The teacher's own example

teach-layout = How to type the example
teach-layout-table = A table
teach-layout-lists = Two lists
teach-field-table = Counts, with a row for each cluster
teach-table-note = The first line names the classes. A word before a row names its cluster. To name the items, choose two lists.
teach-field-reference = The class of each item
teach-field-clusters = The cluster of each item
teach-field-names = The name of each item (optional)
teach-class-named = class { $name }
teach-example-fault = { $reason } For now, the example stays as the picture shows it.
teach-example-lesson = The lesson’s pets
teach-example-textbook = Manning’s 17 points

## What follows the example

teach-slides = Slides
teach-slides-description = The lesson, one idea at a time. You can hide the results and let the class guess.
teach-present = Present
teach-worksheet = Worksheet
teach-worksheet-description = Your example fully worked, then five problems. The students’ link leaves out the key.
teach-open-worksheet = Open the worksheet
teach-embed = Your course page
teach-embed-description = The lab alone, for students to play with. Paste the code into any page that takes HTML.
teach-copy-embed = Copy embed code
teach-link-note = One link holds the example. Keep it for next term.
teach-copy-link = Copy link

## Downloads

teach-saved = Your browser is saving { $name }.
teach-not-saved = The file could not be made. Please try again.
teach-picture = Figure
teach-picture-svg = Download SVG
teach-picture-png = Download PNG
teach-copy-working = Copy the working
teach-offline-download = Download for offline use
teach-offline-already = You are using that file now. You can copy it to any other computer.

## Choosing a homework

homework-kinds = Kinds of problem
homework-difficulty = Difficulty
homework-easy = Easy
homework-medium = Medium
homework-hard = Hard
homework-versions = Versions
homework-set = Set number
homework-set-note = The same choices always give the same problems. Pick a set number of your own, and keep it from your students.
homework-needs-kind = Choose at least one kind of problem.
homework-needs-difficulty = Choose a difficulty.
homework-needs-versions = The number of versions must be a whole number from 1 to { $most }.
homework-needs-set = The set number must be a whole number from 1 to { $most }.
homework-moodle = Moodle XML
homework-canvas = Canvas QTI
homework-latex = LaTeX
homework-key = Answer key
homework-class-set = Print a class set

## Inside the homework’s files

homework-title = Adjusted Rand Index homework
homework-question-name = { $kind }, version { $version }
homework-advice-pairs = A TP pair has the same cluster and the same class. An FP pair has only the same cluster, an FN pair has only the same class, and a TN pair has neither.
homework-advice-table = Give the number of items in each cell, and 0 where there are none.
homework-advice-steps = S counts the pairs in the same cell, A those in the same cluster, B those in the same class, and T all pairs. Give E, M and the ARI as decimals, to two places.
homework-advice-ari = Give it as a decimal, to at least two places.
# Canvas lists these after any wrong answer, because it cannot react to one particular number.
homework-mistake-note = Did you get { $number } for { $term }? { $feedback }
# The corner of a contingency table, to the left of the classes’ names.
homework-corner = Class
homework-item = Item
homework-class = Class
homework-cluster = Cluster
homework-members = Items, each with its class
homework-member = { $name } ({ $class })
homework-latex-solutions = To print the solutions too, change \solutionsfalse to \solutionstrue.
homework-key-version = Version
homework-key-problem = Problem
homework-key-part = Part
homework-key-answer = Answer
homework-key-tolerance = Tolerance
homework-key-numerator = Numerator
homework-key-denominator = Denominator
homework-key-given = Given

## Worksheets and class sets

sheet-worksheet = Worksheet
sheet-class-set = A class set of { $pages } { $pages ->
    [one] page
   *[other] pages
}
sheet-print = Print
sheet-another = Another version
sheet-copy-students-link = Copy link for students
sheet-close = Close
sheet-title = The Adjusted Rand Index
sheet-version = Version { $version }
sheet-name = Name
sheet-key = Answer key
sheet-reminder-pairs = An item’s picture shows its class, and its box is its cluster. A TP pair has the same cluster and the same class. An FP pair has only the same cluster, an FN pair has only the same class, and a TN pair has neither.
sheet-reminder-terms = A group of n items holds n × (n − 1) / 2 pairs. Add up the pairs in the cells for S, in the row totals for A, and in the column totals for B. T counts all pairs. Then E = A × B / T, M = (A + B) / 2, and ARI = (S − E) / (M − E).
sheet-worked-example = The Adjusted Rand Index: a worked example
sheet-worked-items = { $count ->
    [one] Here is one item.
   *[other] Here are { $count } items.
} An item’s picture shows its class, and its box is its cluster.
sheet-worked-table = The contingency table counts the items of each class in each cluster.
sheet-worked-pairs = A group of n items holds n × (n − 1) / 2 pairs. The cells give S, the row totals give A, and the column totals give B. Then E = A × B / T and M = (A + B) / 2.
