"""Every kind of decision, in the order in which they are applied."""

from grader.decisions.decision import Decision
from grader.decisions.marking import Reviewed, SetItem, SetMark, Share
from grader.decisions.regrading import AttachFix, ChooseVersion, GiveKeys, PickHandIn
from grader.decisions.remarks import AddComment, AddNote
from grader.decisions.scores import Accept, AddBonus, Forgive, SetPoints, SettleHold, SettleWording

KINDS: dict[str, type[Decision]] = {
    each.kind(): each
    for each in (
        *(PickHandIn, ChooseVersion, GiveKeys, AttachFix),
        *(SettleHold, SetPoints, Forgive, SettleWording, Accept),
        *(SetItem, SetMark, AddBonus),
        *(AddComment, AddNote, Share, Reviewed),
    )
}
