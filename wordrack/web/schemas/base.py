"""What every request has in common."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from wordrack.web.transfers import LONGEST_RULES

LexiconName = Annotated[
    str | None, Field(description="A name from `/lexicons`.", examples=["twl06"])
]
Infer = Annotated[
    bool, Field(description="Whether to deal the opponent's racks by what they probably kept.")
]
RulesId = Annotated[
    str | None,
    Field(
        max_length=LONGEST_RULES,
        description="An `id` from `/choices` or `/rules`, or the text of a rules file.",
        examples=["english"],
    ),
]


class Input(BaseModel):
    """What a client sends. A key that is not known is refused, since it is probably a slip."""

    model_config = ConfigDict(extra="forbid")
