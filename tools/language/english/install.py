"""Find the English parser's model on this machine, fetching it from conda-forge the first time."""

import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from filelock import FileLock

from tools.encoder.cache import cache_folder
from tools.encoder.download import DownloadError, RemoteFile, download
from tools.errors import SetupError

_MODEL = "en_core_web_sm-3.8.0"
_PACKAGE = RemoteFile(
    name="spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda",
    size=12733133,
    sha256="27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
)


def installed_model(cache_dir: Path | None = None, channel: str | None = None) -> Path:
    """`channel` is a mirror of conda-forge: a URL or a folder."""
    home = cache_folder(cache_dir) / "parser"
    folder = home / _MODEL
    if folder.is_dir():
        return folder
    try:
        home.mkdir(parents=True, exist_ok=True)
        print(f"Installing the English parser in {folder} (first start only)", file=sys.stderr, flush=True)
        with FileLock(home / "install.lock"):
            if not folder.is_dir():
                _install(channel or "conda-forge", home / "download", folder)
    except DownloadError as error:
        raise SetupError(
            f"Could not fetch the English parser: {error}. Set REQLENS_CONDA_CHANNEL to a mirror of "
            f"conda-forge, or to a folder that holds noarch/{_PACKAGE.name}."
        ) from error
    except OSError as error:
        raise SetupError(
            f"Could not install the English parser: {error}. "
            "Set REQLENS_CACHE_DIR to a folder you can write to."
        ) from error
    return folder


def _install(channel: str, workspace: Path, folder: Path) -> None:
    # Imported here, as only a first start needs them.
    from rattler import Channel
    from rattler.package_streaming import extract

    address = Channel(channel).base_url if channel == "conda-forge" else channel
    if address.startswith(("http://", "https://")):
        download(f"{address.rstrip('/')}/noarch", [_PACKAGE], workspace)
        package = workspace / _PACKAGE.name
    else:
        mirror = url2pathname(urlsplit(address).path) if address.startswith("file://") else address
        package = Path(mirror).expanduser() / "noarch" / _PACKAGE.name
    try:
        extract(package, workspace / "unpacked")
    except OSError as error:
        raise DownloadError(f"{package} cannot be unpacked ({error})") from error
    (workspace / "unpacked" / "site-packages" / "en_core_web_sm" / _MODEL).rename(folder)
    shutil.rmtree(workspace, ignore_errors=True)
