"""A Distraction player that forgets nothing, on Python's standard library (3.8 or later).

With a join code it takes a seat at that table. With none it plays one of the server's own bots.

    python3 client/examples/player.py [--url http://localhost:4000] [CODE]
"""

import argparse
import json
import sys
import time
import uuid
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

UPDATES = """subscription ($id: ID!, $after: Int!) {
  gameUpdated(gameId: $id, after: $after) {
    game { step legalMoves }
    events {
      __typename seq text
      ... on CardDrawn { card { number } }
      ... on NumbersRecited { numbers }
    }
  }
}"""
TEMPORARY = {"UNAVAILABLE", "RATE_LIMITED"}
TOO_LATE = {"STALE_MOVE", "CHALLENGE_TOO_LATE"}
TRIES = 30


class Refusal(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["extensions"]["code"]


def field_of(text):
    """The one field that was asked for."""
    result = json.loads(text)
    if result.get("errors"):
        raise Refusal(result["errors"][0])
    return next(iter(result["data"].values()))


def wait_or_raise(error, failures):
    if failures >= TRIES or (isinstance(error, Refusal) and error.code not in TEMPORARY):
        raise error
    time.sleep(1)


class Client:
    def __init__(self, url):
        self.url = url.rstrip("/") + "/graphql"
        self.token = ""

    def post(self, query, variables, accept):
        body = json.dumps({"query": query, "variables": variables}).encode()
        headers = {
            "Accept": accept,
            "Authorization": f"Bearer {self.token}",
            "Content-Type": "application/json",
            # A stream has no pong. It ends after this long, and asking anew shows that we are here.
            "Prefer": "wait=25",
        }
        try:
            # A stream has a heartbeat every 5 s, so a longer silence is a dead connection.
            return urlopen(Request(self.url, body, headers), timeout=15)
        except HTTPError as error:
            if error.headers.get_content_type() == "application/json":
                field_of(error.read())
            raise

    def ask(self, query, **variables):
        for failures in range(1, TRIES + 1):
            try:
                with self.post(query, variables, "application/json") as response:
                    return field_of(response.read())
            except (OSError, HTTPException, Refusal) as error:
                wait_or_raise(error, failures)

    def move(self, game_id, call, step=None):
        # The key makes a second try safe, and the step keeps it from landing on a later turn.
        move = {"gameId": game_id, "step": step, "key": str(uuid.uuid4())}
        try:
            self.ask("mutation ($move: MoveInput!) { %s { serverTime } }" % call, move=move)
        except Refusal as refusal:
            if refusal.code not in TOO_LATE:
                raise

    def follow(self, game_id):
        """Every update until the game ends. After a drop it goes on from the last event."""
        variables = {"id": game_id, "after": 0}
        failures = 0
        while True:
            try:
                with self.post(UPDATES, variables, "text/event-stream") as stream:
                    for line in stream:
                        if line.startswith(b"event: complete"):
                            return
                        if line.startswith(b": closed 1000"):
                            break  # The wait is over.
                        if line.startswith(b"data:") and line.endswith(b"\n"):
                            update = field_of(line[len("data:") :])
                            failures = 0
                            if update["events"]:
                                variables["after"] = update["events"][-1]["seq"]
                            yield update
                    else:
                        raise ConnectionError("The stream broke off.")
            except (OSError, HTTPException, Refusal) as error:
                failures += 1
                wait_or_raise(error, failures)


def play(client, game_id):
    pile = []
    heard_mistake = False
    for update in client.follow(game_id):
        for event in update["events"]:
            print(event["text"], flush=True)
            if event["__typename"] == "CardDrawn":
                # The card is null if it was drawn during a long drop.
                pile.append((event["card"] or {"number": 1})["number"])
            elif event["__typename"] == "NumbersRecited":
                heard_mistake = event["numbers"] not in (pile, None)
            elif event["__typename"] in ("ChallengeSettled", "CardsDealt"):
                pile = []
        calls = {
            "DRAW_CARD": "drawCard(move: $move)",
            "ANSWER_DISTRACTION": 'answerDistraction(move: $move, answer: "Hiss.")',
            "RECITE": f"recite(move: $move, numbers: {pile})",
            "CHALLENGE": heard_mistake and "challenge(move: $move)",
            "WAIVE_CHALLENGE": "waiveChallenge(move: $move)",
        }
        game = update["game"]
        possible = [call for name, call in calls.items() if call and name in game["legalMoves"]]
        if possible:
            client.move(game_id, possible[0], game["step"])


def main():
    parser = argparse.ArgumentParser(description="Plays Distraction.")
    parser.add_argument("--url", default="http://localhost:4000")
    parser.add_argument("code", nargs="?", help="a table's join code")
    args = parser.parse_args()

    client = Client(args.url)
    client.token = client.ask('mutation { signInAsGuest(name: "Python") { token } }')["token"]
    if args.code:
        join = "mutation ($code: String!) { joinGame(code: $code) { id } }"
        game_id = client.ask(join, code=args.code)["id"]
    else:
        create = "mutation { createDistractionGame(input: { botDelayMs: 0 }) { id } }"
        game_id = client.ask(create)["id"]
        client.move(game_id, "addBot(move: $move, strength: EASY)")
        client.move(game_id, "startGame(move: $move)")
    play(client, game_id)


if __name__ == "__main__":
    try:
        main()
    except (OSError, Refusal) as failure:
        sys.exit(str(failure))
