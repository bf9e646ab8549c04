"""Recognising a program's questions, and what a player would answer."""

import re

from wordsleuth._arena.marking.reading.text import last_line, lines_of

_LETTER_MOVE = re.compile(
    r"\b(letter|character|char|guess)\b(?! ?(limit|count|budget|allowance|word\b|\(s\)))"
)
_WORD_MOVE = re.compile(r"\b(guess|attempt|try|word)\b(?! ?(limit|count|length|size|list|file))")
_COUNT_MOVE = re.compile(r"common|match|shared?\b|correct|right|score|jots")
_MOVES = {"jotto-play": _WORD_MOVE, "jotto-guess": _COUNT_MOVE}

_YES_OR_NO = re.compile(
    r"\by(es)?\W{0,5}(/|or|,)\W{0,3}no?\b|\(y\)|\by\(y\)|\by for yes|\b1\W+(for )?yes"
)
_POLITE = re.compile(
    r"(^|[.!?] +)\W*(do|would|are|shall|should|want|wanna|is|was|did)\b[^:]*\?[^:]*:?$"
)
_PRESS = re.compile(r"\b(press|hit)\W+(the )?\W*(enter|return|any|a key|space)")
_AGAIN = re.compile(
    r"(play|go|try)\w* (\w+ )?again|\bagain\W*(\?|\by\b)|another (game|round|go|one|word)|"
    r"new (game|round)|replay|rematch|restart|(keep|continue) playing|one more (game|round|time)"
)
_REFUSAL = re.compile(
    r"invalid|not (a )?valid|try again|must|no (such )?words?|(n't|not) (know|have|understand|find)"
    r"|too (long|short|many|few|small|big|large)|between|at least|positive|not a n"
)
_OPTION = re.compile(
    r"(?:^|\s)(?:(?:press|type|enter) )?[\[(]?(\d|[a-z](?=[.)\]]))(?:[.):\]]| -| =| to| for)\s*([a-z][a-z' -]+)"
)
_LEVEL = re.compile(r"difficult|level|\beasy\b")
_FILE = re.compile(r"\bfile|\bpath\b|dictionary|word ?list")
_LIVES = re.compile(
    r"guesses|lives|tries|attempts|chances|miss|mistakes|wrong|incorrect|strikes|errors|turns"
    r"|guess (limit|count|budget)|fail"
)
_LENGTH = re.compile(r"length|how (long|big)|size|(letters|characters)\b|letter count")
_SECRET = re.compile(
    r"^(?!\W*(please )?guess\b)(?!.*your guess).*(secret|mystery|hidden|target|my word|to (be )?guess)"
)
_WANTED = {
    "hangman": "single|one player|computer|random|letter|normal|classic|regular",
    "evil-hangman": "evil|cheat|hard|letter",
    "jotto-play": "you guess|guess (my|the|a) |human|single|one player",
    "jotto-guess": "(computer|bot|ai|i) guess|your word|computer|solver",
}


def asks_for_move(text: str, assignment: str) -> bool:
    """Return whether the last question plainly asks for a guess, or for the clue to one."""
    question = _last_sentence(text)
    if assignment != "jotto-guess":
        if re.search(
            rf"^[^(]*?(how (many|long)|number of|length)(?!.*\b(guess|letter)\W*$)", question
        ):
            return False
        if re.search(r"how (many|long)[^.:?]*guess\W*$", question) or asks_yes_or_no(text):
            return False
        if _SECRET.search(question) and not re.search(r"\b(a|your) (letter|character)", question):
            return False
    return bool(_MOVES.get(assignment, _LETTER_MOVE).search(question)) and not options_in(text)


def asks_yes_or_no(text: str) -> bool:
    """Return whether the last question is to be answered so."""
    question = " ".join(lines_of(text)[-1:] + [last_line(text)])
    return bool(_YES_OR_NO.search(question) or _POLITE.search(last_line(text)))


def asks_to_press(text: str) -> bool:
    """Return whether the program only waits for Enter."""
    return bool(_PRESS.search(last_line(text))) and not re.search(
        r"\b(then|and) (press|hit)", last_line(text)
    )


def offers_another_game(text: str) -> bool:
    """Return whether the last question is whether to play again."""
    question = " ".join(lines_of(text)[-2:]) if asks_yes_or_no(text) else last_line(text)
    is_retry = re.search(r"try again(?!\?)", question) and not asks_yes_or_no(text)
    return (
        bool(_AGAIN.search(question))
        and not is_retry
        and not _LETTER_MOVE.search(_last_sentence(text))
    )


def refuses(text: str) -> bool:
    """Return whether the reply says that an answer will not do."""
    return bool(_REFUSAL.search(" ".join(lines_of(text)[:1])))


def yes_or_no(text: str, is_yes: bool) -> str:
    """Return yes or no, in the form that the question suggests."""
    question = " ".join(lines_of(text)[-2:])
    word = "yes" if is_yes else "no"
    if number := re.search(rf"\b(\d)\W+(for )?{word}\b", question):
        return number[1]
    answer = (
        word if re.search(r"\byes\b", question) and not re.search(r"\by\b", question) else word[0]
    )
    return answer.upper() if re.search(r"\bY ?(/|or) ?N\b", text[-200:]) else answer


def options_in(text: str) -> dict[str, str]:
    """Return a menu's lines by their keys, if `text` ends with one."""
    options = {key: label for line in lines_of(text)[-10:] for key, label in _OPTION.findall(line)}
    is_menu = (
        {"1", "2"} <= options.keys() or {"a", "b"} <= options.keys() or {"0", "1"} <= options.keys()
    )
    asks_to_choose = re.search(
        r"choice|choose|select|option|pick|number|what would|which|menu|mode", last_line(text)
    )
    is_last = _OPTION.search(last_line(text))
    asks_else = re.search(r"letter\b|guess\b|length|letters|guesses|\bword\b", last_line(text))
    return options if is_menu and (is_last or (asks_to_choose and not asks_else)) else {}


def asks_for_level(text: str) -> bool:
    """Return whether the question is how hard the game should be, which may change its rules."""
    return bool(_LEVEL.search(" ".join(lines_of(text)[-5:])))


def allowed_range(text: str) -> range | None:
    """Return the numbers that a question, or the refusal before it, says that it takes."""
    text = " ".join(lines_of(text)[-2:])
    if pairs := re.findall(r"(\d{1,3})(?:\(\w+\))? ?(?:-|–|to|and|\.\.) ?(\d{1,3})\b", text):
        return range(int(pairs[-1][0]), int(pairs[-1][1]) + 1) or None
    least = re.search(r"(at least|min\w*|(greater|more|longer) than)\W+(\d{1,2})\b", text)
    return range(int(least[3]) + bool(least[2]), 100) if least else None


def plain_answer(text: str, assignment: str) -> str | None:
    """Return the answer to a question whose kind is unmistakable, with placeholders."""
    question = _last_sentence(text)
    if asks_to_press(text):
        return ""
    if options := options_in(text):
        wishes = (_WANTED.get(assignment, "count"), "play|start|new|begin", "")
        return next(
            key
            for wish in wishes
            for key in options
            if re.search(wish, options[key])
            and not re.search("how to|rules|two|2 player", options[key])
            or not wish
        )
    if asks_yes_or_no(text) and not re.search(r"how (many|long)|\bor\b(?!\W+no?\b)", question):
        is_extra = re.search(r"see|show|know|rules|instruc|debug|hint|display|list|total", question)
        is_wanted = re.search(
            rf"ready|play|start|begin|thought|{_WANTED.get(assignment)}", question
        )
        return yes_or_no(text, bool(is_wanted and not is_extra))
    if re.search(r"how (many|long)|number of|length", question):
        return likely_answer(text, assignment)
    return None


def likely_answer(text: str, assignment: str) -> str | None:
    """Return the answer that a question's keywords suggest, with placeholders."""
    for question in (_last_sentence(text), last_line(text), " ".join(lines_of(text)[-2:])):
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
            return "Sam"
        if named := re.search(r"\b(evil|hard|play)\b(?=\W*(/|,|or\b|\)))", question):
            return named[1]
        if _LEVEL.search(question) and (numbers := allowed_range(text)):
            return str(numbers[-1])
        if _SECRET.search(question) or (
            "hangman" in assignment and re.search(r"\bword\W*$", question)
        ):
            return "{secret}"
    return None


def _last_sentence(text: str) -> str:
    """Return the end of the last line, without a count of lives or such before it."""
    sentences = re.split(r"(?<=[.!|])\s+(?=[a-z])", last_line(text))
    return next((each for each in reversed(sentences) if len(each.split()) > 0), "")
