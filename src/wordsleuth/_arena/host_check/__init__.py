"""Checking a program that takes the host's side of the protocol."""
