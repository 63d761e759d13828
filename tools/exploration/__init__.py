"""The tools of the exploring agent, and the checks on its answer."""
