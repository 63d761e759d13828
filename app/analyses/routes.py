from fastapi import APIRouter

from app.access.caller import Calling
from app.analyses.schemas import AnalysisRequest
from app.analyses.service import start_analysis
from app.http.dependencies import IdempotencyKey, Served
from app.runs.responses import SETTLED_OR_NOT, Answering
from app.runs.schemas import Run

router = APIRouter(prefix="/v1/analyses", tags=["analyses"])


@router.post("", responses=SETTLED_OR_NOT)
async def analyse(
    request: AnalysisRequest,
    services: Served,
    caller: Calling,
    answer: Answering,
    idempotency_key: IdempotencyKey = None,
) -> Run:
    """Analyse one requirement."""
    return await answer(await start_analysis(services, request, idempotency_key, by=caller.name))
