"""Recognising a program's questions, and what a player would answer.

An answer may hold a placeholder, such as `{length}`.
"""

import re

from wordsleuth._arena.marking.reading.text import last_line, lines_of

# Questions that ask for a move.
_LETTER_MOVE = re.compile(
    r"\b(letter|character|char|guess)\b(?! ?(limit|count|budget|allowance|word\b|\(s\)))"
)
_MOVES = {
    "jotto-play": re.compile(
        r"\b(guess|attempt|try|word)\b(?! ?(limit|count|length|size|list|file))"
    ),
    "jotto-guess": re.compile(r"common|match|shared?\b|correct|right|score|jots"),
}
_SETTING_NOT_MOVE = re.compile(
    r"^[^(]*?(how (many|long)|number of|length)(?!.*\b(guess|letter)\W*$)"
    r"|how (many|long)[^.:?]*guess\W*$"
)

# The forms of other questions.
_YES_OR_NO = re.compile(
    r"\by(es)?\W{0,5}(/|or|,)\W{0,3}no?\b|\(y\)|\by\(y\)|\by\W* for (yes|another)|\b1\W+(for )?yes"
)
_POLITE = re.compile(
    r"(^|[.!?] +)\W*(do|would|are|shall|should|want|wanna|is|was|did)\b[^:]*\?[^:]*:?$"
)
_PRESS = re.compile(r"(?<!then )(?<!and )\b(press|hit)\W+(the )?\W*(enter|return|any|a key|space)")
_OPTION = re.compile(
    r"(?:^|\s)(?:(?:press|type|enter) )?[\[(]?(\d|[a-z](?=[.)\]]))(?:[.):\]]| -| =| to| for)"
    r"\s*([a-z][a-z' -]+)"
)
_CHOOSE = re.compile(r"choice|choose|select|option|pick|number|what would|which|menu|mode")
_NO_CHOICE = re.compile(r"letters?\b|guess(es)?\b|length|\bword\b")
_REFUSAL = re.compile(
    r"invalid|not (a )?valid|try again|must|no (such )?words?|(n't|not) (know|have|understand|find)"
    r"|too (long|short|many|few|small|big|large)|between|at least|positive|not a n"
)

# What they ask about.
_AGAIN = re.compile(
    r"(play|go|try)\w* (\w+ )?again|\bagain\W*(\?|\by\b)|another (game|round|go|one|word)|"
    r"new (game|round)|replay|rematch|restart|(keep|continue) playing|one more (game|round|time)"
)
_LEVEL = re.compile(r"difficult|level|\beasy\b")
_FILE = re.compile(r"\bfile|\bpath\b|dictionary|word ?list")
_LIVES = re.compile(
    r"guesses|lives|tries|attempts|chances|miss|mistakes|wrong|incorrect|strikes|errors|turns"
    r"|guess (limit|count|budget)|fail"
)
_LENGTH = re.compile(r"length|how (long|big)|size|(letters|characters)\b|letter count")
_SECRET = re.compile(
    r"^(?!\W*(please )?guess\b)(?!.*(your guess|(a|your) (letter|character)))"
    r".*(secret|mystery|hidden|target|my word|to (be )?guess)"
)
_EXTRA = re.compile(r"see|show|know|rules|instruc|debug|hint|display|list|total")
_NOT_THE_GAME = re.compile(r"how to|rules|two|2 player")
_START = "play|start|new|begin"
_WANTED = {
    "hangman": "single|one player|computer|random|letter|normal|classic|regular",
    "evil-hangman": "evil|cheat|hard|letter",
    "jotto-play": "you guess|guess (my|the|a) |human|single|one player",
    "jotto-guess": "(computer|bot|ai|i) guess|your word|computer|solver",
    "common-count": "count",
}
"""The words of the choice that leads to each assignment's game."""


def asks_for_move(text: str, assignment: str) -> bool:
    """Return whether the last question plainly asks for a guess, or for the clue to one."""
    question = _last_sentence(text)
    is_other = _SETTING_NOT_MOVE.search(question) or _SECRET.search(question)
    if assignment != "jotto-guess" and (is_other or asks_yes_or_no(text)):
        return False
    return bool(_MOVES.get(assignment, _LETTER_MOVE).search(question)) and not _menu(text)


def asks_yes_or_no(text: str) -> bool:
    """Return whether the last question is to be answered so."""
    question = last_line(text)
    with_bare_prompt = " ".join([question, *lines_of(text)[-1:]])
    return bool(_YES_OR_NO.search(with_bare_prompt) or _POLITE.search(question))


def offers_another_game(text: str) -> bool:
    """Return whether the last question is whether to play again."""
    if _LETTER_MOVE.search(_last_sentence(text)):
        return False
    if asks_yes_or_no(text):
        return bool(_AGAIN.search(_last_two_lines(text)))
    return bool(_AGAIN.search(re.sub(r"try again(?!\?)", "", last_line(text))))


def is_menu(text: str) -> bool:
    """Return whether `text` ends with numbered or lettered choices."""
    return bool(_menu(text))


def asks_for_level(text: str) -> bool:
    """Return whether the question is how hard the game should be."""
    return bool(_LEVEL.search(" ".join(lines_of(text)[-5:])))


def refuses(text: str) -> bool:
    """Return whether the reply says that an answer will not do."""
    return bool(_REFUSAL.search(" ".join(lines_of(text)[:1])))


def allowed_range(text: str) -> range | None:
    """Return the numbers that a question, or the refusal before it, says that it takes."""
    text = _last_two_lines(text)
    if pairs := re.findall(r"(\d{1,3})(?:\(\w+\))? ?(?:-|–|to|and|\.\.) ?(\d{1,3})\b", text):
        return range(int(pairs[-1][0]), int(pairs[-1][1]) + 1) or None
    least = re.search(r"(at least|min\w*|(greater|more|longer) than)\W+(\d{1,2})\b", text)
    return range(int(least[3]) + bool(least[2]), 100) if least else None


def yes_or_no(text: str, is_yes: bool) -> str:
    """Return yes or no, in the form that the question suggests."""
    question, word = _last_two_lines(text), "yes" if is_yes else "no"
    if number := re.search(rf"\b(\d)\W+(for )?{word}\b", question):
        return number[1]
    is_in_full = re.search(r"\byes\b", question) and not re.search(r"\by\b", question)
    answer = word if is_in_full else word[0]
    return answer.upper() if re.search(r"\bY ?(/|or) ?N\b", text[-200:]) else answer


def plain_answer(text: str, assignment: str) -> str | None:
    """Return the answer to a question whose kind is unmistakable."""
    question = _last_sentence(text)
    if _PRESS.search(last_line(text)):
        return ""
    if menu := _menu(text):
        games = {key: label for key, label in menu.items() if not _NOT_THE_GAME.search(label)}
        wishes = _WANTED[assignment], _START, ""
        keys = [key for wish in wishes for key in games if re.search(wish, games[key])]
        return [*keys, *menu][0]
    if re.search(r"how (many|long)", question):
        return likely_answer(text, assignment)
    if asks_yes_or_no(text) and not re.search(r"\bor\b(?!\W+no?\b)", question):
        is_wanted = re.search(rf"ready|play|start|begin|thought|{_WANTED[assignment]}", question)
        return yes_or_no(text, bool(is_wanted and not _EXTRA.search(question)))
    return likely_answer(text, assignment) if re.search("number of|length", question) else None


def likely_answer(text: str, assignment: str = "") -> str | None:
    """Return the answer that a question's keywords suggest."""
    for question in (_last_sentence(text), last_line(text), _last_two_lines(text)):
        lives, length = _LIVES.search(question), _LENGTH.search(question)
        if re.search(r"(many|number of) (rounds|games|players|words)", question):
            return "1"
        if lives and (not length or lives.start() < length.start() or length[0] == "letters"):
            return "{lives}"
        if length:
            return "{length}"
        if _FILE.search(question):
            return "{words}"
        if re.search(r"\bname\b|who are you", question):
            return "Tester"
        if named := re.search(r"\b(evil|hard|play)\b(?=\W*(/|,|or\b|\)))", question):
            return named[1]
        if _LEVEL.search(question) and (numbers := allowed_range(text)):
            return str(numbers[-1])
        asks_for_word = "hangman" in assignment and re.search(r"\bword[\W\d]*$", question)
        if _SECRET.search(question) or asks_for_word:
            return "{secret}"
    return None


def answer_between_moves(text: str) -> str | None:
    """Return what leads on to the next guess, past a menu, an offer of help or a pause."""
    question, menu = last_line(text), _menu(text)
    if keys := [key for key in menu if re.search(r"\bletter|make a guess", menu[key])]:
        return keys[0]
    if asks_yes_or_no(text) and re.search("hint|word|solve|see|show", question):
        return yes_or_no(text, is_yes=False)
    return "" if _PRESS.search(question) and re.search("contin|next|go on", question) else None


def answer_for_another_game(text: str) -> str:
    """Return what takes up an offer to play again."""
    return "" if _PRESS.search(last_line(text)) else yes_or_no(text, is_yes=True)


def _menu(text: str) -> dict[str, str]:
    """Return a menu's lines by their keys, if `text` ends with one."""
    options = {key: label for line in lines_of(text)[-10:] for key, label in _OPTION.findall(line)}
    has_keys = any(set(keys) <= options.keys() for keys in ("12", "01", "ab"))
    # Keys may be initials: [p] Play, [q] Quit.
    initialled = [label for key, label in options.items() if label.startswith(key)]
    has_keys |= len(initialled) > 1 and any(re.match(_START, label) for label in initialled)
    question = last_line(text)
    asks_to_choose = _CHOOSE.search(question) and not _NO_CHOICE.search(question)
    return options if has_keys and (_OPTION.search(question) or asks_to_choose) else {}


def _last_two_lines(text: str) -> str:
    return " ".join(lines_of(text)[-2:])


def _last_sentence(text: str) -> str:
    """Return the end of the last line, without a count of lives or such before it."""
    return re.split(r"(?<=[.!|])\s+(?=[a-z])", last_line(text))[-1]
