"""The exploring agent: ReAct, with approvals and reflexion."""
