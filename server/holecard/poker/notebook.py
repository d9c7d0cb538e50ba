"""How a view or a hand looks in a notebook."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby

from holecard.poker.engine.setup import Action, Cards

Row = tuple[str, Cards, bool, tuple[int, ...]]
"""A player's name, its cards if they are known, whether it has folded, and its figures."""

_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_CARD_STYLE = "background:#fff;border:1px solid #999;border-radius:4px;padding:1px 4px;font-weight:600"


def summary_html(title: str, board: Cards, heads: Sequence[str], rows: Iterable[Row], actions: Iterable[Action]) -> str:
    table = ["<tr>" + "".join(f"<th>{head}</th>" for head in ("Player", "Cards", *heads)) + "</tr>"]
    for name, cards, folded, figures in rows:
        cells = (escape(name), _cards(cards) + (" folded" if folded else ""), *(f"{figure:,}" for figure in figures))
        table.append("<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>")
    rounds = []
    for round, group in groupby(actions, lambda action: action.round):
        moves = ", ".join(f"{action.agent} {action.move} {action.paid}" for action in group)
        rounds.append(f"<li><b>{round}:</b> {escape(moves)}</li>")
    return (
        f"<div><p><b>{escape(title)}</b></p><p>Board: {_cards(board) or 'no cards'}</p>"
        f"<table>{''.join(table)}</table><ul>{''.join(rounds)}</ul></div>"
    )


def _cards(cards: Cards) -> str:
    return " ".join(
        f'<span title="{card}" style="{_CARD_STYLE};color:{"#b00" if card.suit in "DH" else "#111"}">'
        f"{card[:-1]}{_SYMBOLS[card.suit]}</span>"
        for card in cards
    )
