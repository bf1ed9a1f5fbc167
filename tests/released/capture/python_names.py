"""The release's Python names and signatures."""

import ast
import inspect
from enum import Enum
from importlib import import_module
from pkgutil import resolve_name

from django.db.models import Model
from msgspec import Struct

from tests.released.signatures import instance_attributes, parameters_of
from tests.support.servers import ROOT

PACKAGES = ("accounts", "config", "games")
PROMISED = ("accounts", "games.rules", "games.bots", "games.odds", "games.models", "games.services")
# What the docs mention outside those packages. A module stands for all of its names.
DOCUMENTED = (
    "config.deploy.stack:Stack",
    "config.deploy.parts:Part",
    "config.deploy.parts:Postgres",
    "config.deploy.parts:Redis",
    "games.live.hub:Hub",
    "games.presenters.onlooker",
    "games.presenters.scene:Line",
    "games.presenters.scene:Presenter",
    "tests.support.browser:Visitors",
    "tests.support.servers:Server",
    "tests.support.servers:Shell",
    "tests.support.servers:eventually",
)
# Methods of those classes that only the release's own tests used.
TEST_HELPERS = (".new_log(", ".create_database(", ".url_of(", ".flush(")
DOCUMENTED_FIXTURES = (
    "tests.support.browser:visit",
    *(f"tests.support.servers:{name}" for name in ("server", "start_server", "stack", "postgres", "redis_server")),
)


def modules():
    """Each module's name, with the public names that it defines or, as a package, hands on."""
    for path in sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        parts = path.relative_to(ROOT).with_suffix("").parts
        if "migrations" not in parts and parts[-1] != "__main__":
            module = ".".join(parts).removesuffix(".__init__")
            defined = set(_defined(ast.parse(path.read_text()).body))
            handed_on = import_module(module).__all__ if "__all__" in defined else ()
            yield module, sorted(name for name in {*defined, *handed_on} if not name.startswith("_"))


def _defined(statements):
    for node in statements:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                yield node.name
            case ast.Assign() | ast.AnnAssign(value=ast.expr()):
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                names = (each for target in targets for each in ast.walk(target) if isinstance(each, ast.Name))
                yield from (name.id for name in names if isinstance(name.ctx, ast.Store))
            case ast.If() if "__main__" not in ast.unparse(node.test):
                yield from set(_defined(node.body)) & set(_defined(node.orelse))


def names():
    for module, defined in modules():
        yield module
        yield from (f"{module}:{name}" for name in defined)
    yield from (path for path in (*DOCUMENTED, *DOCUMENTED_FIXTURES) if path.startswith("tests."))


def signatures():
    for module, defined in modules():
        if module in DOCUMENTED or f"{module}.".startswith(tuple(f"{package}." for package in PROMISED)):
            for path in (f"{module}:{name}" for name in defined):
                yield from _describe(path, resolve_name(path))
    for path in DOCUMENTED:
        if ":" in path:
            lines = _describe(path, resolve_name(path))
            yield from (line for line in lines if not any(helper in line for helper in TEST_HELPERS))


def _is_ours(thing):
    return str(getattr(thing, "__module__", "")).split(".")[0] in (*PACKAGES, "tests")


def _describe(path, thing):
    if inspect.isclass(thing) and _is_ours(thing):
        yield from _describe_class(path, thing)
    elif callable(thing) and _is_ours(thing) and not hasattr(thing, "__origin__"):
        yield f"def {path}{parameters_of(thing)}"


def _describe_class(path, cls):
    own = {name: value for base in reversed(cls.__mro__) if _is_ours(base) for name, value in vars(base).items()}
    attributes = {name for base in cls.__mro__ if _is_ours(base) for name in instance_attributes(base)}
    attributes -= {name for base in cls.__mro__ if not _is_ours(base) for name in instance_attributes(base)}
    if issubclass(cls, Enum):
        yield from (f"member {path}.{member.name} = {member.value!r}" for member in cls)
        own = {name: value for name, value in own.items() if name not in cls.__members__}
    elif issubclass(cls, Struct) or getattr(own.get("__init__"), "__qualname__", "").endswith(".__init__"):
        yield f"def {path}{parameters_of(cls)}"
    if issubclass(cls, Model):
        attributes |= {field.name for field in (*cls._meta.fields, *cls._meta.many_to_many)}
    for name, value in sorted(own.items()):
        if name.startswith("_") and name not in ("__call__", "__enter__", "__exit__"):
            continue
        if inspect.isfunction(value) or isinstance(value, classmethod | staticmethod):
            yield f"def {path}.{name}{parameters_of(getattr(cls, name))}"
        elif inspect.isclass(value) and issubclass(value, Enum):
            yield from _describe_class(f"{path}.{name}", value)
        elif value is not None or not issubclass(cls, Model):  # None takes an inherited field away
            attributes.add(name)
    yield from (f"attribute {path}.{name}" for name in sorted(attributes) if not name.startswith("_"))
