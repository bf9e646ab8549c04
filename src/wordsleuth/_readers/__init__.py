"""Reading word lists as people save them: from bytes to text, rows, entries and a report.

`files` is the way in. Nothing is imported here, since a game on the built-in words needs only
`choosing`.
"""
