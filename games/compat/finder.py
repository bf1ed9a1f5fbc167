"""An import hook that serves the names in `table`. Nothing is imported for an old name until a program asks for it."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from pkgutil import resolve_name
from types import CodeType, ModuleType
from typing import Any

from games.compat.table import MOVED

_MODULES = {old: new for old, new in MOVED.items() if ":" not in old}
_NAMES: dict[str, dict[str, str]] = defaultdict(dict)  # by the module that serves them today
for _old, _new in MOVED.items():
    _module, _, _name = _old.partition(":")
    if _name and _new:
        _NAMES[_MODULES.get(_module) or _module][_name] = _new


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in _MODULES:
            return ModuleSpec(name, _MovedModuleLoader(), origin=name, is_package=_MODULES[name] is None)
        if name in _NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _OldNamesLoader(name, spec.origin)
            return spec
        return None


class _MovedModuleLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        if new := _MODULES[module.__name__]:
            sys.modules[module.__name__] = import_module(new)
        else:
            _add_old_names(module)

    def get_code(self, name: str) -> CodeType:
        """For `python -m`."""
        spec: Any = find_spec(_MODULES[name] or "")
        return spec.loader.get_code(spec.name)


class _OldNamesLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)


def _add_old_names(module: ModuleType) -> None:
    names = _NAMES.get(module.__name__, {})

    def look_up(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}", name=name, obj=module)
        return resolve_name(names[name])

    vars(module)["__getattr__"] = look_up
    for name, new in names.items():
        owner, _, attribute = name.rpartition(".")
        if owner:
            setattr(getattr(module, owner), attribute, resolve_name(new))
