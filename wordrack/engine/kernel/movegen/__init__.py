"""Move generation: finding and ranking the moves of one rack on one board.

`generator` is the way in. It lists all plays by walking the GADDAG from the `anchors` of the board
(`lines`), or hands over to `best_moves` when only the best few are wanted. Either way, `scorer`
turns words into moves and `ranking` keeps the best. `subracks` numbers the parts of the rack, and
`leaves` gives each its value as a leave. `normal_equations` is for training those values.
`line_table` lets a simulation skip the lines that it has searched with the same rack.
"""
