"""Reviewing a game: from a record, a file, an upload or the saved games."""

import threading
from dataclasses import dataclass, replace

from wordrack.app.saves.files import open_game
from wordrack.app.saves.folder import find_game, game_path
from wordrack.app.setup import (
    OfferedLists,
    Setup,
    choose_rules,
    lost_name_notice,
    setup_of_record,
    substitute_notice,
)
from wordrack.app.word_changes import keeping_played_words
from wordrack.core.arguments import require_type
from wordrack.core.progress import Progress
from wordrack.core.rules import Rules
from wordrack.errors import WordrackError, quoted
from wordrack.formats.gcg.gcg import read_gcg, read_gcg_file
from wordrack.formats.gcg.sheets import is_sheet, missing_moves_notice
from wordrack.game.narration import (
    describe_ending,
    describe_event,
    describe_scores,
    list_label,
    short_name,
)
from wordrack.game.record import RECORD_WANTED, Record
from wordrack.lexicon.installed import NoLexiconError
from wordrack.lexicon.lexicon import LexiconSource
from wordrack.reviews.review import (
    COSTLY_LOSS,
    DECIDING_LOSS,
    DEPTHS,
    Depth,
    Review,
    TurnReview,
    presumed_winners,
    review_record,
    unjudged_review,
)

DEFAULT_DEPTH: Depth = "static"


def review(
    record: Record,
    lexicon: LexiconSource = None,
    *,
    depth: Depth = DEFAULT_DEPTH,
    endgames: bool = True,
    infer: bool = True,
    missing: str | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> Review:
    """Compare each turn with the best move, by default in the record's word list.

    `static` goes by equity, and solves the endgames that it can; `quick` and `deep` look ahead
    from every turn. With `endgames` off, those are left unjudged, which is quickest. `missing`
    names the game's own list if `lexicon` is a substitute for it. Setting `stop` ends the review
    with a WordrackError. `infer` is as for `analyse`.

    >>> from wordrack.formats import read_gcg
    >>> record = read_gcg("#player1 North\\n#player2 South\\n>North: AEINRST 8G AT +4 4")
    >>> turn = review(record).turns[0]
    >>> turn.is_best, turn.missed_bingo.score
    (False, 66)
    """
    require_type(record, Record, RECORD_WANTED)
    if depth not in DEPTHS:
        raise WordrackError(
            f"There is no depth {quoted(str(depth))}. Use one of: {', '.join(DEPTHS)}."
        )
    try:
        setup = setup_of_record(record, lexicon, progress)
    except NoLexiconError as error:  # The scores can still be checked.
        return unjudged_review(record, depth, error)
    if missing:
        notice = setup.notice or substitute_notice(missing, setup.lexicon.name)
        setup = replace(setup, notice=notice, missing=missing)
    return review_record(
        record,
        keeping_played_words(setup, record),
        depth=depth,
        endgames=endgames,
        infer=infer,
        list_given=lexicon is not None,
        threads=threads,
        progress=progress,
        stop=stop,
    )


@dataclass(frozen=True)
class ReviewReport:
    """A review, with the names, sentences and verdicts that the command and the page both show.

    The other fields are for the page: the word list's name as it is offered there, a notice about
    the choice of that list, and the version of a saved game.
    """

    review: Review
    list_name: str | None = None
    list_notice: str | None = None
    version: str | None = None

    @property
    def notices(self) -> list[str]:
        """All that the user should hear about the game and the verdicts, each said once."""
        notices = [self.list_notice, missing_moves_notice(self.review.record), *self.review.notices]
        return list(dict.fromkeys(filter(None, notices)))

    @property
    def headline(self) -> str:
        """The players and their final scores."""
        return describe_scores(self.review.record)

    @property
    def names(self) -> list[str]:
        """The players' names, by seat, safe and short enough to show."""
        return [short_name(player.name) for player in self.review.record.players]

    @property
    def nicknames(self) -> list[str]:
        """The players' nicknames, by seat, safe and short enough to show."""
        return [short_name(player.nickname) for player in self.review.record.players]

    @property
    def missing_list(self) -> str | None:
        """The name to show for the game's own word list, if a substitute was used."""
        missing = self.review.missing_lexicon
        return list_label(missing) if missing else None

    @property
    def early_ending(self) -> str | None:
        """A sentence on why the game ended, if it did so before a player went out."""
        record = self.review.record
        is_early = record.resigned is not None or record.end_reason == "scoreless"
        return describe_ending(record) if is_early else None

    @property
    def record_faults(self) -> list[str]:
        """A sentence for each fault of the record, such as a total that does not add up."""
        return [f"Line {line}: {text}." for line, text in self.review.remarks]

    @property
    def has_mistakes(self) -> bool:
        """Whether any player lost equity, missed a bingo or played a phony."""
        return any(
            summary.costliest or summary.missed_bingos or summary.invalid_plays
            for summary in self.review.summaries
        )

    @property
    def is_graded_by_chance(self) -> bool:
        """Whether to show losses as winning chance. That takes looking ahead, and two players."""
        return self.review.depth != "static" and len(self.review.record.players) == 2

    def is_costly(self, turn: TurnReview) -> bool:
        """Whether a turn lost enough to stand out."""
        if self.is_graded_by_chance:
            return (turn.win_loss or 0) >= DECIDING_LOSS
        return (turn.equity_loss or 0) >= COSTLY_LOSS

    def is_deciding_mistake(self, turn: TurnReview) -> bool:
        """Whether a deciding turn is a loser's mistake, and not just a swing to the winner."""
        by_winner = presumed_winners(self.review) == (turn.event.player,)
        return not by_winner and (turn.win_loss or 0) >= DECIDING_LOSS

    def comments(self, turn: TurnReview) -> list[str]:
        """The sentences under a turn: what stands out in it, and then what followed it."""
        # The findings tell of a withdrawal already.
        followed = [event for event in turn.sequel if event.kind != "withdrawn"]
        record = self.review.record
        return self.review.findings(turn) + [describe_event(record, event) for event in followed]


def review_file(
    source: str,
    *,
    rules: str | None,
    lexicon: str | None,
    depth: Depth,
    infer: bool = True,
    threads: int | None = None,
    progress: Progress | None = None,
) -> ReviewReport:
    """Review one of the user's own games, given as a path or as the id of a saved game.

    `rules` and `lexicon` come before the file's own, and may be paths.
    """
    default_rules = choose_rules(None, lexicon)
    record = read_gcg_file(find_game(source), rules=rules, default_rules=default_rules)
    return ReviewReport(
        review(record, lexicon, depth=depth, infer=infer, threads=threads, progress=progress)
    )


def review_upload(
    content: bytes,
    lists: OfferedLists,
    *,
    rules: Rules | None,
    default_rules: Rules,
    lexicon: str | None,
    default_lexicon: str | None,
    depth: Depth,
    infer: bool = True,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> ReviewReport:
    """Review the content of a GCG file by one of the lists on offer.

    `rules` and `lexicon` come before the file's own, and the defaults serve a file that has none.
    """
    record = read_gcg(content, rules=rules, default_rules=default_rules)
    if record.settings:  # An upload must not make the server open a file.
        record = replace(record, settings=replace(record.settings, lexicon_file=None))
    return _review_by_offered_list(
        record, lists, lexicon, default_lexicon, depth, infer, progress, stop
    )


def review_saved_game(
    game_id: str,
    lists: OfferedLists,
    *,
    lexicon: str | None,
    depth: Depth,
    infer: bool = True,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> ReviewReport:
    """Review a score sheet or a finished game, by its own word list unless `lexicon` names one."""
    if is_sheet(record := read_gcg_file(game_path(game_id))):
        return _review_by_offered_list(record, lists, lexicon, None, depth, infer, progress, stop)
    saved = open_game(game_id)
    game = saved.game
    if not game.is_over:
        raise WordrackError("A review would show every rack. Finish the game first.")
    if lexicon:
        setup = lists.for_file(lexicon, None, None, game.rules)
    else:
        setup = Setup(game.rules, game.lexicon, saved.notice, saved.missing)
    setup = keeping_played_words(setup, game.record)
    result = review_record(
        game.record, setup, depth=depth, infer=infer, progress=progress, stop=stop
    )
    return ReviewReport(result, lists.name_of(setup.lexicon), setup.notice, saved.version)


def _review_by_offered_list(
    record: Record,
    lists: OfferedLists,
    lexicon: str | None,
    default_lexicon: str | None,
    depth: Depth,
    infer: bool,
    progress: Progress | None,
    stop: threading.Event | None,
) -> ReviewReport:
    try:
        setup = lists.for_file(lexicon, record.lexicon, default_lexicon, record.rules)
    except NoLexiconError as error:  # The scores can still be checked.
        return ReviewReport(unjudged_review(record, depth, error))
    setup = keeping_played_words(setup, record)
    result = review_record(
        record,
        setup,
        depth=depth,
        infer=infer,
        list_given=bool(lexicon),
        progress=progress,
        stop=stop,
    )
    lost_name = None if lexicon else lost_name_notice(record, setup.lexicon)
    return ReviewReport(result, lists.name_of(setup.lexicon), setup.notice or lost_name)
