from django.urls import path
from django.views import View

app_name = "growth"
urlpatterns = [
    path("progress/", View.as_view(), name="mine"),
    path("progress/practise/", View.as_view(), name="practise"),
    path("teach/classes/<int:class_id>/words/", View.as_view(), name="class_words"),
    path("teach/classes/<int:class_id>/review/", View.as_view(), name="assign_review"),
    path(
        "teach/classes/<int:class_id>/students/<int:student_id>/progress/",
        View.as_view(),
        name="student",
    ),
]
