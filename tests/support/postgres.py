"""A real PostgreSQL in a temporary folder, reached on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg


def find_programs():
    """The folder of initdb and pg_ctl. Debian keeps them off PATH."""
    folders = [os.environ.get("POSTGRES_BIN"), *sorted(Path("/usr/lib/postgresql").glob("*/bin"))]
    search = os.pathsep.join([*map(str, filter(None, folders)), os.environ["PATH"]])
    found = shutil.which("pg_ctl", path=search)
    return Path(found).parent if found else None


class Postgres:
    def __init__(self, durable=False):
        self.folder = Path(tempfile.mkdtemp(prefix="wallwise-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync={durable}"
        self.numbers = count()

    def __enter__(self):
        self.run("initdb", "--username=wallwise", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        self.run("pg_ctl", "start", "--log", self.folder / "log", "--options", self.options)

    def stop(self, mode="immediate"):
        self.run("pg_ctl", "stop", "--mode", mode)

    def new_database(self, copy_of=None):
        """Its URL. `copy_of` is the URL of another."""
        template = copy_of.split("/")[-1] if copy_of else "template1"
        name = f"site{next(self.numbers)}"
        address = f"postgresql://wallwise@127.0.0.1:{self.port}"
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"{address}/{name}"

    def run(self, program, *arguments):
        command = [find_programs() / program, *arguments, "--pgdata", self.folder / "data"]
        subprocess.run(command, check=True, user=self.user, cwd=self.folder, capture_output=True)
