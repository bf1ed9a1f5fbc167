import re

from games.services.lobby import hosting


def switch(table, on=True, by=None):
    hosting.configure(table.code, (by or table.host).pk, {}, family=on)
    return table


def names(table):
    return list(table.lobby.members.values_list("name", flat=True))


def offered(page):
    return re.findall(r'type="radio" name="name" value="([^"]+)"', page.text)
