import json
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parent.parent / "fixtures" / "positions.jsonl"


@pytest.fixture(scope="session")
def sample_key():
    """A sample of the answer key, on which three independent programs agree."""
    return [json.loads(line) for line in SAMPLE.read_text().splitlines()]
