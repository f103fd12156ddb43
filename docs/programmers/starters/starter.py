"""A bot for Hexmarch without expansions. It needs only Python 3.9. Improve `plan`.

In the arena:    hexmarch simulate --program mine='python3 starter.py' --bots mine,master
On a server:     HEXMARCH_TOKEN=... python3 starter.py http://127.0.0.1:8080 GAME_ID
"""

import json
import os
import sys
import time
import urllib.error
import urllib.request
from typing import Any

Json = dict[str, Any]
Hex = list[int]


def plan(game: Json, view: Json, survey: Json) -> list[Json]:
    """Each block sends its spare armies, and then new ones, to the best hexes next to it."""
    rules, terrain = game["rules"], game["map"]["terrain"]
    width = len(terrain[0])
    teams = [team for team in rules["teams"] if game["seat"] in team]
    friends = teams[0] if teams else [game["seat"]]

    def index(at: Hex) -> int:
        return at[1] * width + at[0]

    def kind(at: Hex) -> str:
        return {"T": "town", "C": "city"}.get(terrain[at[1]][at[0]], "open")

    def cost(at: Hex) -> int:
        return int(2 * (view["armies"][index(at)] or 0) + rules["toll"][kind(at)] + 1)

    def cost_per_supply(at: Hex) -> float:
        return float(cost(at) / rules["supply"][kind(at)])

    orders: list[Json] = []
    taken: set[int] = set()
    for reach in survey["reach"]:
        home = reach["block"]
        block = view["block_of"][index(home)]
        spare = [
            [at, view["armies"][at]]
            for at, of in enumerate(view["block_of"])
            if of == block and view["armies"][at] > 0
        ]
        room = rules["cap"] - view["armies"][index(home)]
        fresh = min(view["blocks"][block]["reinforcements"], room)

        for to in sorted(reach["frontier"], key=cost_per_supply):
            needed = cost(to)
            available = min(rules["cap"], fresh + sum(armies for _, armies in spare))
            if needed > available or index(to) in taken or view["owners"][index(to)] in friends:
                continue
            taken.add(index(to))
            while needed > 0 and spare:
                at, armies = spare.pop()
                sent = min(armies, needed)
                source = [at % width, at // width]
                orders.append({"type": "move", "from": source, "to": to, "armies": sent})
                needed -= sent
                if sent < armies:
                    spare.append([at, armies - sent])
            if needed > 0:
                orders.append({"type": "deploy", "hex": home, "armies": needed})
                orders.append({"type": "move", "from": home, "to": to, "armies": needed})
                fresh -= needed
    return orders


def play_in_arena() -> None:
    game: Json = {}
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            game = message
        elif message["type"] == "turn":
            orders = plan(game, message["view"], message["survey"])
            print(json.dumps({"turn": message["turn"], "orders": orders}), flush=True)


def play_on_server(server: str, game_id: str, token: str) -> None:
    def call(method: str, path: str, body: Any = None) -> Any:
        request = urllib.request.Request(
            f"{server}/api/v1/games/{game_id}{path}",
            None if body is None else json.dumps(body).encode(),
            {"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
            method=method,
        )
        while True:  # Every request here is safe to repeat.
            try:
                with urllib.request.urlopen(request, timeout=30) as reply:
                    return json.load(reply)
            except urllib.error.HTTPError as refusal:
                if refusal.code == 429 or refusal.code > 500:
                    time.sleep(int(refusal.headers.get("Retry-After", 1)))
                    continue
                problem = json.load(refusal)
                if problem["code"] in ("turn_closed", "out_of_game"):
                    return None
                sys.exit(problem["detail"])
            except OSError as failure:
                print(f"No reply, so trying again: {failure}", file=sys.stderr)
                time.sleep(1)

    call("POST", "/players")
    game_map = call("GET", "/map")
    played = (0, 0)
    while (state := call("GET", ""))["status"] not in ("finished", "cancelled"):
        if (state["turn"], state["rollbacks"]) == played:
            time.sleep(0.2)  # A bot in many games would listen to /events instead.
            continue
        played = (state["turn"], state["rollbacks"])
        turn = f"/turns/{state['turn']}"
        game = {"seat": state["my_seat"], "rules": state["rules"], "map": game_map}
        orders = plan(game, call("GET", f"{turn}/view"), call("GET", f"{turn}/survey"))
        call("PUT", f"{turn}/orders", {"orders": orders, "ready": True})
    print("Game over.")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        play_in_arena()
    elif len(sys.argv) == 3 and "HEXMARCH_TOKEN" in os.environ:
        play_on_server(sys.argv[1].rstrip("/"), sys.argv[2], os.environ["HEXMARCH_TOKEN"])
    else:
        sys.exit(__doc__)
