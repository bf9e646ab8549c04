"""The pages. Each module has a `router`, which `_web.app` lists."""
