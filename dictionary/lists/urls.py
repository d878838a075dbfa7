from django.urls import path
from django.views import View

app_name = "lists"
urlpatterns = [
    path("teach/lists/", View.as_view(), name="index"),
    path("teach/lists/new/", View.as_view(), name="new"),
    path("teach/lists/<int:list_id>/", View.as_view(), name="detail"),
]
