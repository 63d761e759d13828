from fastapi import FastAPI


def observe(app: FastAPI) -> None:
    """Give each request an id, a line in the log and a place in the metrics. Call this last."""
