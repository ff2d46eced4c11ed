"""The record with which a game is played on from a position, or from a turn of another game.

The turns that led to a position are kept if they are known, so that the new game is ordinary GCG.
Otherwise the position becomes the record's `start`, which only Wordrack reads.
"""

from dataclasses import replace

from wordrack.core.position import Position, last_turns_left, require_scores_in_limits
from wordrack.core.rules import LAST_TURNS
from wordrack.core.tiles import remove_tiles
from wordrack.errors import WordrackError, advise
from wordrack.game.events import Event
from wordrack.game.record import Record, replay_to_end, require_in_set, require_tiles_for
from wordrack.game.settings import GameSettings, Player, StartingPosition


def record_from_position(
    position: Position, players: tuple[Player, ...], settings: GameSettings
) -> Record:
    """A game that begins with the first player to move. Racks that are not whole get dealt to."""
    _require_playable(position)
    rules, others = position.board.rules, [""] * (len(players) - 2)
    racks = (position.rack, position.opponent_rack, *others)
    record = Record(players=players, settings=settings, rules=rules, racks=racks, given_events=0)
    if not (position.board.tiles or any(position.scores) or position.scoreless_turns):
        require_tiles_for(len(players), rules)
        return record
    sizes = _rack_sizes(position)
    _require_room_for(position.opponent_rack, sizes[1])
    last_turns = position.last_turns if position.last_turns and not position.bag_size else None
    start = StartingPosition(
        position.board.copy(),
        position.scores,
        sizes,
        position.scoreless_turns,
        last_turns if all(sizes) else 1,  # Whoever has no tile left has had their last turn.
    )
    return replace(record, start=start)


def record_from_turn(
    game: Record,
    turn: int | None,
    position: Position,
    players: tuple[Player, ...],
    settings: GameSettings,
) -> Record:
    """A game that goes on before a turn of another, or where that stops, at this `position`.

    `players` and those of the `settings` begin with the side to move. The position may have other
    racks or scores than the game had. If its turns then no longer lead there, they are left out.
    """
    starts = [index for index, event in enumerate(game.events) if event.is_turn]
    count = len(game.events) if turn is None or turn > len(starts) else starts[turn - 1]
    given, later = game.events[:count], game.events[count:]
    record = Record(
        players=players, settings=settings, rules=game.rules, start=game.start, events=given
    )
    state = replay_to_end(record)
    if state.settled or state.is_played_out:
        raise WordrackError(
            "The game is over at that point. "
            + advise(
                f"Pick a turn from 1 to {len(starts)} with --turn.", page="Pick an earlier turn."
            )
        )
    mover = later[0].player if later else state.to_move
    seats = [(mover + offset) % len(players) for offset in range(len(players))]
    racks, unseen = [position.rack], remove_tiles(position.unseen, position.opponent_rack)
    for seat in seats[1:]:
        if seat == seats[1] and position.opponent_rack:
            racks.append(position.opponent_rack)
        else:
            held = _next_rack(game, later, seat)[: state.rack_sizes[seat]]
            racks.append(remove_tiles(held, remove_tiles(held, unseen)))
            unseen = remove_tiles(unseen, held)
    follows = (
        mover == state.to_move
        and position.scores == tuple(state.scores[seat] for seat in seats)
        and len(position.rack) <= state.rack_sizes[mover]
    )
    if not follows:
        return record_from_position(position, players, settings)
    _require_playable(position)
    _require_room_for(position.opponent_rack, state.rack_sizes[seats[1]])
    # A forfeit is left behind, and so are the penalties that it put at the end of the record.
    while game.end_reason == "time" and given and given[-1].kind == "time":
        given = given[:-1]
    order = [seats.index(seat) for seat in range(len(players))]
    return replace(
        record,
        events=given,
        players=tuple(players[at] for at in order),
        settings=replace(settings, players=tuple(settings.players[at] for at in order)),
        racks=tuple(racks[at] for at in order),
        given_events=len(given),
    )


def _next_rack(game: Record, later: tuple[Event, ...], seat: int) -> str:
    """What the record shows of a waiting player's tiles."""
    if turn := next((event for event in later if event.is_turn and event.player == seat), None):
        return turn.rack
    return game.racks[seat] if game.racks else ""


def _require_playable(position: Position) -> None:
    rules = position.board.rules
    require_scores_in_limits(position)
    if max(len(position.rack), len(position.opponent_rack)) > rules.rack_size:
        raise WordrackError(f"A rack has too many tiles. Give at most {rules.rack_size}.")
    require_in_set(position.board, position.rack + position.opponent_rack)
    if position.scoreless_turns >= rules.scoreless_limit or last_turns_left(position) == 0:
        raise WordrackError("The game is over in this position. Give an earlier one.")


def _rack_sizes(position: Position) -> tuple[int, ...]:
    """How many tiles each player holds, the mover first. While the bag has any, racks are full."""
    full, others = position.board.rules.rack_size, len(position.scores) - 1
    unplayed = len(position.board.unplayed)
    own = min(full, len(position.rack) + position.bag_size)
    if not position.rack and own < full:
        own = unplayed - len(position.opponent_rack)
        if not (position.opponent_rack and others == 1 and 0 < own <= full):
            raise WordrackError(
                "The bag is empty, so the tiles that are left cannot be dealt without knowing who "
                "holds how many. " + advise("Give the rack with --rack.", page="Fill in the rack.")
            )
    share, extra = divmod(min(unplayed - own, others * full), others)
    if not share and position.ending != LAST_TURNS:
        raise WordrackError(
            "No tile is left for the other rack, so the game is over. Give an earlier position."
        )
    return (own, *(share + (seat < extra) for seat in range(others)))


def _require_room_for(opponent_rack: str, size: int) -> None:
    if len(opponent_rack) > size:
        raise WordrackError(
            f"The other rack has {len(opponent_rack)} tiles, but that player can hold only {size} "
            "here. Check the racks and the board."
        )
