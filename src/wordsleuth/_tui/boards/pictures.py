"""The pictures beside a pattern, from no miss to the last."""

from functools import lru_cache
from itertools import groupby

from rich.style import Style
from rich.text import Text

from wordsleuth._tui import drawing as d


def _frames(*sheets: str) -> list[list[str]]:
    """Return the frames of sheets that hold them side by side, between semicolons."""
    return [
        list(frame)
        for sheet in sheets
        for frame in zip(*(row.split(";")[:-1] for row in sheet.splitlines()[1:]), strict=True)
    ]


# The last frame of each picture is for a win.
_SNOWMAN = _frames(
    r"""
  +      ▄▄▄     +   ;☼        ▄▄▄         ;☼                    ;☼                    ;
       ▄▄███▄▄      +;       ▄▄███▄▄       ;        .---.        ;                     ;
+      ( o o )       ;       ( o o )       ;       ( o o )       ;                     ;
       (  v  )    +  ;       (  v  ) ,     ;     , (  v  ) ,     ;        .---.        ;
  Y──.=========.──Y  ;  Y──.=========.     ;     .=========.     ;     , ( o o ) ,     ;
    (     •     )    ;    (     •     )    ;    (     •     )    ;       (  v  )       ;
     )    •    (     ;     )    •    (  ,  ;  ,  )    •    (     ;   , .=========.     ;
   (      •      )   ;   (      •      )   ;   (      •      )   ;   (      •      ) , ;
___(_____________)___;___(_____________)~~_;▄█▄(_____________)~~~;▄█▄(_____________)~~~;
""",
    r"""
☼                    ;☼                    ;☼                    ;  *      ▄▄▄     *   ;
                     ;                     ;                     ;       ▄▄███▄▄      *;
                     ;                     ;                     ;* Y    ( ^ ^ )    Y  ;
                     ;                     ;                     ;   ╲   (  v  )   ╱   ;
                     ;                     ;                     ;    ╲.=========.╱    ;
      , .---.        ;                     ;                     ;    (     •     )   *;
       ( o o ) ,     ;        .---. ,      ;                     ; *   )    •    (     ;
   , .=(  v  )=.     ;     , ( o o )       ;         ▄▄▄         ;   (      •      )   ;
▄█▄~(___________)~~~~;▄█▄~~=(___v___)=~~~~~;~~~o~~▄▄▄███▄▄~v~o~~~;___(_____________)___;
""",
)
_GALLOWS = _frames(
    r"""
   ┏━━━━━━━━━┓       ;   ┏━━━━━━━━━┓       ;   ┏━━━━━━━━━┓       ;   ┏━━━━━━━━━┓       ;
   ┃         ┊       ;   ┃         ┊       ;   ┃         ┊       ;   ┃         ┊       ;
   ┃                 ;   ┃       (o o)     ;   ┃       (o o)     ;   ┃       (o o)     ;
   ┃                 ;   ┃                 ;   ┃         |       ;   ┃        /|       ;
   ┃                 ;   ┃                 ;   ┃         |       ;   ┃       / |       ;
   ┃                 ;   ┃                 ;   ┃                 ;   ┃                 ;
   ┃                 ;   ┃                 ;   ┃                 ;   ┃                 ;
   ┃                 ;   ┃                 ;   ┃                 ;   ┃                 ;
━━━┻━━━━━━━━━━━━━━━━━;━━━┻━━━━━━━━━━━━━━━━━;━━━┻━━━━━━━━━━━━━━━━━;━━━┻━━━━━━━━━━━━━━━━━;
""",
    r"""
   ┏━━━━━━━━━┓       ;   ┏━━━━━━━━━┓       ;   ┏━━━━━━━━━┓       ;   ┏━━━━━━━━━┓   *   ;
   ┃         ┊       ;   ┃         ┊       ;   ┃         ┊       ;   ┃  *              ;
   ┃       (o o)     ;   ┃       (o o)     ;   ┃       (x x)     ;   ┃                *;
   ┃        /|\      ;   ┃        /|\      ;   ┃        /|\      ;   ┃     \ (^ ^) /   ;
   ┃       / | \     ;   ┃       / | \     ;   ┃       / | \     ;   ┃ *    `--|--'    ;
   ┃                 ;   ┃        /        ;   ┃        / \      ;   ┃         |     * ;
   ┃                 ;   ┃       /         ;   ┃       /   \     ;   ┃        / \      ;
   ┃                 ;   ┃                 ;   ┃                 ;   ┃       /   \     ;
━━━┻━━━━━━━━━━━━━━━━━;━━━┻━━━━━━━━━━━━━━━━━;━━━┻━━━━━━━━━━━━━━━━━;━━━┻━━━━━━━━━━━━━━━━━;
""",
)
PICTURES = {"snowman": _SNOWMAN, "gallows": _GALLOWS}
_PAINTS = {
    "☼*": d.NEAR,
    "=": d.BAD,
    "v": Style(color="#ffa657", bold=True),
    "~,+": d.ACCENT,
    "▄█": Style(color="#a78bfa"),
    "Y─╲╱┏━┓┃┻┊": Style(color="#c49a6c"),
}
_PAINT = {character: style for characters, style in _PAINTS.items() for character in characters}


@lru_cache(maxsize=32)
def picture(name: str, misses: int, limit: int, won: bool) -> d.Block:
    """Return a picture's frame. Whatever the limit, the first miss shows and only the last ends."""
    *frames, happy = PICTURES.get(name, _SNOWMAN)
    last = len(frames) - 1
    stage = last if misses >= limit else min(last - 1, -(-misses * last // limit))
    rows = happy if won else frames[stage]
    runs = (groupby(row, lambda character: _PAINT.get(character, d.STRONG)) for row in rows)
    return [Text.assemble(*(("".join(run), style) for style, run in row)) for row in runs]
