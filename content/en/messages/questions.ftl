## The kinds of problem, and what each one asks.

problem-kind-pairs = Classify pairs
problem-kind-table = Fill in the table
problem-kind-steps = Step by step
problem-kind-ari = Table to ARI
problem-kind-move = Predict a move

problem-prompt-pairs = Is each pair a TP, an FP, an FN or a TN?
problem-prompt-table = Fill in the contingency table for these labels.
problem-prompt-steps = Work out each term for this table, in order.
problem-prompt-term = Work out { $term } for this table.
problem-prompt-ari = What is the ARI of this table?
problem-prompt-move = { $item } moves to cluster { $cluster }. What happens to the ARI?

problem-label-pair = { $first } and { $second }
problem-label-cell = Cluster { $cluster }, class { $class }
problem-label-move = The ARI
problem-option-rises = It rises
problem-option-falls = It falls

problem-labels-caption = The class and the cluster of each item
problem-labels-item = Item
problem-labels-class = Class
problem-labels-cluster = Cluster
problem-grid-caption = The contingency table to fill in, with a row for each cluster and a column for each class

## What a student may keep at hand.

problem-reminder-pictures = An item’s picture shows its class, and its box is its cluster.
problem-reminder-tp = A TP (true positive) pair has the same cluster and the same class.
problem-reminder-fp = An FP (false positive) pair has the same cluster but different classes.
problem-reminder-fn = An FN (false negative) pair has the same class but different clusters.
problem-reminder-tn = A TN (true negative) pair has different clusters and different classes.
problem-reminder-table = Take one item at a time. Its cluster gives the row, and its class gives the column.
problem-reminder-move = An item makes one matched pair with each item of its own class in its cluster. Count those in the cluster that it leaves, and in the cluster that it joins.
problem-reminder-pairs = Turn each count of items into a count of pairs. For example, 4 items make 4 × 3 / 2 = 6 pairs.

# Each of these follows a term’s letter and an equals sign.
problem-recipe-s = the pairs inside the cells
problem-recipe-a = the pairs inside the row totals
problem-recipe-b = the pairs inside the column totals
problem-recipe-t = the pairs among all the items

## Feedback on one answer.

problem-right = Right.
problem-unreadable = Type a whole number, a fraction such as 2/3, or a decimal such as 0.67.
problem-unreadable-count = Type a whole number in each cell.
problem-method-right = The method is right.
problem-follows-through = Your method is right here, but it uses an earlier number that is wrong.
problem-too-coarse = That is close. Give at least two decimals, or give the fraction.
problem-misrounded = That is very close. Check how you rounded the last digit.
problem-rounded-too-soon = That is close, but E was rounded too much. Keep at least two decimals of E.
problem-wrong-pair = Not quite. { $definition }
problem-wrong-move = Not quite. Compare the matched pairs that { $item } loses with the ones that it gains.
problem-wrong-cell = Not yet. For each cell, count the items that have both its cluster and its class.
problem-wrong-s = Not yet. Count the pairs inside each cell, and add them up.
problem-wrong-a = Not yet. Count the pairs inside each row total, and add them up.
problem-wrong-b = Not yet. Count the pairs inside each column total, and add them up.
problem-wrong-t = Not yet. Multiply the number of items by one less than itself, and divide by 2.
problem-wrong-e = Not yet. Multiply A by B, and divide by T.
problem-wrong-m = Not yet. Add A and B, and divide by 2.
problem-wrong-ari = Not yet. Check S, E and M, and then divide S − E by M − E.

## The known mistakes: a short name, and what to do about it.

mistake-ri = The Rand index given for the ARI
mistake-ri-advice = That is the Rand index, with nothing subtracted for chance. Use (S − E) / (M − E).
mistake-ordered = Each pair counted twice
mistake-ordered-advice = That is twice the right number. Each pair counts only once, so remember to divide by 2.
mistake-ordered-earlier = You get this number if each pair is counted twice in { $terms }. Remember to divide by 2.
mistake-items = Items counted in place of pairs
mistake-items-advice = That counts items, not pairs. Turn each count into pairs first: 4 items make 6 pairs, 2 items make 1, and 1 item makes none.
mistake-items-earlier = You get this number if you count items, not pairs, for { $terms }. Turn each count into pairs before you add: 4 items make 6 pairs, 2 items make 1, and 1 item makes none.
mistake-diagonal = Only the diagonal counted
mistake-diagonal-advice = You get this number if S counts only the cells on the diagonal. Every cell adds its pairs to S, wherever it is.
mistake-swapped = A and B swapped
mistake-swapped-advice = A and B are swapped. A comes from the row totals, which are the clusters, and B from the column totals, which are the classes.
mistake-denominator = E not subtracted from M
mistake-denominator-advice = That divides by M. Subtract E at the bottom of the fraction too, and divide by M − E.
mistake-units = E subtracted from the Rand index
mistake-units-advice = That is (RI − E) / (1 − E), which subtracts a count of pairs from a proportion. Use (S − E) / (M − E).
mistake-sign = The minus sign left out
mistake-sign-advice = The minus sign is missing. S is below E here, so the ARI is negative.

problem-list-separator = {", "}
problem-list-end = { $others } and { $last }

## Worked solutions.

problem-solution-tp = { $first } and { $second } have the same cluster and the same class, so they are a TP.
problem-solution-fp = { $first } and { $second } have the same cluster but different classes, so they are an FP.
problem-solution-fn = { $first } and { $second } have the same class but different clusters, so they are an FN.
problem-solution-tn = { $first } and { $second } have different clusters and different classes, so they are a TN.
problem-solution-empty-cell = Cluster { $cluster }, class { $class }: 0
problem-solution-cell = Cluster { $cluster }, class { $class }: { $count } ({ $items })
problem-solution-move-pairs =
    { $item } loses { $lost ->
        [one] 1 matched pair
       *[other] { $lost } matched pairs
    } and gains { $gained }, so S goes from { $before } to { $after }.
problem-solution-move-terms = E goes from { $e_before } to { $e_after }, and M goes from { $m_before } to { $m_after }.
problem-solution-rises = The ARI rises from { $before } to { $after }.
problem-solution-falls = The ARI falls from { $before } to { $after }.
problem-solution-degenerate = M equals E, which happens only when the two groupings are identical, so the ARI is 1.

## The form around a problem or a question.

problem-check = Check
problem-show-solution = Show the solution
problem-solution = The working
problem-solution-hidden = The working is hidden until the results are shown.
problem-at-hand = Keep this at hand
problem-empty-cells = You can leave a cell empty when its count is 0.
problem-answer-first = Give an answer first.
problem-see-remarks = Not yet. Read the remarks above, and try again.
problem-keep-going = Right so far. Keep going.
problem-items-left =
    { $count ->
        [one] Right so far. One item is not in your table yet.
       *[other] Right so far. { $count } items are not in your table yet.
    }
problem-not-counted = It does not count towards your progress, because you opened the answer first.

question-wrong = Not quite.
question-choose-first = Choose an answer first.
question-show-me = Show me in the lab
question-answer = Show the answer
question-solved = Solved
question-back = Back to the question
