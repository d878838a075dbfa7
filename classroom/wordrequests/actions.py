from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.accounts.models import User
from classroom.wordrequests.models import WordRequest
from classroom.wordrequests.queries import asked_of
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
    details = game.moves.filter(verdict="not_a_word").values_list("detail", flat=True)
    return any(detail.get("word") == text for detail in details)


def ask(game: Game, text: str) -> str:
    """Passes a refused word to the player's teachers, and returns what to tell her."""
    chosen = game.options.get("dictionary")
    wanted = {"pk": chosen} if chosen else {"builtin": True}
    dictionary = Dictionary.objects.playable().filter(**wanted).first()
    if dictionary is None:
        return _("This word cannot be sent")
    hers = WordRequest.objects.filter(student=game.player_id)
    this_word = hers.filter(dictionary=dictionary, text=text)
    if not this_word.exists() and hers.waiting().count() >= MOST_WAITING:
        return _("Wait for your teacher to answer your other words")
    WordRequest.objects.get_or_create(student_id=game.player_id, dictionary=dictionary, text=text)
    if this_word.waiting().exists():
        return _("Sent to your teacher")
    if this_word.allowed().exists():
        return _("It counts in your next game")
    return _("Your teacher says it does not count")


@transaction.atomic
def answer(teacher: User, dictionary: Dictionary, text: str, *, allow: bool) -> bool:
    """Answers all her students who asked. False if none of them is waiting any more."""
    waiting = asked_of(teacher).waiting().filter(dictionary=dictionary, text=text)
    if not waiting.update(answered_at=timezone.now()):
        return False
    if allow:
        set_ruling(dictionary, teacher.pk, text, WordRule.Ruling.ALLOW)
    return True
