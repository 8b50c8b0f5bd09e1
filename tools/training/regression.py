"""Logistic regression, by Newton's method."""

from typing import Any

import numpy as np


def fitted(facts: Any, won: Any, prior: Any = 0, pull: Any = 0) -> list[float]:
    """The weights of the facts, in log-odds. Each is drawn to its `prior` with its `pull`."""
    weights = np.zeros(facts.shape[1])
    for _ in range(20):
        chances = 1 / (1 + np.exp(-facts @ weights))
        slope = facts.T @ (won - chances) + pull * (prior - weights)
        curvature = facts.T * (chances * (1 - chances)) @ facts + pull * np.eye(len(weights))
        weights += np.linalg.solve(curvature, slope)
    return [float(weight) for weight in weights]
