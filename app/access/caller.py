"""Who is making a request."""

from dataclasses import dataclass
from typing import Annotated, Literal
from urllib.parse import unquote

from fastapi import Depends, Header

from tools.text.normalise import clean

Role = Literal["viewer", "editor", "admin"]
#: Stands in the records for someone who has no key and gave no name.
LOCAL = "local"


@dataclass(frozen=True)
class Caller:
    #: What the records say under "who".
    name: str = LOCAL
    role: Role = "admin"
    #: The only project that they may see, if there is one.
    project: str | None = None


async def _caller(
    reqlens_user: Annotated[
        str | None,
        Header(max_length=300, description="Your name for the records, percent-encoded. A key's name wins."),
    ] = None,
) -> Caller:
    return Caller(name=clean(unquote(reqlens_user or ""))[:64] or LOCAL)


Calling = Annotated[Caller, Depends(_caller)]
