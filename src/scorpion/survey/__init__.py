"""Play many deals and measure the results. docs/python.md is the manual."""

from scorpion.survey.files import load
from scorpion.survey.plots import plot
from scorpion.survey.report import Difference, Report, compare
from scorpion.survey.running import run

__all__ = ["Difference", "Report", "compare", "load", "plot", "run"]
