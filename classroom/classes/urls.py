from django.urls import path
from django.views import View

from classroom.classes.views import joining

app_name = "classes"
urlpatterns = [
    path("c/<str:token>/", joining.card, name="card"),
    path("join/", joining.join, name="join"),
    path("join/<str:code>/", joining.join, name="join_code"),
    path("signin/names/", joining.names, name="names"),
    path("signin/names/<int:student_id>/", joining.pictures, name="pictures"),
    path("signin/new/", joining.add_me, name="add_me"),
    path("signin/welcome/", joining.welcome, name="welcome"),
    path("privacy/", View.as_view(), name="privacy"),
    path("teach/classes/", View.as_view(), name="index"),
    path("teach/classes/new/", View.as_view(), name="new"),
    path("teach/classes/<int:class_id>/", View.as_view(), name="detail"),
    path("teach/classes/<int:class_id>/cards/", View.as_view(), name="cards"),
    path("teach/classes/<int:class_id>/students/<int:student_id>/", View.as_view(), name="student"),
]
