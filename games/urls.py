from django.urls import path
from django.views import View

app_name = "games"
urlpatterns = [
    path("teach/lists/<int:list_id>/check/", View.as_view(), name="check"),
]
