## The slides' headings. $story is “photos” for the lesson's own example, and “items” for a teacher's.
## A heading must not give a result away. One whose id ends in “end” shows only after the result has.

slide-guess = How good is a clustering?
slide-example = { $story ->
    [photos] { $items } { $items ->
        [one] photo
       *[other] photos
    }, sorted into { $clusters } { $clusters ->
        [one] album
       *[other] albums
    }
   *[items] { $items } { $items ->
        [one] item
       *[other] items
    }, sorted into { $clusters } { $clusters ->
        [one] cluster
       *[other] clusters
    }
}
slide-one-pair = { $story ->
    [photos] Judge the photos two at a time
   *[items] Judge the items two at a time
}
slide-pairs = { $story ->
    [photos] How often do albums and animals agree?
   *[items] How often do clusters and classes agree?
}
slide-pairs-end = The Rand index is { $score }
slide-shuffle = What would luck score?
slide-shuffle-end = Luck alone scores { $score }
slide-beyond-luck = How far beyond luck did we get?
slide-beyond-luck-end = The Adjusted Rand Index is { $score }
slide-random-labels = What does pure guessing score?
slide-choose-two = How many pairs does a group hold?
slide-table = Four counts from a table of { $items } { $items ->
    [one] item
   *[other] items
}
slide-expected = How many pairs does luck match?
slide-expected-end = Luck gives E = A × B / T = { $value }
slide-perfect = How many would a perfect result match?
slide-perfect-end = A perfect result needs M = (A + B) / 2 = { $value }
slide-formula = The formula
slide-formula-end = The formula gives { $score } too
slide-your-turn = Your turn
slide-lab = The lab
slide-good-score = What is a good score?
slide-degenerate = When the formula reads 0/0
slide-growth = How long does it take?
slide-rare-classes = Which mistake costs more?
slide-practice = Try a problem
slide-puzzles = Puzzles
slide-related-scores = Why not another score?
slide-methods = Which method finds the classes?
slide-models = What counts as luck?

## The controls

deck-previous = Previous
deck-next = Next
deck-position = Slide { $number } of { $count }
deck-reveal = Reveal
deck-hide-results = Hide results
deck-show-results = Show results
deck-full-screen = Full screen
deck-keys = Keys
deck-exit = Exit
deck-close = Close
deck-slides = Slides
deck-side-topics = Include the side topics
deck-unknown-slide = This link names a slide that does not exist, so the first slide is shown.

## The list of keys

deck-key-forward = Page Down, → or Space
deck-does-forward = Reveal, take the next step, or go to the next slide
deck-key-backward = Page Up or ←
deck-does-backward = Go back one step or one slide
deck-key-ends = Home, End
deck-does-ends = Go to the first or the last slide
deck-does-hide = Hide or show the results
deck-does-reveal = Reveal the next result
deck-does-keys = Open or close this list
deck-key-escape = Esc
deck-does-escape = Close this list, or leave the slides
deck-keys-note = A text field keeps its own keys, and so does a control that you reach with Tab. Page Up and Page Down always work.
