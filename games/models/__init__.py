from games.models.chat import ChatMessage, Report
from games.models.lobby import Lobby, Member
from games.models.match import Match, Player, TurnLog
from games.models.presets import SavedPreset
from games.models.pulse import Pulse
from games.models.statistics import Appearance, Rating, Tally
from games.models.store import LedgerEntry, StoreTerms, Wallet

__all__ = [
    "Appearance",
    "ChatMessage",
    "LedgerEntry",
    "Lobby",
    "Match",
    "Member",
    "Player",
    "Pulse",
    "Rating",
    "Report",
    "SavedPreset",
    "StoreTerms",
    "Tally",
    "TurnLog",
    "Wallet",
]
