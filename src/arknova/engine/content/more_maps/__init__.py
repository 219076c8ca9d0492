"""The fifteen further maps."""
