from django.urls import path
from django.views import View

app_name = "demo"
urlpatterns = [
    path("teach/school/demo/", View.as_view(), name="manage"),
]
