"""Chinese words and patterns."""

from tools.language.frames import load_frames
from tools.language.patterns import Patterns

ZH = Patterns.load("zh", __package__, "words.yaml", "grammar.yaml")
FRAMES = load_frames(ZH, __package__)
