"""The one door to the stored games, for pages, the HTTP API and the command line."""

from arknova.tables.archive import Archive
from arknova.tables.playing import Playing
from arknova.tables.seating import Seating


class Tables(Seating, Playing, Archive):
    """Every table in one data folder.

    Methods block until their change is on disk and may be called from any thread, so call them
    from plain `def` routes. Each raises a `TableError` and changes nothing if it refuses. Where a
    method takes `seat`, None means the visitor's seat; of several, the first that has to decide.
    """
