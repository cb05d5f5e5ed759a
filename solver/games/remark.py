"""What the table announces about a result."""

from __future__ import annotations

from whistsolver.seats import Side


class Remark(str):
    """The words in English, with their parts for those who put it in another language."""

    kind: str
    number: int | None
    side: Side | None

    def __new__(
        cls, text: str, kind: str = "", number: int | None = None, side: Side | None = None
    ) -> Remark:
        remark = super().__new__(cls, text)
        remark.kind, remark.number, remark.side = kind or text, number, side
        return remark
