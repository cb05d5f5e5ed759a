# Taking a hand up in the middle, with no history. _portable.pyi documents it.

def start_from_ending(PublicPlay play not None, Cards in_play, int leader, won, played):
    play.start.trick.all = trumps_first(in_play, play.trump)
    play.start.trick.left = count_cards(in_play) // 4
    play.start.trick.seat = leader
    play.start.won[0], play.start.won[1] = won
    play.now, play.plays = play.start, 0
    for card in played:
        play.played[play.plays] = card ^ 16 * play.trump
        play_card(play.rules, &play.now, play.played[play.plays])
        play.plays += 1
