import pytest

from tools.errors import SetupError
from tools.language.english.install import installed_model


def test_an_installed_parser_needs_no_channel(tmp_path):
    assert installed_model(channel=str(tmp_path / "absent")) == installed_model()


@pytest.mark.parametrize("content", [None, b"not a package"])
def test_a_channel_without_the_package_is_named_and_leaves_nothing_half_installed(tmp_path, content):
    channel = tmp_path / "channel"
    (channel / "noarch").mkdir(parents=True)
    if content:
        (channel / "noarch" / "spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda").write_bytes(content)
    with pytest.raises(SetupError, match="REQLENS_CONDA_CHANNEL"):
        installed_model(tmp_path / "cache", str(channel))
    assert not list((tmp_path / "cache").glob("parser/en_core*"))
