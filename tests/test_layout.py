"""The rules of the source tree that import-linter cannot see."""

import ast
from collections import Counter

from tests.messages import sources
from tests.paths import ROOT

MOST_FILES = 15


def test_a_folder_is_small():
    files = sources(".py", ".pyx", ".pxi", ".pyi", ".h", ".js", ".css")
    sizes = Counter(path.parent for path in files if path.name != "__init__.py")
    assert len(sizes) > 30
    assert {str(f.relative_to(ROOT)): n for f, n in sizes.items() if n > MOST_FILES} == {}


def test_a_package_says_what_belongs_in_it():
    for folder in {path.parent for path in sources(".py")}:
        assert ast.get_docstring(ast.parse((folder / "__init__.py").read_bytes())), folder


def test_a_class_name_means_one_thing():
    names = Counter(
        node.name
        for path in sources(".py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
