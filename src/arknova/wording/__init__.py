"""German and English for cards, moves, events, rules and pages.

Every function takes `Words` first, which hold the language and the edition. A `Text` is a sentence
with icons, cards and players in it, and `str(text)` is the same as plain text.

>>> str(move_label(Words("de"), "play 401"))
'Gepard ausspielen'
"""

from arknova.wording.actions import action_addition, action_name, action_rule
from arknova.wording.cards import card_text, project_need, release_need
from arknova.wording.catalogue import LANGUAGES, Words, negotiate
from arknova.wording.effects import condition, effect, effect_rule, map_ability
from arknova.wording.events import Chapter, Line, log, sentence
from arknova.wording.glossary import TERMS, explain, name, terms
from arknova.wording.moves import move_label, turn_in_words
from arknova.wording.names import card_name, map_name, source
from arknova.wording.prompts import prompt
from arknova.wording.refusals import refusal
from arknova.wording.text import Text

__all__ = [
    "LANGUAGES",
    "TERMS",
    "Chapter",
    "Line",
    "Text",
    "Words",
    "action_addition",
    "action_name",
    "action_rule",
    "card_name",
    "card_text",
    "condition",
    "effect",
    "effect_rule",
    "explain",
    "log",
    "map_ability",
    "map_name",
    "move_label",
    "name",
    "negotiate",
    "project_need",
    "prompt",
    "refusal",
    "release_need",
    "sentence",
    "source",
    "terms",
    "turn_in_words",
]
