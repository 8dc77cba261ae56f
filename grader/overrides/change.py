"""A decision before it is saved, and what saving it would do to the rulings."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timezone

from grader.errors import UserError
from grader.overrides.rulebook import Rulebook
from grader.overrides.rulings import Ruling
from grader.overrides.tables import KINDS, as_table, check_table, from_table


class Contradiction(UserError):
    """Another TA has decided otherwise."""

    def __init__(self, theirs: Ruling, ours: Ruling) -> None:
        self.dispute = f"This would contradict another TA:\n  {theirs}\n    against {ours}"
        super().__init__(f"{self.dispute}\nTo replace their decision, give --replace.")


@dataclass(frozen=True)
class Change:
    made: tuple[Ruling, ...] = ()
    """One that names its file is put back there as it was."""
    withdrawn: tuple[Ruling, ...] = ()
    replaces_others: bool = False
    undoes: str | None = None
    """The id of an event in the history."""

    def __add__(self, other: "Change") -> "Change":
        replaces = self.replaces_others or other.replaces_others
        return Change(self.made + other.made, self.withdrawn + other.withdrawn, replaces)

    def __bool__(self) -> bool:
        return bool(self.made or self.withdrawn)

    def explained(self, reason: str, note: str = "") -> "Change":
        """Students see the reason, and only staff the note."""
        made = (replace(each, reason=reason.strip(), note=note) for each in self.made)
        return replace(self, made=tuple(made))

    def replacing(self) -> "Change":
        """It replaces another TA's contrary decision, and is not refused for it."""
        return replace(self, replaces_others=True)

    def against(self, rulebook: Rulebook, by: str) -> "Change":
        """With its rulings signed, and with all that they replace among the withdrawn."""
        now = datetime.now(timezone.utc).isoformat(timespec="seconds")
        made = [each if each.file else _signed(each, f"{by}.toml", now) for each in self.made]
        for ruling in self.withdrawn:
            if ruling.id not in (each.id for each in rulebook.rivals(ruling)):
                raise UserError(f"This has been changed or taken back since: {ruling}")
        withdrawn = {each.id: each for each in self.withdrawn}
        for ruling in made:
            for rival in rulebook.rivals(ruling):
                if rival.id in withdrawn:
                    continue
                if self.undoes and rival != ruling:
                    raise UserError(f"This has been decided anew since: {rival}")
                is_own = rival.file == ruling.file
                if is_own or not ruling.contestable or (self.replaces_others and rival != ruling):
                    withdrawn[rival.id] = rival
                elif rival != ruling:
                    raise Contradiction(rival, ruling)
        return replace(self, made=tuple(made), withdrawn=tuple(withdrawn.values()))


def check_complete(rulings: Sequence[Ruling]) -> None:
    """Nothing may be saved that could not be read back."""
    for ruling in rulings:
        if "reason" in KINDS[ruling.kind].required and not ruling.reason:
            raise UserError("Give a reason. The student will see it.")
        check_table(ruling.kind, table := as_table(ruling), ruling.kind)
        if re.search("[\ud800-\udfff]", json.dumps(table, ensure_ascii=False)):
            raise UserError("The text is not valid Unicode. Check the terminal's encoding.")


def _signed(ruling: Ruling, file: str, now: str) -> Ruling:
    """As it will be read back, so that it keeps its id."""
    return from_table(ruling.kind, {**as_table(ruling), "at": now}, file)
