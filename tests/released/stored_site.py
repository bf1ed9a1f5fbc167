"""A release's site, opened by today's code."""

import zipfile
from datetime import datetime, timedelta

from tests.released.clock import beargames_at
from tests.released.releases import FOLDER, read_json
from tests.released.rows import read_rows
from tests.released.visitor import Visitor
from tests.support.servers import Server, beargames, eventually


class StoredSite:
    def __init__(self, release, source, scratch, *, later=timedelta(minutes=1), **variables):
        self.folder = FOLDER / release / source
        facts = read_json(self.folder / "site.json")
        self.password, self.people, self.codes = facts["password"], facts["people"], facts["tables"]
        self.released_rows = read_json(self.folder / "rows.json.xz")
        # PostgreSQL reorders JSON keys, so a record's bytes depend on the database that serves it.
        database = "postgresql" if "DATABASE_URL" in variables else "sqlite"
        self.shown = read_json(self.folder / f"shown-on-{database}.json.xz")
        self.server = Server(
            scratch, command=beargames_at(datetime.fromisoformat(facts["saved_at"]) + later), **variables
        )
        self.visitors = {name: Visitor(self.server.url, person["session"]) for name, person in self.people.items()}
        self.visitors["stranger"] = Visitor(self.server.url)

    def restore(self):
        result = beargames("restore", self.folder / "backup.zip", env=self.server.env)
        assert result.returncode == 0, result.stderr

    def put_files_in_place(self):
        """The data folder as the release left it."""
        with zipfile.ZipFile(self.folder / "backup.zip") as backup:
            backup.extractall(self.server.data_dir)
        (self.server.data_dir / "database.sqlite3").rename(self.server.data_dir / "beargames.sqlite3")

    def rows(self, table, **wanted):
        return _matching(read_rows(self.server.env, table)[table], wanted)

    def released(self, table, **wanted):
        return _matching(self.released_rows[table], wanted)

    def match(self, table):
        """The row, as it is now, of the match that was running at "race", "night" or "kept"."""
        (lobby,) = self.released("games_lobby", code=self.codes[table])
        return self.rows("games_match", id=lobby["match_id"])[0]

    def wait_for_the_night_timer(self):
        eventually(lambda: self.match("night")["state"].get("minimum_passed"))

    def move(self, table, who, kind, **fields):
        step = self.match(table)["state"]["step"]
        response = self.visitors[who].post(f"/t/{self.codes[table]}/move/", kind=kind, step=step, **fields)
        assert response.status_code == 204, f"{who}'s {kind} is refused: {response.headers.get('X-Refusal')}"

    def look(self, table, who):
        return self.visitors[who].get(f"/t/{self.codes[table]}/live/").text


def _matching(rows, wanted):
    return [row for row in rows if all(row[column] == value for column, value in wanted.items())]
