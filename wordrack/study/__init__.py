"""Quiz cards, their schedule, and the database that keeps every answer.

A *card* is one question, such as an alphagram, with its schedule and its log of answers. A *deck*
is a named set of cards. Decks share their cards, so a word is learned only once. A *section* is
the part of a deck that is asked under one set of rules and one word list.

- `card_kinds` has what each kind of card asks and how it is marked. A new kind goes there.
- `searches`, `stems`, `mistakes` and `endgames` make cards.
- `quiz` chooses the next card and saves each answer, and `schedule` says when it comes back.
  `drill` asks a whole deck, and saves nothing.
- `database`, `cards`, `decks` and `setups` store all this, and `status` counts it.
- `transfer` exports and imports it.

The command and the page reach these through `wordrack.app.study`.
"""
