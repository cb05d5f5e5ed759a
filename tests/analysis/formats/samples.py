"""One board in every format. The play was put in order by hand."""

import io

from whistsolver.analysis.formats import read_boards, record_text

DEAL = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"

# The record of the interface: North's king wins the first trick, so North leads the second.
RECORD = f"""\
[Game "swedish"]
[Dealer "N"]
[Deal "{DEAL}"]
[Bids "C5 D3"]
[Play "E"]
D4 D5 DQ DK
C5 CA C4 C3
*
"""
RECORD_PLAY = "D4 D5 DQ DK C3 C5 CA C4"

# North plays four hearts, ruffs the second diamond, and so leads to the third trick.
BRIDGE_PLAY = "DA D3 D6 DK D2 D5 DQ H5 C3 C5"
BRIDGE = f"""\
[Board "5"]
[Dealer "N"]
[Deal "{DEAL}"]
[Declarer "N"]
[Contract "4HX"]
[Result "9"]
[Auction "N"]
1H =1= Pass 4H X
AP
[Note "1:four or more"]
[Play "E"]
DA D3 D6 DK
D2 D5 DQ H5
C5 - - C3
*
"""
LIN = (
    "pn|Sam,Wen,Nora,Eli|st||md|3SJ94HK72DJT753CA2,ST653HQT9DQ6C9874,SQ72HAJ85DKCKQJT3,|"
    "rh||ah|Board 5|sv|n|mb|1H|an|four or more|mb|p|mb|4H|mb|d|mb|p|mb|p|mb|p|pg||"
    "pc|DA|pc|D3|pc|D6|pc|DK|pg||pc|D2|pc|D5|pc|DQ|pc|H5|pg||pc|C3|pc|C5|mc|9|\n"
)
LINK = (
    "https://www.bridgebase.com/tools/handviewer.html?s=SJ94HK72DJ10753CA2&w=ST653HQT9DQ6C9874"
    "&n=SQ72HAJ85DKCKQJT3&d=n&v=n&b=5&sn=Sam&a=1H(four+or+more)p4Hdppp&p=DAD3D6DKD2D5DQH5C3C5&c=9"
)

# West wins the auction and leads, and South is next. North, with no diamond left, must trump.
BATAK_PLAY = "D6 DT DA DK D2 H5 DQ D3 C3 C4"
BATAK = f"""\
[Game "batak"]
[Dealer "N"]
[Deal "{DEAL}"]
[Bids "5 pass pass pass H"]
[Play "W"]
D6 DK DA DT
DQ H5 D2 D3
C4 C3 - -
*
"""


def boards(data):
    return list(read_boards(io.BytesIO(data if isinstance(data, bytes) else data.encode())))


def one_board(data):
    (board,) = boards(data)
    return board


def written(found):
    return "".join(record_text(found))


def play_of(board):
    return " ".join(map(str, board.played))


def facts(board):
    terms = (board.game, board.contract, board.leader, board.trump, board.result)
    return (board.number, board.deal, board.dealer, board.played, *terms)
