from django.urls import path
from django.views import View

app_name = "lesson"
urlpatterns = [
    path("teach/lists/<int:list_id>/project/<slug:kind>/", View.as_view(), name="project_list"),
    path(
        "teach/assignments/<uuid:assignment_id>/project/", View.as_view(), name="project_assignment"
    ),
    path("teach/lists/<int:list_id>/paper/", View.as_view(), name="paper"),
]
