"""A club in the store: one item, and a journal of records that is only ever added to.

The item's write is the only commit. A change's entries wait in the item until the next commit has
written them out, as a game's records do. Entries too large for that are first written as parcels,
numbered by their content, and the journal only names them. So an import that fails half way leaves
parcels that nothing names, and no reader sees any of it.
"""

import logging
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any, Generic, TypeVar, cast

import msgspec
from msgspec import Struct, field
from zlib_ng import zlib_ng as zlib

from tableside import __version__
from tableside.clubs.book import Book, Entry, Mailed, Result
from tableside.clubs.model import Charter, ListedGame
from tableside.errors import Illegal, NotFound, Unavailable
from tableside.ports import Store, StoredGame, StoredRecord, club_item_id
from tableside.storage.migrations import SCHEMA_VERSION

JOURNAL, PARCELS = "journal", "parcels"
MAX_WAITING_BYTES = 16 * 1024
PARCEL_BYTES = 256 * 1024
"""Before compression, so a parcel fits DynamoDB's 400 KB whatever it holds."""
MAX_JOURNAL_BYTES = 8 * 1024 * 1024
"""So that the club's file, compressed, fits one request."""
ROW_WEIGHT_BYTES = 30
_PARCEL_NUMBERS = 10**12
_DAMAGE = cast(tuple[type[Exception], ...], (zlib.error, msgspec.MsgspecError, ValueError))

T = TypeVar("T")
logger = logging.getLogger("tableside.clubs")


class Page(Struct, omit_defaults=True):
    """One commit's entries, or the parcels that hold them."""

    entries: list[Entry] = []
    parcels: list[int] = []


class Receipt(Struct, array_like=True):
    request: str
    content: str
    answer: dict[str, Any]
    version: int = 0


class Club(Charter, kw_only=True):
    salt: str
    recovery_hash: str
    created_ms: int
    updated_ms: int = 0
    version: int = 0
    receipts: list[Receipt] = field(default_factory=list)
    games: list[ListedGame] = field(default_factory=list)
    first_page: int = 1
    """The pages before it were replaced by a club's file."""
    last_page: int = 0
    unwritten: Page | None = None
    """The last page, until it is known to be in the store."""
    journal_bytes: int = 0

    def check_room(self) -> None:
        if self.journal_bytes > MAX_JOURNAL_BYTES:
            raise Illegal(
                "club_full",
                "A club holds {most} MB of results, and this would be more. Start another club.",
                most=MAX_JOURNAL_BYTES // 2**20,
            )


class _Envelope(Struct, Generic[T]):
    format: int
    written_by: str
    body: T


_PAGE = msgspec.json.Decoder(_Envelope[Page])


def no_such_club() -> NotFound:
    return NotFound("no_such_club", "There is no such club. Check the link with its organiser.")


def load(store: Store, club_id: str, now_ms: int) -> Club | None:
    stored = store.load(club_item_id(club_id), now_ms)
    return None if stored is None else decode(stored)


def decode(stored: StoredGame) -> Club:
    if stored.schema_version > SCHEMA_VERSION:
        raise Unavailable(
            "newer_version",
            "This club was saved by a newer tableside and is safe. Upgrade the server to open it.",
        )
    try:
        club = msgspec.json.decode(zlib.decompress(stored.state), type=Club)
    except _DAMAGE:
        club = None
    if not club or (club_item_id(club.club_id), club.version) != (stored.game_id, stored.version):
        raise Unavailable(
            "damaged_club",
            "The saved copy of this club is damaged, so it cannot be opened. It has been kept."
            " Whoever runs the server can restore a backup.",
        )
    return club


def weight_of(entries: Sequence[Entry]) -> int:
    """What they count toward `MAX_JOURNAL_BYTES`. A row is small, but is the work of every read."""
    results = (each.result if isinstance(each, Mailed) else each for each in entries)
    rows = sum(len(each.outcome.rows) for each in results if isinstance(each, Result))
    return _size_of(entries) + rows * ROW_WEIGHT_BYTES


def _size_of(entries: Sequence[Entry]) -> int:
    return len(msgspec.json.encode(entries)) if entries else 0


def save(store: Store, club: Club, entries: Sequence[Entry], now_ms: int) -> None:
    """Commit the club as its next version, or raise `Conflict`. Then it must not be used again."""
    item_id = club_item_id(club.club_id)
    if club.unwritten:
        store.put_record(item_id, _record(JOURNAL, club.last_page, club.unwritten), now_ms)
        club.unwritten = None
    if entries:
        club.last_page += 1
        if _size_of(entries) <= MAX_WAITING_BYTES:
            club.unwritten = Page(list(entries))
        else:
            parcels = [_parcel(club, page) for page in _split(entries)]
            for parcel in parcels:
                store.put_record(item_id, parcel, now_ms)
            club.unwritten = Page(parcels=[parcel.number for parcel in parcels])
    club.version, club.updated_ms = club.version + 1, now_ms
    state = zlib.compress(msgspec.json.encode(club))
    store.save(StoredGame(item_id, club.version, SCHEMA_VERSION, state, club.created_ms, now_ms))


def read_book(store: Store, club: Club) -> Book:
    """At most two calls: one for the journal, and one if it names any parcels."""
    item_id, book = club_item_id(club.club_id), Book()
    numbers = range(club.first_page, club.last_page + (club.unwritten is None))
    stored = store.records(item_id, JOURNAL, numbers[0], numbers[-1]) if numbers else []
    book.unreadable = len(numbers) - len(stored)
    pages = [_page(record, book) for record in stored]
    if club.unwritten and club.last_page >= club.first_page:
        pages.append(club.unwritten)
    named = [number for page in pages for number in page.parcels]
    found = store.records(item_id, PARCELS, min(named), max(named)) if named else []
    parcels = {record.number: record for record in found}
    for page in pages:
        book.take(page.entries)
        for number in page.parcels:
            book.take(
                _page(parcels.get(number) or StoredRecord(PARCELS, number, b""), book).entries
            )
    return book


def _page(record: StoredRecord, book: Book) -> Page:
    try:
        envelope = _PAGE.decode(zlib.decompress(record.body))
        if envelope.format <= SCHEMA_VERSION:
            return envelope.body
    except _DAMAGE:
        pass
    logger.error(
        "A record cannot be read", extra={"stream": record.stream, "number": record.number}
    )
    book.unreadable += 1
    return Page()


def _record(stream: str, number: int, page: Page) -> StoredRecord:
    envelope = _Envelope(SCHEMA_VERSION, f"tableside {__version__} club", page)
    return StoredRecord(stream, number, zlib.compress(msgspec.json.encode(envelope)))


def _parcel(club: Club, page: Page) -> StoredRecord:
    digest = sha256(club.salt.encode() + msgspec.json.encode(page)).digest()
    return _record(PARCELS, int.from_bytes(digest) % _PARCEL_NUMBERS, page)


def _split(entries: Sequence[Entry]) -> Iterator[Page]:
    page, size = Page(), 0
    for entry in entries:
        more = _size_of([entry])
        if page.entries and size + more > PARCEL_BYTES:
            yield page
            page, size = Page(), 0
        page.entries.append(entry)
        size += more
    yield page
