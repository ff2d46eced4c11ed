"""Wordrack: a Scrabble toolkit. The names in `__all__` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordrack.version import __version__ as __version__

# A name's module is imported on first use, so that `wordrack find` does not load the engine.
_MODULES = {
    "Analysis": "engine.analysis.results",
    "Board": "core.board",
    "Breakdown": "core.scoring",
    "Candidate": "engine.analysis.results",
    "Clock": "game.clock",
    "Danger": "engine.analysis.results",
    "DefinedWord": "words.define",
    "Event": "game.events",
    "Found": "words.find",
    "Game": "app.games",
    "IllegalMoveError": "errors",
    "Inference": "app.inference",
    "Lexicon": "lexicon.lexicon",
    "MatchResult": "reviews.matches",
    "Meaning": "meanings.senses",
    "Move": "core.move",
    "NoLexiconError": "lexicon.installed",
    "NotationError": "errors",
    "ObservedTurn": "core.history",
    "Player": "game.settings",
    "PlayerError": "game.function_players",
    "PlayerSummary": "reviews.review",
    "Position": "core.position",
    "Premium": "core.rules",
    "RankedMove": "core.move",
    "Record": "game.record",
    "RecordNotice": "game.record_checks",
    "Review": "reviews.review",
    "Rules": "core.rules",
    "Ruling": "words.check",
    "Scan": "pictures.results",
    "SearchResult": "words.search",
    "GameSettings": "game.settings",
    "StartingPosition": "game.settings",
    "StoppedError": "reviews.review",
    "TileSet": "core.tiles",
    "TurnReview": "reviews.review",
    "UndoneStep": "game.record",
    "Verdict": "words.check",
    "WordScore": "core.scoring",
    "WordrackError": "errors",
    "analyse": "app.positions",
    "check": "app.words",
    "define": "app.words",
    "find": "app.words",
    "infer": "app.inference",
    "match": "app.matches",
    "plays": "app.positions",
    "review": "app.reviews",
    "scan": "app.pictures",
    "search": "app.words",
}
__all__ = [
    "Analysis",
    "Board",
    "Breakdown",
    "Candidate",
    "Clock",
    "Danger",
    "DefinedWord",
    "Event",
    "Found",
    "Game",
    "GameSettings",
    "IllegalMoveError",
    "Inference",
    "Lexicon",
    "MatchResult",
    "Meaning",
    "Move",
    "NoLexiconError",
    "NotationError",
    "ObservedTurn",
    "Player",
    "PlayerError",
    "PlayerSummary",
    "Position",
    "Premium",
    "RankedMove",
    "Record",
    "RecordNotice",
    "Review",
    "Rules",
    "Ruling",
    "Scan",
    "SearchResult",
    "StartingPosition",
    "StoppedError",
    "TileSet",
    "TurnReview",
    "UndoneStep",
    "Verdict",
    "WordScore",
    "WordrackError",
    "analyse",
    "check",
    "define",
    "find",
    "infer",
    "match",
    "plays",
    "review",
    "scan",
    "search",
]

# Type checkers and editors cannot follow `__getattr__`, so they get the same names as imports.
if TYPE_CHECKING:
    from wordrack import formats as formats
    from wordrack.app.games import Game
    from wordrack.app.inference import Inference, infer
    from wordrack.app.matches import match
    from wordrack.app.pictures import scan
    from wordrack.app.positions import analyse, plays
    from wordrack.app.reviews import review
    from wordrack.app.words import check, define, find, search
    from wordrack.core.board import Board
    from wordrack.core.history import ObservedTurn
    from wordrack.core.move import Move, RankedMove
    from wordrack.core.position import Position
    from wordrack.core.rules import Premium, Rules
    from wordrack.core.scoring import Breakdown, WordScore
    from wordrack.core.tiles import TileSet
    from wordrack.engine.analysis.results import Analysis, Candidate, Danger
    from wordrack.errors import IllegalMoveError, NotationError, WordrackError
    from wordrack.game.clock import Clock
    from wordrack.game.events import Event
    from wordrack.game.function_players import PlayerError
    from wordrack.game.record import Record, UndoneStep
    from wordrack.game.record_checks import RecordNotice
    from wordrack.game.settings import GameSettings, Player, StartingPosition
    from wordrack.lexicon.installed import NoLexiconError
    from wordrack.lexicon.lexicon import Lexicon
    from wordrack.meanings.senses import Meaning
    from wordrack.pictures.results import Scan
    from wordrack.reviews.matches import MatchResult
    from wordrack.reviews.review import PlayerSummary, Review, StoppedError, TurnReview
    from wordrack.words.check import Ruling, Verdict
    from wordrack.words.define import DefinedWord
    from wordrack.words.find import Found
    from wordrack.words.search import SearchResult
else:

    def __getattr__(name: str) -> object:
        if name == "formats":
            return import_module("wordrack.formats")
        if name not in _MODULES:
            raise AttributeError(f"module 'wordrack' has no attribute {name!r}")
        value = getattr(import_module(f"wordrack.{_MODULES[name]}"), name)
        globals()[name] = value
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__", "formats"]
