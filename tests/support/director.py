"""Calls the functions of tests/support/staging.py on a running server, and lets a page be anyone there."""

from functools import partial


class Director:
    def __init__(self, server):
        self.server = server

    def __getattr__(self, name):
        return partial(self._call, name)

    def _call(self, function, /, *arguments, **keywords):
        code = f"from tests.support import staging; staging.{function}(*arguments, **keywords)"
        return self.server.run(code, arguments=arguments, keywords=keywords)

    def sign_in(self, page, session):
        name = self.server.run("from django.conf import settings; settings.SESSION_COOKIE_NAME")
        page.context.add_cookies([{"name": name, "value": session, "url": self.server.url}])

    def show(self, page, code, name, view=""):
        """Open the table as this person. `view` may be "screen/"."""
        self.sign_in(page, self.session(code, name))
        page.goto(f"/t/{code}/{view}")
        page.locator("#table[data-connection=live]").wait_for()
        return page

    def phones(self, visit, code, *names):
        return [self.show(visit(self.server, None, phone=True), code, name) for name in names]

    def desktops(self, visit, code, *names):
        return [self.show(visit(self.server, None), code, name) for name in names]
