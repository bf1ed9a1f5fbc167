"""Backs up a SQLite site and a PostgreSQL site, restores each, and notes what the release shows of it."""

import tempfile
from datetime import datetime, timedelta
from html import unescape
from pathlib import Path

import tests
from config.ops.stack import site_environment
from tests.released.clock import beargames_at
from tests.released.page_text import linked_matches, visible_text
from tests.released.releases import read_json, write_json
from tests.released.rows import read_rows
from tests.released.visitor import Visitor
from tests.support.databases import ScratchPostgres
from tests.support.servers import ROOT, Server, Shell, beargames, eventually

FILL = """
    import tests
    tests.__path__[:] = search_path
    from tests.released.capture.evening import fill
    fill()
"""
NIGHT = ("ann", "gus", "ben", "zoe", "dev", "eli", "sam")
TEMPLATES = unescape(" ".join(path.read_text() for path in (ROOT / "templates").rglob("*.html")))


def capture(release):
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        postgres = ScratchPostgres(scratch)
        postgres.start()
        try:
            sqlite, postgresql = release / "sqlite", release / "postgresql"
            back_up(sqlite, site_environment(scratch / "sqlite"))
            back_up(postgresql, site_environment(scratch / "postgresql", DATABASE_URL=postgres.create_database("site")))
            show(sqlite, "sqlite")
            show(sqlite, "postgresql", DATABASE_URL=postgres.create_database("moved"))
            show(postgresql, "postgresql", DATABASE_URL=postgres.create_database("restored"))
        finally:
            postgres.stop()


def run(*arguments, env):
    result = beargames(*arguments, env=env)
    assert result.returncode == 0, result.stderr


def back_up(folder, env):
    folder.mkdir(parents=True, exist_ok=True)
    run("migrate", env=env)
    shell = Shell(env)
    try:
        write_json(folder / "site.json", shell.run(FILL, search_path=tests.__path__))
    finally:
        shell.close()
    (folder / "backup.zip").unlink(missing_ok=True)
    run("backup", folder / "backup.zip", env=env)
    (folder / "backup.zip").chmod(0o644)
    write_json(folder / "rows.json.xz", read_rows(env))


def show(folder, database, **variables):
    site, rows = read_json(folder / "site.json"), read_json(folder / "rows.json.xz")
    command = beargames_at(datetime.fromisoformat(site["saved_at"]) + timedelta(minutes=1))
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(Path(scratch), command=command, **variables)
        run("restore", folder / "backup.zip", env=server.env)
        try:
            server.start()
            visitors = {name: Visitor(server.url, person["session"]) for name, person in site["people"].items()}
            visitors["stranger"] = Visitor(server.url)
            shown = {"pages": [page(visitors, *visit) for visit in visits(rows, visitors["stranger"])]}
            shown["files"] = [
                {"viewer": viewer, "path": path, "text": visitors[viewer].download(path)}
                for viewer, path in downloads(rows)
            ]
            eventually(lambda: not any(row["wake_at"] for row in read_rows(server.env)["games_match"]))
            shown["tables"] = [page(visitors, *visit) for visit in table_visits(site)]
        finally:
            server.close()
    write_json(folder / f"shown-on-{database}.json.xz", shown)


def page(visitors, viewer, path):
    response = visitors[viewer].get(path)
    text = [piece for piece in visible_text(response.text, with_controls=False) if not is_help(piece)]
    matches = linked_matches(response.text)
    return {"viewer": viewer, "path": path, "status": response.status_code, "text": text, "matches": matches}


def is_help(piece):
    """A fixed sentence of a template is no fact about the site, and may be reworded."""
    return len(piece.split()) >= 6 and piece in TEMPLATES


def visits(rows, stranger):
    for viewer in ("ann", "gus", "dev", "stranger"):
        yield viewer, "/history/"
    for query in ("show=public", "game=bear-game", "result=won", "role=bear"):
        yield "ann", f"/history/?{query}"
    for user in rows["accounts_user"]:
        yield "ann", f"/players/{user['public_id']}/"
    for league in ("classic", "house-rules", "bear-game"):
        yield "gus", f"/leaderboards/?league={league}"
    for viewer in ("ann", "gus", "stranger"):
        yield viewer, "/store/"
    for evening in rows["games_evening"]:
        yield "stranger", f"/evenings/{evening['public_id']}/"
    for night in rows["games_gamenight"]:
        (table,) = (row for row in rows["games_lobby"] if row["id"] == night["lobby_id"])
        yield from ((viewer, f"/t/{table['code']}/night/") for viewer in ("ben", "ida", "stranger"))
    for match in rows["games_match"]:
        path = f"/matches/{match['public_id']}/"
        yield "stranger", path
        if match["status"] == "finished":
            yield "stranger", f"{path}check/"
            yield from (("stranger", f"{path}replay/?{query}") for query in moments(match, rows))


def moments(match, rows):
    if match["game"] == "bear-rush":
        return ["at=0", "at=7", f"entry={match['log_length'] // 2}", "at=9999"]
    roles = {player["role"]: player["seat"] for player in rows["games_player"] if player["match_id"] == match["id"]}
    log = [row for row in rows["games_turnlog"] if row["match_id"] == match["id"]]
    night = next(row["number"] for row in log if any(event["kind"] == "attacked" for event in row["events"]))
    at_night = [f"as={viewer}&entry={night}" for viewer in ("all", "public", *roles.values())]
    return [*at_night, "as=public&at=12", f"as={roles['bear']}&at=3", "as=all&at=9999"]


def downloads(rows):
    yield from ((viewer, "/history/matches.csv") for viewer in ("ann", "gus", "zoe"))
    for match in rows["games_match"]:
        if match["status"] == "finished":
            yield "stranger", f"/matches/{match['public_id']}/record.json"


def table_visits(site):
    for table, viewers in {"night": NIGHT, "race": ("gus", "ann"), "kept": ("ben", "ida", "eli")}.items():
        yield from ((viewer, f"/t/{site['tables'][table]}/live/") for viewer in viewers)
