"""With real cards, the game as it stood when the host was last asked who won."""

from copy import deepcopy
from dataclasses import dataclass

from tableside.games.poker.table.state import Table


@dataclass(kw_only=True)
class SavedAward:
    """Each format adds its own state to this. These fields are stored."""

    table: Table
    purchases_ever: int = 0
    stands: bool = True
    """False from an undo until the hand is awarded again."""

    def table_again(self, now: Table) -> Table:
        """The saved table, with what people have since chosen for themselves."""
        table = deepcopy(self.table)
        table.first_own_hand = now.first_own_hand
        # A bomb pot that was waiting comes back only if a cancelled hand has used it up.
        if now.bomb_pot or now.hand_number == table.hand_number:
            table.bomb_pot = now.bomb_pot
        table.brought = dict.fromkeys(now.brought, 0) | table.brought
        for occupant in table.occupants:
            # Busting clears `sitting_out`, and that was not their choice.
            if (present := now.find(occupant.player)) and present.chips:
                occupant.sitting_out = present.sitting_out
        return table
