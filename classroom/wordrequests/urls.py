from django.urls import path
from django.views import View

app_name = "wordrequests"
urlpatterns = [
    path("games/<uuid:game_id>/ask/", View.as_view(), name="ask"),
    path("teach/words/requests/", View.as_view(), name="queue"),
]
