"""Looking ahead, behind the one function `analyse`, which picks the method by the bag.

- Eight or more tiles: Monte Carlo `simulation`, with `winning` for the chances.
- Three to seven: `estimates`, from games that are played out and then from `searched_samples`.
- One or two: `pre_endgame`, which solves an endgame for each of the `draws`.
- None: `endgame`. The searches reach the kernel through `root_moves`.

`inference` says which racks to deal the opponent. `explain` adds the `figures` and the `why`.
"""
