"""What a student does with her card and her phone."""

from dataclasses import dataclass

from playwright.sync_api import Locator, Page, expect

from tour.stage import PHONE, Stage, press


@dataclass(frozen=True)
class Card:
    address: str
    code: str
    name: str
    pictures: list[str]
    link: str  # what the QR code holds


def read_card(card: Locator) -> Card:
    address, code, name = card.locator(".card-type p b").all_inner_texts()
    numbered = card.locator(".secret-pictures li span:last-child").all_inner_texts()
    pictures = [text.partition(". ")[2] for text in numbered]
    return Card(address, code, name, pictures, card.get_attribute("data-link") or "")


def sign_in_by_pictures(stage: Stage, card: Card) -> Page:
    phone = stage.open(card.address, PHONE)
    phone.get_by_label("Class code").fill(card.code)
    press(phone, "Find my class")
    press(phone, card.name)
    *first, last = card.pictures
    for picture in first:
        press(phone, picture)
    stage.photograph(phone, "phone-pictures")
    press(phone, last)
    expect(phone.get_by_role("heading", name="To do")).to_be_visible()
    return phone


def choose(page: Page, words: list[str]) -> None:
    for word in words:
        page.locator(".tiles").get_by_role("button", name=word, exact=True).click()


def solve(page: Page, words: list[str]) -> None:
    choose(page, words)
    press(page, "Check")
    expect(page.locator("#groups")).to_contain_text(words[0])


def guess_wrongly(page: Page, words: list[str]) -> None:
    choose(page, words)
    press(page, "Check")
    expect(page.locator("#tries")).to_contain_text(words[-1])
    press(page, "Deselect")
