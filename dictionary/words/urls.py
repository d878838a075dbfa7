from django.urls import path
from django.views import View

app_name = "words"
urlpatterns = [
    path("teach/words/", View.as_view(), name="lookup"),
]
