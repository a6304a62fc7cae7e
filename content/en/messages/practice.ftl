## Problems

practice-kinds = Kind of problem
practice-new-problem = New problem
practice-share = Share this problem
practice-unknown-kind = This link names a kind of problem that does not exist, so another is shown. The kinds are: { $kinds }.
practice-unknown-step = This link names a step that does not exist, so the whole problem is shown. The steps are: { $steps }.
practice-next-problem = Next problem
practice-in-steps = Check this table step by step
practice-weak-step = { $count ->
    [one] You have made one mistake in working out { $term }.
   *[other] You have made { $count } mistakes in working out { $term }.
}
practice-drill-step = Practise { $term }
practice-weak-kind = { $count ->
    [one] You have made one mistake in “{ $kind }”.
   *[other] You have made { $count } mistakes in “{ $kind }”.
}
practice-drill-kind = Try another one

## Puzzles: a short title, the goal, and what the solution teaches.

puzzle-pure = Pure but useless
puzzle-pure-goal = Reach a purity of 1 with an ARI of 0 or less.
puzzle-pure-moral = Splitting a cluster never lowers purity, but it breaks up matched pairs.
puzzle-names = New names
puzzle-names-goal = Return to an ARI of 1 without using any of these three clusters.
puzzle-names-moral = The ARI asks only which items are together. The names of the clusters do not matter.
puzzle-high-ri = A misleading Rand index
puzzle-high-ri-goal = Make the ARI negative while the Rand index is above 0.7.
puzzle-high-ri-moral = The many pairs that both sides keep apart hold the Rand index up, even when no pair is matched.
puzzle-lowest = The lowest score
puzzle-lowest-goal = Find the lowest ARI that these animals allow.
puzzle-lowest-moral = The clusters hold as many pairs as they can without holding a matched pair.
puzzle-floor = Four items
puzzle-floor-goal = Find the lowest ARI that these four items allow.
puzzle-floor-moral = No two groupings of any size score lower than this.
puzzle-runner-up = Almost perfect
puzzle-runner-up-goal = Find the highest ARI that is below 1.
puzzle-runner-up-moral = Splitting the smallest class loses the fewest matched pairs.

puzzle-choose = Puzzle
puzzle-restart = Start again
puzzle-show-solution = Show a solution
puzzle-solved = Solved, with an ARI of { $ari }.
puzzle-shown = Here is a solution, with an ARI of { $ari }.
puzzle-not-counted = This puzzle does not count towards your progress, because you looked at a solution first.

## Progress

progress-none = Your results will appear here when you have answered something.
progress-concepts = Concept questions
progress-step = Step { $term }
progress-puzzles = Puzzles
progress-right = { $right } of { $tries } right
progress-solved = { $solved } of { $all } solved
progress-mistakes = Mistakes to watch for
progress-mistake = { $name } ({ $count ->
    [one] once
   *[other] { $count } times
})
progress-unsaved = This browser is not saving your progress, so it will last only for this visit.
progress-copy = Copy summary
progress-title = ARI Lab progress
progress-line = { $name }: { $standing }
progress-reset = Reset progress
progress-keep = Keep my progress
progress-erase = Yes, erase my progress
