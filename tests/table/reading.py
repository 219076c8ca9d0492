"""Reads a drawn table as a list of elements."""

import json
from dataclasses import dataclass
from html.parser import HTMLParser

EMPTY_TAGS = {"input", "img", "meta", "link"}


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict
    ancestors: tuple
    text: str = ""

    def __getitem__(self, name):
        return self.attributes[name]

    @property
    def classes(self):
        return (self.attributes.get("class") or "").split()

    @property
    def choices(self):
        return json.loads(self.attributes.get("data-choices", "[]"))

    @property
    def places(self):
        return json.loads(self.attributes.get("data-plan", "{}")).get("places", [])

    @property
    def moves(self):
        return [choice["move"] for choice in self.choices + self.places if "first" not in choice]

    @property
    def pane(self):
        """The phone's tab that holds it, or None if it is in sight on all."""
        panes = [each.attributes.get("data-pane") for each in self.ancestors]
        return next(filter(None, panes), None)


class Drawn(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(str(html))
        assert not self._open, f"unclosed: {self._open[-1].tag}"

    def handle_starttag(self, tag, attributes):
        assert len(dict(attributes)) == len(attributes), f"twice in {tag}: {attributes}"
        self.elements.append(Element(tag, dict(attributes), tuple(self._open)))
        if tag not in EMPTY_TAGS:
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self._open.pop().tag == tag

    def handle_data(self, data):
        for element in self._open:
            element.text += data

    def having(self, name, value=None):
        return [
            element
            for element in self.elements
            if name in element.attributes and value in (None, element[name])
        ]

    def of_class(self, name):
        return [element for element in self.elements if name in element.classes]

    def __getitem__(self, element_id):
        (element,) = self.having("id", element_id)
        return element

    def control(self, move):
        return next(element for element in self.elements if move in element.moves)

    def card(self, number):
        return next(each for each in self.having("data-card", str(number)) if each.tag == "button")

    @property
    def moves(self):
        return {move for element in self.elements for move in element.moves}

    @property
    def shortcuts(self):
        """The moves that are offered one step ahead, with that step."""
        choices = [choice for element in self.elements for choice in element.choices]
        return {choice["move"]: choice["first"] for choice in choices if "first" in choice}
