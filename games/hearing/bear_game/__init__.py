"""The Bear Game's reader. `hear` fits `games.hearing.contract.Reader`.

| kind              | target                                          | also                          |
|-------------------|-------------------------------------------------|-------------------------------|
| `accuse`          | never the speaker                               |                               |
| `defend`          | may be the speaker                              |                               |
| `claim_guru`      | the bear named, or None if the line names none  |                               |
| `claim_healer`    | whom they protected, even themselves, or None   |                               |
| `claim_twins`     | the other twin, or None                         |                               |
| `claim_tracker`   | whom they followed, or None                     | `finding`: a `Trail`, or None |
| `claim_beekeeper` | who got the honey, or None                      |                               |
| `claim_<role>`    | None, for each other `Role`                     |                               |
| `question`        | who is asked, never the speaker; None if anyone | `topic` and `about`, as below |

| topic                                    | about                                                              |
|------------------------------------------|--------------------------------------------------------------------|
| `why`                                    | whom it concerns, even the speaker; None only if there is a target |
| `opinion`                                | whom it concerns, even the speaker; never None                     |
| `suspect`, `role`, `ballot`, `yesterday` | None                                                               |
| `unclear`                                | None. It is never heard beside anything else.                      |

A line has at most one claim, and a finding always has a target.
"""

from games.hearing.bear_game.kinds import QUESTION, Role, Trail
from games.hearing.bear_game.line import LANGUAGES
from games.hearing.bear_game.reader import hear
from games.rules.bear_game.record import Topic

__all__ = ["LANGUAGES", "QUESTION", "Role", "Topic", "Trail", "hear"]
