"""Cuts a description of the product down to what its README, guide and reference show."""

import re

from tests.released.facts import DEMANDS


class Manual:
    """A name is shown if it stands in code: a Python name, on a page that has Python."""

    def __init__(self, root):
        paths = [root / "README.md", *root.glob("docs/guide/*"), *root.glob("docs/reference/*")]
        pages = [path.read_text("utf-8") for path in paths]
        self.words = set(re.findall(r"--[\w-]+|\w+", _code(pages)))
        self.python = _code(page for page in pages if "```py" in page)
        self.names = set(re.findall(r"\w+", self.python))

    def shown_of(self, part, facts):
        if part == "library":
            return {name: self._of_python(name, about) for name, about in facts.items()}
        if part == "stored":
            return facts
        return {
            subject: {key: fact for key, fact in about.items() if self._shows(key)}
            for subject, about in facts.items()
        }

    def _shows(self, key):
        """A flag, a field or a path of keys."""
        if key == DEMANDS or key.startswith("argument "):
            return True
        return self.words.issuperset(re.findall(r"--[\w-]+|\w+", re.sub(r"<\w+>", "", key)))

    def _of_python(self, name, about):
        name, shown = name.rpartition(".")[2], {}
        is_made = "is a" not in about or re.search(rf"\b{name}\(", self.python)
        for key, fact in about.items():
            if key == "attributes":
                shown[key] = [each for each in fact if each in self.names]
            elif key in ("members", "order"):
                shown[key] = {each: fact[each] for each in fact if each in self.names}
            elif not key.endswith("()"):
                shown[key] = fact
            elif is_made if key == "()" else key.startswith(".__") or key[1:-2] in self.names:
                kept = {*self.names, *fact.get(DEMANDS, []), DEMANDS, "*", "**", "on class"}
                shown[key] = {each: ways for each, ways in fact.items() if each in kept}
        return shown


def _code(pages):
    return " ".join(span for page in pages for span in re.findall(r"```.*?```|`.*?`", page, re.S))
