"""The web app: pages drawn on the server, and a JSON API on the same game layer."""
