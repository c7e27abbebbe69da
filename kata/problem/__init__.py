"""The records that describe a problem: settings, cases, subtasks and verdicts."""
