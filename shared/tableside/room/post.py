"""What a head or a branch remembers of the letters between them. These fields are stored."""

from dataclasses import dataclass, field

from tableside.room.members import PauseReason, Vote


@dataclass(slots=True)
class FromHead:
    """What a branch keeps of the last `House`."""

    pause_reason: PauseReason | None = None
    all_paused: bool = False
    vote: Vote | None = None
    votes_needed: int = 0
    log_number: int = 0
    club_id: str | None = None


@dataclass(slots=True)
class Post:
    """Only a head or a branch has one."""

    digests: dict[int, tuple[str, str]] = field(default_factory=dict)
    """At a head, by branch: of the house and of the orders that it was last sent."""
    renewed_ms: int = 0
    """At a head: when it last wrote to every branch, by the wall clock. At a branch that is
    played over days: when it last wrote to the head."""
    receipts_sent: list[str] = field(default_factory=list)
    """At a branch: those of its hosts' receipts that the head has been sent."""
    from_head: FromHead = field(default_factory=FromHead)
