"""What the opponent probably kept."""

from dataclasses import dataclass, replace

from wordrack.app.positions import choose_list_for, require_in_limits
from wordrack.core.arguments import require_type
from wordrack.core.history import ObservedTurn, rack_size_after
from wordrack.core.position import FEWEST_PLAYERS, POSITION_WANTED, Position, observed_turn
from wordrack.core.progress import Progress
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis.inference import chance_of_any, infer_leave
from wordrack.engine.plays import load_word_graph, missing_data_notices
from wordrack.errors import join_notices
from wordrack.lexicon.lexicon import LexiconSource


@dataclass(frozen=True, kw_only=True, repr=False)
class Inference:
    """What the opponent probably kept on their last turn. Tiles are in notation, such as `[CH]`.

    `tiles` has, for each kind of unseen tile, the chance that they kept at least one, and `usual`
    the same for a random leave of that size. `leaves` has each leave's chance. `tiles` and `leaves`
    have the likeliest first. If `sampled`, the leaves were too many to try, and those listed share
    the chance of the rest. `summary` says what was seen. After a pass no leaves are listed, and
    where no turn is known, no tiles either.
    """

    summary: str
    tiles: dict[str, float]
    usual: dict[str, float]
    leaves: dict[str, float]
    sampled: bool = False
    notice: str | None = None

    def rows(self) -> list[dict[str, object]]:
        """One flat dictionary for each kind of tile, as `pandas.DataFrame` and JSON take them."""
        return [
            {"tile": tile, "chance": chance, "usual": self.usual[tile]}
            for tile, chance in self.tiles.items()
        ]

    def __repr__(self) -> str:
        return f"<Inference: {self.summary}>"


def infer(
    position: Position,
    *,
    lexicon: LexiconSource = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Inference:
    """Return what the opponent probably kept, in a position from a game or a record.

    Only what the player to move can see is used. It allows for a player who misses the best move.
    `seed` picks the leaves to try, if they are too many for all. `progress` follows the building
    of the word graph.

    >>> from wordrack.formats import read_gcg
    >>> record = read_gcg("#player1 North\\n#player2 South\\n>North: 8H ZEBRA +38 38")
    >>> kept = infer(record.position())
    >>> kept.summary, kept.tiles["?"] < kept.usual["?"]
    ('The opponent played 8H ZEBRA and kept 2 tiles.', True)
    """
    require_type(position, Position, POSITION_WANTED)
    require_in_limits(seed=seed)
    words, list_notice = choose_list_for(position, lexicon)
    rules, turn = position.board.rules, observed_turn(position)
    if turn and progress:
        load_word_graph(words, progress)
    found = infer_leave(position, words, seed=seed)
    if turn is None or found is None:
        return replace(_without_evidence(position, turn), notice=list_notice)
    written = rules.tiles.alphabet.to_notation
    chances = dict(sorted(found.tile_chances().items(), key=lambda item: -item[1]))
    return Inference(
        summary=f"{_describe(turn)} and kept {_count_tiles(found.size)}.",
        tiles={written(tile): chance for tile, chance in chances.items()},
        usual={written(tile): found.usual_chance(tile) for tile in chances},
        leaves={written(leave): chance for leave, chance in found.leaves().items()},
        sampled=not found.is_enumerated,
        notice=join_notices(list_notice, *missing_data_notices(words, rules, equity=True)),
    )


def _without_evidence(position: Position, turn: ObservedTurn | None) -> Inference:
    """The answer where there are no leaves to weigh, with the reason."""
    rules, unseen, known = position.board.rules, position.unseen, position.opponent_rack
    nothing = Inference(summary="", tiles={}, usual={}, leaves={})
    if len(position.scores) != FEWEST_PLAYERS:
        return replace(nothing, summary="Leaves are inferred only in a game of two players.")
    if turn is None:
        return replace(nothing, summary="No turn of the opponent is known to infer from.")
    names = {tile: rules.tiles.alphabet.to_notation(tile) for tile in unseen}
    held, rest = min(rack_size_after(turn, rules), len(unseen)), remove_tiles(unseen, known)
    if turn.kind == "pass" and len(known) <= held:
        return replace(
            nothing,
            summary="The opponent passed, which is taken to say nothing about their rack.",
            tiles={
                name: 1.0 if tile in known else chance_of_any(tile, rest, held - len(known))
                for tile, name in names.items()
            },
            usual={name: chance_of_any(tile, unseen, held) for tile, name in names.items()},
        )
    moved = turn.exchanged or len(turn.play.tiles)
    if not turn.withdrawn and (moved >= rules.rack_size - turn.short_by or not unseen):
        none = dict.fromkeys(names.values(), 0.0)
        summary = f"{_describe(turn)} and kept nothing."
        return Inference(summary=summary, tiles=none, usual=dict(none), leaves={"": 1.0})
    summary = f"{_describe(turn)}, which the unseen tiles do not allow. Check the racks."
    return replace(nothing, summary=summary)


def _describe(turn: ObservedTurn) -> str:
    if turn.kind == "pass":
        return "The opponent passed"
    if turn.exchanged:
        return f"The opponent exchanged {_count_tiles(turn.exchanged)}"
    return f"The opponent {'took back' if turn.withdrawn else 'played'} {turn.play}"


def _count_tiles(count: int) -> str:
    return f"{count} tile{'s' * (count != 1)}"
