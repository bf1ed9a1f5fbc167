"""Writes a Python interface as lines, and finds the lines that today's code no longer honours.

def MODULE:NAME(PARAMETERS)     a function, method or constructor; `...` is any default but a plain value
attribute MODULE:CLASS.NAME     a field, property or other attribute
member MODULE:ENUM.NAME = VALUE
"""

import dis
import inspect
import re
from enum import Enum
from inspect import Parameter
from itertools import pairwise
from pkgutil import resolve_name

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


class _Ellipsis:
    def __repr__(self):
        return "..."


def parameters_of(function):
    """As text, without annotations."""
    bare = [
        each.replace(annotation=Parameter.empty, default=_literal(each.default))
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare))


def _literal(default):
    if default is Parameter.empty:
        return default
    default = default.value if isinstance(default, Enum) else default
    is_plain = default in (None, (), [], {}) or isinstance(default, str | int | float)
    return default if is_plain else _Ellipsis()


def _parsed(parameters):
    return list(inspect.signature(eval(f"lambda {parameters[1:-1]}: None")).parameters.values())


def incompatibility(released, function):
    """Why a call that fitted the released parameters may not mean the same now, or None."""
    before, now = _parsed(released), {each.name: each for each in _parsed(parameters_of(function))}
    for old in before:
        new = now.get(old.name)
        if new is None or new.kind != old.kind:
            return f"{old.name} is gone, or is passed in another way"
        if old.default is not old.empty and (new.default is new.empty or old.default not in (..., new.default)):
            return f"{old.name} has lost its default"
    order = [each.name for each in before if each.kind in _POSITIONAL]
    new_order = [each.name for each in now.values() if each.kind in _POSITIONAL]
    takes_any_number = any(each.kind is Parameter.VAR_POSITIONAL for each in before)
    if order != (new_order if takes_any_number else new_order[: len(order)]):
        return "the order has changed"
    added = [each for each in now.values() if each.name not in {old.name for old in before}]
    required = [each.name for each in added if each.default is each.empty and each.kind not in _VARIADIC]
    return f"{required[0]} is new and required" if required else None


def instance_attributes(cls):
    """Those that the class's methods assign to `self`."""
    found = set()
    for base in cls.__mro__:
        for method in filter(inspect.isfunction, vars(base).values()):
            steps = [step for step in dis.get_instructions(method) if step.opname != "EXTENDED_ARG"]
            found |= {
                step.argval
                for before, step in pairwise(steps)
                if step.opname == "STORE_ATTR" and _loads_self(before.argval)
            }
    return found


def _loads_self(names):
    """Python 3.13 and later load two locals in one instruction."""
    return (names[-1] if isinstance(names, tuple) and names else names) == "self"


def broken_promise(line):
    """What is wrong with one line today, or None."""
    kind, path, rest = re.fullmatch(r"(\w+) ([\w.:]+)(.*)", line).groups()
    try:
        if kind == "def":
            return incompatibility(rest, resolve_name(path))
        owner_path, name = path.rsplit(".", 1)
        owner = resolve_name(owner_path)
        if kind == "member":
            return None if rest == f" = {owner[name].value!r}" else "its value has changed"
        return None if hasattr(owner, name) or name in instance_attributes(owner) else "it is gone"
    except (ImportError, AttributeError, KeyError) as error:
        return repr(error)
