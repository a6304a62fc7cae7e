## The language. Its name and the offer are shown to readers of the other languages.

language-name = English
language-offer = Read this in English
language-offer-dismiss = No, thanks

## Numbers

number-decimal-separator = .
number-group-separator = ,
number-percent = { $number }%
number-undefined = undefined
list-separator = { ", " }

## The page

page-title = ARI Lab: the Adjusted Rand Index, by hand and by eye
page-description = A ten-minute interactive lesson on the Adjusted Rand Index, with practice, tools for teachers and an exact calculator for your own labels.
page-views = Views
page-language = Language
view-lesson = Lesson
view-practice = Practice
view-methods = Methods
view-calculator = Calculator
view-teach = Teach
page-no-scripts = Scripts are off, so the figures stand still and their answers are shown.
page-failed = The interactive part of this page has not loaded, so the figures stand still. You can still read the text.
page-retry = Try again
page-outdated = This browser is older than the page supports, so some parts may not work. It needs Safari 16.4, Chrome 111 or Firefox 115.
page-credits = The Rand index is from W. M. Rand (1971), and its adjustment from L. Hubert and P. Arabie (1985). The random models follow A. J. Gates and Y.-Y. Ahn, Journal of Machine Learning Research 18 (2017).
page-translation = This translation was made by a language model. Corrections are welcome in the project’s repository.
page-licence = ARI Lab is free to use and share under the MIT or Apache 2.0 licence.
page-notices = Licences and notices

## Links that cannot be opened. Words in quotation marks, such as “seed”, are parts of the address and stay in English.

link-fault = Part of this link could not be read, so the page shows its usual example. { $reason }
link-too-long = The link is too long. The lab holds at most { $most } items.
link-repeated = It gives “{ $key }” twice.
link-unknown-view = There is no view called “{ $value }”.
link-unknown-preset = There is no preset called “{ $value }”. The presets are “fixture”, “singletons”, “random” and “perfect”.
link-bad-seed = Its “seed” is “{ $value }”, but must be a whole number from 0 up, of at most 19 digits.
link-too-many-items = Its “{ $key }” lists { $count } items, and the lab holds at most { $most }.
link-bad-name = Name number { $position } in “{ $key }” cannot be used. { $reason }
link-preset-and-labels = It gives both a preset and labels.
link-missing = It gives “{ $given }” without “{ $key }”.
link-bad-list = Its “{ $key }” must have one entry for each item or group, with none repeated.
