from django.urls import path
from django.views import View

app_name = "classes"
urlpatterns = [
    path("join/", View.as_view(), name="join"),
    path("privacy/", View.as_view(), name="privacy"),
    path("teach/classes/", View.as_view(), name="index"),
    path("teach/classes/new/", View.as_view(), name="new"),
    path("teach/classes/<int:class_id>/", View.as_view(), name="detail"),
    path("teach/classes/<int:class_id>/cards/", View.as_view(), name="cards"),
    path("teach/classes/<int:class_id>/students/<int:student_id>/", View.as_view(), name="student"),
]
