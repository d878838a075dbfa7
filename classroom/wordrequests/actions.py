from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.accounts.models import User
from classroom.wordrequests.models import WordRequest, WordRequestQuerySet
from classroom.wordrequests.points import REFUSED, award, dictionary_of
from classroom.wordrequests.queries import any_request, asked_of
from dictionary import limits
from dictionary.models import Dictionary, WordRule
from dictionary.text import is_spelling
from dictionary.words.rules import set_ruling
from games.models import Game

# So that one child mashing the keyboard cannot bury her classmates' words.
MOST_WAITING = 20


def was_refused(game: Game, text: str) -> bool:
    if not is_spelling(text) or len(text) > limits.WORD_LENGTH:
        return False
    details = game.moves.filter(verdict=REFUSED).values_list("detail", flat=True)
    return any(detail.get("word") == text for detail in details)


def ask(game: Game, text: str) -> str:
    """Passes a refused word to the player's teachers, and returns what to tell her."""
    dictionary = dictionary_of(game)
    if dictionary is None:
        return _("This word cannot be sent")
    hers = WordRequest.objects.filter(student=game.player_id)
    this_word = hers.filter(dictionary=dictionary, text=text)
    if not this_word.exists() and hers.waiting().count() >= MOST_WAITING:
        return _("Wait for your teacher to answer your other words")
    WordRequest.objects.get_or_create(student_id=game.player_id, dictionary=dictionary, text=text)
    if award(this_word.allowed()):
        return _("It counts! You get the points")
    return _replies(this_word)[text]


def replies_in(game: Game) -> dict[str, str]:
    """For each word of the game's dictionary that its player has sent, how her request stands."""
    if not any_request(game.player_id):
        return {}
    hers = WordRequest.objects.filter(student=game.player_id)
    return _replies(hers.filter(dictionary=dictionary_of(game)))


def _replies(requests: WordRequestQuerySet) -> dict[str, str]:
    replies: dict[str, str] = {}
    for some, reply in (
        (requests, _("Your teacher says it does not count")),
        (requests.allowed(), _("It counts in your next game")),
        (requests.waiting(), _("Sent to your teacher")),
    ):
        replies |= dict.fromkeys(some.values_list("text", flat=True), reply)
    return replies


@transaction.atomic
def answer(teacher: User, dictionary: Dictionary, text: str, *, allow: bool) -> bool:
    """Answers all her students who asked. False if none of them is waiting any more."""
    waiting = asked_of(teacher).waiting().filter(dictionary=dictionary, text=text)
    if not waiting.update(answered_at=timezone.now()):
        return False
    if allow:
        set_ruling(dictionary, teacher.pk, text, WordRule.Ruling.ALLOW)
    return True
