"""The text of the help pages."""

from html import escape
from string import Template

from lettergames import __version__
from lettergames.storage.notices import all_notices
from lettergames.storage.words.languages import help_page


def help_html(page: str, shortcuts: str) -> str:
    """A page in the player's language, with the version, the licences and the table of keys filled in."""
    template = Template(help_page(f"{page}.html").read_text(encoding="utf-8"))
    notices = all_notices() if "$licences" in template.template else []
    licences = "<hr>".join(f"<pre>{escape(text)}</pre>" for text in notices)
    return template.substitute(version=__version__, shortcuts=shortcuts, licences=licences)
