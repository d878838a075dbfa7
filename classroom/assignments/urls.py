from django.urls import path

from classroom.assignments.views import live, setting, sharing, student

ONE = "teach/assignments/<uuid:assignment_id>/"

app_name = "assignments"
urlpatterns = [
    path("home/", student.home, name="home"),
    path("a/<uuid:assignment_id>/", student.open_link, name="open"),
    path("a/<uuid:assignment_id>/wait/", student.wait, name="wait"),
    path("teach/assignments/new/", setting.new, name="new"),
    path("teach/classes/<int:class_id>/assignments/", sharing.index, name="index"),
    path(ONE, sharing.detail, name="detail"),
    path(ONE + "edit/", setting.edit, name="edit"),
    path(ONE + "copy/", setting.copy, name="copy"),
    path(ONE + "delete/", setting.delete, name="delete"),
    path(ONE + "students/<int:student_id>/", setting.adjust, name="adjust"),
    path(ONE + "live/", live.live, name="live"),
    path(ONE + "live/poll/", live.poll, name="poll"),
    path(ONE + "live/control/", live.control, name="control"),
    path(ONE + "live/join/", live.join_screen, name="join_screen"),
    path(ONE + "live/join/count/", live.headcount, name="headcount"),
]
