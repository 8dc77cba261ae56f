"""All that a class's final reports depend on, besides the automatic ones."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from grader.overrides.marks import items_of
from grader.overrides.message_groups import MessageGroup, is_message_group
from grader.overrides.rulebook import Docket, Rulebook
from grader.overrides.rulings import Forgive, SetItem
from grader.report.decisions import Item
from grader.results.folder import Manifest
from grader.settings import HumanCriterion


@dataclass(frozen=True)
class Terms:
    rulebook: Rulebook
    manifest: Manifest
    find_group: Callable[[Forgive], MessageGroup]

    @cached_property
    def human(self) -> Mapping[str, HumanCriterion]:
        return {id: HumanCriterion(**each) for id, each in self.manifest.human.items()}

    @cached_property
    def items(self) -> Mapping[str, Mapping[str, Item]]:
        """By human-graded criterion, then by id."""
        return {
            id: items_of(criterion, self.rulebook.on("criterion", id).find(SetItem))
            for id, criterion in self.human.items()
        }

    @cached_property
    def message_groups(self) -> list[tuple[Forgive, MessageGroup, Docket]]:
        return [
            (ruling, self.find_group(ruling), docket)
            for (about, id), docket in self.rulebook.dockets.items()
            if about == "fault" and is_message_group(id)
            for ruling in docket.rulings[:1]
            if isinstance(ruling, Forgive)
        ]
