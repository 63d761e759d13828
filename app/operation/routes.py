from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from app.http.dependencies import KnownProject, Served
from app.operation.deletion import remove_project
from app.operation.exposition import exposition

router = APIRouter(tags=["operation"])


@router.delete("/v1/projects/{project}", status_code=204)
async def delete_project(project: KnownProject, services: Served) -> None:
    """Stop the project's runs and delete all that it holds, for good. `default` is emptied, and stays."""
    async with services.engine.begin() as connection:
        await remove_project(connection, project.name)


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def metrics(services: Served) -> Response:
    """For Prometheus."""
    return Response(await exposition(services), media_type=CONTENT_TYPE_PLAIN_0_0_4)
