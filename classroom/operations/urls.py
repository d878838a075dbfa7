from django.urls import path
from django.views import View

app_name = "operations"
urlpatterns = [
    path("healthz", View.as_view(), name="health"),
    path("teach/school/backup/", View.as_view(), name="backup"),
]
