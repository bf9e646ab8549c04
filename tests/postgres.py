"""A throw-away PostgreSQL server on loopback."""

import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest


def unavailable(reason):
    """Skip a test that needs an outside program; where all must run, fail it."""
    (pytest.fail if os.environ.get("WORDSLEUTH_TEST_EVERYTHING") else pytest.skip)(reason)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, fsync="on"):
        """Tests need no `fsync`: without it, only a crash of the whole machine loses anything."""
        self.fsync = fsync
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
        self.pg_ctl = shutil.which("pg_ctl") or (debian[-1] if debian else None)
        if not self.pg_ctl:
            unavailable("PostgreSQL is not installed (no pg_ctl)")
        # The server refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="wordsleuth-")), free_port()
        self.url = f"postgresql://test@127.0.0.1:{self.port}"
        if self.user:
            shutil.chown(self.folder, self.user)
        self._control("initdb", "-o", "--no-sync --auth=trust -U test -E UTF8 --no-locale")

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -c fsync={self.fsync} -c unix_socket_directories="
        self._control("start", "-w", "-l", self.folder / "log", "-o", options)

    def stop(self):
        self._control("stop", "-w", "-m", "immediate")  # as in a crash

    @contextlib.contextmanager
    def outage(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self):
        """Return the address of an empty schema, which is far quicker to make than a database."""
        return f"{self.url}/postgres?options=-csearch_path%3D{self.create('SCHEMA')}"

    def create(self, kind, options=""):
        import psycopg

        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE {kind} {name} {options}")
        return name

    def _control(self, *arguments):
        command = [self.pg_ctl, "-s", "-D", self.folder / "data", *arguments]
        subprocess.run(command, check=True, cwd=self.folder, user=self.user, timeout=120)
