"""A management command's arguments, as plain data."""

import argparse

from django.core.management import BaseCommand, get_commands, load_command_class

_COMMON = {flag for action in BaseCommand().create_parser("", "")._actions for flag in action.option_strings}


def arguments_of(name):
    """By the words that lead to each, such as "simulate bear-rush --bots". Django's common flags are left out."""
    return dict(_walk(name, load_command_class(get_commands()[name], name).create_parser("beargames", name)))


def _walk(words, parser):
    yield words, {}
    position = 0
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, subparser in action.choices.items():
                yield from _walk(f"{words} {name}", subparser)
        elif action.option_strings:
            yield from ((f"{words} {flag}", _facts(action)) for flag in action.option_strings if flag not in _COMMON)
        else:
            position += 1
            yield f"{words} ARGUMENT{position}", _facts(action)


def _facts(action):
    facts = {"values": 1 if action.nargs is None else action.nargs}
    if action.required:
        facts["required"] = True
    if action.choices:
        facts["choices"] = list(action.choices)
    if isinstance(action.default, str | int | float) and action.default != argparse.SUPPRESS:
        facts["default"] = action.default
    return facts
