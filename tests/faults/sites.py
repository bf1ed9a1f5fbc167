"""The two shapes of the site, fitted with a clock, a disk, a network and a push service that faults can work on."""

from contextlib import ExitStack, closing, contextmanager

from config.ops.stack import BEARGAMES, Stack
from tests.faults.network import Network
from tests.faults.site_clock import SiteClock
from tests.faults.small_disk import SmallDisk
from tests.support.databases import PgBouncer
from tests.support.push_service import PushService
from tests.support.servers import Server, Shell


@contextmanager
def production_shape(folder, pooled):
    """The first `pooled` web processes and workers reach PostgreSQL through PgBouncer, and the others directly."""
    push = PushService(folder, now=None)
    stack = Stack(folder, BEARGAMES_LOG_FORMAT="text", **push.environment)
    stack.clock, stack.network, stack.pgbouncer = SiteClock(folder), Network(), PgBouncer(stack.postgres)
    stack.disk = SmallDisk(stack.postgres.home, **stack.postgres.popen)
    stack.parts.insert(1, stack.pgbouncer)
    for part in stack.site_parts:
        part.command[: len(BEARGAMES)] = stack.clock.beargames
    for part in (*stack.web[:pooled], *stack.workers[:pooled]):
        part.popen["env"] = stack.env | {"DATABASE_URL": stack.pgbouncer.pooled(stack.postgres.url)}
    stack.postgres.start()  # It makes its folders as it first starts.
    stack.postgres.stop()
    with ExitStack() as cleanup:
        stack.push = cleanup.enter_context(push)
        cleanup.enter_context(stack.disk.holding(stack.postgres.home / "data/base"))
        cleanup.callback(stack.pgbouncer.kill)
        stack.pgbouncer.start()
        cleanup.enter_context(stack)
        stack.shell = cleanup.enter_context(closing(Shell(stack.env)))
        yield stack


@contextmanager
def one_process(folder):
    clock = SiteClock(folder)
    with (
        PushService(folder, now=None) as push,
        closing(Server(folder, command=clock.beargames, **push.environment)) as server,
    ):
        server.clock, server.network, server.push, server.parts = clock, Network(), push, [server]
        server.start()
        yield server
