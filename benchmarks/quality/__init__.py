"""How well the local engine routes, relates and sizes, measured on public data."""

#: The name of a measure, the baseline's figure if there is one, and ours.
Row = tuple[str, float | None, float]
