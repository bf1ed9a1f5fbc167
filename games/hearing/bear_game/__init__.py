"""The Bear Game's reader. `hear` fits `games.hearing.contract.Reader`.

| kind           | target                                          | topic     |
|----------------|-------------------------------------------------|-----------|
| `accuse`       | never the speaker                               |           |
| `defend`       | may be the speaker                              |           |
| `claim_guru`   | the bear named, or None if the line names none  |           |
| `claim_healer` | whom they say they protected, or None           |           |
| `question`     | who is asked, never the speaker                 | a `Topic` |
"""

from games.hearing.bear_game.kinds import QUESTION, Topic
from games.hearing.bear_game.reader import hear

__all__ = ["QUESTION", "Topic", "hear"]
