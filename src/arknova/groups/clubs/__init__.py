"""Clubs: members, their tables and their standings."""
