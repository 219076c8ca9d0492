"""The host's group chats and mail addresses, reached through Apprise."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from arknova.groups.alerts.notices import Notice
from arknova.groups.alerts.push import Outcome
from arknova.tables.keys import digest
from arknova.wording import Words

if TYPE_CHECKING:
    from apprise import Apprise


class Chats:
    """Where tables with `announce` are announced, in `language`.

    Raises ValueError for another language, and for a URL that Apprise does not understand,
    without quoting its secrets.
    """

    def __init__(self, urls: Sequence[str] = (), language: str = "en") -> None:
        self.words: Final = Words(language)
        self.address = ""
        """The server's own address, for the link in each announcement."""
        # The database knows a chat by a digest, so that a backup holds none of these secrets.
        self._services: Final = {
            digest(url): _service(url, number) for number, url in enumerate(urls, start=1)
        }

    @property
    def keys(self) -> list[str]:
        return list(self._services)

    def send(self, key: str, notice: Notice) -> Outcome:
        """Try once."""
        if key not in self._services:
            return Outcome.GONE
        # A word joiner keeps a player called "@everyone" from calling everyone.
        lines = [notice.body.replace("@", "@\N{WORD JOINER}")]
        if self.address:
            lines.append(self.address + notice.path)
        sent = self._services[key].notify("\n".join(lines), notice.title, body_format="text")
        return Outcome.SENT if sent else Outcome.FAILED


def _service(url: str, number: int) -> "Apprise":
    from apprise import Apprise, AppriseAsset

    # Without picture addresses, no chat service is sent to another host for Apprise's logo.
    asset = AppriseAsset(
        app_id="Ark Nova",
        app_desc="Ark Nova",
        image_url_mask="",
        image_url_logo="",
        async_mode=False,
        http_redirects=False,
    )
    service = Apprise(asset=asset)
    if not service.add(url):
        raise ValueError(f"URL number {number} is not one that Apprise understands")
    return service
