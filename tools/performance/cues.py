"""The patterns of `cues.yaml`."""

import re

from tools.text.messages import load_data
from tools.text.normalise import fold

#: ASCII, so that there is a word boundary between a Chinese character and "QPS".
CUES = {name: re.compile(source, re.ASCII) for name, source in load_data(__package__, "cues.yaml").items()}


def says(cue: str, text: str | None) -> bool:
    return bool(text and CUES[cue].search(fold(text)))
