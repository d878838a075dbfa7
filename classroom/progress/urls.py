from django.urls import path
from django.views import View

app_name = "progress"
urlpatterns = [
    path("teach/", View.as_view(), name="home"),
    path("teach/games/", View.as_view(), name="games"),
    path("teach/games/<uuid:game_id>/", View.as_view(), name="game"),
    path("teach/classes/<int:class_id>/gradebook/", View.as_view(), name="gradebook"),
    path("teach/assignments/<uuid:assignment_id>/report/", View.as_view(), name="report"),
]
