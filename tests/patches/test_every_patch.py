import ast
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.servers import ROOT

FOLDER = ROOT / "config/patches"
PATCHES = sorted(path for path in FOLDER.rglob("*.py") if path.name != "__init__.py")


def test_every_library_that_a_patch_imports_has_an_upper_bound():
    nodes = [node for patch in PATCHES for node in ast.walk(ast.parse(patch.read_text()))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    providers = packages_distributions()
    libraries = {canonicalize_name(name) for module in modules for name in providers.get(module.split(".")[0], [])}
    requirements = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    bounded = {needed.name for needed in requirements if any(bound.operator == "<" for bound in needed.specifier)}
    assert "daphne" in libraries
    assert libraries - bounded - {"beargames"} == set()
