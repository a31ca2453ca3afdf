"""Reads values out of a config that a person wrote, where anything may have the wrong shape."""

from collections.abc import Mapping


def name_list(value: object) -> list[str] | None:
    """A YAML list of scalars as names, or None for anything else."""
    if not isinstance(value, list) or any(isinstance(item, list | Mapping) for item in value):
        return None
    return [str(item) for item in value if item is not None]


def value_at(config: object, *path: str) -> object:
    for key in path:
        config = config.get(key) if isinstance(config, Mapping) else None
    return config
