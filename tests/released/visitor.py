"""A person at a served site, over HTTP."""

import httpx

from tests.support.cookies import csrf_token


class Visitor:
    def __init__(self, url, session=None):
        self.url = url
        # By hand, since a cookie jar would go by this machine's date, not the site's.
        self.cookies = {"sessionid": session} if session else {}

    def request(self, method, path, fields=None):
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": csrf_token(self.cookies),
        }
        # Plain HTTP on loopback, so there are no certificates to spend time loading.
        options = {"verify": False, "trust_env": False, "timeout": 30}
        response = httpx.request(method, self.url + path, data=fields, headers=headers, **options)
        self.cookies.update(line.split(";")[0].split("=", 1) for line in response.headers.get_list("Set-Cookie"))
        return response

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, **fields):
        if not csrf_token(self.cookies):
            self.get("/store/")
        return self.request("POST", path, fields)

    def download(self, path):
        """A file's exact text, less the site's address."""
        response = self.get(path)
        assert response.status_code == 200, f"{path} answered {response.status_code}"
        return response.content.decode().replace(self.url, "")

    def sign_in(self, login, password):
        assert self.post("/accounts/login/", login=login, password=password).status_code == 302, f"{login} is refused"
        return self
