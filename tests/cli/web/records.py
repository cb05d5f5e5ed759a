"""Small records of bridge and Batak, with results that can be read off the cards."""

DEAL = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
# North has every spade, East the hearts, South the diamonds and West the clubs.
SOLID = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
# With spades as trumps, South must beat West's heart with the king, and East must then trump.
DUTIES = "N:.5..3 4...4 .K2.. .9..5"

BRIDGE = f"""[Board "1"]
[Dealer "N"]
[Vulnerable "NS"]
[Deal "{SOLID}"]
[Declarer "N"]
[Contract "4SX"]
[Result "12"]
[Auction "N"]
4S X Pass Pass
Pass
[Play "E"]
H2 D2 C2 S2
*

[Board "2"]
[Dealer "E"]
[Vulnerable "None"]
[Deal "{DEAL}"]
[Auction "E"]
Pass Pass Pass Pass
"""

BATAK = f"""[Game "batak"]
[Rules "must-trump=no"]
[Dealer "E"]
[Deal "{SOLID}"]
[Bids "7 pass pass pass S"]
[Play "N"]
S2 H2 D2 C2
*
"""

# North deals SOLID and diamonds are trumps: South ruffs East's lead, and leads to the rest.
SOLID_PLAY = ["H2", "D2", "C2", "S2", *(suit + rank for rank in "3456789TJQKA" for suit in "DCSH")]
_SOLID_ROWS = "".join(f"H{rank} D{rank} C{rank} S{rank}\n" for rank in "23456789TJQKA")
ALL_HONOURS = (
    2
    * f"""[Game "classic"]
[Rules "game-to=12 honours=yes"]
[Dealer "N"]
[Deal "{SOLID}"]
[Bids "D"]
[Play "E"]
{_SOLID_ROWS}
"""
)

SOUTH = "SJ S9 S4 HK H7 H2 DJ DT D7 D5 D3 CA C2"
FINESSE = "N:AQ.2.. 43.3.. 52.4.. K6.5.."


def club_board(number, play, north="Anna"):
    """A hand of DEAL in which South bid spel, and East leads."""
    return f"""[Board "{number}"]
[North "{north}"]
[East "Bo"]
[Game "swedish"]
[Dealer "N"]
[Deal "{DEAL}"]
[Bids "C5 D3"]
[Play "E"]
{play}
*

"""


# At board 3, South revokes in the second trick.
CLUB_NIGHT = "".join(
    [
        club_board(1, "D4 D5 DQ DK"),
        club_board(1, "DA D3 D6 DK", "Cia"),
        club_board(2, "SA S4 S3 S2"),
        club_board(3, "SA S4 S3 S2\nSK H2 S5 S7"),
    ]
)
