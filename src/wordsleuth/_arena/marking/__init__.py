"""Marking students' programs as they are, by playing against them.

`submission` is the place to start reading. From the outside in:

- `classroom` marks each submission in a process of its own; `reports` writes the results.
- `exams` has the games that each assignment is tried with, and judges them.
- `driver` starts a game with some of the `supplies` of words, and `answering` gets past the
  questions that come first.
- `reading` makes sense of what is printed: boards, numbers, questions and endings.
- `running` copies and builds a program, and talks to it on a terminal.

One rule holds throughout: where a reading could be wrong, the verdict is unread and not a fault.
"""
