from django.urls import path
from django.views import View

app_name = "play"
urlpatterns = [
    path("play/", View.as_view(), name="index"),
    path("play/<slug:kind>/", View.as_view(), name="start"),
    path("games/", View.as_view(), name="mine"),
    path("games/<uuid:game_id>/", View.as_view(), name="board"),
]
