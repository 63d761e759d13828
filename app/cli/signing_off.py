"""`sign-off`."""

from sqlalchemy.ext.asyncio import AsyncConnection

from app.access.caller import LOCAL
from app.cli.driving import valid
from app.cli.keeping import in_database
from app.decisions.pairs import locked
from app.decisions.recording import Clerk
from app.decisions.schemas import NewSignOff
from app.decisions.sign_offs import sign_off
from app.projects.repository import get_project
from tools.decisions.telling import describe
from tools.text.normalise import clean, language_of


def sign_off_requirement(project: str, key: str, version: int, reason: str | None) -> None:
    new = valid(NewSignOff, {"version": version, "reason": reason})

    async def sign(connection: AsyncConnection) -> str:
        clerk = Clerk(connection, (await get_project(connection, clean(project))).name, LOCAL, new.reason)
        item = await locked(clerk, clean(key), new.version)
        return describe(await sign_off(clerk, item), language_of(item.text))

    print(in_database(sign))
