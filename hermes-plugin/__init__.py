"""Toolboard's plugin for the Hermes Agent. Hermes calls `register`."""

from .runtime.plugin import register

__all__ = ["register"]
