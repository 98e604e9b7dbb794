"""From the JSON of a result to its class, as the type hints of the fields direct."""

import dataclasses
import functools
import json
import types
import typing
from collections.abc import Callable
from typing import Any

Decoder = Callable[[Any], Any]

_JSON = json.JSONDecoder()
"""`json.loads` takes longer over its own checks than over a small result."""


def decoded(kind: Any, document: str) -> Any:
    """An instance of a dataclass."""
    fields, _end = _JSON.raw_decode(document)
    return _instance(kind)(fields)


def _decoder(hint: Any) -> Decoder | None:
    """None where JSON has the value as it should be."""
    members = typing.get_args(hint)
    container = typing.get_origin(hint)
    if hint is int:
        # Counts that could pass 2^53 arrive as strings.
        return int
    if container is types.UnionType:
        return _optional(_decoder(members[0]))
    if container in (list, tuple):
        return _sequence(container, _decoder(members[0]))
    is_result: bool = dataclasses.is_dataclass(hint)
    return _instance(hint) if is_result else None


def _optional(decode: Decoder | None) -> Decoder | None:
    if decode is None:
        return None
    return lambda value: None if value is None else decode(value)


def _sequence(container: Any, decode: Decoder | None) -> Decoder:
    if decode is None:
        return lambda items: container(items)
    return lambda items: container(map(decode, items))


@functools.cache
def _instance(kind: Any) -> Decoder:
    hints = typing.get_type_hints(kind)
    decoders = [(field.name, _decoder(hints[field.name])) for field in dataclasses.fields(kind)]
    needed = [(name, decode) for name, decode in decoders if decode is not None]

    def decode_fields(fields: dict[str, Any]) -> Any:
        for name, decode in needed:
            if name in fields:
                fields[name] = decode(fields[name])
        return kind(**fields)

    return decode_fields
