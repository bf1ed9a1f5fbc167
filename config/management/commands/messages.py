"""`beargames messages`: bring the translation catalogues up to date with the source."""

import re
from contextlib import chdir
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.core.management.commands import makemessages
from django.core.management.utils import popen_wrapper
from django.utils.translation import to_locale

from config.ops.jinja import translating_environment


class SourceFile(makemessages.BuildFile):
    def preprocess(self) -> None:
        """Django turns its own templates into Python for xgettext. This does the same for Jinja's."""
        if not self.path.endswith(".jinja"):
            return super().preprocess()
        found = translating_environment().extract_translations(Path(self.path).read_text("utf-8"))
        calls = (f"{function}{_texts(texts)!r}\n" for _line, function, texts in found if _texts(texts))
        Path(self.work_path).write_text("".join(calls), "utf-8")


def _texts(arguments: str | tuple[str | None, ...] | None) -> tuple[str, ...]:
    """Jinja gives a lone argument bare, and None for one that is no literal."""
    return tuple(filter(None, arguments if isinstance(arguments, tuple) else [arguments]))


class Extract(makemessages.Command):
    build_file_class = SourceFile
    xgettext_options = [*makemessages.Command.xgettext_options, "--keyword=Refusal:2", "--keyword=ngettext_noop:1,2"]
    # A new string stays empty, rather than taking the translation of one that looks like it.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]


class Command(BaseCommand):
    help = "Update each language's .po file from the source, and compile it. Needs a checkout and GNU gettext."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        folder = Path(settings.LOCALE_PATHS[0])
        checkout = folder.parents[1]
        if not (checkout / "templates").is_dir():
            raise CommandError("Translations are updated in a checkout of the source, not in an installed copy.")
        locales = [to_locale(code) for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        with chdir(checkout):
            call_command(
                Extract(),
                locale=locales,
                extensions=["html", "jinja", "py", "txt"],
                ignore_patterns=["data", "dist", "docs", "node_modules", "static", "tests"],
                no_location=True,
                no_obsolete=True,
                no_wrap=True,
                verbosity=0,
            )
        for locale in locales:
            self.compile(folder / locale / "LC_MESSAGES" / "django.po")

    def compile(self, catalogue: Path) -> None:
        # Without the date, a run that finds nothing new changes nothing.
        undated = re.sub(r'^"POT-Creation-Date: .*\n', "", catalogue.read_text("utf-8"), flags=re.MULTILINE)
        catalogue.write_text(undated, "utf-8")
        _output, report, failed = popen_wrapper(
            ["msgfmt", "--check-format", "--statistics", "-o", str(catalogue.with_suffix(".mo")), str(catalogue)]
        )
        if failed:
            raise CommandError(report.strip())
        self.stdout.write(f"{catalogue}: {report.strip()}")
