import re

from tests.paths import ROOT

STATIC = ROOT / "cli" / "web" / "static"


def test_every_text_of_the_page_has_its_swedish_with_the_same_blanks():
    source = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))
    swedish = (STATIC / "language" / "swedish.js").read_text(encoding="utf-8")
    translations = dict(re.findall(r'"([^"]+)":\s+"([^"]+)",', swedish))
    assert set(re.findall(r'\bt\(\s*"([^"]+)"', source)) == translations.keys()
    for pair in translations.items():
        english_blanks, swedish_blanks = (sorted(re.findall(r"{\w+}", text)) for text in pair)
        assert english_blanks == swedish_blanks
