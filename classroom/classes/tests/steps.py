"""A student's steps through sign-in."""

from classroom.classes.cards import secret_pictures


def type_code(client, code, **fields):
    client.get("/signin/")  # gives the browser its cookie
    return client.post("/join/", {"code": code, **fields})


def tap_pictures(client, student, right=True, **fields):
    slugs = [picture.slug for picture in secret_pictures(student)]
    taps = {"picture": slugs if right else slugs[::-1]}
    return client.post(f"/signin/names/{student.pk}/", taps | fields)


def signed_in_as(client):
    return int(client.session.get("_auth_user_id", 0)) or None
