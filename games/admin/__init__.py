"""Two admin sites: `staff` registers with Django's own at /admin/, and `host` is a second one at /host/."""

from games.admin import staff

__all__ = ["staff"]
