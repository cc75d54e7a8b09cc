"""The baseline for replay: what anyone might write to check the draws, totals and winners of our own export."""
import csv, json, sys
WORTH = dict(zip("A23456789TJQK", [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0]))
BANKER_DRAWS = {3: {0, 1, 2, 3, 4, 5, 6, 7, 9}, 4: {2, 3, 4, 5, 6, 7}, 5: {4, 5, 6, 7}, 6: {6, 7}, 7: set()}
def is_right(player, banker, totals, winner):
    p, b = [WORTH[card[0]] for card in player], [WORTH[card[0]] for card in banker]
    p2, b2, pt, bt = (p[0] + p[1]) % 10, (b[0] + b[1]) % 10, sum(p) % 10, sum(b) % 10
    draws = (False, False) if max(p2, b2) > 7 else (p2 < 6, b2 < 6 if len(p) == 2 else b2 < 3 or p[2] in BANKER_DRAWS[b2])
    return draws == (len(p) == 3, len(b) == 3) and totals == (pt, bt) and winner == ("tie" if pt == bt else "player" if pt > bt else "banker")
with open(sys.argv[1], newline="") as file:
    if sys.argv[1].endswith(".json"):
        rounds = ((r["player"]["cards"], r["banker"]["cards"], (r["player"]["total"], r["banker"]["total"]), r["winner"]) for r in json.load(file)["rounds"])
    else:
        rounds = ((r["player_cards"].split(), r["banker_cards"].split(), (int(r["player_total"]), int(r["banker_total"])), r["winner"]) for r in csv.DictReader(file))
    sys.exit(1 if sum(not is_right(*each) for each in rounds) else 0)
