"""The FastAPI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from importlib.metadata import version

from fastapi import FastAPI

from app.analyses.routes import router as analyses
from app.changes.routes import router as changes
from app.console.serving import mount_console
from app.decisions.routes import router as decisions
from app.explorations.routes import router as explorations
from app.handover.routes import router as handover
from app.http.body_limit import BodyLimit
from app.http.health import router as health
from app.http.problems import PROBLEMS, report_problems
from app.imports.routes import router as imports
from app.installation import Installation
from app.operation.observing import observe
from app.operation.routes import router as operation
from app.projects.routes import router as projects
from app.requirements.routes import router as requirements
from app.reviews.routes import router as reviews
from app.runs.routes import router as threads
from app.runs.worker import working
from app.services import Services, open_services


def create_app(installation: Installation, *, with_worker: bool = True) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with (
            open_services(installation) as services,
            working(services) if with_worker else nullcontext(),
        ):
            yield {"services": services}

    app = FastAPI(
        title="Reqlens",
        version=version("reqlens"),
        summary="Requirement analysis in Chinese and English, against your own backlog.",
        lifespan=lifespan,
        responses=PROBLEMS,
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.add_middleware(BodyLimit)
    report_problems(app)
    for router in (
        *(analyses, reviews, explorations, threads, projects, requirements, imports),
        *(decisions, changes, handover, operation, health),
    ):
        app.include_router(router)
    mount_console(app)
    observe(app)
    return app
