"""Cards as the text that Anki's File > Import reads, from version 2.1.55."""

from collections.abc import Iterator
from hashlib import sha256
from html import escape

from wordrack.core.alphabet import A_TO_Z
from wordrack.core.board import Board
from wordrack.errors import printable
from wordrack.study.card_kinds import Question, ShownWord, make_question
from wordrack.study.cards import NewCard, read_card
from wordrack.study.database import Database
from wordrack.study.decks import find_sections
from wordrack.study.mistakes import move_in_origin
from wordrack.study.setups import SetupLoader

_HEADERS = ("separator:tab", "html:true", "notetype:Basic", "guid column:1", "deck column:2")
_ID_LENGTH = 20  # Hex digits. Anki knows a card by its id, so this never changes.


def export_anki(database: Database, deck: str | None, load_setup: SetupLoader) -> Iterator[str]:
    """The lines of the file. Each card keeps its id, so a second import updates the first."""
    chosen = find_sections(database, deck)
    yield from (f"#{header}\n" for header in _HEADERS)
    done = set()
    for section in chosen:
        setup = load_setup(section.names)
        rows = database.execute(
            "SELECT cards.* FROM members JOIN cards ON card = cards.id WHERE section = ? "
            "ORDER BY members.id",
            [section.id],
        ).fetchall()
        for card in (read_card(row) for row in rows if row["id"] not in done):
            done.add(card.id)
            kind, text = card.content.kind, card.content.question
            question = make_question(kind, text, setup)
            guid = sha256(f"{section.names.alphabet}\n{kind}\n{text}".encode()).hexdigest()[
                :_ID_LENGTH
            ]
            name = '"Wordrack::' + section.deck.replace('"', '""') + '"'
            yield f"{guid}\t{name}\t{_front(question)}\t{_back(card.content, question)}\n"


def _front(question: Question) -> str:
    board = _board(question.position.board) if question.position else ""
    front = f"{board}<h2>{_html(question.tiles)}</h2>{_html(question.prompt)}"
    is_endgame = question.position and not question.position.bag_size  # It turns on the score.
    return f"{front}<br>{_html(question.situation)}" if is_endgame else front


def _back(card: NewCard, question: Question) -> str:
    lines = [_html(line) for line in (question.answer, *question.answer_lines())]
    lines += map(_word, question.shown_words())
    played = move_in_origin(card.origin)
    remarks = card.origin, played and question.why_not(played), question.setup.notice
    lines += map(_html, filter(None, remarks))
    return f"<div>{'<br>'.join(filter(None, lines))}</div>"


def _word(shown: ShownWord) -> str:
    word = f"<b>{_html(shown.spelling)}</b>"
    about = _html(shown.cited_meaning)
    front, back = (
        f"<small>{_html(hooks)}</small>" for hooks in (shown.front_hooks, shown.back_hooks)
    )
    return f"{front} {word} {back} {about}".strip()


def _board(board: Board) -> str:
    width = max(map(len, board.rules.tiles.alphabet.labels)) + 1
    rows = [("", A_TO_Z[: board.rules.size]), *enumerate(board.rows, 1)]
    alphabet = board.rules.tiles.alphabet
    lines = (
        f"{name:>2}" + "".join(alphabet.to_spelling(tile).rjust(width) for tile in row)
        for name, row in rows
    )
    return f"<pre>{'<br>'.join(map(_html, lines))}</pre>"


def _html(text: str) -> str:
    return escape(printable(text))
