"""What a board may show of a question. Unless it is a choice or spoken, the word is not in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from dictionary.languages import language_tag
from dictionary.material import Item
from dictionary.text import is_english
from games.questions import clues, marking
from games.questions.words import Clue, Prompt, Step, Word


@dataclass(frozen=True, slots=True)
class ClueView:
    kind: str  # a Clue, or "photo", "recording" or "voice" in place of a picture or a sound
    text: str  # for a photo or a recording, its key
    language: str = ""


@dataclass(frozen=True, slots=True)
class Choice:
    place: int
    text: str
    recording: str = ""
    is_spoken: bool = True  # hearing the choices would answer a question that is asked by ear


@dataclass(frozen=True, slots=True)
class Question:
    number: int
    ask: str  # a Step
    clues: Sequence[ClueView] = ()
    # Another clue: it describes a picture, and stands in for a voice that the device lacks.
    spare: ClueView | None = None
    choices: Sequence[Choice] = ()
    tiles: Sequence[str] = ()
    is_phrase: bool = False
    card: Item | None = None
    read_out: int = 0  # its number on the teacher's sheet, if she may have to say it

    @property
    def is_heard(self) -> bool:
        """It can be answered only by ear."""
        return _are_heard(self.clues)

    @property
    def card_language(self) -> str:
        return self.card.translations[0].language if self.card and self.card.translations else ""


def _are_heard(shown: Sequence[ClueView]) -> bool:
    return all(clue.kind in ("recording", "voice", "shape") for clue in shown)


def clue_view(word: Word, clue: Clue, language: str) -> ClueView:
    item = word.item
    match clue:
        case Clue.PICTURE:
            return ClueView("photo", item.photo) if item.photo else ClueView(clue, item.picture)
        case Clue.SOUND if item.recording:
            return ClueView("recording", item.recording)
        case Clue.SOUND:
            return ClueView("voice", item.text, language)
        case Clue.TRANSLATION:
            hers = item.all_translations[0]
            return ClueView(clue, hers.text, language_tag(hers.language))
        case Clue.MEANING:
            # A list in another language is as likely to be explained in English as in its own.
            return ClueView(clue, word.meaning or item.meaning, language * is_english(language))
        case Clue.EXAMPLE:
            return ClueView(clue, word.gap, language)
    return ClueView(clue, clues.shape(item.text), language)


def question(
    number: int,
    step: Step,
    word: Word,
    prompt: Prompt,
    choices: Sequence[str],
    language: str,
    among: Sequence[Word] = (),
) -> Question:
    """The choices can be heard in the recordings of the words `among` which they are."""
    shown = [clue_view(word, clue, language) for clue in prompt.clues]
    needs_spare = word.spare and (Clue.PICTURE in prompt.clues or Clue.SOUND in prompt.clues)
    spare = clue_view(word, word.spare[0], language) if needs_spare else None
    if step is Step.CHOOSE:
        is_spoken = not _are_heard(shown)
        heard = {each.item.text: each.item.recording for each in among if is_spoken}
        offered = [Choice(at, it, heard.get(it, ""), is_spoken) for at, it in enumerate(choices)]
        return Question(number, step.value, shown, spare, offered)
    if step is Step.BUILD:
        is_phrase = " " in marking.core(word.item.text)
        return Question(number, step.value, shown, spare, (), word.tiles, is_phrase)
    return Question(number, step.value, shown, spare)
