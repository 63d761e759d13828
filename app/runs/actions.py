"""Checking an action against the screen that a run shows now, and handing it to whoever carries it out."""

from collections.abc import Iterable
from uuid import UUID

from app.analyses import actions as analysis
from app.errors import ConflictError, InvalidError
from app.explorations.actions import resumption_of
from app.reviews.actions import open_item
from app.runs import lifecycle
from app.runs.record import AnalysisRun, ExplorationRun, ReviewRun, RunRecord
from app.runs.schemas import Resumption
from app.services import Services
from app.ui.protocol import (
    Action,
    ActionButtons,
    Click,
    Component,
    Confirm,
    Confirmation,
    Form,
    RowSelect,
    Select,
    Selection,
    Submit,
    Table,
)
from app.ui.screens import draw


async def act(services: Services, run: RunRecord, action: Action, by: str) -> UUID:
    """Returns the thread to show next."""
    component, payload = _component(run, action), action.payload
    match run, component, payload:
        case _, ActionButtons(), Click():
            _expect([payload.action_id], [button.id for button in component.buttons], "button")
            return await _click(services, run, payload.action_id, by)
        case ExplorationRun(), Confirmation(), Confirm():
            await lifecycle.resume(services, run.thread_id, resumption_of(run, payload), by)
            return run.thread_id
        case ExplorationRun(), Form(), Submit():
            _expect(payload.form_data, [field.name for field in component.fields], "field")
            await lifecycle.resume(services, run.thread_id, resumption_of(run, payload), by)
            return run.thread_id
        case AnalysisRun(), Form(), Submit():
            _expect(payload.form_data, [field.name for field in component.fields], "field")
            values = {
                name: str(value) for name, value in payload.form_data.items() if value not in (None, "")
            }
            return await analysis.submit(services, run, component, values)
        case AnalysisRun(), Selection(), Select():
            chosen = [payload.selected_id] if isinstance(payload.selected_id, str) else payload.selected_id
            _expect(chosen, [option.id for option in component.options], "option")
            return await analysis.analyse_parts(services, run, [int(id) - 1 for id in chosen])
        case ReviewRun(), Table(selectable=True), RowSelect():
            if payload.row_index >= len(component.rows):
                raise InvalidError(
                    f"The table has {len(component.rows)} rows, counted from 0.", code="unknown_action"
                )
            return await open_item(services, run, component.rows[payload.row_index]["key"])
    raise InvalidError(f"This {component.type} takes no “{payload.type}” action.", code="unknown_action")


async def _click(services: Services, run: RunRecord, button: str, by: str) -> UUID:
    if button in ("use_recommended", "retry"):
        await lifecycle.resume(
            services, run.thread_id, Resumption(pause_id=run.pause.id if run.pause else None), by
        )
    elif button == "cancel":
        await lifecycle.cancel(services, run.thread_id)
    elif isinstance(run, AnalysisRun):
        return await analysis.click(services, run, button)
    return run.thread_id


def _component(run: RunRecord, action: Action) -> Component:
    for component in draw(run).components:
        if (component.type, component.id) == (action.component_type, action.component_id):
            return component
    raise ConflictError(
        f"The run no longer shows the {action.component_type} “{action.component_id}”. Load it again.",
        code="stale_screen",
    )


def _expect(given: Iterable[str], offered: list[str], what: str) -> None:
    if unknown := [name for name in given if name not in offered]:
        raise InvalidError(
            f"There is no {what} “{unknown[0]}”. Use {', '.join(offered)}.", code="unknown_action"
        )
