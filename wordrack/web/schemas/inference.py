"""The JSON form of what the opponent probably kept."""

from itertools import islice

from pydantic import BaseModel, Field

from wordrack.app.inference import Inference as LibraryInference

USUAL_LEAVES = 10


class KeptTile(BaseModel):
    """A kind of unseen tile."""

    tile: str
    chance: float = Field(description="That the opponent kept at least one, from 0 to 1.")
    usual: float = Field(description="The same for a random leave of that size.")


class KeptLeave(BaseModel):
    """A leave, and the chance that it is the one."""

    leave: str
    chance: float


class Inference(BaseModel):
    """The likeliest come first. `leaves` is empty if nothing follows from the last turn."""

    summary: str
    sampled: bool = Field(description="Whether the leaves were too many to try them all.")
    tiles: list[KeptTile]
    leaves: list[KeptLeave]
    notices: list[str]


def from_inference(found: LibraryInference, top: int = USUAL_LEAVES) -> Inference:
    """The JSON form of an inference, with its `top` leaves."""
    return Inference(
        summary=found.summary,
        sampled=found.sampled,
        tiles=[KeptTile.model_validate(row) for row in found.rows()],
        leaves=[KeptLeave(leave=leave, chance=p) for leave, p in islice(found.leaves.items(), top)],
        notices=[found.notice] if found.notice else [],
    )
