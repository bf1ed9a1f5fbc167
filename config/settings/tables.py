"""The timing and limits of tables."""

from datetime import timedelta

CLOCK_CHECK = "games.services.match.clock.is_ticking"  # what /healthz asks

TABLE_AWAY_AFTER = timedelta(seconds=25)  # without contact, the presence mark goes out
TABLE_ABSENT_AFTER = timedelta(seconds=90)  # without contact, a person counts as absent
TABLE_LONG_GONE_AFTER = timedelta(minutes=10)  # without contact, a bot holds the seat from the start
TABLE_CLOSE_AFTER = timedelta(hours=2)  # without contact from anyone
EVENING_ENDS_AFTER = timedelta(hours=6)  # without a match
TABLE_DELETE_AFTER = timedelta(days=30)  # once closed; its matches stay
TABLE_KEPT_FOR = timedelta(days=180)  # a kept table after anyone last came, and its guests after their last visit
TABLE_MISSES_ALLOWED = 2  # timers run out in a row, or whole rounds missed over days, before a bot holds the seat

DAYS_ABSENT_AFTER = timedelta(days=4)  # over days, in place of TABLE_ABSENT_AFTER and TABLE_LONG_GONE_AFTER
DAYS_CLOSE_AFTER = timedelta(days=14)  # and of TABLE_CLOSE_AFTER; longer than the rounds below can take
DAYS_ROUNDS_TO_ABANDON = 5  # in which no person came

SEAT_LINK_LIFETIME = timedelta(minutes=10)
SEAT_REQUEST_LIFETIME = timedelta(minutes=10)
SEAT_MAX_REQUESTS = 5  # waiting at one table
RECORD_REQUEST_LIFETIME = timedelta(days=45)  # longer than from one monthly game night to the next
RECORD_MAX_REQUESTS = 24  # a full table, all in new browsers
KEEPER_LINK_LIFETIME = timedelta(days=1)

TABLE_MAX_WATCHERS = 250
TABLE_MAX_HOSTED = 20  # unclosed tables per host
TABLE_MAX_KEPT = 5  # of those
TABLE_MAX_COMING = 100  # answers to one game night
TABLE_MAX_SOCKETS_PER_USER = 12  # in each web process
