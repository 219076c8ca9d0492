"""The SQLite file: its layout, transactions, rows and backups."""
