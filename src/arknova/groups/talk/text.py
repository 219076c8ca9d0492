"""Checks what a player has typed."""

import unicodedata

from arknova.tables.errors import Invalid


def checked_text(text: str, longest: int) -> str:
    """`text` with plain line breaks. Raises `Invalid` if it is too long or not text."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if len(text) > longest:
        raise Invalid("groups.text_long", limit=longest, length=len(text))
    if any(unicodedata.category(each) in ("Cc", "Cs") and each not in "\n\t" for each in text):
        raise Invalid("groups.text_control")
    return text
