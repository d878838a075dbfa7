"""Uploaded dictionaries and requests, as a player meets them."""

from uuid import uuid4

from django.urls import reverse
from playwright.sync_api import expect

from dictionary.words import importing
from dictionary.words.tests.helpers import IN_COMPANIA, SPANISH, install
from games.models import Game


def deal(client, **fields):
    return client.post("/play/makewords/", fields, follow=True)


def verdict(client, board, word):
    fields = {"move_id": str(uuid4()), "word": word}
    url = board.request["PATH_INFO"] + "move/"
    return client.post(url, fields, headers={"HX-Request": "true"})["X-Verdict"]


def test_a_guest_plays_in_an_uploaded_dictionary(db, client):
    spanish = install(SPANISH)
    board = deal(client, dictionary=spanish.pk)
    game = Game.objects.get()
    assert (game.title.lower(), game.language) == ("compañía", "es")
    assert len(game.puzzle["targets"]) == len(IN_COMPANIA)
    verdicts = {"AN\u0303O": "accepted", "mia": "invalid_letters", "cap": "not_a_word"}
    assert {word: verdict(client, board, word) for word in verdicts} == verdicts
    importing.withdraw(spanish)
    importing.erase(spanish)
    assert verdict(client, board, "mía") == "accepted"


def test_a_dictionary_without_a_root_says_so(db, client):
    assert "too small" in deal(client, dictionary=install(IN_COMPANIA).pk).text
    assert not Game.objects.exists()


def test_a_word_allowed_in_an_uploaded_dictionary_counts_in_the_next_game(
    db, client_for, student, teacher
):
    spanish, client = install(SPANISH), client_for(student)
    assert verdict(client, deal(client, dictionary=spanish.pk), "Maña") == "not_a_word"
    client.post(reverse("wordrequests:ask", args=[Game.objects.get().pk]), {"word": "Maña"})
    fields = {"dictionary": spanish.pk, "word": "maña", "answer": "allow"}
    client_for(teacher).post(reverse("wordrequests:answer"), fields)
    assert verdict(client, deal(client, dictionary=spanish.pk), "maña") == "accepted"


def test_from_an_upload_to_an_allowed_word(open_page, client_for, student, teacher, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 2)  # so that it runs behind the request
    desk = open_page(teacher)
    desk.goto(reverse("words:dictionaries"))
    file = {"name": "Español.txt", "mimeType": "text/plain", "buffer": "\n".join(SPANISH).encode()}
    desk.get_by_label("File").set_input_files(file)
    desk.get_by_label("Language", exact=True).fill("Spanish")
    desk.get_by_role("button", name="Preview").click()
    desk.get_by_role("button", name="Save dictionary").click()
    expect(desk.get_by_role("heading", name="18 words, ready to play")).to_be_visible()

    spanish = desk.locator("input[name=dictionary]").input_value()
    tablet = open_page(student)
    tablet.goto(deal(client_for(student), dictionary=spanish).request["PATH_INFO"])
    tablet.locator("input[name=word]").fill("maña")
    tablet.keyboard.press("Enter")
    tablet.get_by_role("button", name="This should count").click()
    expect(tablet.get_by_role("button", name="Sent to your teacher")).to_be_visible()

    desk.goto(reverse("wordrequests:queue"))
    desk.get_by_role("button", name="Allow maña").click()
    expect(desk.get_by_role("heading", name="No words are waiting")).to_be_visible()
