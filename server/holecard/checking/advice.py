"""What to do about an agent's fault, in words for a beginner. The workshop and `holecard check` both give it."""

import re

from holecard.sandbox.runner.agent_log import Note

_GUESS = re.compile(r"Did you (?:mean|forget)[^\n]*\?")
_MOVES = "The moves are STAY, which checks or calls; FOLD; and raise_to(n), which bets or raises."
_OTHER_MOVE = r"'(?i:call|check|raise|bet|all[-_ ]?in|pass)'|'(fold|stay|Fold|Stay)'"

# An error that names no line arose where Holecard called the agent.
_BY_MESSAGE = {
    r"^TypeError: \S*\.decide\(\) (takes|missing)(?!.*, line )": "Start the method with: def decide(self, view):",
    r"^TypeError: \S*\.remember\(\) (takes|missing)(?!.*, line )": "Start the method with: def remember(self, hand):",
    r"^TypeError: \S*\.__init__\(\) (takes|missing)(?!.*, line )": (
        "Holecard makes your agent with no arguments. Write def __init__(self):, or give each other one a default."
    ),
    r"^TypeError: \w+\.\w+\(\) takes \d+ positional|name 'self' is not": (
        "A method's first parameter is self, as in def strength(self, view):. Leave self out when you call it."
    ),
    r"^TypeError: .*(not callable|'method')": "Check the brackets: view.equity() has them, and view.pot has none.",
    r"^NameError: name '(STAY|FOLD|raise_to|PokerAgent|MixedAgent)'": "Import it from holecard.poker, at the top.",
    rf"^(NameError|ImportError): .*?name ({_OTHER_MOVE})": _MOVES,
    rf"must return .*not ({_OTHER_MOVE}|'STAY'|'FOLD')": f"{_MOVES} Write them without quotes.",
}
_BY_ERROR = {
    "SyntaxError": "Python cannot read this line. Look for a missing colon, bracket or quote, here or just above.",
    "IndentationError": "The spaces at the start of this line are wrong. Indent each block by four more spaces.",
    "TabError": "This line mixes tabs and spaces. Use spaces only.",
    "NameError": "Python does not know this name. Check its spelling, and that you set it or import it first.",
    "UnboundLocalError": "This variable is read before it is set. To keep a value between turns, write self.name.",
    "AttributeError": "That thing has nothing of this name. Check the spelling against the reference.",
    "TypeError": "A value is of the wrong kind, or a call has the wrong arguments. Print the values on this line.",
    "IndexError": "There is no item at that place. Counting starts at 0, and view.board is empty before the flop.",
    "KeyError": "The dictionary does not have that key yet. Use .get(key, 0) to have a default.",
    "ZeroDivisionError": "Something is divided by zero. view.to_call is 0 when staying is free.",
    "ModuleNotFoundError": "Check the spelling. Only Python's own modules, holecard and numpy are there everywhere.",
    "RecursionError": "A function calls itself without end. Give it a case in which it stops.",
    "MemoryError": "It asked for more memory than an agent may have. Look for a list that never stops growing.",
    "EOFError": "An agent cannot ask for input. Everything that it may know is in the view.",
}


def advice_on(fault: Note) -> str:
    """Empty if the fault's own message says all that is known."""
    for pattern, advice in _BY_MESSAGE.items():
        if re.search(pattern, fault.message):
            return advice
    error = re.split("[: ]", fault.message)[0]
    return " ".join([*_GUESS.findall(fault.trace)[-1:], _BY_ERROR.get(error, "")]).strip()
