"""Words without a board: the rack finder, the judge, search, probability and the chain game."""
