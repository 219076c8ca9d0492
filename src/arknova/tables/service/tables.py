"""The one door to the stored games, for pages, the HTTP API and the command line."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from arknova.tables.bots.runner import BotRunner
from arknova.tables.cache import TableCache
from arknova.tables.extension import Extension
from arknova.tables.listeners import Listeners
from arknova.tables.model import Limits
from arknova.tables.presence import Presence
from arknova.tables.service.access import Access
from arknova.tables.service.archive import Archive
from arknova.tables.service.devices import Devices
from arknova.tables.service.playing import Playing
from arknova.tables.service.seating import Seating
from arknova.tables.state import TableState
from arknova.tables.storage import backup, rows
from arknova.tables.storage.database import Database
from arknova.workers import cores


class Tables:
    """Every table in one data folder. Its methods are those of the parts that it puts together.

    They block until their change is on disk and may be called from any thread, so call them from
    plain `def` routes. Each raises a `TableError` and changes nothing if it refuses. Where a method
    takes `seat`, None means the visitor's seat; of several, the first that has to decide.

    With `bot_workers=0`, bots move before the call that gave them the turn returns. Without
    `run_bots` they wait for a server, as a command beside one wants.
    """

    def __init__(
        self,
        folder: Path,
        limits: Limits | None = None,
        bot_workers: int | None = None,
        *,
        run_bots: bool = True,
    ) -> None:
        self.limits = limits or Limits()
        self.database = Database(folder)
        self.presence = Presence()
        self._run_bots = run_bots
        self._signals = Listeners[str]()
        self._extensions: list[Extension] = []
        self._cache = TableCache(self.database, self._extensions, self._wake_bots)
        workers = min(4, cores()) if bot_workers is None else bot_workers
        self._bots = BotRunner(self._cache, workers, self.limits)
        self.extend(self._bots)

        access = Access(self.database, self._cache, self._bots, self._extensions, self.limits)
        self.table = access.table
        self.standing = access.standing
        self.identity = access.identity

        seating = Seating(access)
        self.create = seating.create
        self.preview_import = seating.preview_import
        self.import_game = seating.import_game
        self.import_table = seating.import_table
        self.invitation = seating.invitation
        self.join = seating.join
        self.admit = seating.admit
        self.fill = seating.fill
        self.rematch = seating.rematch
        self.accept = seating.accept
        self.delete = seating.delete

        playing = Playing(access, self.presence, self._wake_bots)
        self.look = playing.look
        self.play = playing.play
        self.undo = playing.undo
        self.take_back = playing.take_back
        self.resign = playing.resign
        self.hand_to_bot = playing.hand_to_bot
        self.take_seat_back = playing.take_seat_back
        self.set_pace = playing.set_pace
        self.use_hint = playing.use_hint

        archive = Archive(access)
        self.log = archive.log
        self.replay = archive.replay
        self.history = archive.history
        self.moves_of_turn = archive.moves_of_turn
        self.games = archive.games
        self.record = archive.record
        self.latest = archive.latest
        self.latest_by_id = archive.latest_by_id
        self.check = archive.check
        self.export_game = archive.export_game
        self.export_as_host = archive.export_as_host

        devices = Devices(access)
        self.personal_key = devices.personal_key
        self.adopt = devices.adopt
        self.knows = devices.knows
        self.issue_key = devices.issue_key

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._bots.close()
        self.database.close()

    def extend(self, extension: Extension) -> None:
        self._extensions.append(extension)

    def resume(self) -> None:
        """Let the bots pick up the turns that they had when the last server stopped."""
        with self.database.read() as connection:
            waiting = rows.waiting_for_bots(connection)
        for table_id in waiting:
            self._bots.wake(table_id)

    def backup(self, target: Path) -> None:
        """Copy all tables to one file, and check it. It is safe while a server plays on."""
        backup.back_up(self.database.path, target)

    def watch(self, table_id: str, watcher: Callable[[int | None], None]) -> Callable[[], None]:
        """Call `watcher`, from any thread, with each new version, or None if the table is deleted.
        It must return at once. The result ends the watch."""
        return self._cache.watchers.add(table_id, watcher)

    def signal(self, table_id: str, name: str) -> None:
        """Tell the table's listeners of news that changes no version, such as a message."""
        self._signals.tell(table_id, name)

    def listen(self, table_id: str, listener: Callable[[str], None]) -> Callable[[], None]:
        """Like `watch`, for the names given to `signal`."""
        return self._signals.add(table_id, listener)

    def _wake_bots(self, state: TableState) -> None:
        if self._run_bots and state.table.bots_due:
            self._bots.wake(state.table.id, state.client, state.table.attended)
