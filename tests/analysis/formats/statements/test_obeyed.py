"""Every command, and the page, answers the question that the file asks."""

import json

import pytest

from tests.analysis.formats.samples import DEAL
from tests.cli.running import refusal, whist, whist_json
from tests.cli.web.clients import client_of, events

ENDING = "N:4.KJ6.7. ..6.A763 3.Q.5.K8 8.4.AJT."
NOLLSPEL = {
    "typed": f"Nollspel\nFörhand: Syd\n{ENDING}\n",
    "sheet": f"Bricka;Spelform;Förhand;Giv\n1;Nollspel;Syd;{ENDING}\n",
    "rows": json.dumps({"deal": ENDING, "mode": "nollspel", "leader": "S"}) + "\n",
    "record": f'[Dealer "E"]\n[Vulnerable "None"]\n[Deal "{ENDING}"]\n[Contract "Nollspel"]\n',
}


def start(answer):
    return answer["mode"], answer["leader"], answer["trump"], answer["tricks"]


def rows(*arguments, **options):
    return list(map(json.loads, whist(*arguments, **options).stdout.splitlines()))


@pytest.mark.parametrize("form", NOLLSPEL)
def test_solve_batch_and_the_page_agree_with_the_flags(form, tmp_path):
    text, client = NOLLSPEL[form], client_of(tmp_path)
    wanted = start(whist_json("solve --mode nollspel --leader S", ENDING))
    assert start(whist_json("solve -", stdin=text)) == wanted
    assert start(*rows("batch -", stdin=text)) == wanted
    (board,) = client.post("/api/read", content=text).json()["boards"]
    assert events(client, "solve", **board["moment"])[-1]["tricks"] == wanted[-1]


BIDS = {
    "typed": "Dealer: E\nBids: {bids}\n" + DEAL,
    "sheet": f"Givare;Bud;Giv\nÖst;{{bids}};{DEAL}\n",
    "rows": f'{{{{"deal": "{DEAL}", "dealer": "E", "bids": "{{bids}}"}}}}\n',
}


@pytest.mark.parametrize("form", BIDS)
@pytest.mark.parametrize("bids", ["black black black black", "black red", "red"])
def test_bids_settle_the_mode_and_the_leader(form, bids):
    wanted = start(whist_json("solve --dealer E --bids", bids, DEAL))
    text = BIDS[form].format(bids=bids)
    assert start(whist_json("solve -", stdin=text)) == wanted
    assert start(*rows("batch -", stdin=text)) == wanted


@pytest.mark.parametrize("lines", ["Bids: black", "Bids: 1S-4S"])
def test_bids_that_cannot_be_used_get_a_note(lines):
    shown = whist("solve -", stdin=f"{lines}\n{DEAL}")
    assert "not used" in " ".join(shown.output.split())
    assert whist_json("solve -", stdin=f"{lines}\n{DEAL}")["mode"] == "spel"


def test_a_stated_mode_counts_before_the_bids():
    text = f"Mode: spel\nBids: black black black black\n{DEAL}"
    assert whist_json("solve -", stdin=text)["mode"] == "spel"
    assert "line 1 says" in " ".join(whist("solve -", stdin=text).output.split())


@pytest.mark.parametrize("form", NOLLSPEL)
@pytest.mark.parametrize("flags", ["--mode spel --leader W", "--bids D6 --dealer N --leader W"])
def test_a_flag_overrides_the_file(form, flags):
    wanted = start(whist_json("solve --mode spel --leader W", ENDING))
    assert start(whist_json(f"solve - {flags}", stdin=NOLLSPEL[form])) == wanted


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", "\r", " \n\n"])
@pytest.mark.parametrize("form", NOLLSPEL)
def test_however_the_file_is_saved(form, end, encoding, tmp_path):
    (path := tmp_path / "deals").write_bytes(NOLLSPEL[form].replace("\n", end).encode(encoding))
    assert start(whist_json("solve", str(path)))[:2] == ("nollspel", "S")


@pytest.mark.parametrize(
    "text", [f"Väst giv. All vulnerable\n{DEAL}", f"Dealer,Vulnerable,Deal\nW,Both,{DEAL}"]
)
def test_par_goes_by_the_stated_vulnerability(text):
    table = whist_json("table - --game bridge", stdin=text)
    assert (table["dealer"], table["par"]["ns"]) == ("W", 620)
    assert whist_json("table - --game bridge --vulnerable none", stdin=text)["par"]["ns"] == 420


QUESTIONS = [
    (ENDING, "--mode nollspel --leader S"),
    (ENDING, "--leader S --why S3"),
    (ENDING, "--trump C --leader N"),
    (DEAL, "--bids C5,D3"),
    (DEAL, "--game classic --trump H --dealer S"),
    (DEAL, "--game bridge --contract 4HX --declarer S --vulnerable ns"),
    (DEAL, "--game bridge --trump H --declarer E"),
    (ENDING, "--game batak --trump D --declarer S --leader W"),
]


@pytest.mark.parametrize("form", ["--lang en", "--lang sv", "--json"])
@pytest.mark.parametrize(("deal", "flags"), QUESTIONS)
def test_an_answer_pasted_back_asks_the_same_question(deal, flags, form):
    wanted = whist_json(f"solve {flags}", deal)
    again = whist_json("solve -", stdin=whist(f"solve {flags} {form}", deal).stdout)
    assert (start(again), again["cards"]) == (start(wanted), wanted["cards"])
    assert [note for note in again.get("notes", []) if "trumps_broken" not in note] == []
    if "classic" not in flags:
        assert again["score"] == wanted["score"]


@pytest.mark.parametrize("lang", ["en", "sv"])
def test_an_answer_in_the_middle_of_a_trick_is_refused(lang):
    text = whist(f"solve --played D4 --lang {lang}", DEAL).stdout
    assert "a trick is under way" in refusal("solve -", stdin=text)


@pytest.mark.parametrize("form", ["--lang en", "--lang sv", "--json"])
def test_what_show_prints_is_read_back(form):
    shown = whist(f"show - {form}", stdin=f"Dealer: W\n{NOLLSPEL['typed']}").stdout
    (board,) = whist_json("show -", stdin=shown)["boards"]
    assert (board["mode"], board["leader"], board["dealer"]) == ("nollspel", "S", "W")


SHEET = "Leader,Mode,Deal\n" + f",,{ENDING}\n" + f"S,nollspel,{ENDING}\n" * 3


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
@pytest.mark.parametrize("begun", ["--no-use-columns", "--use-columns"])
def test_a_batch_goes_on_as_it_was_begun(begun, name, tmp_path):
    out = tmp_path / name
    whist(f"batch - {begun} --out", str(out), stdin=SHEET)
    whole = out.read_text()
    assert ("nollspel" in whole) == (begun == "--use-columns")
    out.write_text("".join(whole.splitlines(keepends=True)[:-2]))
    told = whist("batch - --out", str(out), stdin=SHEET).stderr
    assert out.read_text() == whole
    assert ("without reading the columns" in told) == (begun == "--no-use-columns")


def test_a_batch_that_used_the_columns_notices_a_changed_cell(tmp_path):
    out, text = str(tmp_path / "out.jsonl"), f"Leader,Deal\nS,{ENDING}\n{{}},{ENDING}\n"
    whist("batch - --out", out, stdin=text.format("E"))
    assert "other input or settings" in refusal("batch - --out", out, stdin=text.format("W"))


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
@pytest.mark.parametrize(("column", "value"), [("Game", "bridge"), ("Rules", "game-to=7")])
@pytest.mark.parametrize("begun", ["--no-use-columns", "--use-columns"])
def test_it_goes_on_in_the_game_that_it_was_begun_in(begun, column, value, name, tmp_path):
    out, sheet = tmp_path / name, f"{column},Deal\n" + f"{value},{ENDING}\n" * 2
    whist(f"batch - --values table {begun} --out", str(out), stdin=sheet)
    whole = out.read_text()
    assert (value in whole) == (begun == "--use-columns")
    out.write_text(whole[:-9])
    whist("batch - --values table --out", str(out), stdin=sheet)
    assert out.read_text() == whole


@pytest.mark.parametrize("form", ["typed", "record"])
def test_rows_that_did_not_follow_a_statement_are_not_added_to(form, tmp_path):
    out = tmp_path / "out.jsonl"
    whist("batch - --out", str(out), stdin=ENDING)
    before = out.read_text()
    told = refusal("batch - --out", str(out), stdin=NOLLSPEL[form])
    assert "line 1: the row is not solved as the input states: mode is" in told
    assert out.read_text() == before


def test_a_batch_that_read_the_leader_but_not_the_game_goes_on_so(tmp_path):
    out = tmp_path / "out.jsonl"
    whist("batch - --out", str(out), stdin="Leader,Deal\n" + f"S,{ENDING}\n" * 2)
    whole = out.read_text()
    out.write_text(whole[:-9])
    sheet = "Game,Leader,Deal\n" + f"bridge,S,{ENDING}\n" * 2
    assert "begun in Swedish whist" in whist("batch - --out", str(out), stdin=sheet).stderr
    assert out.read_text() == whole


@pytest.mark.parametrize("end", ["♥6.", "♥6 i stick 3.", "South ♣2 at trick 2.", "♦J and ♦T."])
def test_the_wrapped_end_of_an_explanation_is_no_hand(end):
    answer = whist("solve --leader S", ENDING).stdout
    line = "♠3 takes 1 extra trick: 4 for North-South, against 3 after ♥Q.\n  Then West leads"
    again = whist_json("solve -", stdin=f"{answer}\n{line}\n    {end}\n")
    assert again["cards"] == whist_json("solve --leader S", ENDING)["cards"]
