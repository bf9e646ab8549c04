"""Marking students' programs as they are, by playing against them.

`running` starts a program, `reading` makes sense of what it prints, and `exams` choose the games
and judge them. Whatever cannot be read with certainty is `unread`, never a fault.
"""
