"""Write the samples of today's database and export formats: `python -m tests.samples.make_tables`.

Run it when a format gets a new version. The samples of released versions are never changed.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from arknova.tables import Options, SeatPlan, Tables, Visitor
from arknova.tables.files import game_file
from arknova.tables.storage import schema
from arknova.tables.storage.database import FILE_NAME

HERE = Path(__file__).parent
ADA = Visitor("A" * 43)


def main():
    version = len(schema.MIGRATIONS)
    with TemporaryDirectory() as name:
        with Tables(Path(name), bot_workers=0) as tables:
            options = Options(turn_limit=1, shuffle_seats=False)
            table = tables.create(ADA, [SeatPlan("Ada"), SeatPlan("Zoë")], options, seed=1).id
            while moves := (sight := tables.look(table, ADA)).moves:
                tables.play(table, ADA, sight.version, ["build" if "build" in moves else moves[0]])
            game = tables.export_game(table, ADA)
            plans = [SeatPlan("Ada"), SeatPlan(bot="easy")]
            table = tables.create(ADA, plans, position={"players": [{}, {}]}).id
            tables.play(table, ADA, 0, ["build"])
        with closing(sqlite3.connect(Path(name) / FILE_NAME)) as connection:
            lines = list(connection.iterdump())
    lines += [
        f"PRAGMA application_id = {schema.APPLICATION_ID};",
        f"PRAGMA user_version = {version};",
    ]
    samples = {
        f"database-v{version}.sql": "\n".join([*lines, ""]).encode(),
        f"game-v{game_file.VERSION}.json": game,
    }
    for name, content in samples.items():
        if not (HERE / name).exists():
            (HERE / name).write_bytes(content)


if __name__ == "__main__":
    main()
