from games.models.alerts import Alert, AlertSettings, Contact, PushKey
from games.models.cases import CaseAttempt, DailyCase
from games.models.chat import ChatMessage, Report
from games.models.evening import Evening, Points
from games.models.game_night import GameNight
from games.models.heartbeat import Heartbeat
from games.models.invitations import FormerCode
from games.models.lobby import Lobby, Member, Place
from games.models.match import Match, Player, TurnLog
from games.models.notebooks import Notebook
from games.models.presets import SavedPreset
from games.models.receipts import MoveReceipt
from games.models.seat_moves import SeatMove, SeatRequest
from games.models.simulations import Simulation
from games.models.statistics import Appearance, Rating, Tally
from games.models.store import LedgerEntry, StoreTerms, Wallet
from games.models.submissions import FormReceipt

__all__ = [
    "Alert",
    "AlertSettings",
    "Appearance",
    "CaseAttempt",
    "ChatMessage",
    "Contact",
    "DailyCase",
    "Evening",
    "FormReceipt",
    "FormerCode",
    "GameNight",
    "Heartbeat",
    "LedgerEntry",
    "Lobby",
    "Match",
    "Member",
    "MoveReceipt",
    "Notebook",
    "Place",
    "Player",
    "Points",
    "PushKey",
    "Rating",
    "Report",
    "SavedPreset",
    "SeatMove",
    "SeatRequest",
    "Simulation",
    "StoreTerms",
    "Tally",
    "TurnLog",
    "Wallet",
]
