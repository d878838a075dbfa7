from datetime import date, timedelta

import pytest

from classroom.accounts.models import School
from classroom.daily import puzzles
from classroom.daily.days import school_day
from classroom.daily.models import Calendar, DailyPuzzle
from games.models import Game
from games.tests.playing import win

pytestmark = pytest.mark.django_db
KINDS = ("connections", "makewords")


@pytest.fixture
def start(client_for):
    def as_(player, kind="makewords"):
        board = client_for(player).post(f"/daily/{kind}/").url
        return Game.objects.get(pk=board.split("/")[2])

    return as_


@pytest.mark.parametrize("kind", KINDS)
def test_a_level_has_one_board_for_the_whole_school_and_guests(
    start, kind, student, classmate, make_class, make_student, other_teacher
):
    elsewhere = make_student(make_class(other_teacher, "6A", level=2), "Bo Li")
    hers, his, bos, guests = (start(each, kind) for each in (student, classmate, elsewhere, None))
    assert hers.puzzle == his.puzzle != bos.puzzle == guests.puzzle
    assert guests.player.is_guest
    assert start(student, kind) == hers != his


def test_it_is_played_once_and_home_says_so(start, client_for, student):
    game = win(start(student, "connections"))
    assert start(student, "connections") == game
    assert "new puzzle tomorrow" in client_for(student).get(f"/games/{game.pk}/").text
    assert "4 of 4 groups" in client_for(student).get("/home/").text


def test_guests_can_be_turned_off_and_only_some_games_have_one(client):
    assert client.post("/daily/memory/").status_code == 404
    School.objects.create(pk=1, guests_allowed=False)
    assert client.post("/daily/makewords/").url.startswith("/signin/")
    assert not Game.objects.exists()


@pytest.mark.parametrize("day", ["2027-03-13", "2027-03-14", "2027-11-06", "2027-11-07"])
def test_it_changes_at_the_schools_midnight_as_the_clocks_change(start, move_clock, student, day):
    move_clock(f"{day} 00:00")
    first = start(student)
    move_clock(f"{day} 23:59:59")
    assert start(student) == first
    move_clock(f"{date.fromisoformat(day) + timedelta(days=1)} 00:00")
    assert start(student).title != first.title


def test_the_schools_zone_is_that_of_most_classes_unless_the_admin_chooses(
    move_clock, make_class, teacher, admin, client_for
):
    move_clock("2027-03-02 03:00", "UTC")
    assert school_day() == date(2027, 3, 2)
    for name, zone in (("A", "Asia/Tokyo"), ("B", "America/Lima"), ("C", "America/Lima")):
        make_class(teacher, name, time_zone=zone)
    assert school_day() == date(2027, 3, 1)
    client_for(admin).post("/teach/school/calendar/", {"time_zone": "Asia/Tokyo", "weekend": "56"})
    assert (Calendar.current().time_zone, school_day()) == ("Asia/Tokyo", date(2027, 3, 2))


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.only_on("sqlite")  # slow, and the same on any database
def test_no_puzzle_comes_twice_in_a_year_at_the_level_with_fewest_words(kind, student, monkeypatch):
    shipped = puzzles.material_of(puzzles.level_mix(1))
    monkeypatch.setattr(puzzles, "material_of", lambda _: shipped)  # read once, for speed
    for days in range(366):
        day = date(2027, 8, 15) + timedelta(days=days)
        monkeypatch.setattr(puzzles, "school_day", lambda day=day: day)
        puzzles.todays_puzzle(kind, student)
    boards = DailyPuzzle.objects.values_list("puzzle", flat=True)
    assert len({each.get("root") or frozenset(each["groups"]) for each in boards}) == 366
