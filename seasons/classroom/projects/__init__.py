"""The checks, project by project. Each has the name of the function that the student writes."""

from seasons.classroom.goals import RACE_POINTS
from seasons.classroom.projects import chance, learning, sampling, shortest
from seasons.classroom.tester import Exercise

PROJECTS = {
    f"project {project}": [
        Exercise(check.__name__, check, number, RACE_POINTS if check in module.RACES else 1)
        for number, check in enumerate(module.IN_ORDER, start=1)
    ]
    for project, module in enumerate((shortest, chance, sampling, learning), start=1)
}
AGENTS = ("learned_agent", "sampling_agent", "chance_agent", "hopeful_agent")
"""What the projects enter in a tournament."""
