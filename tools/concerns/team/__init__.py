"""Playbooks that a team writes for itself, which their own `match` words trigger."""
