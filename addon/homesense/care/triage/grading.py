"""One grade for a text."""

from homesense.care.triage.rules import finding_in
from homesense.domain.care import Grade


class Triage:
    """Grades speech into the care levels."""

    def grade(self, text: str) -> Grade:
        """The level of what was said. Any thread may call it."""
        finding = finding_in(text)
        return Grade(finding.level, plain=finding.cry, symptom=finding.symptom)


def load_triage(*, threads: int = 0) -> Triage:  # noqa: ARG001
    """The grader."""
    return Triage()
