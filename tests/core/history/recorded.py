"""A small history to vary. p1 makes three aces, p2 kings and p3 queens."""

DOORS = ["d dh p1 AdAc2c", "d dh p2 KdKc8c", "d dh p3 QdQc9c"]
RUNOUT = [
    f"d dh p{player} {card}"
    for street in ("Ah 6h 5h", "9d 3d 3s", "7s Js Ts", "4h 2h 2d")
    for player, card in enumerate(street.split(), start=1)
]

# With the default stacks, this puts p1 and p2 all-in: a main pot of 21 and a side pot of 10.
ALL_IN = ["p1 pb", "p2 cbr 10", "p3 cc"]


def hand(*actions: str, **fields: object) -> dict[str, object]:
    return {
        "variant": "F7S",
        "antes": [2, 2, 2],
        "bring_in": 5,
        "small_bet": 10,
        "big_bet": 20,
        "starting_stacks": [7, 12, 100],
        "actions": list(actions),
        **fields,
    }
