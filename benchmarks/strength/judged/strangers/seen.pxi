# What a stranger sees. stranger.pxi has the notation.

ctypedef struct Seen:
    int seat  # the player to move
    unsigned hand[4]  # what they hold now in each suit
    bint nollspel
    int trump  # a suit, or -1
    int bidder  # the seat that bid spel, or -1
    int count  # of cards played so far; the last `count % 4` are on the table
    int cards[52]  # in the order played
    int seats[52]  # who played each
