"""What Firefox and WebKit, which are driven without Playwright, have in common."""

import os
from abc import ABC, abstractmethod

import pytest


def require(path, packages):
    """A browser that is missing skips its tests, except in CI."""
    if path is None:
        assert os.environ.get("CI") != "true", f"CI needs {packages}"
        pytest.skip(f"needs {packages}")


def locator(selector):
    """By XPath or by CSS."""
    return {"using": "xpath" if selector.startswith("/") else "css selector", "value": selector}


class Driver(ABC):
    @abstractmethod
    def click(self, selector): ...

    def press(self, name):
        self.click(f'//button[normalize-space()="{name}"]')
