"""The speed of the local engine, beside a generic LangGraph server."""
