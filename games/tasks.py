from celery import shared_task

from games.models import submissions
from games.services.alerts import contacts, couriers, outbox
from games.services.daily import cases
from games.services.evening import evenings
from games.services.kept import reminders
from games.services.lobby.simulations import running, waiting
from games.services.match import clock, play
from games.services.seats import presence, seat_requests
from games.services.table import receipts
from games.services.upkeep import clean_up


@shared_task(name="games.wake")
def wake(code: str) -> None:
    clock.wake(code)


@shared_task(name="games.sweep")
def sweep() -> None:
    clock.sweep()


@shared_task(name="games.mind_tables")  # a released name
def check_absences() -> None:
    presence.notice_silences()
    play.hold_seats_that_keep_others_waiting()
    clean_up.close_deserted_tables()
    presence.free_forgotten_seats()


@shared_task(name="games.send_alerts")
def send_alerts() -> None:
    couriers.dispatch()


@shared_task(name="games.remind_of_game_nights")
def remind_of_game_nights() -> None:
    reminders.post_reminders()


@shared_task(name="games.make_cases")
def make_cases() -> None:
    cases.make_ahead()


@shared_task(name="games.give_awards")
def give_awards() -> None:
    evenings.give_awards()


@shared_task(name=waiting.TASK)
def simulate_odds() -> None:
    running.start_next_batch()


@shared_task(name="games.clean_up")
def delete_leftovers() -> None:
    clean_up.delete_leftovers()
    receipts.delete_old_receipts()
    seat_requests.delete_old_requests()
    submissions.delete_old_submissions()
    waiting.forgive_failures()
    outbox.delete_old_alerts()
    contacts.end_expired()
