"""Methods and properties that released classes had. They are put on as each class loads, so imports wait for a call."""

from typing import Any


def payout(self: Any, state: Any, seat: int, payouts: Any) -> int:
    return 0


def spends_die(self: Any, command: Any) -> bool:
    return False


def payouts(self: Any) -> Any:
    from games.compat.plain import Payouts

    return Payouts(*(getattr(self, name) for name in Payouts.__struct_fields__))


async def greet(self: Any, socket: Any, version: int) -> None:
    await self.add(socket, version)


def remove(self: Any, socket: Any) -> None:
    from games.live.sockets import SOCKETS

    self.sockets.discard(socket)
    SOCKETS.release(socket)


def require_host(self: Any, user_id: int) -> None:
    from games.models.powers import Power

    self.require(user_id, Power.START)  # which goes with the host's powers, own or borrowed


def _is_reshaped(self: Any) -> bool:
    from games.services.changes import Extent

    return self.changes.extent() >= Extent.ROSTER


def _set_reshaped(self: Any, reshaped: bool) -> None:
    from games.services.changes import Extent

    self.changes.include(Extent.ALL if reshaped else Extent.NONE)


reshaped = property(_is_reshaped, _set_reshaped)
game = property(lambda self: self.rules)
stored_match = property(lambda self: self.changes.as_read(self.match))
