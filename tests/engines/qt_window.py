"""Runs in `.tools/television`, whose Qt WebEngine is Chromium 108. It is driven through its debugging port."""

import sys

from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication

application = QApplication(sys.argv)
window = QWebEngineView()
window.resize(1280, 720)
window.setUrl("about:blank")
window.show()
application.exec()
