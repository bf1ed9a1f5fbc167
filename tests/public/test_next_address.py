"""A quick tunnel's next address, where no guest has a cookie."""

import re

from tests.public.test_share import PUBLIC, Friend, tunnel  # noqa: F401


def test_a_guest_keeper_gets_the_table_back_by_the_link_that_serve_prints(start_server, tunnel):  # noqa: F811
    server = start_server(flags=["--share"], **tunnel)
    before, after = Friend(tunnel, "127.0.0.2"), Friend(tunnel, "127.0.0.3")
    table = before.post("/tables/new/", game="bear-rush", name="Ann").headers["location"]
    assert before.post(f"{table}keep/", on=1, name="Fridays").status_code == 204
    server.stop()
    server.start()
    [link] = re.findall(rf"Fridays, kept by Ann: {PUBLIC}(\S+)", server.log())
    assert after.post(link).headers["location"] == table
    assert after.post(f"{table}name/", name="Saturdays").status_code == 204
