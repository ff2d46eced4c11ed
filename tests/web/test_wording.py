"""No message on the page names a command, a flag, a variable or a Python argument.

Somebody on the page may have no terminal. Words that do name one belong in the first argument of
`errors.advise`, with others for the page in the second.
"""

import ast
import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "wordrack"
COMMAND = re.compile(
    r"\bwordrack (?!job)[a-z]|(?<![\w-])--[a-z{]|\bpip\b"
    r"|WORDRACK_[A-Z]+ |`\w+=|\bgit \w|\bterminal\b"
)
# Code that no route reaches: a folder, a module, or one function or class of a module.
NOT_FOR_THE_PAGE = {
    "cli/",
    "web/server.py",
    "app/duplicate.py:_resume",
    "app/engine.py",
    "app/backups/making.py:back_up_to_file",
    "app/position_reader.py:PositionReader",
    "app/position_reader.py:_Source",
    "app/position_reader.py:_is_position_text",
    "app/position_reader.py:_turn_of",
    "app/position_reader.py:_typed_opponent_rack",
    "app/saves/folder.py:require_not_a_position",
    "app/saves/new_games.py:resume_game",
    "app/saves/new_games.py:_resume_in_copy",
    "app/sheets.py:_ignored_choice_notices",
    "app/statistics.py:explain_no_players",
    "app/study.py:open_sitting",
}


def texts(node, in_function=False):
    """The strings in some code, less docstrings, the API's descriptions and the usual advice."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.keyword) and node.arg == "description":
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.JoinedStr):
        yield "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in node.values)
        children = [part for part in children if not isinstance(part, ast.Constant)]
    # Outside a function, `advise` would choose once, on import.
    if in_function and isinstance(node, ast.Call) and ast.unparse(node.func) == "advise":
        children = node.keywords
    for child in children:
        yield from texts(child, in_function or isinstance(node, ast.FunctionDef))


def commands_in(source):
    for node in ast.parse(source).body:
        yield from ((getattr(node, "name", ""), t) for t in texts(node) if COMMAND.search(t))


def test_no_python_text_that_can_reach_the_page_names_a_command():
    found = [
        (f"{path.relative_to(PACKAGE).as_posix()}:{name}", text)
        for path in PACKAGE.rglob("*.py")
        for name, text in commands_in(path.read_text("utf-8"))
    ]
    assert [item for item in found if not item[0].startswith(tuple(NOT_FOR_THE_PAGE))] == []
    assert [e for e in NOT_FOR_THE_PAGE if not any(at.startswith(e) for at, _ in found)] == []


@pytest.mark.parametrize(
    ("source", "is_caught"),
    [
        ('def f(): raise E(f"No list. Use `wordrack lexicon add {name}`.")', True),
        ('def f(): return advise("Use --force.", page="Use --force.")', True),
        ('FIX = advise("Use --force.", page="Remove it.")', True),
        ('def f(): return "Give it as `lexicon=`."', True),
        ('def f(): return advise("Use --force.", page="Remove it.")', False),
    ],
)
def test_the_check_catches_a_new_one(source, is_caught):
    assert bool(list(commands_in(source))) is is_caught


def test_no_text_of_the_page_itself_names_a_command():
    # Comments, and the names of CSS variables, which look like flags.
    unseen = re.compile(r"/\*.*?\*/|(?<!:)//[^\n]*|<!--.*?-->|(?<=[\"`(])--[a-z]", re.S)
    files = [f for f in (PACKAGE / "web" / "static").rglob("*") if f.suffix in (".js", ".html")]
    lines = [line for f in files for line in unseen.sub("", f.read_text("utf-8")).splitlines()]
    assert lines and [line for line in lines if COMMAND.search(line)] == []


def test_routes_and_jobs_advise_for_the_page_and_the_library_as_before(api, own_home):
    from wordrack import Lexicon, WordrackError

    query = {"rules": "polish", "rack": "ad"}
    in_route = api.get("find", params=query)
    in_job = api.post("study/search", json={"deck": "twos", "rules": "polish"})
    for answer in in_route, in_job:
        assert "Add your own in Your data." in answer.json()["error"]
    with pytest.raises(WordrackError, match="`wordrack lexicon add polish FILE --rules polish`"):
        Lexicon.load(rules="polish")
