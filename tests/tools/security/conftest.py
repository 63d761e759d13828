import pytest

from tools.language.reading import read
from tools.text.normalise import language_of


@pytest.fixture
def reading():
    return lambda text, language=None: read(text, language or language_of(text))
