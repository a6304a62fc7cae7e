## The lesson's guided problem. Each step has a title in its colour, and then a question.

guided-title-s = S counts the matched pairs.
guided-ask-s = Each line joins two photos of the same animal in the same album. How many such pairs are there?
guided-title-a = A counts the pairs in the same album.
guided-ask-a = Now the animal does not matter. How many pairs do the two albums hold altogether?
guided-title-b = B counts the pairs of the same animal.
guided-ask-b = Now the album does not matter. How many pairs do the cats, the dogs and the birds make altogether?
guided-title-t = T counts all the pairs.
guided-ask-t = There are too many lines to count by eye. How many pairs do { $items } photos make?
guided-title-e = E is the number of pairs that luck matches, on average.
guided-ask-e = Drop the { $a } frames on the { $t } tiles at random. On average, how many land on the { $b } filled tiles? Use A × B / T.
guided-title-m = M is the number of matched pairs that a perfect score needs.
guided-ask-m = It lies halfway between A and B. What is it?
guided-title-ari = The ARI puts S on a scale from luck to perfect.
guided-ask-ari = How far has S come from E towards M? Give (S − E) / (M − E) as a fraction or a decimal.

guided-hint-s = Not yet. Count every line, including the ones that cross. Four cats make 4 × 3 / 2 pairs.
guided-hint-groups = Not yet. For each group, multiply its size by one less and divide by 2. Then add the groups.
guided-hint-ari = Not yet. Count the steps from E to S, and divide by the steps from E to M.

guided-steps = Steps
guided-show = Show me
guided-next = Next: { $term }
guided-whole-working = Here are all the steps.
guided-practise = Try more problems in Practice

## The pictures. These labels must be short.

guided-photos-described = Nine photos in two albums. The first album holds four cats and two dogs. The second holds one dog and two birds.
guided-photos = { $count ->
    [one] 1 photo
   *[other] { $count } photos
}
guided-pairs = { $count ->
    [one] 1 pair
   *[other] { $count } pairs
}
guided-matched-pairs = { $count ->
    [one] 1 matched pair
   *[other] { $count } matched pairs
}
guided-frames = A = { $count } frames, for the same album
guided-tiles = T = { $count } tiles, one for each pair
guided-filled = B = { $count } filled, for the same animal
guided-landed = E = { $count } land on a filled tile
guided-luck = luck
guided-these-albums = these albums
guided-perfect = perfect
