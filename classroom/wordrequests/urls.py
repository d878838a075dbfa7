from django.urls import path

from classroom.wordrequests import views

app_name = "wordrequests"
urlpatterns = [
    path("games/<uuid:game_id>/ask/", views.ask, name="ask"),
    path("teach/words/requests/", views.queue, name="queue"),
    path("teach/words/requests/answer/", views.answer, name="answer"),
]
