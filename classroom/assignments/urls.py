from django.urls import path
from django.views import View

app_name = "assignments"
urlpatterns = [
    path("home/", View.as_view(), name="home"),
    path("a/<uuid:assignment_id>/", View.as_view(), name="open"),
    path("teach/assignments/new/", View.as_view(), name="new"),
    path("teach/classes/<int:class_id>/assignments/", View.as_view(), name="index"),
    path("teach/assignments/<uuid:assignment_id>/", View.as_view(), name="detail"),
    path("teach/assignments/<uuid:assignment_id>/live/", View.as_view(), name="live"),
]
