"""The app's pages. They collect input and draw; the games are played below the front ends."""
