"""Exact search: one driver, and a compiled kernel for each family of games.

Nothing here loads Numba until `registry.load_kernel` is called.
"""
